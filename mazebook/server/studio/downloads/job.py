"""Runs one download in a process of its own, and gives it up as soon as the files change."""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path
from threading import Lock, Thread
from typing import Literal

from mazebook.server.calls import Call, CallInterrupted, ChildError
from mazebook.server.child_process import ChildProcess
from mazebook.server.preview.watcher import Watcher
from mazebook.server.studio.downloads.builder import DownloadBuilder, DownloadRequest, DownloadResult
from mazebook.spec.files.project import Project
from mazebook.system.workers import Progress

NO_RESULT = "the work ended without a result, perhaps for lack of memory; the studio's window says more"

JobState = Literal["working", "ready", "failed", "outdated", "cancelled"]


class DownloadJob:
    """One download that is being made, or has been. It starts at once, and its files go into `folder`.

    `chosen` is the document or the content folder to build. `step` says how far the work has come.
    """

    def __init__(
        self, asked: DownloadRequest, project: Project, chosen: Path, folder: Path, jobs: int
    ) -> None:
        self.request = asked
        self.result = DownloadResult()
        self._note_progress("Reading your files", 0, 0)

        self._folder = folder
        self._lock = Lock()
        self._state: JobState = "working"
        self._watcher = Watcher(project)
        self._watcher.catch_up()
        self._child = ChildProcess(Call(DownloadBuilder, folder, jobs), folder)
        wait = self._child.begin(Call(DownloadBuilder.make, asked, chosen))
        Thread(target=self._collect_result, args=(wait,), daemon=True).start()

    def state(self) -> JobState:
        """Return the job's state. This looks at the disk, as the preview hears of a change a moment late."""
        with self._lock:
            if self._state in ("working", "ready") and self._watcher.has_changed():
                self._give_up("outdated")
            return self._state

    def cancel(self) -> None:
        with self._lock:
            self._give_up("cancelled")

    def _give_up(self, state: JobState) -> None:
        if self._state == "working":
            self._child.interrupt()  # The folder is removed once the child has stopped.
        else:
            shutil.rmtree(self._folder, ignore_errors=True)
        self._state = state

    def _collect_result(self, wait: Callable[[Progress], DownloadResult]) -> None:
        try:
            result = wait(self._note_progress)
        except CallInterrupted:
            result = DownloadResult()
        except ChildError as error:
            logging.getLogger(__name__).error("%s", error)
            result = DownloadResult(problem=NO_RESULT)
        self._child.close()
        with self._lock:
            if self._state == "working":
                self.result = result
                self._watcher.also_watch(result.inputs)  # The content may name files elsewhere.
                self._state = "ready" if result.files else "failed"
            if self._state != "ready":
                shutil.rmtree(self._folder, ignore_errors=True)

    def _note_progress(self, doing: str, done: int, total: int) -> None:
        self.step = {"doing": doing, "done": done, "total": total}
