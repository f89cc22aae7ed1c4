"""The themes. A new one is `templates/themes/NAME.css` and a line in this table."""

from typing import NamedTuple


class Theme(NamedTuple):
    """Defaults for the keys of the same names, and the look of the walls."""

    font: str
    heading_font: str
    accent: str
    cover_palette: str
    pictures: tuple[tuple[str, str], ...] = ()
    border: bool = False
    boldness: float = 1  # Of the walls.
    rounded: bool = False


PICTURE_PAIRS = (
    ("mouse", "cheese"),
    ("bee", "flower"),
    ("rocket", "planet"),
    ("rabbit", "carrot"),
    ("dog", "bone"),
)

THEMES = {
    "classic": Theme("fira-sans", "fira-sans", "#b4381f", "sunset"),
    "kids": Theme(
        "atkinson-hyperlegible",
        "lilita-one",
        "#0b6fb8",
        "rainbow",
        PICTURE_PAIRS,
        True,
        boldness=2,
        rounded=True,
    ),
}
