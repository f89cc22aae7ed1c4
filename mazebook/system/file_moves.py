"""Moves finished files into their places: all of them, or none."""

import secrets
import shutil
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from os.path import lexists
from pathlib import Path

RETRY_PAUSES_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8)
"""Windows refuses to move a file that is open, as it is for a moment in a virus scanner or a sync client."""

Moves = Mapping[Path, Path | None]
"""Each place, with the finished file that is to take it, or None if the file there is to go."""


def move_all(moves: Moves, scratch: Path) -> None:
    """Make the moves in their order. If one fails or is interrupted, put every file back as it was.

    The old files are kept meanwhile in `scratch`, which is a folder on the same disk.
    """
    with ExitStack() as undoing:
        for place, finished in moves.items():
            old = scratch / secrets.token_hex(8)
            try:
                _move(place, finished, old, undoing)
            except OSError as error:  # It may name a file in the scratch folder, which nobody would know.
                raise OSError(error.errno, error.strerror, str(place)) from error
        undoing.pop_all()


def remove_empty_folders(folder: Path, top: Path) -> None:
    """Remove the folder and those round it for as long as they are empty, up to but without `top`."""
    with suppress(OSError):
        while top in folder.parents:
            folder.rmdir()
            folder = folder.parent


def _move(place: Path, finished: Path | None, old: Path, undoing: ExitStack) -> None:
    """Each step is noted for undoing before it is taken, as Ctrl-C may come right after it."""
    if finished is None:
        undoing.callback(_put_back, old, place)
        with suppress(FileNotFoundError):
            _replace_patiently(place, old)
        return
    for folder in reversed([folder for folder in place.parents if not folder.is_dir()]):
        undoing.callback(remove_empty_folders, folder, folder.parent)
        folder.mkdir()
    if lexists(place):  # Copied and not moved aside, so that the place is never empty, even in a power cut.
        shutil.copy2(place, old, follow_symlinks=False)
    undoing.callback(_take_back, finished, old, place)
    _replace_patiently(finished, place)


def _take_back(finished: Path, old: Path, place: Path) -> None:
    if lexists(finished):  # It never moved in.
        return
    if lexists(old):
        _replace_patiently(old, place)
    else:
        _replace_patiently(place, finished)


def _put_back(old: Path, place: Path) -> None:
    if lexists(old):
        _replace_patiently(old, place)


def _replace_patiently(file: Path, place: Path) -> None:
    for pause in RETRY_PAUSES_SECONDS:
        with suppress(PermissionError):
            file.replace(place)
            return
        time.sleep(pause)
    file.replace(place)
