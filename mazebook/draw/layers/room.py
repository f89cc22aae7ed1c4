"""Draws the room of `finish: room`: its bare floor, and the picture or star that stands large in it."""

from collections.abc import Iterator, Sequence

from mazebook.core import Box, Point, chain_borders, direction, distance, move_point, place_run
from mazebook.core.grids.room import Room
from mazebook.draw.drawing import WHITE, Fill, Mark, Stroke
from mazebook.draw.geometry.symbols import STAR
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.routes import route_width
from mazebook.draw.pictures import aspect_of, figure_marks
from mazebook.draw.stations.marks import tag_within
from mazebook.draw.stations.outlines import ink_corners

FULLNESS = 0.86
"""What stands in a room is this share of the size at which it would touch a wall."""

CORNERS = Box(0, 0, 1, 1).corners
STAR_FULLNESS = 0.8
TAG_SHARE = 0.22
"""A tag below the picture takes this share of the height that the two have together."""


def floor_marks(canvas: Canvas) -> Iterator[Mark]:
    """Yield white for the floor of a room where a shape's picture would show."""
    room = canvas.maze.recipe.room
    if room and room.grid.tiling.backdrop and not canvas.walls.verge:
        yield Fill(chain_borders(room.walls), WHITE)


def goal_marks(canvas: Canvas, room: Room, colour: str) -> Iterator[Mark]:
    """Yield the picture that stands in the room, or else a star, above its tag if there is room for one."""
    style = canvas.style
    picture = style.room_picture or (style.pictures[1] if style.pictures else None)
    aspect = aspect_of(picture) if picture else 1
    box = _largest_box(canvas, room, aspect, ink_corners(picture) if picture else CORNERS)
    if style.end_labels and not style.room_picture and not style.is_turned:
        both = _largest_box(canvas, room, aspect * (1 - TAG_SHARE), CORNERS)
        _, parting = both.at(0, 1 - TAG_SHARE)
        if tag := list(tag_within(both._replace(top=parting), 1, style, canvas.scale)):
            box = both._replace(bottom=parting)
            yield from tag

    if picture:
        yield from figure_marks(picture, box, 0, style, canvas.least_line)
    else:
        yield Fill([place_run(STAR, STAR_FULLNESS * box.height / 2, box.at(0.5, 0.5))], colour)


def last_step_marks(canvas: Canvas, room: Room) -> Iterator[Mark]:
    """Yield the end of a route that leads to the room, from its last cell through the door."""
    cell = canvas.maze.finish
    if canvas.route[-1:] == [cell]:
        door = room.doors[cell]
        inside = move_point(door.middle, door.outward, 0.1 * canvas.walls.corridor)
        yield Stroke([(canvas.walls.centre(cell), inside)], canvas.style.highlight, route_width(canvas))


def _largest_box(canvas: Canvas, room: Room, aspect: float, ink: Sequence[Point]) -> Box:
    """Return the box in the middle of the room for a picture with `ink` at these shares of its sides."""
    centre = room.centre
    offsets = [(aspect * (x - 0.5), y - 0.5) for x, y in ink]
    if canvas.style.is_turned:
        offsets = [(-y, x) for x, y in offsets]

    def height_that_touches(wall_point: Point) -> float:
        """Return the height at which the picture reaches as far in this direction as the wall does."""
        x, y = direction(centre, wall_point)
        reach = max(x * across + y * down for across, down in offsets)
        return (distance(centre, wall_point) - canvas.walls.verge) / max(reach, 0.01)

    height = FULLNESS * min(
        height_that_touches(point) for wall in room.walls for point in (wall.start, wall.middle)
    )
    sides = (height, aspect * height) if canvas.style.is_turned else (aspect * height, height)
    return Box.centred(centre, *sides)
