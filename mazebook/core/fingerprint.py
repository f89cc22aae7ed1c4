"""Telling mazes apart."""

from array import array
from functools import lru_cache
from itertools import product
from operator import mul

from mazebook.core.chance import Chance, derive_seed
from mazebook.core.grid import Grid
from mazebook.core.layout import Layout

ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # Nothing that a photocopy could turn into something else.
CODE_LENGTH = 6


def code_of(layout: Layout) -> str:
    """Six characters that stand for the maze's passages, ends and marks."""
    extras = sorted(layout.costs.items()), sorted(layout.labels.items())
    passages = _digest(layout.packed, _tokens(layout.grid))
    tiling = layout.recipe.grid, layout.grid.tiling.size
    number = derive_seed(*tiling, passages, layout.start, layout.finish, *extras)
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))


def likeness_of(layout: Layout) -> tuple[str, int, int]:
    """Equal for mazes with the same walls, even when one is mirrored or turned."""
    digests = (_digest(layout.packed, tokens) for tokens in _mirrored_tokens(layout.grid))
    return layout.recipe.grid, len(layout.grid), min(digests)


def _digest(packed: "array[int]", tokens: list[int]) -> int:
    """A sum, so that neither the order of the passages nor their direction matters."""
    ends = list(map(tokens.__getitem__, packed))
    return sum(map(mul, ends[::2], ends[1::2]))


@lru_cache(maxsize=12)
def _tokens(grid: Grid) -> list[int]:
    chance = Chance(0)
    return [chance.below(2**30) for _ in range(len(grid))]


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
