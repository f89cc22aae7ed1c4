"""The marks at the start and the finish, and the frame that holds them."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, floor, hypot, sqrt
from pathlib import Path
from typing import NamedTuple

from mazebook.art import SIDE, is_emoji, read_picture
from mazebook.core.geometry import Border, Box, Point, flattened, moved, placed, quarter_turned
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_of
from mazebook.draw.boxes.plan import plan_of
from mazebook.draw.colours import greyed
from mazebook.draw.drawing import WHITE, Fill, Mark, Picture, Stroke
from mazebook.draw.shape_art import laid_picture, line_width
from mazebook.draw.style import Style
from mazebook.draw.symbols import DISC, STAR, arrow
from mazebook.draw.wall_styles.line import Walls

MARGIN = 20
"""Room round the grid for the outer half of the heaviest wall."""
DOT = 0.29
"""The radius of the start's dot, in corridors."""


class Spot(NamedTuple):
    centre: Point
    radius: float

    @property
    def box(self) -> Box:
        return Box(*self.centre, *self.centre).grown(self.radius)


def frame_of(maze: MazeData, style: Style) -> Box:
    """The same for every view and at every printed size, with the maze in its middle from left to right."""
    if maze.questions:
        return plan_of(maze, style).frame(style)
    grid = maze.grid
    spots = [_outside(grid, opening, style) for opening in maze.openings if opening]
    boxes = [grid.box.grown(MARGIN), *(spot.box.grown(MARGIN / 2) for spot in spots)]
    art = [Box.around(_art_of(grid))] if _art_of(grid) else []
    boxes += [box.grown(1.5 * MARGIN) for box in art]
    # The points that stand for the art are too sparse to reach all its tips.
    boxes += _picture_boxes(grid)
    boxes += grid.tiling.headings
    left, top, right, bottom = Box.holding(boxes)
    whole = Box.holding((grid.box, *art))
    side = max(whole.left - left, right - whole.right)
    return Box(floor(whole.left - side), floor(top), ceil(whole.right + side), ceil(bottom))


def _art_of(grid: Grid) -> Sequence[Point]:
    return grid.tiling.backdrop.art if grid.tiling.backdrop else ()


@lru_cache(maxsize=12)
def _picture_boxes(grid: Grid) -> list[Box]:
    """Return a box round each part of the picture that the grid was cut from, if it has one."""
    backdrop = grid.tiling.backdrop
    outlines = laid_picture(backdrop, line_art=False) if backdrop else []
    return [
        Box.around(flattened(run)).grown(max(MARGIN, line_width(outline, 0) / 2))
        for outline in outlines
        for run in outline.runs
    ]


def end_marks(
    walls: Walls, style: Style, line: float, least_line: float, labelled: Container[int]
) -> Iterator[Mark]:
    """Outside, an arrow or a picture at each opening. Inside, a dot and a star, or rings round labels."""
    maze, room = walls.maze, walls.corridor
    ends = zip((maze.start, maze.finish), maze.openings, style.pictures or (None, None))
    for is_finish, (cell, opening, picture) in enumerate(ends):
        centre = walls.centre(cell)
        if opening:
            spot = _outside(maze.grid, opening, style)
            if picture:
                yield from picture_marks(picture, spot, style, least_line)
                if not kind_of(maze).marks_ends:
                    continue
            else:
                heading = opening.outward if is_finish else (-opening.outward[0], -opening.outward[1])
                yield Fill([placed(arrow(heading), spot.radius, spot.centre)], style.highlight)
        if cell in labelled:
            yield Stroke([placed(DISC, 0.4 * room, centre)], style.highlight, line)
        elif picture and not opening:
            yield from picture_marks(picture, Spot(centre, _inner_radius(walls, cell)), style, least_line)
        else:
            symbol, radius = (STAR, _inner_radius(walls, cell)) if is_finish else (DISC, DOT * room)
            yield Fill([placed(symbol, radius, centre)], style.highlight)


