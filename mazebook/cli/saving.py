"""Writes a file that a command was asked for."""

from pathlib import Path

from mazebook.system.file_moves import move_all
from mazebook.system.scratch_folders import ScratchFolder


def save(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ScratchFolder(path.parent) as scratch:
        (scratch / "new").write_bytes(data)
        move_all({path: scratch / "new"}, scratch)
