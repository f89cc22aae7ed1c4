"""Keeps the preview's two child processes at the work that matters most, and announces their status."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from pathlib import Path
from threading import Condition, Event, Thread
from typing import Any, Self

from mazebook.server.calls import Call, CallInterrupted, ChildError, Result
from mazebook.server.child_process import ChildProcess
from mazebook.server.preview.full_builder import FullBuilder
from mazebook.server.preview.messages import Json, PrintResult, ProjectListing, Unavailable
from mazebook.server.preview.quick_renderer import QuickRenderer
from mazebook.server.preview.status import BuilderTask, PreviewStatus, TaskResult
from mazebook.server.preview.watcher import Watcher
from mazebook.spec.files.project import Project

IDLE_SECONDS = 0.25
"""The quick process must be idle for this long before the full one starts, as more is often asked soon."""
PROGRESS_INTERVAL_SECONDS = 0.2

Urgency = IntEnum("Urgency", ["READING", "LAYOUT", "PAGE", "CORRECTION", "THUMBNAIL"])
"""The kinds of request to the quick process, with the most urgent first."""


@dataclass
class _RenderRequest:
    urgency: Urgency
    call: Call[QuickRenderer, object]
    answer: Future[Any] = field(default_factory=Future)


class LivePreview:
    """The server's handle on the preview of a project. It works for the length of a `with` block.

    It runs three threads. One passes *requests* to `QuickRenderer`, the most urgent first. One gives *tasks*
    to `FullBuilder` whenever no request is urgent. The third watches the files.
    """

    def __init__(
        self, project: Project, scratch: Path, jobs: int, say: Callable[[str], None], with_site: bool = True
    ) -> None:
        self._project = project
        self._say = say
        self._full_jobs = max(1, jobs - 1)  # One is left for the quick process.
        self._scratch = scratch.resolve() / "preview"
        self.site_folder = self._scratch / "site"
        self.status = PreviewStatus(project, with_site)
        self.ready = Event()  # This is set once the project has been read.
        self._watcher = Watcher(project)
        self._condition = Condition()  # This guards the status, and all of the following.
        self._waiting: list[_RenderRequest] = []
        self._current_request: _RenderRequest | None = None
        self._current_task: BuilderTask | None = None
        self._announced_status: Json = {}
        self._next_change: Future[None] = Future()
        self._revision = secrets.randbelow(2**40)  # A random start, so that no restart repeats a revision.
        self._is_closed = False
        self._idle_since = self._progress_announced_at = 0.0

    def __enter__(self) -> Self:
        self._scratch.mkdir(parents=True, exist_ok=True)
        self._quick = ChildProcess(Call(QuickRenderer, self._project), self._scratch)
        self._full = ChildProcess(
            Call(FullBuilder, self._project, self._scratch, self._full_jobs), self._scratch
        )
        self.note_change()
        for work in (self._answer_requests, self._do_tasks, partial(self._watcher.poll, self.note_change)):
            Thread(target=work, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.end_waits()
        self._watcher.stop()
        self._quick.close()
        self._full.close()

    def end_waits(self) -> None:
        """End every wait for an answer or for a change, so that the server can stop at once."""
        with self._condition:
            self._is_closed = True
            for request in self._open_requests():
                _set_answer(request, Unavailable("mazebook has stopped; start it again", 409))
            self._announce()

    def note_change(self) -> None:
        """Interrupt the work in hand, and have the project read again."""
        self._watcher.catch_up()
        with self._condition:
            self.status.note_change()
            if not self._is_reading_due():
                self._waiting.append(_RenderRequest(Urgency.READING, Call(QuickRenderer.read_project)))
            if self._current_request:
                self._quick.interrupt()
            if self._current_task:
                self._full.interrupt()
            self._announce()

    def state(self) -> tuple[Json, Future[None] | None]:
        """Return the status as JSON, and a future of its next change, which is None after `end_waits`."""
        with self._condition:
            next_change = None if self._is_closed else self._next_change
            return {"rev": self._revision, **self.status.as_json()}, next_change

    def look_at(self, slug: str) -> None:
        """Note that the user is looking at a document, so that it comes before the others."""
        with self._condition:
            if self.status.slug_in_view != slug:
                self.status.slug_in_view = slug
                task = self._current_task
                if task and task.slug not in ("", slug) and not self.status.is_settled(slug):
                    self._full.interrupt()

    def ask_for_site(self) -> bool:
        """Return whether the site is up to date. If it is not, have it written before any other task."""
        with self._condition:
            if not self.status.is_site_current and not self.status.is_site_wanted:
                self.status.is_site_wanted = True
                if self._current_task:
                    self._full.interrupt()
                self._condition.notify_all()
            return self.status.is_site_current

    def ask(self, urgency: Urgency, call: Call[QuickRenderer, Result]) -> Future[Result | Unavailable]:
        """Queue a call to `QuickRenderer`. Cancel the returned future if the answer is no longer wanted."""
        request = _RenderRequest(urgency, call)
        with self._condition:
            self._waiting.append(request)
            if urgency == Urgency.PAGE and self._current_request and self._current_request.urgency > urgency:
                self._quick.interrupt()
            if self._is_closed:
                self.end_waits()
            self._condition.notify_all()
            request.answer.add_done_callback(self._interrupt_if_cancelled)
            return request.answer

    def _interrupt_if_cancelled(self, answer: Future[Any]) -> None:
        with self._condition:
            if answer.cancelled() and self._current_request and self._current_request.answer is answer:
                self._quick.interrupt()

    def _answer_requests(self) -> None:
        """Pass each request to the quick process, until the preview is closed."""
        while True:
            with self._condition:  # The call begins under the lock, so that no interruption can miss it.
                request = self._current_request = self._wait_for_request()
                if not request:
                    return
                wait = self._quick.begin(Call(QuickRenderer.answer, request.call))
            try:
                self._finish_request(request, *wait(partial(self._note_progress, "quick")))
            except ChildError as error:
                self._finish_request(request, Unavailable(str(error), 409), None)
            except CallInterrupted:
                with self._condition:
                    # Whatever interrupts a reading asks for a new one.
                    if request.urgency != Urgency.READING:
                        self._waiting.insert(0, request)

    def _wait_for_request(self) -> _RenderRequest | None:
        self._current_request = None
        while not self._is_closed:
            self._waiting = [request for request in self._waiting if not request.answer.done()]
            if self._waiting:
                self._waiting.sort(key=lambda request: request.urgency)
                return self._waiting.pop(0)
            self._condition.wait()
        return None

    def _finish_request(self, request: _RenderRequest, value: object, listing: ProjectListing | None) -> None:
        with self._condition:
            if listing:
                self._watcher.also_watch(listing.inputs)
                self.status.listing = listing
            if request.urgency == Urgency.READING and not self._is_reading_due():
                self.status.note_read(value.message if isinstance(value, Unavailable) else None)
                self.ready.set()
            if request.urgency in (Urgency.READING, Urgency.PAGE):
                self._idle_since = time.monotonic()
            self._current_request = None
            self.status.progress.pop("quick", None)
            # A new page may bring codes and boxes, which the status does not show, so it is always announced.
            is_new_page = request.urgency == Urgency.PAGE and isinstance(value, bytes)
            self._announce(only_if_changed=not is_new_page)
            _set_answer(request, value)

    def _do_tasks(self) -> None:
        """Give each task to the full process, until the preview is closed."""
        while True:
            with self._condition:
                task = self._current_task = self._wait_for_task()
                if not task:
                    return
                wait = self._full.begin(Call(FullBuilder.answer, task.change_count, task.call))
            try:
                self._finish_task(task, wait(partial(self._note_progress, "full")))
            except ChildError as error:
                self._finish_task(task, task.failure(str(error)))
            except CallInterrupted:
                pass  # It is chosen again, if it is still needed.

    def _wait_for_task(self) -> BuilderTask | None:
        self._current_task = None
        while not self._is_closed:
            is_busy = any(request.urgency < Urgency.THUMBNAIL for request in self._open_requests())
            delay = self._idle_since + IDLE_SECONDS - time.monotonic() if self.status.slug_in_view else 0
            task = None if is_busy or delay > 0 else self.status.next_task()
            if task:
                return task
            self._condition.wait(delay if delay > 0 else None)
        return None

    def _finish_task(self, task: BuilderTask, result: TaskResult) -> None:
        if isinstance(result, PrintResult) and result.stamp != task.stamp:
            self.note_change()  # A file was saved between the readings of the two processes.
            return
        if call := task.handover(result):
            self.ask(Urgency.CORRECTION, call).result()
        with self._condition:
            self._current_task = None
            self.status.note_done(task, result)
            self._announce()

    def _open_requests(self) -> list[_RenderRequest]:
        return [request for request in (*self._waiting, self._current_request) if request]

    def _is_reading_due(self) -> bool:
        return any(request.urgency == Urgency.READING for request in self._waiting)

    def _note_progress(self, process: str, doing: str, done: int, total: int) -> None:
        with self._condition:
            self.status.progress[process] = {"doing": doing, "done": done, "total": total}
            if time.monotonic() > self._progress_announced_at + PROGRESS_INTERVAL_SECONDS:
                self._progress_announced_at = time.monotonic()
                self._announce()

    def _announce(self, *, only_if_changed: bool = False) -> None:
        """Wake this object's threads, and tell the browsers and the terminal of the new status."""
        self._condition.notify_all()
        status = self.status.as_json()
        if status != self._announced_status or not only_if_changed:
            self._announced_status = status
            self._revision += 1
            self._next_change.set_result(None)
            self._next_change = Future()
            for line in self.status.terminal_lines():
                self._say(line)


def _set_answer(request: _RenderRequest, value: object) -> None:
    with suppress(InvalidStateError):  # Nobody waits for it any more.
        request.answer.set_result(value)
