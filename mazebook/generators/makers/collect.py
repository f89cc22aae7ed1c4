"""Makes mazes for `rule: collect`, by hiding items in dead ends."""

from collections import defaultdict
from dataclasses import replace

from mazebook.core import MazeData, Rng
from mazebook.generators.makers.tools.branches import Branches
from mazebook.generators.makers.tools.sign_maker import FetchingMaker

ITEMS_AT_LEVEL = (2, 2, 3, 3, 4, 4, 5, 5, 5, 5)
MOST_STATES = 24_000
"""Each item doubles a puzzle's states, and a site's page holds them all. So a huge maze gets fewer items."""


class CollectMaker(FetchingMaker):
    usual_level = "easy"
    cells_at_level = (14, 20, 28, 44, 68, 110, 160, 260, 460, 720)
    largest_on_page = (30, 40)

    def with_signs(self, branches: Branches, level: int, rng: Rng) -> MazeData | None:
        # Each item has a turning off the route to itself. Two in one could be fetched in either order.
        turnings = defaultdict[int, list[int]](list)
        for cell in branches.dead_ends:
            turnings[branches.fork(cell)].append(cell)
        count = min(ITEMS_AT_LEVEL[level - 1], (MOST_STATES // len(branches.order)).bit_length() - 1)
        if len(turnings) < count:
            return None

        def hiddenness(cell: int) -> float:
            return branches.depth(cell) * (0.25 + rng.random())

        items = sorted((max(cells, key=hiddenness) for cells in turnings.values()), key=hiddenness)[-count:]
        return replace(branches.maze, signs={"item": dict.fromkeys(sorted(items), True)})


MAKERS = {2: CollectMaker}
