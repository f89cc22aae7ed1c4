"""Runs one download in a process of its own, and drops it as soon as the files change."""

import logging
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from threading import Lock, Thread
from typing import Literal

from mazebook.server.child_process import ChildError, ChildProcess, Dropped
from mazebook.server.studio.downloads.builder import DownloadRequest, DownloadResult
from mazebook.spec.project import Project, files_under

ENDED = "the work ended without a result, perhaps for lack of memory; the studio's window says more"

State = Literal["working", "ready", "failed", "outdated", "cancelled"]
Dates = dict[Path, tuple[int, int]]


class DownloadJob:
    def __init__(
        self, asked: DownloadRequest, project: Project, chosen: Path, folder: Path, jobs: int
    ) -> None:
        self.asked, self.result = asked, DownloadResult()
        self.step = {"doing": "Reading your files", "done": 0, "total": 0}
        self._project, self._folder, self._lock = project, folder, Lock()
        self._state: State = "working"
        self._began, self._dates = time.time_ns(), _dates(self._own_files())
        self._child = ChildProcess(
            "mazebook.server.studio.downloads.builder:DownloadBuilder", folder, folder, jobs
        )
        self._child.begin("make", asked, chosen)
        Thread(target=self._wait, daemon=True).start()

    def state(self) -> State:
        """Looks at the disk each time, as a watcher hears of a change only a moment after it."""
        with self._lock:
            if self._state in ("working", "ready") and self._has_changed():
                self._end("outdated")
            return self._state

    def cancel(self) -> None:
        with self._lock:
            self._end("cancelled")

    def _end(self, state: State) -> None:
        if self._state == "working":
            self._child.drop()
        else:
            self._clear()
        self._state = state

    def _wait(self) -> None:
        try:
            result = self._child.result(self._note)
        except Dropped:
            result = DownloadResult()
        except ChildError as error:
            logging.getLogger(__name__).error("%s", error)
            result = DownloadResult(problem=ENDED)
        self._child.close()
        with self._lock:
            if self._state == "working":
                self.result, self._state = result, "ready" if result.files else "failed"
            if self._state != "ready":
                self._clear()

    def _note(self, doing: str, done: int, total: int) -> None:
        self.step = {"doing": doing, "done": done, "total": total}

    def _clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _own_files(self) -> list[Path]:
        content = self._project.content
        return [*(files_under(content) if content.is_dir() else [content]), *self._project.template_files()]

    def _has_changed(self) -> bool:
        try:
            if _dates(self._own_files()) != self._dates:
                return True
            # The content may also name a file elsewhere in the project, which is known only afterwards.
            others, now = _dates(set(self.result.read) - self._dates.keys()), time.time_ns()
        except OSError:
            return True
        return any(self._began <= date <= now for dates in others.values() for date in dates)


def _dates(files: Iterable[Path]) -> Dates:
    return {file: ((status := file.stat()).st_mtime_ns, status.st_ctime_ns) for file in files}
