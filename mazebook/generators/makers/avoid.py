"""Makes mazes for `rule: avoid`, by opening short cuts and putting a hazard in each."""

from dataclasses import replace

from mazebook.core import MazeData, Rng
from mazebook.generators.makers.tools.branches import Branches, choose_short_cuts
from mazebook.generators.makers.tools.sign_maker import SignMaker, with_walls_opened

HAZARDS_AT_LEVEL = (2, 3, 4, 6, 8, 11, 15, 20, 26, 34)


class AvoidMaker(SignMaker):
    usual_level = "easy"
    cells_at_level = (30, 50, 80, 130, 205, 330, 540, 880, 1400, 2300)
    largest_on_page = (45, 60)

    def with_signs(self, branches: Branches, level: int, rng: Rng) -> MazeData:
        # Each hazard lies in what was a dead end, so it shuts off no cell, and the route stays safe.
        dead_ends = set(branches.dead_ends)
        walls = filter(dead_ends.intersection, branches.bypass_walls())
        cuts = choose_short_cuts(branches, walls, HAZARDS_AT_LEVEL[level - 1], rng)
        hazards = sorted(far if far in dead_ends else near for near, far in cuts)
        return replace(with_walls_opened(branches.maze, cuts), signs={"hazard": dict.fromkeys(hazards, True)})


MAKERS = {2: AvoidMaker}
