"""How well a maze uses its page and its wrong turns. docs/difficulty.md defines each measure."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from mazebook.core.geometry import Box, Point
from mazebook.core.graph import flood
from mazebook.core.maze_data import MazeData

SMALL = 200
"""A maze with fewer cells is cut into three blocks by three, and any other into four by four."""
LEAST_COVER, WIDEST_GAP = 0.85, 1 / 3


class Measures(NamedTuple):
    cover: float
    decoys: int
    gap: float
    lump: float

    def are_good(self, cells: int) -> bool:
        is_spread = self.cover >= (7 / 9 if cells < SMALL else LEAST_COVER) and self.gap <= WIDEST_GAP
        return is_spread and self.decoys >= least_decoys(cells) and self.lump <= largest_lump(cells)


def least_decoys(cells: int) -> int:
    return isqrt(cells - 1) // 3 + 1


def largest_lump(cells: int) -> float:
    return 0.35 if cells < SMALL else 0.25


def blocks_of(centres: Sequence[Point]) -> list[int]:
    """The block in which each cell lies, counted row by row."""
    side, box = 3 if len(centres) < SMALL else 4, Box.around(centres)
    left, top, width, height = box.left, box.top, box.width or 1, box.height or 1
    return [
        min(int((y - top) * side // height), side - 1) * side + min(int((x - left) * side // width), side - 1)
        for x, y in centres
    ]


def is_decoy(depth: int, cells: int) -> bool:
    return 4 * depth * depth >= cells


def widest_gap(places: Iterable[int], steps: int) -> int:
    """In steps, given the places on the route at which decoys begin."""
    return max(b - a for a, b in pairwise([0, *sorted(places), steps]))


def measures_of(maze: MazeData) -> Measures:
    """With loops, each cell counts for the wrong turn by which it is reached soonest."""
    links, centres, route = maze.links, maze.grid.centres, maze.solution
    order, depth, previous = flood(links, *route)
    turn_of, sizes, deepest = list(range(len(links))), dict[int, int](), dict[int, int]()
    for cell in order[len(route) :]:
        turn = turn_of[cell] = cell if depth[cell] == 1 else turn_of[previous[cell]]
        sizes[turn], deepest[turn] = sizes.get(turn, 0) + 1, depth[cell]
    places, blocks = {cell: place for place, cell in enumerate(route)}, blocks_of(centres)
    decoys = [places[previous[turn]] for turn, deep in deepest.items() if is_decoy(deep, len(links))]
    return Measures(
        cover=len({blocks[cell] for cell in route}) / len(set(blocks)),
        decoys=len(decoys),
        gap=widest_gap(decoys, len(route) - 1) / max(1, len(route) - 1),
        lump=max(sizes.values(), default=0) / len(links),
    )
