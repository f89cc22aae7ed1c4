"""Lists the font families that come with mazebook. The computer's own serve only for missing letters."""

from pathlib import Path
from typing import NamedTuple

from mazebook.readers.font_files import BOLD, REGULAR, static_font
from mazebook.system.resources import font_file


class FontFace(NamedTuple):
    """One weight and style of a font family, and the file that holds it."""

    file: Path
    weight: int = REGULAR
    style: str = "normal"

    @property
    def data(self) -> bytes:
        """The face as a plain font file of a fixed weight."""
        return static_font(self.file, self.weight)


FALLBACK_FAMILY = "fira-sans"
"""The family that supplies the letters which another lacks. It has Vietnamese, Greek and Cyrillic."""
HYPHEN_STAND_INS = str.maketrans({"\N{HYPHEN}": "-", "\N{NON-BREAKING HYPHEN}": "-\N{WORD JOINER}"})
"""Replaces a word processor's hyphens, which few fonts have, with what is typeset in their place."""

USUAL_FACES = {
    "Regular": (REGULAR, "normal"),
    "Italic": (REGULAR, "italic"),
    "Bold": (BOLD, "normal"),
    "BoldItalic": (BOLD, "italic"),
}
"""The weight and the style of each usual face, by the ending of its file's name."""

Family = list[tuple[str, int, str]]
"""The file, the weight and the style of each face."""


def _static_family(name: str) -> Family:
    """Return a family that has a file for each face."""
    return [(f"{name}-{ending}", weight, style) for ending, (weight, style) in USUAL_FACES.items()]


def _variable_family(name: str) -> Family:
    """Return a family that has an upright file and an italic one, each of which holds every weight."""
    files = {"normal": f"{name}[wght]", "italic": f"{name}-Italic[wght]"}
    return [(files[style], weight, style) for weight, style in USUAL_FACES.values()]


FAMILIES: dict[str, Family] = {
    "fira-sans": _static_family("FiraSans"),
    "atkinson-hyperlegible": _static_family("AtkinsonHyperlegible"),
    "lilita-one": [("LilitaOne-Regular", BOLD, "normal")],
    "lora": _variable_family("Lora"),
    "playfair-display": _variable_family("PlayfairDisplay"),
    "archivo-black": [("ArchivoBlack-Regular", BOLD, "normal")],
}


def faces_of(font: str | Path) -> list[FontFace]:
    """Return the faces of a built-in family, or of the user's one font file."""
    if isinstance(font, Path):
        has_two_weights = static_font(font, REGULAR) != static_font(font, BOLD)  # A variable font may.
        # A lone weight is called bold, so that headings do not smear it bolder.
        return [FontFace(font, weight) for weight in ((REGULAR, BOLD) if has_two_weights else (BOLD,))]
    return [
        FontFace(font_file(font.replace("-", "_"), name), weight, style)
        for name, weight, style in FAMILIES[font]
    ]
