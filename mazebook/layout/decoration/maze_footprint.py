"""Works out how large a maze is printed in a box, and which parts of the box it then covers."""

from collections.abc import Iterator
from itertools import pairwise

from mazebook.core.geometry import Box, Run, arc_as_curve
from mazebook.draw.drawing import Fill, Mark, Stroke, UserPicture
from mazebook.draw.frame import frame_of
from mazebook.draw.maze_drawing import draw
from mazebook.draw.style import Style
from mazebook.draw.wall_styles import walls_of
from mazebook.layout.placed_art import MazeArt


def printed_scale(frame: Box, style: Style, room: Box) -> float:
    """Return the points to a unit of the grid, where a maze with this frame fills the room."""
    width, height = (frame.height, frame.width) if style.is_turned else (frame.width, frame.height)
    return min(room.width / width, room.height / height)


def footprint_by_layer(art: MazeArt, room: Box) -> dict[str, list[Box]]:
    """Return boxes that cover each layer of a maze, as it is printed in the middle of the room."""
    frame = frame_of(art.maze, art.style)
    scale = printed_scale(frame, art.style, room)
    x, y = frame.at(0.5, 0.5)
    to_x, to_y = room.at(0.5, 0.5)

    def on_page(box: Box) -> Box:
        left, top, right, bottom = box.left - x, box.top - y, box.right - x, box.bottom - y
        if art.style.is_turned:
            left, top, right, bottom = top, -right, bottom, -left
        return Box(to_x + left * scale, to_y + top * scale, to_x + right * scale, to_y + bottom * scale)

    layers = {
        name: [box for mark in marks for box in _boxes_over(mark, is_whole=name == "ends")]
        for name, marks in draw(art.maze, art.view, art.style, scale).layers.items()
    }
    cells = (
        [walls_of(art.maze, art.style).box]
        if art.maze.grid.is_rectangle
        else map(_bounds, art.maze.grid.outlines)
    )
    layers["cells"] = [*cells, *layers.get("cells", ())]
    return {name: [*map(on_page, set(boxes))] for name, boxes in layers.items()}


def _boxes_over(mark: Mark, *, is_whole: bool) -> Iterator[Box]:
    """Yield boxes that cover a mark: one for each of its runs if `is_whole`, or else one for each step."""
    if isinstance(mark, UserPicture):
        yield mark.box
    elif isinstance(mark, Fill | Stroke):
        steps = ((before[-2:], step) for run in mark.runs for before, step in pairwise(run))
        yield from map(_bounds, mark.runs if is_whole else steps)


def _bounds(run: Run) -> Box:
    """Return a box that holds a run. A curve lies within its control points, so those are enough."""
    numbers = [*run[0]]
    for before, step in pairwise(run):
        is_arc = len(step) == 3
        numbers += arc_as_curve((before[-2], before[-1]), step) if is_arc else step
    return Box.around(zip(numbers[::2], numbers[1::2]))
