"""The `Store`, which is the only way in which the studio changes the user's files."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import RLock

from mazebook.server.studio.refusal import ChangedOutside, Refusal
from mazebook.server.studio.storage.history import CURRENT_ACTION, UndoHistory, UndoStep
from mazebook.server.studio.storage.write_plan import (
    FileContent,
    FileContents,
    WritePlan,
    data_of,
    mode_of,
    replace_files,
)
from mazebook.spec.files.project import Project
from mazebook.system.staged_files import write_file

UNSAFE_NAME = re.compile(
    r"""
      ^$ | ^[.\#~] | [.\ ]$                         # Hidden, `..`, or cut short by Windows.
    | [\x00-\x1f\\\ud800-\udfff] | ^[a-z]:          # Windows' folders and drives.
    | ^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³])\ *(\.|$)  # Windows' devices.
    """
    # On Windows a colon names a stream. On other systems it is allowed, as a title may have put it in.
    + ("| :" if os.name == "nt" else ""),
    re.VERBOSE | re.IGNORECASE,
)
MAX_NAME_BYTES = 255


class Store:
    """The keeper of one project's files. It checks paths, carries out writes, and can undo them."""

    def __init__(self, project: Project, on_change: Callable[[], None]) -> None:
        self.project = project
        self.history = UndoHistory()
        self.lock = RLock()  # A caller holds this from reading a file until it has written it.
        # A check sees the files before and after a write, and may refuse it. Undo and Redo are not checked.
        self.checks: list[Callable[[FileContents, FileContents], None]] = []
        self._on_change = on_change

    def resolve(self, browser_path: str) -> Path:
        """Return the file that the browser names by its path from the project's root.

        The path is refused unless it has plain names, lies in the content folder, and goes through no link.
        """
        content = self.project.content
        top, *names = browser_path.split("/")
        is_unsafe = any(
            UNSAFE_NAME.search(name) or len(name.encode()) > MAX_NAME_BYTES for name in (top, *names)
        )
        if is_unsafe or top != content.name or not names:
            raise Refusal(f"the studio cannot use that name; give a plain one inside {content.name}/", 403)
        path = content.joinpath(*names)
        if Path(os.path.realpath(path)) != content.resolve().joinpath(*names):
            raise Refusal(f"`{browser_path}` is a link to somewhere else; put the file itself there", 403)
        return path

    def browser_path(self, path: Path) -> str:
        """Return the path from the project's root, with forward slashes."""
        return path.relative_to(self.project.root).as_posix()

    def require_in_content(self, path: Path) -> Path:
        """Return the path, or refuse it if `resolve` would not accept it from the browser."""
        return self.resolve(self.browser_path(path))

    def private_folder(self, name: str) -> Path:
        """Return a folder of the studio's own in the project's root, which Git is told to ignore."""
        folder = self.project.root / name
        if folder.is_symlink():
            raise Refusal(f"`{name}` is a link to somewhere else; remove the link", 403)
        if not (folder / ".gitignore").is_symlink():
            write_file(folder / ".gitignore", b"*\n")
        return folder

    def write(self, writes: WritePlan, label: str, *, joins_last_step: bool = False) -> None:
        """Carry out the writes, and record them for Undo. Refuse if a file that was read has changed."""
        after = {
            path: new for path, new in writes.after.items() if data_of(new) != data_of(writes.before[path])
        }
        if not after:
            return
        with self.lock:
            for check in self.checks:
                check(writes.before, after)
            self._replace(writes.before, after)
            before = {path: writes.before[path] for path in after}
            self.history.add(UndoStep(label, before, after, CURRENT_ACTION.get()), joins_last=joins_last_step)

    def create(self, files: Mapping[Path, bytes], label: str) -> None:
        """Write new files as one step of Undo. Refuse if any of them exists."""
        self.write(
            WritePlan(
                before=dict.fromkeys(files), after={path: FileContent(data) for path, data in files.items()}
            ),
            label,
        )

    def undo(self) -> None:
        with self.lock:
            if steps := self.history.done:
                self._replay(steps, expected=steps[-1].after, wanted=steps[-1].before, verb="undone")
                self.history.undone.append(steps.pop())

    def redo(self) -> None:
        with self.lock:
            if steps := self.history.undone:
                self._replay(steps, expected=steps[-1].before, wanted=steps[-1].after, verb="done again")
                self.history.done.append(steps.pop()._replace(action=""))  # Nothing more can join it.

    def _replay(self, steps: list[UndoStep], expected: FileContents, wanted: FileContents, verb: str) -> None:
        """Give files the wanted content, for Undo or Redo, if they still have the expected content."""
        try:
            self._replace(expected, {path: _with_present_mode(path, new) for path, new in wanted.items()})
        except ChangedOutside as error:
            # Drop the steps that touch the changed files, so that those of other files can still be reached.
            steps[:] = [step for step in steps if step.after.keys().isdisjoint(error.paths)]
            raise Refusal(
                f"`{error.paths[0].name}` was changed outside the studio, so this cannot be {verb}; "
                "the file stays as it is",
                409,
            ) from error

    def _replace(self, before: FileContents, after: FileContents) -> None:
        for path in after:
            if path.is_relative_to(self.project.content):  # trash.py checks the paths in the trash itself.
                self.require_in_content(path)
            if after[path] and path.exists() and not os.access(path, os.W_OK):
                raise Refusal(f"`{path.name}` is read-only; allow changes to it, and try again", 409)
        replace_files(before, after, self.project)
        self._on_change()


def _with_present_mode(path: Path, content: FileContent | None) -> FileContent | None:
    """Return the content with the permissions that the file has now, so that Undo does not change those."""
    return content._replace(mode=mode_of(path)) if content and path.exists() else content
