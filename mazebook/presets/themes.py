"""What a theme decides. Each theme is one file, `templates/themes/NAME.css`, which spec/theme.py reads."""

from pathlib import Path
from typing import NamedTuple

from mazebook.system.resources import shipped


class Theme(NamedTuple):
    """Defaults for the keys of the same names, and the look of the walls."""

    font: str | Path
    heading_font: str | Path
    accent: str
    cover_palette: str
    pictures: tuple[tuple[str, str], ...]
    border: bool
    boldness: float  # Of the walls.
    rounded: bool
    cover: str | None = None  # One of COVERS. Without it, the pictures decide.


COVERS = ("night", "playful", "elegant", "bold")
"""Each is a module of pdf/cover/designs."""

PICTURE_PAIRS = (
    ("mouse", "cheese"),
    ("bee", "flower"),
    ("rocket", "planet"),
    ("rabbit", "carrot"),
    ("dog", "bone"),
)

THEMES = {file.stem: file for file in sorted((shipped("templates") / "themes").glob("*.css"))}
