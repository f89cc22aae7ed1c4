"""Moves finished files to their targets, and undoes every move if one fails. `StagedFiles` builds on this."""

import secrets
import shutil
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from os.path import lexists
from pathlib import Path

RETRY_PAUSES_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8)
"""Windows refuses to move a file that is open, as it is for a moment in a virus scanner or a sync client."""


def move_all(moves: Mapping[Path, Path | None], scratch: Path) -> None:
    """Make the moves in their order. If one fails or is interrupted, put every file back as it was.

    `moves` gives each target its new file, or None if the file at the target is to be removed.
    The old files are kept meanwhile in `scratch`, which is a folder on the same disk.
    """
    with ExitStack() as undo:
        for target, new_file in moves.items():
            try:
                _move(target, new_file, scratch / secrets.token_hex(8), undo)
            except OSError as error:  # It may name a file in the scratch folder, which nobody would know.
                raise OSError(error.errno, error.strerror, str(target)) from error
        undo.pop_all()


def remove_empty_folders(folder: Path, top: Path) -> None:
    """Remove the folder and then its parents, for as long as they are empty and lie below `top`."""
    with suppress(OSError):
        while top in folder.parents:
            folder.rmdir()
            folder = folder.parent


def _move(target: Path, new_file: Path | None, backup: Path, undo: ExitStack) -> None:
    """Make one move. Each step is added to `undo` before it is taken, as Ctrl-C may come right after it."""
    if new_file is None:
        undo.callback(_undo_move, target, None, backup)
        with suppress(FileNotFoundError):
            _replace_with_retries(target, backup)
        return
    for folder in reversed([folder for folder in target.parents if not folder.is_dir()]):
        undo.callback(remove_empty_folders, folder, folder.parent)
        folder.mkdir()
    # The old file is copied and not moved aside, so that the target is never missing, even in a power cut.
    if lexists(target):
        shutil.copy2(target, backup, follow_symlinks=False)
    undo.callback(_undo_move, target, new_file, backup)
    _replace_with_retries(new_file, target)


def _undo_move(target: Path, new_file: Path | None, backup: Path) -> None:
    """Put the target back as it was before `_move`, however far that came."""
    if new_file and lexists(new_file):  # It never moved in.
        return
    if lexists(backup):
        _replace_with_retries(backup, target)
    elif new_file:
        _replace_with_retries(target, new_file)


def _replace_with_retries(source: Path, target: Path) -> None:
    for pause in RETRY_PAUSES_SECONDS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
