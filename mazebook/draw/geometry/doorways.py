"""Finds where a route passes from one cell of a grid into the next, and how it bends between two doors."""

from math import dist

from mazebook.core import Border, Grid, move_point
from mazebook.draw.geometry.curves import Pose, halfway

CLEARANCE_CORRIDORS = 0.4
"""How far a bend keeps from the sides that it passes."""


def side_toward(grid: Grid, cell: int, neighbour: int) -> Border:
    """Return the side of a cell that it shares with a neighbour."""
    return next(side for other, side in grid.sides(cell) if other == neighbour)


def distance_to_sides(grid: Grid, cell: int) -> float:
    """Return how far it is from a cell's centre to the middle of its nearest side."""
    return min(dist(grid.centre(cell), side.middle) for _, side in grid.sides(cell))


def way_out(side: Border) -> Pose:
    """Return the pose that leaves a cell squarely through the middle of this side."""
    return Pose(side.middle, side.outward)


def middle_of_crossing(grid: Grid, cell: int, entry: Pose, leaving: Pose) -> Pose:
    """Return the middle of the bend through a cell, moved inward until it is clear of the other sides.

    In a shallow cell, a free bend would swing out to the far side.
    """
    middle = halfway(entry, leaving)
    clearance = CLEARANCE_CORRIDORS * grid.tiling.room
    at = middle.at
    for _, side in grid.sides(cell):
        if side.middle not in (entry.at, leaving.at) and dist(side.middle, middle.at) < clearance:
            x, y = side.outward
            across, down = side.middle[0] - at[0], side.middle[1] - at[1]
            depth = across * x + down * y
            is_beside = abs(across * y - down * x) < side.length / 2
            if is_beside and depth < clearance:
                at = move_point(at, side.outward, depth - clearance)
    return Pose(at, middle.heading)
