"""Deals the items of a group's lists, such as its shapes, to the mazes of a ramp as they arrive.

A maze's turn is a number, and from each list it takes the item at that number, counting round. It is chosen
so that the maze differs from its neighbours on the ramp. A later maze that comes between two does the same,
so neighbours differ at every `count`.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

TURNS_ON_OFFER = 8
"""A maze chooses among so many of the turns that have waited longest, which keeps the items' shares even."""
PAGES_COMPARED = 3
"""An item of a long list keeps more than so many pages away from its like, if it can."""


class Height(NamedTuple):
    """A point on a ramp."""

    rung: int
    share: float  # Of the way through the rung, from 0 to 1.


class DealtMaze(NamedTuple):
    """One maze of a ramp, with what it keeps however many more arrive."""

    height: Height
    arrival: int  # How many mazes came before it.
    turn: int


def deal_turns(heights: Iterator[Height], span: int, count: int, lists: Sequence[int]) -> list[DealtMaze]:
    """Return `count` mazes in rising order, for a ramp of `span` rungs and lists of these lengths."""
    lengths = sorted({length for length in lists if length > 1})
    # The first round goes by height, so that a list with one item for each maze keeps its order.
    first_round = list(islice(heights, min(lengths, default=1)))
    ranks = {height: rank for rank, height in enumerate(sorted(first_round))}
    ramp = sorted(DealtMaze(height, n, ranks[height]) for n, height in enumerate(first_round[:count]))
    waiting = list(range(len(first_round), count + TURNS_ON_OFFER))
    twin: Height | None = None
    for arrival in range(len(ramp), count):
        height = twin or next(heights)
        gaps = range(bisect_left(ramp, height, key=_height), bisect_right(ramp, height, key=_height) + 1)
        clashes, turn, gap = min(
            (_clashes(ramp, gap, turn, lengths), turn, gap)
            for turn, gap in product(waiting[:TURNS_ON_OFFER], gaps)
        )
        ramp.insert(gap, DealtMaze(height, arrival, turn))
        waiting.remove(turn)
        # With a list of two, a maze between unlike ones is like one of them. The next maze parts those two.
        twin = height if clashes[0] > 0 and not twin and arrival >= span else None
    return ramp


def _height(maze: DealtMaze) -> Height:
    return maze.height


def _clashes(ramp: Sequence[DealtMaze], gap: int, turn: int, lengths: Sequence[int]) -> tuple[int, int]:
    """Return how many pairs of like items a maze in this gap would add: side by side, and a little apart."""
    before = [maze.turn for maze in reversed(ramp[max(0, gap - PAGES_COMPARED) : gap])]
    after = [maze.turn for maze in ramp[gap : gap + PAGES_COMPARED]]

    def alike(one: int, others: Sequence[int], least_length: int = 0) -> int:
        return sum(one % n == other % n for other in others for n in lengths if n > least_length)

    parted = sum(alike(one, after[:1]) for one in before[:1])
    apart = before[1:] + after[1:]
    return alike(turn, before[:1] + after[:1]) - parted, alike(turn, apart, 2 * PAGES_COMPARED)
