"""Draws the front of a cover in the design that a value of `cover_design` names."""

from collections.abc import Callable

from mazebook.core import Box
from mazebook.draw import WHITE, Clipped, Drawing, Fill, Mark
from mazebook.forms.choice_pictures.covers import for_adults, for_children
from mazebook.forms.choice_pictures.covers.parts import FRONT
from mazebook.forms.choice_pictures.tile import TILE_FRAME, placed_in
from mazebook.presets.themes import ANY_FOR_CHILDREN
from mazebook.spec.files.project import Project

MARKS_OF_DESIGN: dict[str, Callable[[], list[Mark]]] = {
    "night": for_adults.night_marks,
    "elegant": for_adults.elegant_marks,
    "bold": for_adults.bold_marks,
    "vista": for_children.vista_marks,
    "burst": for_children.burst_marks,
    "banner": for_children.banner_marks,
}
FAN = (("vista", (265, 350), -12), ("banner", (735, 350), 12), ("burst", (500, 685), 0))
"""The design, the centre and the tilt in degrees of each cover in the fan, from the lowest up."""


def draw_cover_design(name: str, _: Project) -> Drawing:
    """Draw a design's front, or a fan of the designs for children if the book is to choose among them."""
    if name != ANY_FOR_CHILDREN:
        return Drawing(FRONT, {"cover": [_trimmed_front(name)]})
    rim = Fill([FRONT.grown(30).corners], WHITE)
    fan = [
        placed_in(Box.centred(centre, 440, 600), [rim, _trimmed_front(design)], FRONT, degrees)
        for design, centre, degrees in FAN
    ]
    return Drawing(TILE_FRAME, {"covers": fan})


def _trimmed_front(design: str) -> Mark:
    """Return a design's front, without whatever reaches beyond its edges."""
    return Clipped([FRONT.corners], MARKS_OF_DESIGN[design]())