def end_spots(walls: Walls, style: Style) -> list[Spot]:
    """Return the room that the marks of the start and the finish may take, in their cells and outside."""
    maze = walls.maze
    is_picture_inside = style.pictures and not maze.openings[0]
    start_radius = _inner_radius(walls, maze.start) if is_picture_inside else DOT * walls.corridor
    return [
        Spot(walls.centre(maze.start), start_radius),
        Spot(walls.centre(maze.finish), _inner_radius(walls, maze.finish)),
        *(_outside(maze.grid, opening, style) for opening in maze.openings if opening),
    ]


def before_start(maze: MazeData, style: Style) -> Spot | None:
    """Where the arrow or the picture stands, if the start is on the edge."""
    if maze.questions:
        plan = plan_of(maze, style)
        above = -plan.frame(style).top
        return Spot((plan.centres[maze.start][0], -above / 2), above)
    opening = maze.openings[0]
    return _outside(maze.grid, opening, style) if opening else None


def path_end(centre: Point, room: float, style: Style) -> Iterator[Mark]:
    """A hollow dot, where a path starts or stops at a cell that is not otherwise marked."""
    yield Fill([placed(DISC, 0.36 * room, centre)], style.highlight)
    yield Fill([placed(DISC, 0.18 * room, centre)], WHITE)


def _inner_radius(walls: Walls, cell: int) -> float:
    """The hub of a round maze has more room than other cells, unless it has only a street through it."""
    grid = walls.maze.grid
    x, y = grid.centre(cell)
    nearest = min(hypot(side.middle[0] - x, side.middle[1] - y) for _, side in grid.sides(cell))
    return walls.corridor * min(0.45 if walls.has_streets else 0.65, 0.8 * nearest / grid.tiling.room)


def _outside(grid: Grid, opening: Border, style: Style) -> Spot:
    return _spot_before(grid, opening, bool(style.pictures), style.picture_size)


@lru_cache(maxsize=32)
def _spot_before(grid: Grid, opening: Border, is_picture: bool, picture_size: float) -> Spot:
    """A spot before an opening, as large as suits the maze and keeps clear of a shape's other parts."""
    extent = max(grid.box.width, grid.box.height)
    radius = max(50, 0.062 * extent) if is_picture else max(26, min(42, 0.05 * extent), 0.013 * extent)
    radius *= picture_size if is_picture else 1
    could_touch = grid.tiling.is_shaped or grid.tiling.headings or picture_size > 1
    rim = _obstacles(grid, bool(could_touch))
    across, down = opening.outward
    # An arrow must lie square to its opening, but a picture may lean away from a step in the outline.
    leans = (0, 0.6, -0.6, 0.8, -0.8) if is_picture else (0,)
    headings = [(across * sqrt(1 - t * t) - down * t, down * sqrt(1 - t * t) + across * t) for t in leans]
    while True:
        for heading, gap in product(headings, (MARGIN, 3 * MARGIN)):
            x, y = centre = moved(opening.middle, heading, radius + gap)
            if radius < 30 or all(hypot(x - at[0], y - at[1]) > radius for at in rim):
                return Spot(centre, radius)
        radius *= 0.85


@lru_cache(maxsize=12)
def _obstacles(grid: Grid, with_outer_wall: bool) -> list[Point]:
    sides = [side for _, other, side in grid.borders if other is None] if with_outer_wall else []
    sides += [side for sides in grid.rim.values() for side in sides] if grid.mask else []
    sides += grid.tiling.trimmings
    return [
        *{point for side in sides for point in (side.start, side.middle, side.end, *side.via)},
        *_art_of(grid),
    ]


def picture_marks(picture: str | Path, spot: Spot, style: Style, least_line: float) -> Iterator[Mark]:
    if isinstance(picture, Path):
        yield Picture(picture, spot.box, style.is_black)
        return
    scale = spot.box.width / SIDE
    for outline in read_picture(picture, line_art=style.is_black and is_emoji(picture)):
        upright = map(quarter_turned, outline.runs) if style.is_turned else outline.runs
        runs = [placed(run, scale, spot.box.corners[style.is_turned]) for run in upright]
        fill, stroke = (greyed(c, style.least_tint) if c and style.is_black else c for c in outline[1:3])
        if fill:
            yield Fill(runs, fill)
        if stroke:
            yield Stroke(runs, stroke, max(outline.width * scale, least_line))
