"""Works out the frame of a trail's drawing, and which landscape it has."""

from math import sqrt

from mazebook.core import Box, MazeData
from mazebook.draw.style import Style
from mazebook.draw.trail.measures import trail_box, trail_of
from mazebook.presets.landscapes import MEADOW, Landscape

# These are shares of the trail's size.
MARGIN_SHARE = 0.028
SKY_SHARE = 0.115
USUAL_ASPECT = 1.1
"""Sizes are reckoned as if the trail had been stretched to these proportions, which suit an upright page."""


def landscape_of(style: Style) -> Landscape:
    return style.landscape or MEADOW


def size_of(box: Box) -> float:
    """Return the length by which a box's landscape is measured. It is the box's width on an upright page."""
    return sqrt(box.width * box.height / USUAL_ASPECT)


def has_own_sky(style: Style) -> bool:
    """Tell whether a trail's own drawing has a strip of sky along its top."""
    has_scenery = style.landscape and style.has_ground and not style.is_answer
    return bool(has_scenery) and landscape_of(style).horizon != "none" and not landscape_of(style).background


def trail_frame(maze: MazeData, style: Style) -> Box:
    """Return the box that holds a trail, the figures that overflow their clearings, and any sky."""
    box = trail_box(trail_of(maze), style.aspect)
    frame = box.grown(round(MARGIN_SHARE * size_of(box)))
    return frame._replace(top=frame.top - round(SKY_SHARE * size_of(box))) if has_own_sky(style) else frame
