"""Chooses the ends of a maze whose finish is a room: a start on the rim, and a door into the room."""

from dataclasses import replace

from mazebook.core import MazeError, Recipe, Rng, squared_distance
from mazebook.generators.v2.generate import Stages


def with_room(stages: Stages) -> Stages:
    """Return the stages with a finish at a door of the room, on the side that is away from the start."""

    def ends(recipe: Recipe, rng: Rng) -> tuple[int, int]:
        room = recipe.room
        if not room:
            raise MazeError("the maze is too small for a room; use a larger size or level", "finish")
        start, _ = stages.ends(replace(recipe, cells=room.grid.mask, finish=None), rng)
        x, y = room.centre
        is_start_above = room.grid.centre(start)[1] <= y
        far_side = (x, room.grid.box.bottom if is_start_above else room.grid.box.top)
        doors = (cell for cell in room.doors if cell != start)
        return start, min(doors, key=lambda cell: squared_distance(room.doors[cell].middle, far_side))

    return stages._replace(ends=ends)
