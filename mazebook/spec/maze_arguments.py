"""Validates the keys of one maze that a program or a command line gives, where there is no file or line."""

import warnings
from collections.abc import Mapping
from pathlib import Path

from mazebook.core import MazeError
from mazebook.faults import Faults, Where
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.keys import GroupKeys
from mazebook.spec.keys.validation import validate_keys
from mazebook.spec.maze_groups import KeyLayer, cascade


def validate_maze_keys(given: Mapping[str, object]) -> GroupKeys:
    """Return the validated keys of one maze, or raise `MazeError`. Warnings go to Python's `warnings`."""
    front = FrontMatter(Where(Path()), {key_name(key): value for key, value in given.items()})
    faults = Faults()
    for key in ("count", "title", "story", "reroll", "edits", "view"):
        if key in front.values:
            raise MazeError(f"`{key}` does not describe one maze; leave it out", key)
    group = cascade([KeyLayer.of(validate_keys(GroupKeys, front, faults), front)], faults)
    if faults.has_errors:
        raise MazeError("\n".join(fault.message for fault in faults))
    keys = group.with_files_read(_find_file, faults).keys
    for fault in faults:
        if not fault.is_warning and fault.where.file == Path() and "walls" in front.values:
            raise MazeError(f"walls: line {fault.where.line - 1}, {fault.message}", "walls")
    faults.stop_if_any()
    for fault in faults:
        warnings.warn(fault.message if fault.where.file == Path() else str(fault), stacklevel=3)
    return keys


def _find_file(file: Path, key: str) -> Path:
    if not file.is_file():
        raise MazeError(f"there is no file `{file}`; check its name and folder", key)
    return file
