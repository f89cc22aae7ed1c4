"""Finds the room for the marks of the start and the finish in their cells."""

from mazebook.draw.drawing import Spot
from mazebook.draw.geometry.doorways import distance_to_sides
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.line import Walls

WALL_ROOM_UNITS = 9
"""The room inside a cell for half of a wall."""
DOT_RADIUS_CORRIDORS = 0.29
"""The radius of the dot that marks the start."""


def end_spots(walls: Walls, style: Style) -> list[Spot]:
    """Return the room that the marks of the start and the finish may take in their cells."""
    return [
        Spot(walls.centre(cell), figure_radius(walls, cell) if style.pictures and not opening else radius)
        for cell, opening, radius in zip(
            (walls.maze.start, walls.maze.finish),
            walls.maze.openings,
            (DOT_RADIUS_CORRIDORS * walls.corridor, inner_radius(walls, walls.maze.finish)),
        )
    ]


def figure_radius(walls: Walls, cell: int) -> float:
    """Return the radius of the room for the hero or the goal in a cell, which is all of it but its walls."""
    if walls.has_streets:
        return inner_radius(walls, cell)
    return distance_to_sides(walls.maze.grid, cell) - WALL_ROOM_UNITS


def inner_radius(walls: Walls, cell: int) -> float:
    """Return the radius of a star in the cell.

    The hub of a round maze has more room than other cells, unless it has only a street through it.
    """
    grid = walls.maze.grid
    nearest = distance_to_sides(grid, cell)
    return walls.corridor * min(0.45 if walls.has_streets else 0.65, 0.8 * nearest / grid.tiling.room)
