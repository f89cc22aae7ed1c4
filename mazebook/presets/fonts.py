"""The font families that come with mazebook. The host's own fonts are never used."""

from pathlib import Path
from typing import NamedTuple

from mazebook.resources import font_file


class Face(NamedTuple):
    file: Path
    weight: int = 400
    style: str = "normal"


FALLBACK = "fira-sans"  # The one that has Vietnamese, Greek and Cyrillic.

FAMILIES = {
    "fira-sans": {
        "FiraSans-Regular": (400, "normal"),
        "FiraSans-Italic": (400, "italic"),
        "FiraSans-Bold": (700, "normal"),
        "FiraSans-BoldItalic": (700, "italic"),
    },
    "atkinson-hyperlegible": {
        "AtkinsonHyperlegible-Regular": (400, "normal"),
        "AtkinsonHyperlegible-Italic": (400, "italic"),
        "AtkinsonHyperlegible-Bold": (700, "normal"),
        "AtkinsonHyperlegible-BoldItalic": (700, "italic"),
    },
    "lilita-one": {"LilitaOne-Regular": (700, "normal")},
}


def faces_of(font: str | Path) -> list[Face]:
    """The faces of a family, or of the user's one font file."""
    if isinstance(font, Path):
        return [Face(font, 700)]  # Called bold, so that headings do not smear it bolder.
    package = font.replace("-", "_")
    return [Face(font_file(package, name), *cut) for name, cut in FAMILIES[font].items()]
