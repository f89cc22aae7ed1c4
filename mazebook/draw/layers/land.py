"""Draws the lowest layer: a shape's floor, the picture that it was cut from, and the land between roads."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from mazebook.art import PICTURE_SIDE, read_shape_picture
from mazebook.core import flatten_run, signed_area
from mazebook.core.grids.fitted import Fitted
from mazebook.draw.colours import LINE_TINT, channels, mix_colours, tint
from mazebook.draw.drawing import WHITE, Fill, Mark
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.shape_art import ShapeArt

LAND_COLOUR = "#bfe2a6"
COAST_COLOUR = "#6aa552"
SAND_COLOUR = "#f8e6c0"
"""The floor of a shape with no colour of its own. A pale grey would be under a printer's least tint."""
LEAST_CHROMA = 40
"""A colour whose channels differ by no more than this is a grey, and does not tint a floor."""


def land_marks(canvas: Canvas, fine_line: float) -> Iterator[Mark]:
    """Yield a shape's picture and floor, and then whatever ground the wall style has."""
    # Among the colours of distances, land must look like none of them.
    is_grey = canvas.style.is_black or canvas.view.shows_distances
    land = tint(max(0.12, canvas.style.least_tint)) if is_grey else LAND_COLOUR
    yield from _shape_marks(canvas, land)
    yield from canvas.walls.ground(land, tint(LINE_TINT) if is_grey else COAST_COLOUR, fine_line)


def _shape_marks(canvas: Canvas, land: str) -> Iterator[Mark]:
    """Yield a shape's picture, and then the maze's floor over it, so that no art can cross a corridor."""
    is_tinted = not (canvas.style.is_black or canvas.style.is_answer)
    if backdrop := canvas.maze.grid.tiling.backdrop:
        tinted_floor = _floor_colour(backdrop.picture) if is_tinted else WHITE
        floor = land if canvas.walls.verge else tinted_floor
        art = ShapeArt(backdrop, canvas.walls.openings, canvas.walls.verge, canvas.style.is_black)
        yield from art.marks(floor, canvas.walls.outline_width(canvas.wall_width))
        yield Fill(backdrop.floor, floor)
    elif is_tinted and isinstance(canvas.maze.grid.tiling, Fitted):
        yield Fill([tuple(loop) for loop in canvas.maze.grid.tiling.lines if len(loop) > 2], SAND_COLOUR)


@cache
def _floor_colour(emoji: str) -> str:
    """Return the emoji's chief colour, pale enough for a pencil, or sand if no colour covers a tenth."""
    areas: Counter[str] = Counter()
    for path in read_shape_picture(emoji):
        if path.fill and max(channels(path.fill)) - min(channels(path.fill)) > LEAST_CHROMA:
            areas[path.fill] += round(abs(sum(signed_area(list(flatten_run(run))) for run in path.runs)))
    colour, covered = max(areas.items(), key=lambda entry: entry[1], default=(WHITE, 0))
    return mix_colours(WHITE, colour, 0.3) if covered > PICTURE_SIDE * PICTURE_SIDE / 10 else SAND_COLOUR
