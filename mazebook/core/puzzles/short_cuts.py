"""Ways that look as if they led to the finish, for a rule to bar."""

from collections.abc import Iterable

from mazebook.core.geometry import squared_distance
from mazebook.core.graph import Passage
from mazebook.core.puzzles.branches import Branches
from mazebook.core.rng import Rng

LEAST_DETOUR = 4
"""The steps from one side of a wall to the other. With fewer, opening it makes a room and not a corridor."""
LURE = 3
"""A step that one takes towards a short cut before it is barred is worth so many steps that it saves."""


def short_cuts(branches: Branches, walls: Iterable[Passage], count: int, rng: Rng) -> list[Passage]:
    """The most tempting of these walls to open, spread over the maze."""
    grid, route = branches.maze.grid, len(branches.route)
    # Squared: about half the way from one to the next if they stood in rows, and never side by side.
    apart = max(1.5, 0.22 * len(grid) / count) * grid.tiling.room * grid.tiling.room

    def charm(wall: Passage) -> float:
        depth = min(branches.depth(wall[0]), route // 4)
        return max(1, branches.saving(wall) + LURE * depth) * (1 + rng.random())

    chosen: list[Passage] = []
    for wall in sorted(walls, key=charm, reverse=True):
        gaps = (
            squared_distance(grid.centres[a], grid.centres[b]) for a in wall for cut in chosen for b in cut
        )
        if all(gap >= apart for gap in gaps) and len(branches.path(*wall)) > LEAST_DETOUR:
            chosen.append(wall)
            if len(chosen) == count:
                break
    return chosen
