"""Holds the pictures that come with mazebook: its own drawings, and Noto's emoji.

A picture is named by a built-in name, such as `mouse`, or by the emoji itself. Reading it gives a few filled
and stroked paths in a square of `PICTURE_SIDE`, to be painted in order. Their numbers are whole, and they
hold only lines and curves, so that any painter can draw them with no SVG library.
"""

from mazebook.art.facing import facing_of
from mazebook.art.look_alikes import UNCLEAR_AS_SMALL_LINE_ART, look_alikes_of
from mazebook.art.names import PICTURES, is_emoji, picture_named, picture_names
from mazebook.art.picture_path import PICTURE_SIDE, PicturePath, is_dark
from mazebook.art.reading import box_of, is_from_openmoji, read_picture
from mazebook.art.shape_pictures import PLUMP_PICTURES, read_shape_picture, read_svg_paths

__all__ = [
    "PICTURES",
    "PICTURE_SIDE",
    "PLUMP_PICTURES",
    "UNCLEAR_AS_SMALL_LINE_ART",
    "PicturePath",
    "box_of",
    "facing_of",
    "is_dark",
    "is_emoji",
    "is_from_openmoji",
    "look_alikes_of",
    "picture_named",
    "picture_names",
    "read_picture",
    "read_shape_picture",
    "read_svg_paths",
]
