"""A shape's floor, and the picture that it was cut from, which shows round it and through its holes."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from mazebook.art import SIDE, read_shape_picture
from mazebook.core.geometry import area, flattened, placed
from mazebook.core.grids.fitted import Fitted
from mazebook.draw.colours import channels, mixed
from mazebook.draw.drawing import BLACK, WHITE, Fill, Mark, Stroke
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.line import Walls

THICKEST_LINE = 0.02 * SIDE
"""How far a picture's own line may reach beyond the floor."""
WASH, LEAST_HUE = 0.3, 40
SAND = "#f8e6c0"
"""The floor of a shape with no colour of its own. A pale grey would be under a printer's least tint."""


def backdrop_marks(walls: Walls, style: Style, wall: float) -> Iterator[Mark]:
    """The whole picture, and then the maze's floor over it, so that no art can cross a corridor."""
    tiling, is_tinted = walls.maze.grid.tiling, not (style.is_black or style.is_answer)
    if not (backdrop := tiling.backdrop):
        if is_tinted and isinstance(tiling, Fitted):
            yield Fill([tuple(loop) for loop in tiling.lines if len(loop) > 2], SAND)
        return
    scale, line = backdrop.square.width / SIDE, walls.outline_width(wall)
    for outline in read_shape_picture(backdrop.emoji, line_art=style.is_black):
        runs = [placed(run, scale, backdrop.square.corners[0]) for run in outline.runs]
        if outline.fill:
            yield Fill(runs, outline.fill)
        if outline.stroke:
            # Its edges take the weight of the maze's own, into which they run.
            is_edge = outline.stroke in (BLACK, outline.fill)
            yield Stroke(runs, outline.stroke, line if is_edge else max(line, outline.width * scale))
    if ways_in := [(side.start, *side.steps) for side in walls.openings]:
        yield Stroke(ways_in, WHITE, max(3 * line, 2 * THICKEST_LINE * scale), rounded=False)
    yield Fill(backdrop.floor, _wash(backdrop.emoji) if is_tinted else WHITE)


@cache
def _wash(emoji: str) -> str:
    """Its chief colour, pale enough for a pencil."""
    areas: Counter[str] = Counter()
    for runs, fill, _, _ in read_shape_picture(emoji):
        if fill and max(channels(fill)) - min(channels(fill)) > LEAST_HUE:
            areas[fill] += round(abs(sum(area(list(flattened(run))) for run in runs)))
    colour, covered = max(areas.items(), key=lambda entry: entry[1], default=(WHITE, 0))
    return mixed(WHITE, colour, WASH) if covered > SIDE * SIDE / 10 else SAND
