"""Draws the room of `finish: room`: its bare floor, and the picture or star that stands large in it."""

from collections.abc import Iterator

from mazebook.core import Box, chain_borders, place_run
from mazebook.core.grids.room import Room
from mazebook.draw.drawing import WHITE, Fill, Mark
from mazebook.draw.geometry.symbols import STAR
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.pictures import aspect_of, figure_marks
from mazebook.draw.stations.marks import tag_within

FULLNESS = 0.84
"""What stands in a room takes this share of the largest box that fits there."""

STAR_FULLNESS = 0.7
TAG_SHARE = 0.22
"""A tag below the picture takes this share of the height that the two have together."""


def floor_marks(canvas: Canvas) -> Iterator[Mark]:
    """Yield white for the floor of a room in a shape, whose picture would otherwise show there."""
    room = canvas.maze.room
    if room and canvas.maze.grid.tiling.is_shaped and not canvas.walls.verge:
        yield Fill(chain_borders(room.walls), WHITE)


def goal_marks(canvas: Canvas, room: Room, colour: str) -> Iterator[Mark]:
    """Yield the picture that stands in the room, or else a star, above its tag if there is room for one."""
    style = canvas.style
    picture = style.room_picture or (style.pictures[1] if style.pictures else None)
    aspect = aspect_of(picture) if picture else 1

    def free_box(aspect: float) -> Box:
        box = room.largest_box(1 / aspect if style.is_turned else aspect)
        shrink = FULLNESS - 2 * canvas.walls.verge / min(box.width, box.height)
        return Box.centred(room.centre, shrink * box.width, shrink * box.height)

    box = free_box(aspect)
    if style.end_labels and not style.room_picture and not style.is_turned:
        both = free_box(aspect * (1 - TAG_SHARE))
        _, parting = both.at(0, 1 - TAG_SHARE)
        if tag := list(tag_within(both._replace(top=parting), 1, style, canvas.scale)):
            box = both._replace(bottom=parting)
            yield from tag
    if picture:
        yield from figure_marks(picture, box, 0, style, canvas.least_line)
    else:
        yield Fill([place_run(STAR, STAR_FULLNESS * box.height / 2, box.at(0.5, 0.5))], colour)
