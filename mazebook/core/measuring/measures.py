"""Measures how well a maze uses its page and its wrong turns. docs/difficulty.md explains each measure."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from mazebook.core.geometry import Box, Point
from mazebook.core.graph import flood
from mazebook.core.maze_data import MazeData

SMALL_MAZE_CELLS = 200
"""A maze with fewer cells is cut into three blocks by three, and any other into four by four."""
LEAST_COVER = 0.85  # The share of the blocks that a good route enters. In a small maze it is 7 of the 9.
WIDEST_GAP = 1 / 3  # The share of a good route that may pass without a decoy.


class DesignMeasures(NamedTuple):
    """The four numbers by which the design of a maze is judged."""

    cover: float  # The share of the page's blocks that the route enters.
    decoys: int  # The number of wrong turns that run deep.
    gap: float  # The longest stretch of the route without a decoy, as a share of the route.
    lump: float  # The share of the cells that lie behind the largest wrong turn.

    def are_good(self, cells: int) -> bool:
        """Return whether all four measures are within the limits for a maze of so many cells."""
        return (
            self.cover >= (7 / 9 if cells < SMALL_MAZE_CELLS else LEAST_COVER)
            and self.gap <= WIDEST_GAP
            and self.decoys >= least_decoys(cells)
            and self.lump <= largest_lump(cells)
        )


def least_decoys(cells: int) -> int:
    """Return how many decoys a good maze of so many cells needs."""
    return isqrt(cells - 1) // 3 + 1


def largest_lump(cells: int) -> float:
    """Return the largest share of a good maze's cells that may lie behind one wrong turn."""
    return 0.35 if cells < SMALL_MAZE_CELLS else 0.25


def blocks_of(centres: Sequence[Point]) -> list[int]:
    """Cut the page into 3 × 3 or 4 × 4 blocks, numbered row by row, and return the block of each cell."""
    side = 3 if len(centres) < SMALL_MAZE_CELLS else 4
    box = Box.around(centres)
    width, height = box.width or 1, box.height or 1
    rows = (min(int((y - box.top) * side // height), side - 1) for _, y in centres)
    columns = (min(int((x - box.left) * side // width), side - 1) for x, _ in centres)
    return [row * side + column for row, column in zip(rows, columns)]


def is_decoy(depth: int, cells: int) -> bool:
    """Return whether a wrong turn of this depth is a decoy: at least half the square root of the cells."""
    return 4 * depth * depth >= cells


def widest_gap(places: Iterable[int], steps: int) -> int:
    """Return the most steps without a decoy on a route of `steps`, given the places where decoys begin."""
    return max(b - a for a, b in pairwise([0, *sorted(places), steps]))


def measures_of(maze: MazeData) -> DesignMeasures:
    """Measure a maze. With loops, each cell counts for the wrong turn by which it is reached soonest."""
    route = maze.solution
    order, depth, previous = flood(maze.links, *route)
    turn_of: dict[int, int] = {}  # For each cell off the route, the first cell of its wrong turn.
    for cell in order[len(route) :]:
        turn_of[cell] = turn_of.get(previous[cell], cell)
    turn_depths = {turn: depth[cell] for cell, turn in turn_of.items()}  # The deepest cells come last.
    places = {cell: place for place, cell in enumerate(route)}
    decoys = [places[previous[turn]] for turn, deep in turn_depths.items() if is_decoy(deep, len(maze.grid))]
    blocks = blocks_of(maze.grid.centres)
    return DesignMeasures(
        cover=len({blocks[cell] for cell in route}) / len(set(blocks)),
        decoys=len(decoys),
        gap=widest_gap(decoys, len(route) - 1) / max(1, len(route) - 1),
        lump=max(Counter(turn_of.values()).values(), default=0) / len(maze.grid),
    )
