"""Tells the preview and the downloads when a file has changed, by the sizes and dates that `Inputs` records.

It looks at paths, not at folders, so a folder may be swapped, and a file may appear wherever it is sought.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from mazebook.spec.files.folders import files_under
from mazebook.spec.files.inputs import Inputs, size_and_date
from mazebook.spec.files.project import Project

POLL_SECONDS = 0.12
SETTLE_SECONDS = 0.03
"""A save can take several steps, and is thought to be over after this time."""
MAX_SHARE_OF_TIME = 0.05
"""In a large project, the watcher polls less often, so as to take no more than this share of a processor."""


class Watcher:
    """The sizes and dates of a project's content, its templates and what they name, as of `catch_up`."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._other_paths: set[Path] = set()
        self._dates: dict[Path, str] = {}
        self._stopped = Event()
        self._lock = Lock()

    def catch_up(self) -> None:
        """Accept the files as they are now, as they are about to be read."""
        with self._lock:
            self._dates = self._present_dates()

    def also_watch(self, inputs: Inputs) -> None:
        """Watch all that was read or looked for too. A file that was saved after its reading has changed."""
        with self._lock:
            unwatched = inputs.dates.keys() - self._other_paths - self._dates.keys()
            self._dates |= {file: inputs.dates[file] for file in unwatched}
            self._other_paths.update(inputs.digests, inputs.dates)

    def has_changed(self) -> bool:
        """Return whether any watched file has been saved, added or removed."""
        with self._lock:
            return self._present_dates() != self._dates

    def poll(self, on_change: Callable[[], None]) -> None:
        """Call `on_change` again and again while the files have changed, until `stop` is called."""
        pause = POLL_SECONDS
        while not self._stopped.wait(pause):
            began = time.thread_time()
            has_changed = self.has_changed()
            pause = max(POLL_SECONDS, (time.thread_time() - began) / MAX_SHARE_OF_TIME)
            if has_changed and not self._stopped.wait(SETTLE_SECONDS) and self.has_changed():
                on_change()

    def stop(self) -> None:
        self._stopped.set()

    def _present_dates(self) -> dict[Path, str]:
        paths = set(self._other_paths)
        for folder in (self._project.content, self._project.templates):
            with suppress(OSError):  # There is no such folder, or it went while it was being listed.
                paths.update(files_under(folder))
        dates = {path: size_and_date(path) for path in paths}
        return {path: date for path, date in dates.items() if date}  # A missing file has none.
