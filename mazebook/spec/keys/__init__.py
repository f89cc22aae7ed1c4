"""Every key that front matter may hold. `make keys` writes docs/keys.md from these declarations."""

from mazebook.spec.keys.base import MAX_MAZES, Keys
from mazebook.spec.keys.documents import DocumentKeys
from mazebook.spec.keys.files import ChapterKeys, LookKeys, PageKeys, SiteKeys
from mazebook.spec.keys.mazes import FigureKeys, GroupKeys, MazeKeys

__all__ = [
    "MAX_MAZES",
    "ChapterKeys",
    "DocumentKeys",
    "FigureKeys",
    "GroupKeys",
    "Keys",
    "LookKeys",
    "MazeKeys",
    "PageKeys",
    "SiteKeys",
]
