"""Paints a landscape round whatever stands in it: a trail, a maze with walls, or the figures of a cover.

The caller makes a `Stage`, takes from its `room` what must stay clear, and gives it to `landscape_marks`.
That paints from the back to the front: `sky`, `ground`, what `strewing` strews, and what `planting` plants.
Colours are flat, as printers take no gradients. In black ink they are a few pale greys.

A page paints its landscape as a drawing of its own under the maze, so any kind of maze can have one. Where
no page does, only a trail has one, within its own drawing.
"""

from collections.abc import Iterator, Sequence

from mazebook.draw.drawing import BLACK, Background, Clipped, Mark, Stroke
from mazebook.draw.geometry.symbols import rounded_box
from mazebook.draw.landscape.ground import ground_marks
from mazebook.draw.landscape.planting import footings, picture_marks_of, plant
from mazebook.draw.landscape.sky import has_dark_top, sky_marks
from mazebook.draw.landscape.stage import Stage
from mazebook.draw.landscape.strewing import strewn_marks

__all__ = ["Stage", "framed", "has_dark_top", "landscape_marks"]

CORNER_SHARE = 0.035
"""The radius of a landscape's corners, as a share of its size."""


def landscape_marks(stage: Stage) -> tuple[list[Mark], list[Mark]]:
    """Return the marks of the land and sky, which overflow the frame, and then those of the pictures."""
    if background := stage.landscape.background:
        pictures = picture_marks_of(plant(stage), stage)
        return [Background(background, stage.frame, stage.style.is_black)], pictures
    land = [*sky_marks(stage), *ground_marks(stage)]
    planted = plant(stage)  # Pictures have the first choice of the room.
    return [*land, *strewn_marks(stage), *footings(planted, stage)], picture_marks_of(planted, stage)


def framed(stage: Stage, marks: Sequence[Mark]) -> Iterator[Mark]:
    """Yield the marks cut to the stage's frame, with round corners. In black ink a line goes round them."""
    outline = rounded_box(stage.frame.grown(-stage.line), CORNER_SHARE * stage.size)
    yield Clipped([outline], marks)
    if stage.style.is_black and not stage.style.is_answer:
        yield Stroke([outline], BLACK, 1.3 * stage.line)
