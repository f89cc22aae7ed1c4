"""Declares every key that front matter may hold, as fields of pydantic models.

A field gives its key's type, default, reader and help. Validation, the JSON Schema, the studio's forms and
docs/keys.md (written by `make keys`) all follow from that one declaration.
"""

from mazebook.spec.keys.base import MAX_MAZES, KeyModel
from mazebook.spec.keys.documents import DocumentKeys
from mazebook.spec.keys.files import ChapterKeys, LookKeys, PageKeys, SiteKeys
from mazebook.spec.keys.mazes import FigureKeys, GroupKeys, MazeKeys

DECLARED_KEYS = DocumentKeys.declared() | FigureKeys.declared() | SiteKeys.declared()
"""The declaration of every key, wherever it may stand, by its name."""

__all__ = [
    "DECLARED_KEYS",
    "MAX_MAZES",
    "ChapterKeys",
    "DocumentKeys",
    "FigureKeys",
    "GroupKeys",
    "KeyModel",
    "LookKeys",
    "MazeKeys",
    "PageKeys",
    "SiteKeys",
]
