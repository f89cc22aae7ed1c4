"""Tells when a file that matters has changed, by comparing sizes and dates as the build's `Inputs` does.

It looks at paths, not at folders, so a folder may be swapped, and a file may appear wherever it is sought.
"""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from mazebook.spec.files.folders import files_under
from mazebook.spec.files.inputs import digest_of, size_and_date
from mazebook.spec.files.project import Project

POLL_SECONDS = 0.12
SETTLE_SECONDS = 0.03
"""A save can take several steps, and is thought to be over after this time."""
MAX_SHARE_OF_TIME = 0.05
"""In a large project, the watcher polls less often, so as to take no more than this share of a processor."""


def file_dates(project: Project, other_paths: Iterable[Path] = ()) -> dict[Path, str]:
    """Return the size and date of each file in the content and the templates, and at the other paths."""
    paths = set(other_paths)
    for folder in (project.content, project.templates):
        with suppress(OSError):  # There is no such folder, or it went while it was being listed.
            paths.update(files_under(folder))
    dates = {path: size_and_date(path) for path in paths}
    return {path: date for path, date in dates.items() if date}  # A missing file has none.


class Watcher:
    """Polls a project's files, and calls `on_change` while they differ from what `catch_up` last found."""

    def __init__(self, project: Project, on_change: Callable[[], None]) -> None:
        self._project = project
        self._on_change = on_change
        self._other_paths: set[Path] = set()
        self._dates: dict[Path, str] = {}
        self._stopped = Event()
        self._lock = Lock()

    def run(self) -> None:
        """Poll until `stop` is called."""
        pause = POLL_SECONDS
        while not self._stopped.wait(pause):
            began = time.thread_time()
            has_changed = self._has_changed()
            pause = max(POLL_SECONDS, (time.thread_time() - began) / MAX_SHARE_OF_TIME)
            if has_changed and not self._stopped.wait(SETTLE_SECONDS) and self._has_changed():
                self._on_change()

    def stop(self) -> None:
        self._stopped.set()

    def catch_up(self) -> None:
        """Accept the files as they are now, as they are about to be read."""
        with self._lock:
            self._dates = file_dates(self._project, self._other_paths)

    def also_watch(self, digests: Mapping[Path, str]) -> None:
        """Watch these paths too. A file that no longer has the digest that was read counts as changed."""
        with self._lock:
            for path in digests.keys() - self._other_paths - self._dates.keys():
                date = size_and_date(path)
                if date and digest_of(path) == digests[path]:
                    self._dates[path] = date
            self._other_paths.update(digests)

    def _has_changed(self) -> bool:
        with self._lock:
            return file_dates(self._project, self._other_paths) != self._dates
