"""Turns a maze into a `Drawing`, and paints a drawing as SVG, PNG or PDF operators.

`draw` takes a maze, a `View` (what to show) and a `Style` (how it looks). It returns a `Drawing`: a few
layers of fills, strokes, labels and pictures. Every painter paints those same marks, so that screen and paper
cannot disagree. A maze can also be written as plain text or as JSON, which need no drawing.

Lengths are in units of the grid, in which a square cell is 100 wide, unless a name says otherwise. `scale` is
always the number of points on paper to one unit. Importing this package's modules loads no native library.

Later stages import the common names from here. Modules inside the package import from each other.
"""

from mazebook.draw.colours import channels, gradient, legible_on, luminance, mix_colours, tint
from mazebook.draw.drawing import (
    BLACK,
    WHITE,
    Background,
    Clipped,
    Drawing,
    Fill,
    Label,
    Mark,
    Placed,
    Spot,
    Stamp,
    Stroke,
    UserPicture,
)
from mazebook.draw.frame import frame_of
from mazebook.draw.geometry.symbols import DIGIT_WIDTH_EM, DISC, STAR, rounded_box
from mazebook.draw.maze_drawing import draw
from mazebook.draw.pictures import picture_marks
from mazebook.draw.style import Style, View
from mazebook.draw.tags import tag_box, tag_marks
from mazebook.draw.wall_styles import walls_of

__all__ = [
    "BLACK",
    "DIGIT_WIDTH_EM",
    "DISC",
    "STAR",
    "WHITE",
    "Background",
    "Clipped",
    "Drawing",
    "Fill",
    "Label",
    "Mark",
    "Placed",
    "Spot",
    "Stamp",
    "Stroke",
    "Style",
    "UserPicture",
    "View",
    "channels",
    "draw",
    "frame_of",
    "gradient",
    "legible_on",
    "luminance",
    "mix_colours",
    "picture_marks",
    "rounded_box",
    "tag_box",
    "tag_marks",
    "tint",
    "walls_of",
]
