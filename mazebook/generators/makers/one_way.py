"""Makes mazes for `rule: one-way`, by opening short cuts whose arrows point back towards the start."""

from dataclasses import replace
from itertools import chain, pairwise

from mazebook.core import Grid, MazeData, Passage, Rng, distance
from mazebook.generators.makers.tools.branches import Branches, choose_short_cuts
from mazebook.generators.makers.tools.sign_maker import SignMaker, with_walls_opened

SHORT_CUTS_AT_LEVEL = (1, 2, 3, 5, 7, 10, 14, 19, 25, 32)
NARROWEST_DOORWAY = 0.5
"""A doorway that holds an arrow is at least this share of a corridor wide."""


class OneWayMaker(SignMaker):
    cells_at_level = (30, 50, 80, 125, 195, 310, 500, 820, 1350, 2250)
    largest_on_page = (48, 64)

    def with_signs(self, branches: Branches, level: int, rng: Rng) -> MazeData:
        maze, route = branches.maze, branches.route
        taken = {maze.start, maze.finish}  # No cell has two marks, which would touch.

        def has_room(passage: Passage) -> bool:
            return taken.isdisjoint(passage) and _is_wide(maze.grid, *passage)

        walls = filter(has_room, branches.bypass_walls())
        cuts = choose_short_cuts(branches, walls, SHORT_CUTS_AT_LEVEL[level - 1], rng)
        arrows = [(far, near) for near, far in cuts]
        taken.update(chain.from_iterable(cuts))
        # Arrows that can be passed beckon along the route, and equally into the wrong turns that lead back.
        wrong_turns = [branches.way_to(far)[branches.fork(far) :] for _, far in cuts]
        bounds = [len(route) * part // (len(cuts) or 1) for part in range(len(cuts) + 1)]
        for stretch in [*wrong_turns, *(route[first : last + 1] for first, last in pairwise(bounds))]:
            if places := list(filter(has_room, pairwise(stretch))):
                arrows.append(rng.pick(places))
                taken.update(arrows[-1])
        return replace(with_walls_opened(maze, cuts), one_way=tuple(sorted(arrows)))


def _is_wide(grid: Grid, cell: int, other: int) -> bool:
    doorway = next(side for beyond, side in grid.sides(cell) if beyond == other)
    return distance(doorway.start, doorway.end) >= NARROWEST_DOORWAY * grid.tiling.room


MAKERS = {2: OneWayMaker}
