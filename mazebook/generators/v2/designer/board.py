"""The board that the designer works on, and how it chooses each step of the route and of the wrong turns.

On a woven board each crossing is two cells, so that a route can go under or over.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf

from mazebook.core import Graph, Grid, Passage, Point, Rng, graph_from_passages
from mazebook.core.measuring.measures import blocks_of

TARGET_CHANCE = 0.3
"""How often a walk takes the step that brings it nearest to its target."""


@dataclass(frozen=True, eq=False)
class Board:
    """A graph whose cells have positions on the page. It need not be a grid: a weave adds cells to it."""

    neighbours: Graph
    centres: Sequence[Point]
    is_shaped: bool = False

    def __len__(self) -> int:
        return len(self.centres)

    @cached_property
    def blocks(self) -> list[int]:
        """The block of the page in which each cell lies, by which the route's cover is measured."""
        return blocks_of(self.centres)

    def nearest(self, cells: Sequence[int], target: int, sign: int = 1) -> int:
        """Return the one of `cells` that is nearest to the target or, with a sign of -1, the farthest.

        This is `min` by `squared_distance`, written out because the designer spends most of its time here.
        """
        best, least = cells[0], inf
        to_x, to_y = self.centres[target]
        for cell in cells:
            x, y = self.centres[cell]
            score = sign * ((x - to_x) * (x - to_x) + (y - to_y) * (y - to_y))
            if score < least:
                best, least = cell, score
        return best

    def step(
        self, options: list[int], walk: list[int], target: int, draw: float, straight_chance: float
    ) -> int:
        """Choose the next cell of a walk by one random number: toward the target, straight on, or any.

        `walk` has the cells that have led to here. The route and the wrong turns both walk this
        way, so that their corridors look alike.
        """
        if draw < TARGET_CHANCE:
            return self.nearest(options, target)
        if draw < TARGET_CHANCE + straight_chance:
            return self.nearest(options, walk[max(0, len(walk) - 2)], -1)
        return options[int(draw * 4096) % len(options)]  # The number's later digits serve as a second draw.


def woven_board(grid: Grid, sites: Sequence[int]) -> Board:
    """Return a board on which each of the `sites` is two lanes that do not meet.

    The site itself keeps the lane from north to south. The lane from west to east is a new cell, numbered
    after those of the grid.
    """
    neighbours = [list(others) for others in grid.neighbours]
    for lane, site in enumerate(sites, len(grid)):
        north, east, south, west = grid.neighbours[site]
        neighbours[site] = [north, south]
        neighbours.append([east, west])
        for side in (east, west):
            neighbours[side][neighbours[side].index(site)] = lane
    return Board(neighbours, [*grid.centres, *(grid.centres[site] for site in sites)], grid.is_shaped)


def lanes_to_tunnels(grid: Grid, sites: Sequence[int], passages: list[Passage], rng: Rng) -> list[Passage]:
    """Turn passages on a woven board into passages on the grid.

    Where both lanes run through a site, one becomes a tunnel. A lane that ends in the crossing is given up.
    """
    links = graph_from_passages(len(grid) + len(sites), passages)
    lanes = {*sites, *range(len(grid), len(links))}
    result = [(a, b) for a, b in passages if a not in lanes and b not in lanes]
    for lane, site in enumerate(sites, len(grid)):
        under, over = sorted(rng.shuffled([links[site], links[lane]]), key=len)
        result += [(site, other) for other in over]
        result += pairwise(under)  # This adds nothing unless the lane has both its ends.
    return result
