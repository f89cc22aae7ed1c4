"""Defines a theme, and lists the built-in themes, cover designs and pairs of pictures.

Each theme is one file, `templates/themes/NAME.css`.
"""

from pathlib import Path
from typing import NamedTuple

from mazebook.system.resources import shipped_folder


class Theme(NamedTuple):
    """A document's look: the defaults for the keys of the same names, and the weight and shape of walls."""

    font: str | Path
    heading_font: str | Path
    accent: str
    cover_palette: str
    pictures: tuple[tuple[str, str], ...]
    border: bool
    boldness: float  # A factor on the usual weight of the walls.
    rounded: bool  # Square walls have round corners and tips.
    cover: str | None = None  # One of COVERS. Without it, the pictures decide.


ANY_FOR_CHILDREN = "playful"
"""The name that leaves it to each book which of the designs for children it gets."""
COVERS = ("night", "elegant", "bold", ANY_FOR_CHILDREN, "vista", "burst", "banner")
"""The names of the cover designs. All but `ANY_FOR_CHILDREN` are modules in `layout/cover/designs/`."""

PICTURE_PAIRS = (
    ("mouse", "cheese"),
    ("bee", "flower"),
    ("rocket", "planet"),
    ("rabbit", "carrot"),
    ("dog", "bone"),
)
"""The built-in pictures that go together, as a start and a finish."""

TRAIL_PAIRS = (
    ("little-frog", "toadstool-house"),
    ("hen", "barn"),
    ("hatchling", "dinosaur-nest"),
    ("little-knight", "tower"),
    ("polar-cub", "snowy-cottage"),
    ("little-dragon", "cave"),
)
"""The ends of a child's trail, where nothing else gives it any. They are drawings that need no credit."""

THEMES = {file.stem: file for file in sorted((shipped_folder("templates") / "themes").glob("*.css"))}
