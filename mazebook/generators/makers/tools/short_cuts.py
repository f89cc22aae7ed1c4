"""Chooses walls to open as tempting short cuts to the finish, which a rule will then bar."""

from collections.abc import Iterable

from mazebook.core.geometry import squared_distance
from mazebook.core.graph import Passage
from mazebook.core.rng import Rng
from mazebook.generators.makers.tools.branches import Branches

LEAST_DETOUR = 4
"""A wall's two sides lie at least so many steps apart, or to open it would make a room and no corridor."""
LURE = 3
"""A step that one takes towards a short cut before it is barred is worth so many steps that it saves."""


def choose_short_cuts(branches: Branches, walls: Iterable[Passage], count: int, rng: Rng) -> list[Passage]:
    """Return up to `count` of the most tempting of these walls, spread over the maze."""
    grid = branches.maze.grid
    # Short cuts keep about half as far apart as if they stood in even rows, and are never side by side.
    least_squared_gap = max(1.5, 0.22 * len(grid) / count) * grid.tiling.room * grid.tiling.room

    def temptation(wall: Passage) -> float:
        depth = min(branches.depth(wall[0]), len(branches.route) // 4)
        return max(1, branches.steps_saved(wall) + LURE * depth) * (1 + rng.random())

    chosen: list[Passage] = []
    for wall in sorted(walls, key=temptation, reverse=True):
        gaps = (
            squared_distance(grid.centres[a], grid.centres[b]) for a in wall for cut in chosen for b in cut
        )
        if all(gap >= least_squared_gap for gap in gaps) and len(branches.path(*wall)) > LEAST_DETOUR:
            chosen.append(wall)
            if len(chosen) == count:
                break
    return chosen
