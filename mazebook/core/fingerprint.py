"""Telling mazes apart."""

from array import array
from functools import lru_cache
from itertools import product
from operator import mul

from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData
from mazebook.core.rng import Rng, derive_seed

ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # Nothing that a photocopy could turn into something else.
CODE_LENGTH = 6


def code_of(maze: MazeData) -> str:
    """Six characters that stand for the maze's passages, ends and marks."""
    if maze.kept_code:
        return maze.kept_code
    extras = sorted(maze.costs.items()), sorted(maze.labels.items()), *maze.additions
    passages = _digest(maze.packed, _tokens(maze.grid))
    tiling = maze.recipe.grid, maze.grid.tiling.size
    number = derive_seed(*tiling, passages, maze.start, maze.finish, *extras)
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))


def likeness_of(maze: MazeData) -> tuple[str, int, int]:
    """Equal for mazes with the same walls, even when one is mirrored or turned, unless signs differ."""
    digests = (_digest(maze.packed, tokens) for tokens in _mirrored_tokens(maze.grid))
    return maze.recipe.grid, len(maze.grid), derive_seed(min(digests), *maze.additions)


def _digest(packed: "array[int]", tokens: list[int]) -> int:
    """A sum, so that neither the order of the passages nor their direction matters."""
    ends = list(map(tokens.__getitem__, packed))
    return sum(map(mul, ends[::2], ends[1::2]))


@lru_cache(maxsize=12)
def _tokens(grid: Grid) -> list[int]:
    rng = Rng(0)
    return [rng.below(2**30) for _ in range(len(grid))]


@lru_cache(maxsize=12)
def _mirrored_tokens(grid: Grid) -> list[list[int]]:
    """The cells' tokens under each mirroring and turn. A token follows from where its cell comes to lie."""
    middle_x, middle_y = grid.box.at(0.5, 0.5)
    offsets = [(round(2 * (x - middle_x)), round(2 * (y - middle_y))) for x, y in grid.centres]
    turned = [(y, x) for x, y in offsets]
    return [
        [pow(x * flip_x * 1_000_003 + y * flip_y + 12_345_678_901, 5, 2**31 - 1) for x, y in points]
        for points, flip_x, flip_y in product((offsets, turned), (1, -1), (1, -1))
    ]
