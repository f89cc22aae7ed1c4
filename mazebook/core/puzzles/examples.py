"""The tiny mazes that kinds write out by hand, to show their rules at work."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from mazebook.core.maze_data import MazeData, pack
from mazebook.core.recipe import Recipe


def by_hand(recipe: Recipe, corridors: Iterable[Sequence[int]], start: int, finish: int) -> MazeData:
    """Each corridor is a run of cells, which are numbered from 0, row by row."""
    passages = chain.from_iterable(map(pairwise, corridors))
    return MazeData(recipe, pack(passages), start, finish)
