"""The pictures that come with mazebook: its own drawings, and OpenMoji's emoji.

A picture is named by a built-in name, such as `mouse`, or by the emoji itself. Reading it gives a few filled
and stroked paths in a square of `SIDE`, to be painted in order. Their numbers are whole, and they hold only
lines and curves, so that any painter can draw them with no SVG library.
"""

from mazebook.art.names import PICTURES, is_emoji, picture_named, picture_names
from mazebook.art.outline import SIDE, Outline, is_dark
from mazebook.art.reading import PLUMP, read_outlines, read_picture, read_shape_picture

__all__ = [
    "PICTURES",
    "PLUMP",
    "SIDE",
    "Outline",
    "is_dark",
    "is_emoji",
    "picture_named",
    "picture_names",
    "read_outlines",
    "read_picture",
    "read_shape_picture",
]
