"""Lists the ways in which a maze can be shown: its views, wall styles, route styles and palettes."""

VIEWS = ("puzzle", "solution", "distances", "numbers", "longest")
COLOURED_VIEWS = ("distances", "numbers")
"""The views that colour each cell by its distance from the root."""

WALL_STYLES = ("line", "curved", "road")
"""The values of `wall_style`. Each has a class in `draw.wall_styles.WALL_CLASSES`."""
SHAPE_FLOORS = ("picture", "tint", "none")
"""The values of `shape_floor`."""

ROUTE_STYLES: dict[str, tuple[float, ...]] = {"solid": (), "dashed": (1.6, 2.0), "dotted": (0, 1.7)}
"""The lengths of a dash and of a gap in each style of route, in widths of the line."""

PALETTES = {
    "green": ("#ffffff", "#008000"),
    "ocean": ("#f2fcf7", "#8fe0d2", "#2aa5cc", "#1d56a8"),
    "sunset": ("#fff1b8", "#ffb347", "#f2603f", "#b72b72", "#5b2a86"),
    "berry": ("#fff0f5", "#f7a1c4", "#c94fa3", "#6a2c91"),
    "forest": ("#fbf7d5", "#b9d96b", "#45a35a", "#11645a"),
    "rainbow": ("#ff6b6b", "#ffa94d", "#ffe14d", "#69db7c", "#4dc3f7", "#b197fc"),
    # From yellow to blue and from light to dark, so it reads with any kind of colour vision.
    "colour-blind": ("#fff6bf", "#e6c954", "#8f9aa6", "#24599e"),
    "grey": ("#ffffff", "#9c9c9c"),
}
"""The colours of distances in each palette, from the root to the farthest cell."""

INKS = ("colour", "black")
