"""The font families that come with mazebook. The computer's own serve only for letters that these lack."""

from pathlib import Path
from typing import NamedTuple

from mazebook.readers.font_files import BOLD, REGULAR, has_weights, static_font
from mazebook.system.resources import font_file


class Face(NamedTuple):
    file: Path
    weight: int = 400
    style: str = "normal"

    @property
    def data(self) -> bytes:
        return static_font(self.file, self.weight)


FALLBACK = "fira-sans"  # The one that has Vietnamese, Greek and Cyrillic.
STAND_INS = str.maketrans({"\N{HYPHEN}": "-", "\N{NON-BREAKING HYPHEN}": "-\N{WORD JOINER}"})
"""What is typeset for a word processor's hyphens, which few fonts have."""

CUTS = {
    "Regular": (REGULAR, "normal"),
    "Italic": (REGULAR, "italic"),
    "Bold": (BOLD, "normal"),
    "BoldItalic": (BOLD, "italic"),
}

Family = list[tuple[str, int, str]]
"""The file, the weight and the style of each face."""


def _static(name: str) -> Family:
    return [(f"{name}-{cut}", weight, style) for cut, (weight, style) in CUTS.items()]


def _variable(name: str) -> Family:
    files = {"normal": f"{name}[wght]", "italic": f"{name}-Italic[wght]"}
    return [(files[style], weight, style) for weight, style in CUTS.values()]


FAMILIES: dict[str, Family] = {
    "fira-sans": _static("FiraSans"),
    "atkinson-hyperlegible": _static("AtkinsonHyperlegible"),
    "lilita-one": [("LilitaOne-Regular", BOLD, "normal")],
    "lora": _variable("Lora"),
    "playfair-display": _variable("PlayfairDisplay"),
    "archivo-black": [("ArchivoBlack-Regular", BOLD, "normal")],
}


def faces_of(font: str | Path) -> list[Face]:
    """The faces of a family, or of the user's one font file."""
    if isinstance(font, Path):
        # A lone weight is called bold, so that headings do not smear it bolder.
        return [Face(font, weight) for weight in ((REGULAR, BOLD) if has_weights(font) else (BOLD,))]
    package = font.replace("-", "_")
    return [Face(font_file(package, name), weight, style) for name, weight, style in FAMILIES[font]]
