"""The marks at the start and the finish, and the frame that holds them."""

from collections.abc import Container, Iterator
from itertools import product
from math import ceil, floor, hypot, sqrt
from pathlib import Path
from typing import NamedTuple

from mazebook.art import SIDE, read_art
from mazebook.core.geometry import Border, Box, Point, moved, placed
from mazebook.core.grid import Grid
from mazebook.core.layout import Layout
from mazebook.draw.colours import greyed
from mazebook.draw.drawing import WHITE, Fill, Mark, Picture, Stroke
from mazebook.draw.style import Style
from mazebook.draw.symbols import DISC, STAR, arrow

MARGIN = 20
"""Room round the grid for the outer half of the heaviest wall."""


class Spot(NamedTuple):
    centre: Point
    radius: float

    @property
    def box(self) -> Box:
        return Box(*self.centre, *self.centre).grown(self.radius)


def frame_of(layout: Layout, style: Style) -> Box:
    """The same for every view and at every printed size, with the maze in its middle from left to right."""
    grid = layout.grid
    spots = [_outside(grid, opening, style) for opening in layout.openings if opening]
    boxes = [grid.box.grown(MARGIN), *(spot.box.grown(MARGIN / 2) for spot in spots)]
    left, top, right, bottom = Box.around(corner for box in boxes for corner in box.corners)
    side = max(grid.box.left - left, right - grid.box.right)
    return Box(floor(grid.box.left - side), floor(top), ceil(grid.box.right + side), ceil(bottom))


def end_marks(
    layout: Layout, style: Style, room: float, line: float, least_line: float, labelled: Container[int]
) -> Iterator[Mark]:
    """Outside, an arrow or a picture at each opening. Inside, a dot and a star, or rings round labels."""
    ends = zip((layout.start, layout.finish), layout.openings, style.pictures or (None, None))
    for is_finish, (cell, opening, picture) in enumerate(ends):
        centre = layout.grid.centre(cell)
        if opening:
            spot = _outside(layout.grid, opening, style)
            if picture:
                yield from _picture(picture, spot, style, least_line)
                continue
            heading = opening.outward if is_finish else (-opening.outward[0], -opening.outward[1])
            yield Fill([placed(arrow(heading), spot.radius, spot.centre)], style.highlight)
        if cell in labelled:
            yield Stroke([placed(DISC, 0.4 * room, centre)], style.highlight, line)
        elif picture:
            yield from _picture(picture, Spot(centre, _inner_radius(layout, cell, room)), style, least_line)
        else:
            symbol, radius = (STAR, _inner_radius(layout, cell, room)) if is_finish else (DISC, 0.29 * room)
            yield Fill([placed(symbol, radius, centre)], style.highlight)


def path_end(centre: Point, room: float, style: Style) -> list[Mark]:
    """A hollow dot, where a path starts or stops at a cell that is not otherwise marked."""
    return [
        Fill([placed(DISC, 0.36 * room, centre)], style.highlight),
        Fill([placed(DISC, 0.18 * room, centre)], WHITE),
    ]


def _inner_radius(layout: Layout, cell: int, room: float) -> float:
    """The hub of a round maze has more room than other cells."""
    x, y = layout.grid.centre(cell)
    nearest = min(hypot(side.middle[0] - x, side.middle[1] - y) for _, side in layout.grid.sides(cell))
    return room * min(0.65, 0.8 * nearest / layout.grid.tiling.room)


def _outside(grid: Grid, opening: Border, style: Style) -> Spot:
    """A spot before an opening, as large as suits the maze and keeps clear of a shape's other parts."""
    extent = max(grid.box.width, grid.box.height)
    radius = max(50, 0.062 * extent) if style.pictures else max(26, min(42, 0.05 * extent), 0.013 * extent)
    sides = [side for sides in grid.rim.values() for side in sides] if grid.mask else []
    rim = [point for side in sides for point in (side.start, side.middle, side.end)]
    across, down = opening.outward
    # An arrow must lie square to its opening, but a picture may lean away from a step in the outline.
    leans = (0, 0.6, -0.6, 0.8, -0.8) if style.pictures else (0,)
    headings = [(across * sqrt(1 - t * t) - down * t, down * sqrt(1 - t * t) + across * t) for t in leans]
    while True:
        for heading, gap in product(headings, (MARGIN, 3 * MARGIN)):
            x, y = centre = moved(opening.middle, heading, radius + gap)
            if radius < 30 or all(hypot(x - at[0], y - at[1]) > radius for at in rim):
                return Spot(centre, radius)
        radius *= 0.85


def _picture(picture: str | Path, spot: Spot, style: Style, least_line: float) -> Iterator[Mark]:
    if isinstance(picture, Path):
        yield Picture(picture, spot.box, style.is_black)
        return
    scale = spot.box.width / SIDE
    for outline in read_art("pictures", picture):
        runs = [placed(run, scale, spot.box.corners[0]) for run in outline.runs]
        fill, stroke = (greyed(c, style.least_tint) if c and style.is_black else c for c in outline[1:3])
        if fill:
            yield Fill(runs, fill)
        if stroke:
            yield Stroke(runs, stroke, max(outline.width * scale, least_line))
