"""Finds which picture is meant by what a user typed: a built-in one, or an emoji."""

from mazebook.art.emoji_names import emoji_named, emoji_names
from mazebook.system.resources import ART

PICTURES = tuple(sorted(file.stem for file in (ART / "pictures").glob("*.svg")))
"""The names of mazebook's own pictures."""


def picture_named(text: str) -> str | None:
    """Return the built-in name or the emoji that is meant, if any. A built-in name wins over an emoji's."""
    name = text.strip().lower()
    return name if name in PICTURES else emoji_named(text)


def picture_names() -> list[str]:
    """Return every name that a picture can be asked for by, with the built-in ones first."""
    return list(dict.fromkeys([*PICTURES, *emoji_names()]))


def is_emoji(picture: object) -> bool:
    """Tell whether a picture or a shape that has been read is an emoji, and not a built-in name or a file."""
    return isinstance(picture, str) and not picture.isascii()
