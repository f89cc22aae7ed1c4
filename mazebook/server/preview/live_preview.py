"""Keeps two processes at the work that matters most, and tells their status.

`QuickRenderer` answers what the browser asks. `FullBuilder` does the rest whenever that is idle.
"""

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

from mazebook.server.child_process import ChildError, ChildProcess, Dropped
from mazebook.server.preview.messages import Listing, PrintResult, Unavailable
from mazebook.server.preview.status import Status, Task
from mazebook.server.preview.watcher import Watcher
from mazebook.spec.project import Project

LULL = 0.25
"""The seconds for which the quick process must rest before the other starts, as more is often asked."""
PROGRESS_PAUSE = 0.2


class Urgency(IntEnum):
    READING, LAYOUT, PAGE, CORRECTION, THUMBNAIL = range(5)


@dataclass
class _Request:
    urgency: Urgency
    call: tuple[object, ...]
    answer: Future[Any] = field(default_factory=Future)


class LivePreview:
    """It works from when it is entered until it is left."""

    def __init__(
        self, project: Project, scratch: Path, jobs: int, say: Callable[[str], None], with_site: bool = True
    ) -> None:
        self.project, self._say, self._jobs = project, say, jobs
        self._scratch = scratch.resolve() / "preview"
        self.site = self._scratch / "site"
        self.status = Status(project, with_site)
        self.ready = Event()  # Set once the project has been read.
        self._watcher = Watcher(project, self.changed)
        self._turn = Condition()  # Guards all of this object.
        self._requests: list[_Request] = []
        self._serving: _Request | None = None
        self._task: Task | None = None
        self._news: Future[None] = Future()
        self._rev, self._is_closed = secrets.randbelow(2**40), False  # So that no restart repeats it.
        self._rested_since = self._reported_at = 0.0

    def __enter__(self) -> Self:
        self._scratch.mkdir(parents=True, exist_ok=True)
        full = self.project, self._scratch, max(1, self._jobs - 1)
        self._quick = ChildProcess(
            "mazebook.server.preview.quick_renderer:QuickRenderer", self._scratch, self.project
        )
        self._full = ChildProcess("mazebook.server.preview.full_builder:FullBuilder", self._scratch, *full)
        self.changed()
        for work in (self._answer_requests, self._do_tasks, self._watcher.run):
            Thread(target=work, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.hang_up()
        self._watcher.stop()
        self._quick.close()
        self._full.close()

    def hang_up(self) -> None:
        """Ends every wait, so that the server can stop at once."""
        with self._turn:
            self._is_closed = True
            for request in filter(None, [*self._requests, self._serving]):
                _settle(request.answer, Unavailable("mazebook has stopped; start it again", 409))
            self._announce()

    def changed(self) -> None:
        """Drops the work in hand, and reads the project again."""
        self._watcher.catch_up()
        with self._turn:
            self.status.note_change()
            if not any(request.urgency == Urgency.READING for request in self._requests):
                self._requests.append(_Request(Urgency.READING, ("read",)))
            if self._serving:
                self._quick.drop()
            if self._task:
                self._full.drop()
            self._announce()

    def state(self) -> tuple[dict[str, Any], Future[None] | None]:
        """With what ends when it may have changed, unless it never will."""
        with self._turn:
            return {"rev": self._rev, **self.status.as_json()}, None if self._is_closed else self._news

    def look_at(self, slug: str) -> None:
        with self._turn:
            if self.status.in_view != slug:
                self.status.in_view = slug
                if self._task and self._task.slug not in ("", slug) and not self.status.is_settled(slug):
                    self._full.drop()

    def ask(self, urgency: Urgency, *call: object) -> Future[Any]:
        """A method of `QuickRenderer`, with its arguments. Cancel the answer when it is no longer wanted."""
        with self._turn:
            self._requests.append(request := _Request(urgency, call))
            if self._serving and urgency == Urgency.PAGE < self._serving.urgency:
                self._quick.drop()
            if self._is_closed:
                self.hang_up()
            self._turn.notify_all()
            request.answer.add_done_callback(self._call_off)
            return request.answer

    def _call_off(self, answer: Future[Any]) -> None:
        with self._turn:
            if answer.cancelled() and self._serving and self._serving.answer is answer:
                self._quick.drop()

    def _answer_requests(self) -> None:
        while request := self._next_request():
            listing: Listing | None = None
            try:
                value, listing = self._quick.result(partial(self._progress, "quick"))
            except Dropped:
                with self._turn:
                    self._requests[:0] = [request] * (request.urgency != Urgency.READING)
                continue
            except ChildError as error:
                value = Unavailable(str(error), 409)
            with self._turn:
                is_reading = request.urgency == Urgency.READING
                if listing:
                    self._watcher.follow(listing.inputs)
                    self.status.listing = listing
                if is_reading and not any(other.urgency == Urgency.READING for other in self._requests):
                    self.status.note_read(None if listing else value.message)
                    self.ready.set()
                if request.urgency in (Urgency.READING, Urgency.PAGE):
                    self._rested_since = time.monotonic()
                self._serving = None
                self.status.steps.pop("quick", None)
                # A new page may bring codes and boxes, which the state does not show.
                self._announce(if_changed=request.urgency != Urgency.PAGE or not isinstance(value, bytes))
                _settle(request.answer, value)

    def _next_request(self) -> _Request | None:
        with self._turn:
            self._serving = None
            while not self._is_closed:
                self._requests = [request for request in self._requests if not request.answer.done()]
                if self._requests:
                    self._serving = min(self._requests, key=lambda request: request.urgency)
                    self._requests.remove(self._serving)
                    self._quick.begin("answer", *self._serving.call)
                    break
                self._turn.wait()
            return self._serving

    def _do_tasks(self) -> None:
        while task := self._next_task():
            try:
                result = self._full.result(partial(self._progress, "full"))
            except Dropped:
                continue
            except ChildError as error:
                result = error
            if isinstance(result, PrintResult) and result.stamp != task.stamp:
                self.changed()  # A file was saved between the two readings.
                continue
            if call := task.for_quick_renderer(result):
                self.ask(Urgency.CORRECTION, *call).result()
            with self._turn:
                self._task = None
                self.status.note_done(task, result)
                self._announce()

    def _next_task(self) -> Task | None:
        with self._turn:
            self._task = None
            while not self._is_closed:
                asked = filter(None, [*self._requests, self._serving])
                is_asked = any(request.urgency < Urgency.THUMBNAIL for request in asked)
                rest = self._rested_since + LULL - time.monotonic() if self.status.in_view else 0
                if not is_asked and rest <= 0 and (task := self.status.next_task()):
                    self._task = task
                    self._full.begin("answer", task.method, task.change, *filter(None, [task.slug]))
                    break
                self._turn.wait(rest if rest > 0 else None)
            return self._task

    def _progress(self, process: str, doing: str, done: int, total: int) -> None:
        with self._turn:
            self.status.steps[process] = doing, done, total
            if time.monotonic() > self._reported_at + PROGRESS_PAUSE:
                self._reported_at = time.monotonic()
                self._announce()

    def _announce(self, *, if_changed: bool = False) -> None:
        self._turn.notify_all()
        if not self.status.has_news() and if_changed:
            return
        self._rev += 1
        news, self._news = self._news, Future()
        news.set_result(None)
        for line in self.status.lines_to_say():
            self._say(line)


def _settle(answer: Future[Any], value: object) -> None:
    with suppress(InvalidStateError):  # Nobody waits for it any more.
        answer.set_result(value)
