"""Tells mazes apart: by a short printed code, and by a likeness that ignores mirroring and turning."""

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
    """Return the six characters that stand for the maze's passages, ends and marks."""
    if maze.kept_code:
        return maze.kept_code
    number = derive_seed(
        maze.recipe.grid,
        maze.grid.tiling.size,
        _hash_passages(maze.packed, _cell_hashes(maze.grid)),
        maze.start,
        maze.finish,
        sorted(maze.costs.items()),
        sorted(maze.labels.items()),
        *maze.additions,
        *maze.grid.tiling.particulars,
    )
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**digit % base] for digit in range(CODE_LENGTH))


def likeness_of(maze: MazeData) -> tuple[str, int, int]:
    """Return a key that is equal for mazes with the same walls and signs.

    The walls count as the same even when one maze is a mirrored or turned copy of the other.
    """
    digests = (_hash_passages(maze.packed, cell_hashes) for cell_hashes in _symmetric_cell_hashes(maze.grid))
    return maze.recipe.grid, len(maze.grid), derive_seed(min(digests), *maze.additions)


def _hash_passages(packed: "array[int]", cell_hashes: list[int]) -> int:
    """Hash the passages as a sum of products, so that neither their order nor their direction matters."""
    ends = list(map(cell_hashes.__getitem__, packed))
    return sum(map(mul, ends[::2], ends[1::2]))


@lru_cache(maxsize=12)
def _cell_hashes(grid: Grid) -> list[int]:
    """Return a fixed random number for each cell."""
    rng = Rng(0)
    return [rng.below(2**30) for _ in range(len(grid))]


@lru_cache(maxsize=12)
def _symmetric_cell_hashes(grid: Grid) -> list[list[int]]:
    """Return a number for each cell, for each of the eight ways to mirror and turn the grid.

    A cell's number depends only on where the cell then lies.
    """
    middle_x, middle_y = grid.box.at(0.5, 0.5)
    offsets = [(round(2 * (x - middle_x)), round(2 * (y - middle_y))) for x, y in grid.centres]
    turned = [(y, x) for x, y in offsets]  # Mirrored in the diagonal.
    # The two large numbers are arbitrary. A fifth power modulo a prime scatters places that are near.
    return [
        [pow(x * flip_x * 1_000_003 + y * flip_y + 12_345_678_901, 5, 2**31 - 1) for x, y in points]
        for points, flip_x, flip_y in product((offsets, turned), (1, -1), (1, -1))
    ]
