"""Finds which picture is meant by what a user typed: a built-in one, or an emoji."""

from mazebook.art.emoji_names import emoji_named, emoji_names
from mazebook.system.resources import ART

SHORT_NAMES = {
    "bee": "🐝",
    "bone": "🦴",
    "carrot": "🥕",
    "cheese": "🧀",
    "dog": "🐕",
    "flower": "🌼",
    "mouse": "🐁",
    "planet": "🪐",
    "rabbit": "🐇",
    "rocket": "🚀",
}
"""The built-in names whose drawings are emoji."""
DRAWN = ART / "drawn"
"""The folder of mazebook's own drawings, of what no emoji shows."""
PICTURES = tuple(sorted({*SHORT_NAMES, *(file.stem for file in DRAWN.glob("*.svg"))}))
"""The built-in names of pictures."""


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
