"""Works out those measures of a trail that need no settling: its box, its paths' width and its clearings."""

from itertools import pairwise
from math import sqrt

from mazebook.core import Box, MazeData, Trail, point_between
from mazebook.core.grids.trail.layout import Clearing
from mazebook.draw.drawing import Spot

MOST_STRETCH = 2
"""A trail becomes at most this many times as tall, or as wide, as its grid is, to fill its place."""
MOST_RULED_STRETCH = 1.4
"""More would make a zigzag's corners too sharp."""
WIDTH_BY_COLUMNS = ((5, 62), (9, 58), (14, 59), (20, 61), (46, 76))
"""The width of a path in grids of so many columns. A hard maze gives up its scenery for a pencil's room."""
MOVED_END_RADIUS = 62
CLEARING_GIVE = 0.8
SLIGHT_NARROWING = 0.96
USUAL_ROWS_PER_COLUMN = 1.26


def trail_of(maze: MazeData) -> Trail:
    assert isinstance(maze.grid.tiling, Trail)
    return maze.grid.tiling


def trail_box(trail: Trail, aspect: float | None) -> Box:
    """Return the box that the paths fill. It has the grid's area, and is `aspect` times as high as wide."""
    width, height = trail.extent
    most = MOST_RULED_STRETCH if trail.is_ruled else MOST_STRETCH
    stretch = sqrt(min(max((aspect or height / width) * width / height, 1 / most), most))
    return Box(0, 0, round(width / stretch), round(height * stretch))


def path_width(trail: Trail) -> float:
    """Return the width of a trail's paths, in units of the grid."""
    columns = sqrt(trail.columns * trail.rows / USUAL_ROWS_PER_COLUMN)
    for (fewer, narrower), (more, wider) in pairwise(WIDTH_BY_COLUMNS):
        if columns < more:
            return round(narrower + (wider - narrower) * max(0, columns - fewer) / (more - fewer))
    return WIDTH_BY_COLUMNS[-1][1]


def end_clearings(maze: MazeData, box: Box) -> dict[int, Spot]:
    """Return the clearings of the start and the finish by their cells, in a trail that fills this box."""
    trail = trail_of(maze)

    def clearing_at(cell: int) -> Clearing:
        laid = trail.layout.ends.get(maze.grid.address(cell))
        return laid or _clearing_at_tip(maze, cell)

    return {cell: _moved(clearing_at(cell), trail, box) for cell in (maze.start, maze.finish)}


def _clearing_at_tip(maze: MazeData, tip: int) -> Clearing:
    """Return the small clearing of an end that the author has moved. It lies just beyond its path's tip."""
    (before,) = maze.links[tip]
    x, y = point_between(maze.grid.centre(before), maze.grid.centre(tip), 1.2)
    room = trail_of(maze).box.grown(-MOVED_END_RADIUS)
    centre = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
    return Clearing(centre, MOVED_END_RADIUS)


def landmark_clearings(trail: Trail, box: Box) -> list[Spot]:
    return [_moved(clearing, trail, box) for clearing in trail.layout.landmarks]


def _moved(clearing: Clearing, trail: Trail, box: Box) -> Spot:
    """Return a clearing at the same shares of its room in the box as it has in the grid.

    It shrinks with the box's narrowed side, so as not to squeeze the paths that run past it.
    """
    narrowing = min(box.width / trail.box.width, box.height / trail.box.height)
    radius = clearing.radius * min(1, (1 + CLEARING_GIVE * (narrowing - 1)) / SLIGHT_NARROWING)
    room = trail.box.grown(-clearing.radius)
    x, y = clearing.centre
    shares = (x - room.left) / room.width, (y - room.top) / room.height
    return Spot(box.grown(-radius).at(*shares), radius)
