"""`rule: one-way`: no arrow may be passed backwards. Arrows bar the short cuts, but never trap the solver."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import chain, pairwise

from mazebook.core.geometry import distance
from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.branches import Branches
from mazebook.core.puzzles.examples import by_hand
from mazebook.core.puzzles.kind import StartToFinish
from mazebook.core.puzzles.short_cuts import short_cuts
from mazebook.core.puzzles.sign_rule import SignRule, opened
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

SHORT_CUTS = (1, 2, 3, 5, 7, 10, 14, 19, 25, 32)
"""At each level, where there is room. Up to twice as many arrows again can be passed."""
NARROWEST = 0.5
"""Of a doorway that holds an arrow, in corridors."""


class OneWay(SignRule[int], StartToFinish):
    tag = "one-way"
    cell_room = (3.5, "for its arrows")
    cells_at_level = (30, 50, 80, 125, 195, 310, 500, 820, 1350, 2250)
    most_cells = 10_000

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int]:
        return 48, 64

    @classmethod
    def with_signs(cls, branches: Branches, level: int, rng: Rng) -> MazeData:
        """Each short cut leads only back towards the start, so just one way never meets itself."""
        maze, route = branches.maze, branches.route
        taken = {maze.start, maze.finish}  # No cell has two marks, which would touch.

        def has_room(passage: Passage) -> bool:
            return taken.isdisjoint(passage) and _is_wide(maze.grid, *passage)

        cuts = short_cuts(branches, filter(has_room, branches.walls()), SHORT_CUTS[level - 1], rng)
        arrows = [(far, near) for near, far in cuts]
        taken.update(chain.from_iterable(cuts))
        # Arrows beckon along the route, and just as well into the wrong turns that lead back.
        wrong_turns = [branches.way_to(far)[branches.fork(far) :] for _, far in cuts]
        marks = [len(route) * part // (len(cuts) or 1) for part in range(len(cuts) + 1)]
        for stretch in [*wrong_turns, *(route[first : last + 1] for first, last in pairwise(marks))]:
            if places := list(filter(has_room, pairwise(stretch))):
                arrows.append(rng.pick(places))
                taken.update(arrows[-1])
        return replace(opened(maze, cuts), one_way=tuple(sorted(arrows)))

    def moves(self, state: int) -> Iterable[int]:
        return (cell for cell in self.maze.links[state] if (cell, state) not in self._arrows)

    def example(self) -> MazeData:
        maze = by_hand(Recipe(Size(4, 2), rule=self.tag), [(0, 1, 2, 3), (0, 4, 5, 6, 7, 3)], 0, 3)
        return replace(maze, one_way=((2, 1), (5, 6)))

    @cached_property
    def _arrows(self) -> frozenset[Passage]:
        return frozenset(self.maze.one_way)


def _is_wide(grid: Grid, cell: int, other: int) -> bool:
    doorway = next(side for beyond, side in grid.sides(cell) if beyond == other)
    return distance(doorway.start, doorway.end) >= NARROWEST * grid.tiling.room
