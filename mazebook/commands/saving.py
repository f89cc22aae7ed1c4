"""Writes a file that a command was asked for."""

from pathlib import Path

from mazebook.disk.moves import move_all
from mazebook.disk.scratch import ScratchFolder


def save(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ScratchFolder(path.parent) as scratch:
        (scratch / "new").write_bytes(data)
        move_all({path: scratch / "new"}, scratch)
