"""The one way in which the studio changes the user's files."""

import os
import re
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import RLock

from mazebook.server.studio.refusal import ChangedOutside, Refusal
from mazebook.server.studio.storage.atomic_writes import (
    ChangedError,
    FileContent,
    Files,
    data_of,
    mode_of,
    replace_files,
)
from mazebook.server.studio.storage.history import History, Step
from mazebook.server.studio.storage.writes import Writes
from mazebook.spec.project import Project

UNSAFE_NAME = re.compile(
    r"""
      ^$ | ^[.\#~] | [.\ ]$                         # Hidden, `..`, or cut short by Windows.
    | [\x00-\x1f\\\ud800-\udfff] | ^[a-z]:          # Windows' folders and drives.
    | ^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³])\ *(\.|$)
    """
    + ("| :" if os.name == "nt" else ""),  # There it names a stream. Elsewhere a title may have put it in.
    re.VERBOSE | re.IGNORECASE,
)
LONGEST_NAME = 255


class Store:
    def __init__(self, project: Project, on_change: Callable[[], None]) -> None:
        self.project, self.history, self._on_change = project, History(), on_change
        self.lock = RLock()  # Hold it from reading a file to writing it.
        # Each sees the files before and after a write, and may refuse it. Undo and Redo are not checked.
        self.checks: list[Callable[[Files, Files], None]] = []

    def path(self, typed: str) -> Path:
        """The fence: a path from the project's root to something in its content, through no link."""
        content, names = self.project.content, typed.split("/")
        is_plain = not any(UNSAFE_NAME.search(name) or len(name.encode()) > LONGEST_NAME for name in names)
        if not is_plain or names[0] != content.name or len(names) < 2:
            raise Refusal(f"the studio cannot use that name; give a plain one inside {content.name}/", 403)
        path = content.joinpath(*names[1:])
        if Path(os.path.realpath(path)) != content.resolve().joinpath(*names[1:]):
            raise Refusal(f"`{typed}` is a link to somewhere else; put the file itself there", 403)
        return path

    def name(self, path: Path) -> str:
        """As the browser knows it."""
        return path.relative_to(self.project.root).as_posix()

    def fresh_project(self) -> Project:
        """One that has read nothing yet. A `Project` remembers every file that it is asked for."""
        return Project(self.project.root, self.project.content, self.project.content)

    def write(self, writes: Writes, label: str) -> None:
        """One step for Undo. It is refused if any file that was read for it has changed since."""
        read = writes.before
        after = {path: new for path, new in writes.after.items() if data_of(new) != data_of(read[path])}
        if not after:
            return
        with self.lock:
            for check in self.checks:
                check(read, after)
            try:
                self._replace(read, after)
            except ChangedError as error:
                raise ChangedOutside(error.paths[0]) from error
            self.history.add(Step(label, {path: read[path] for path in after}, after, time.monotonic()))

    def create(self, files: Mapping[Path, bytes], label: str) -> None:
        writes = Writes()
        for path, data in files.items():
            writes.put(path, data)
        self.write(writes, label)

    def undo(self) -> None:
        with self.lock:
            if steps := self.history.done:
                self._replay(steps, steps[-1].after, steps[-1].before, "undone")
                self.history.undone.append(steps.pop())

    def redo(self) -> None:
        with self.lock:
            if steps := self.history.undone:
                self._replay(steps, steps[-1].before, steps[-1].after, "done again")
                self.history.done.append(steps.pop()._replace(time=-float("inf")))

    def _replay(self, steps: list[Step], expected: Files, wanted: Files, verb: str) -> None:
        try:
            self._replace(expected, {path: new and _with_mode_at(path, new) for path, new in wanted.items()})
        except ChangedError as error:
            History.forget(steps, error.paths)
            problem = f"`{error.paths[0].name}` was changed outside the studio, so this cannot be {verb}"
            raise Refusal(f"{problem}; the file stays as it is", 409) from error

    def _replace(self, before: Files, after: Files) -> None:
        for path in after:
            if path.is_relative_to(self.project.content):  # The trash has a fence of its own.
                self.path(self.name(path))
            if after[path] and path.exists() and not os.access(path, os.W_OK):
                raise Refusal(f"`{path.name}` is read-only; allow changes to it, and try again", 409)
        replace_files(before, after, self.project)
        self._on_change()


def _with_mode_at(path: Path, content: FileContent) -> FileContent:
    return content._replace(mode=mode_of(path)) if path.exists() else content
