"""From a group's keys to the order for one of its mazes."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from mazebook.compose.shapes import file_shape, named_shape, text_shape
from mazebook.core.chance import derive_seed
from mazebook.core.choosing import Order
from mazebook.core.difficulty import NAMED_LEVELS, level_for_age, ramp
from mazebook.core.errors import MazeError
from mazebook.core.grids.tiling import Size
from mazebook.core.recipe import Recipe
from mazebook.core.silhouette import Silhouette
from mazebook.spec.keys import GroupKeys

T = TypeVar("T")
FileFinder = Callable[[Path, str], Path]
"""From a file's name as typed, and the key that names it, to the file."""


def seed_number(seed: int | str) -> int:
    return seed if isinstance(seed, int) else derive_seed(seed)


def order_for(keys: GroupKeys, place: int, seed: int, find: FileFinder) -> Order:
    """`place` counts from 0."""
    recipe = _bare_recipe(keys, place, seed)
    levels = keys.difficulty or (keys.age and (level_for_age(keys.age[0]), level_for_age(keys.age[1])))
    difficulty = ramp(*levels, place, keys.count) if levels else None
    if not (levels or keys.size or keys.cells or keys.reveal_cells):
        teaches = keys.spell or keys.count_by or keys.task != "solve"
        difficulty = NAMED_LEVELS["easy" if teaches else "medium"]
    shape = text_shape(keys.text) if keys.text else _silhouette(cycled(keys.shape, place), "shape", find)
    reveal = _silhouette(cycled(keys.reveal, place), "reveal", find)
    return Order(recipe, _size_at(keys, place), difficulty, bool(levels), shape, reveal, keys.task)


def _bare_recipe(keys: GroupKeys, place: int, seed: int) -> Recipe:
    """The recipe as far as the keys settle it."""
    return Recipe(
        size=_size_at(keys, place) or Size(1),
        seed=seed,
        grid=cycled(keys.grid, place) or Recipe.grid,
        algorithm=cycled(keys.algorithm, place) or Recipe.algorithm,
        start=keys.start,
        finish=keys.finish,
        cells=keys.cells,
        reveal_cells=keys.reveal_cells,
        braid=keys.braid,
        weave=keys.weave,
        weights=keys.weights,
        spell=keys.spell or None,
        count_by=keys.count_by,
        count_from=keys.count_from,
    )


def _size_at(keys: GroupKeys, place: int) -> Size | None:
    if not keys.size:
        return None
    first, last = keys.size
    rows = along(first.rows or first.columns, last.rows or last.columns, place, keys.count)
    return Size(
        along(first.columns, last.columns, place, keys.count), rows if first.rows or last.rows else None
    )


def along(first: int, last: int, place: int, count: int) -> int:
    """The whole number that lies nearest to its place on a ramp."""
    return first + (2 * (last - first) * place + count - 1) // (2 * (count - 1)) if count > 1 else first


def cycled(items: Sequence[T], place: int) -> T | None:
    return items[place % len(items)] if items else None


def _silhouette(shape: str | Path | None, key: str, find: FileFinder) -> Silhouette | None:
    if not isinstance(shape, Path):
        return named_shape(shape) if shape and shape != "none" else None
    try:
        return file_shape(find(shape, key))
    except MazeError as error:
        raise MazeError(str(error), key) from error
