"""Tells when a file that matters has changed.

It looks at paths, not at folders, so a folder may be swapped, and a file may appear wherever it is sought.
"""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from mazebook.spec.inputs import digest_of, size_and_date
from mazebook.spec.project import Project, files_under

PAUSE, QUIET = 0.12, 0.03
"""In seconds: between two looks, and until a save that takes several steps is thought to be over."""
MOST_EFFORT = 0.05
"""The share of the time that looking may take in a large project."""


class Watcher:
    def __init__(self, project: Project, on_change: Callable[[], None]) -> None:
        self._project, self._on_change = project, on_change
        self._sought: set[Path] = set()
        self._dates: dict[Path, str] = {}
        self._stopped, self._lock = Event(), Lock()

    def run(self) -> None:
        pause = PAUSE
        while not self._stopped.wait(pause):
            with self._lock:
                began, dates = time.thread_time(), self._look()
                pause, has_changed = (
                    max(PAUSE, (time.thread_time() - began) / MOST_EFFORT),
                    dates != self._dates,
                )
            if has_changed and not self._stopped.wait(QUIET) and self._look() != self._dates:
                self._on_change()

    def stop(self) -> None:
        self._stopped.set()

    def catch_up(self) -> None:
        """Takes the files as they are now, as they are about to be read."""
        with self._lock:
            self._dates = self._look()

    def follow(self, digests: Mapping[Path, str]) -> None:
        """Watches these too. One that is no longer as it was read counts as changed."""
        with self._lock:
            new = digests.keys() - self._sought
            self._sought = self._sought | new
            for path in new - self._dates.keys():
                if (date := size_and_date(path)) and digest_of(path) == digests[path]:
                    self._dates[path] = date

    def _look(self) -> dict[Path, str]:
        paths = set(self._sought)
        for folder in (self._project.content, self._project.templates):
            with suppress(OSError):  # There is none, or it went while it was being looked at.
                paths.update(files_under(folder))
        return {path: date for path in paths if (date := size_and_date(path))}
