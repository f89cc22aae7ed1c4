"""Writes a set of files so that all of them arrive whole, or none does."""

import os
from pathlib import Path
from typing import Self

from mazebook.system.file_moves import move_all, remove_empty_folders
from mazebook.system.scratch_folders import ScratchFolder


class StagedFiles:
    """Writes and removals that wait in a scratch folder, and take effect together on `commit`.

    Use it in a `with` block. Whatever has not been committed by the end of the block is thrown away.
    """

    def __init__(self, parent: Path) -> None:
        """Make the scratch folder in `parent`, which must be on the same disk as the files' targets."""
        self._scratch = ScratchFolder(parent)
        self._new_files: dict[Path, Path] = {}  # Where each one waits, by its target.
        self._removals: dict[Path, Path] = {}  # For each file to remove, the folder above it that must stay.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.discard()

    def discard(self) -> None:
        """Remove the scratch folder, with any files that still wait in it."""
        self._scratch.remove()

    def path_for(self, target: Path) -> Path:
        """Return where to write the file that is to become `target`. Files move in as first asked for."""
        return self._new_files.setdefault(target, self._scratch.path / str(len(self._new_files)))

    def write(self, target: Path, data: bytes, *, mode: int | None = None, sync: bool = False) -> None:
        """Stage a file. `sync` waits until it is on the disk, which is slow, but outlasts a power cut."""
        path = self.path_for(target)
        with path.open("wb") as file:
            if mode is not None:
                path.chmod(mode)
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())

    def remove(self, target: Path, *, below: Path) -> None:
        """Stage the removal of a file, and of any folders below `below` that this leaves empty."""
        self._removals[target] = below

    def commit(self) -> None:
        """Move the new files in, and then remove the old ones. If any step fails, undo them all.

        In this order, a process that is killed loses nothing, and leaves no page without what it links to.
        Only a file that stands where a new folder is needed has to go first.
        """
        folders = {folder for target in self._new_files for folder in target.parents}
        in_the_way = dict.fromkeys(target for target in self._removals if target in folders)
        move_all(in_the_way | self._new_files | dict.fromkeys(self._removals), self._scratch.path)
        for target, top in self._removals.items():
            remove_empty_folders(target.parent, top)


def write_file(target: Path, data: bytes) -> None:
    """Write one file, whole or not at all, and make its folder if there is none."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with StagedFiles(target.parent) as staged:
        staged.write(target, data)
        staged.commit()
