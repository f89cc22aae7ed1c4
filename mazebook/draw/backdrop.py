"""A shape's floor, and the picture that it was cut from, which shows round it and through its holes."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from mazebook.art import SIDE, read_shape_picture
from mazebook.core.geometry import area, flattened
from mazebook.core.grids.fitted import Fitted
from mazebook.draw.colours import channels, mixed
from mazebook.draw.drawing import WHITE, Fill, Mark
from mazebook.draw.shape_art import ShapeArt
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.line import Walls

WASH, LEAST_HUE = 0.3, 40
SAND = "#f8e6c0"
"""The floor of a shape with no colour of its own. A pale grey would be under a printer's least tint."""


def backdrop_marks(walls: Walls, style: Style, wall: float, land: str) -> Iterator[Mark]:
    """Paint the picture, and then the maze's floor over it, so that no art can cross a corridor."""
    tiling, is_tinted = walls.maze.grid.tiling, not (style.is_black or style.is_answer)
    if not (backdrop := tiling.backdrop):
        if is_tinted and isinstance(tiling, Fitted):
            yield Fill([tuple(loop) for loop in tiling.lines if len(loop) > 2], SAND)
        return
    colour = land if walls.verge else _wash(backdrop.emoji) if is_tinted else WHITE
    art = ShapeArt(backdrop, walls.openings, walls.verge, style.is_black)
    yield from art.marks(colour, walls.outline_width(wall))
    yield Fill(backdrop.floor, colour)


@cache
def _wash(emoji: str) -> str:
    """Its chief colour, pale enough for a pencil."""
    areas: Counter[str] = Counter()
    for runs, fill, _, _ in read_shape_picture(emoji):
        if fill and max(channels(fill)) - min(channels(fill)) > LEAST_HUE:
            areas[fill] += round(abs(sum(area(list(flattened(run))) for run in runs)))
    colour, covered = max(areas.items(), key=lambda entry: entry[1], default=(WHITE, 0))
    return mixed(WHITE, colour, WASH) if covered > SIDE * SIDE / 10 else SAND
