"""Chooses the ends of a maze whose finish is a room: a start on the rim, and a door into the room."""

from dataclasses import replace

from mazebook.core import Grid, MazeError, Recipe, Rng, nearest_cell, squared_distance
from mazebook.generators.v2.generate import Stages
from mazebook.generators.v3.top_down import TOP_DOWN


def with_room(stages: Stages) -> Stages:
    """Return the stages with a finish at a door of the room, on the side that is away from the start."""

    def ends(recipe: Recipe, rng: Rng) -> tuple[int, int]:
        room = recipe.room
        if not room:
            raise MazeError("the maze is too small for a room; use a larger size or level", "finish")
        start = _start(recipe, room.grid, rng)
        x, y = room.centre
        is_start_above = room.grid.centre(start)[1] <= y
        far_side = (x, room.grid.box.bottom if is_start_above else room.grid.box.top)
        doors = (cell for cell in room.doors if cell != start)
        return start, min(doors, key=lambda cell: squared_distance(room.doors[cell].middle, far_side))

    return stages._replace(ends=ends)


def _start(recipe: Recipe, grid: Grid, rng: Rng) -> int:
    """Return the start in the grid round a room: a named cell, or else where a maze without one begins."""
    if isinstance(recipe.start, tuple):
        return grid.cell_at(recipe.start, "start")
    whole = replace(recipe, finish=None)
    start, _ = TOP_DOWN.ends(whole, rng)
    return nearest_cell(grid, grid.rim, whole.laid_grid.centre(start), None)
