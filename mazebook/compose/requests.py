"""Turns a group's keys into the request that a generator gets for one of the group's mazes."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from math import lcm
from pathlib import Path
from typing import Any, TypeVar

from mazebook.compose.shape_files import can_read, file_shape
from mazebook.core import NAMED_LEVELS, MazeError, Recipe, Size, level_for_age, position_on_ramp
from mazebook.core.wall_text import read_wall_text
from mazebook.generators import GENERATORS
from mazebook.generators.generator import Generator, Ramp, Step
from mazebook.generators.makers import maker_for
from mazebook.generators.request import MazeRequest
from mazebook.generators.silhouette import Silhouette
from mazebook.spec.keys import GroupKeys

T = TypeVar("T")
FileFinder = Callable[[Path, str], Path]
"""A function that finds a file, given its name as typed and the key that names it."""


def request_for(
    keys: GroupKeys, place: int, seed: int, find: FileFinder, stated: GroupKeys | None = None
) -> MazeRequest:
    """Return the request for the maze at `place` in its group, counting from 0.

    If the maze does without some of its group's keys, `stated` has them all.
    """
    keys = keys.with_generator(choose_generator(keys, find))
    step = step_at(keys, place, stated)
    turn = turn_of(step, place)
    recipe = _bare_recipe(keys, step, place, seed)
    generator = GENERATORS[recipe.generator]
    if keys.text:
        shape: Silhouette | None = generator.text_shape(keys.text)
    else:
        shape = _silhouette(generator, cycled(keys.shape, turn), "shape", find, keys.invert)
    maker = maker_for(recipe, keys.task)
    if recipe.walls:
        if keys.count > 1:
            raise MazeError("`walls` is one maze; remove `count`, and give each maze a group", "count")
        size = read_wall_text(recipe.walls).size
        return MazeRequest(replace(recipe, size=size), size, shape=shape, task=keys.task)
    takes_shape_grid = maker.kind.works_on(generator.shape_grid) and not recipe.weave
    if (shape or keys.outline) and not keys.grid and takes_shape_grid:
        recipe = replace(recipe, grid=generator.shape_grid)
    elif not (shape or keys.grid or keys.cells or recipe.weave):
        recipe = replace(recipe, grid=generator.usual_grid(recipe, None if keys.size else step.difficulty))
    if step.age:
        recipe = maker.for_age(recipe, step.age)
    else:
        recipe = maker.for_level(recipe, round(step.difficulty or NAMED_LEVELS[maker.usual_level]))
    picture = _silhouette(generator, cycled(keys.reveal, turn), "reveal", find, keys.invert)
    has_level = step.difficulty is not None
    request = MazeRequest(recipe, step.size, step.difficulty, has_level, shape, picture, keys.task, step.age)
    if has_level or keys.size or keys.cells or keys.reveal_cells:
        return request
    return replace(request, difficulty=NAMED_LEVELS[request.maker.usual_level])


def choose_generator(keys: GroupKeys, find: FileFinder) -> int:
    """Return the generator that the keys name, or else the oldest that knows them and reads their files."""
    if keys.generator:
        return keys.generator
    oldest = generator_for_keys(keys)
    named = (("shape", () if keys.text else keys.shape), ("reveal", keys.reveal))
    files = [find(one, key) for key, shapes in named for one in shapes[: keys.count] if isinstance(one, Path)]
    for number, generator in GENERATORS.items():
        if number >= oldest and all(can_read(generator, file, keys.invert) for file in files):
            return number
    return max(GENERATORS)  # The newest knows best what is wrong with the file.


def generator_for_keys(keys: GroupKeys) -> int:
    """Return the generator that the keys name, or else the oldest that knows all of them and their values.

    Raise `MazeError` if the one that they name is too old for them. No file is looked at.
    """
    stated = [(key, value) for key, value in keys if value]
    needs = {
        key: number
        for number, one in GENERATORS.items()
        for key, value in stated
        if one.introduces(key, value)
    }
    key, least = max(needs.items(), key=lambda need: need[1], default=("", min(GENERATORS)))
    if keys.generator and keys.generator < least and not keys.walls:  # A typed maze needs no generator.
        raise MazeError(
            f"generator {keys.generator} does not know this `{key}`; "
            f"change it, or write `generator: {least}`, which gives other mazes",
            key,
        )
    return keys.generator or least


def _bare_recipe(keys: GroupKeys, step: Step, place: int, seed: int) -> Recipe:
    """Return a maze's recipe as far as the keys settle it. Most keys pass into it as they are."""
    number = generator_for_keys(keys)
    turn = turn_of(step, place)
    rule = cycled(keys.rule, turn)
    values = {field.name: getattr(keys, field.name, None) for field in fields(Recipe)} | {
        "size": step.size or Size(1),
        "seed": seed,
        "generator": number,
        "grid": cycled(keys.grid, turn),
        "rule": None if rule == "none" else rule,
        "floors": _floors_at(keys, step, place),
        "start": cycled(keys.start, turn) if isinstance(keys.start, list) else keys.start,
        "finish": cycled(keys.finish, turn) if isinstance(keys.finish, list) else keys.finish,
        "algorithm": cycled(keys.algorithm, turn) or GENERATORS[number].algorithm,
    }
    stated: dict[str, Any] = {key: value for key, value in values.items() if value not in (None, "")}
    return Recipe(**stated)


def _floors_at(keys: GroupKeys, step: Step, place: int) -> int | None:
    """Return the number of floors of the maze at `place`, or None for one floor, which is a plain maze."""
    if isinstance(keys.floors, tuple):
        floors: int | None = step.floors or round(position_on_ramp(*keys.floors, place, keys.count))
    else:
        floors = cycled(keys.floors or (), turn_of(step, place))
    return None if floors == 1 else floors


def step_at(keys: GroupKeys, place: int, stated: GroupKeys | None = None) -> Step:
    """Return the level, size and age that the group's ramps have reached at `place`.

    If the maze does without some of its group's keys, `stated` has them all.
    """
    stated = stated or keys
    levels = keys.difficulty or (keys.age and (level_for_age(keys.age[0]), level_for_age(keys.age[1])))
    period = lcm(*_list_lengths(keys))
    floors = stated.floors if isinstance(stated.floors, tuple) else None
    ramp = Ramp(levels, keys.size, keys.age, keys.count, period, _list_lengths(stated), floors)
    return _steps(generator_for_keys(keys), ramp)[place]


def _list_lengths(keys: GroupKeys) -> tuple[int, ...]:
    """Return the length of each list whose items the group's mazes take in turn."""
    cycling = [value for value in (keys.start, keys.finish, keys.floors) if isinstance(value, list)]
    lists: list[Sequence[object]] = [keys.grid, keys.algorithm, keys.shape, keys.reveal, keys.rule, *cycling]
    return tuple(len(items) for items in lists if items)


def turn_of(step: Step, place: int) -> int:
    """Return which item of each list goes to the maze that has this step and place, as `cycled` counts."""
    return place if step.turn is None else step.turn


@lru_cache(maxsize=8)
def _steps(generator: int, ramp: Ramp) -> Sequence[Step]:
    return GENERATORS[generator].steps(ramp)


def cycled(items: Sequence[T], place: int) -> T | None:
    """Return the item for `place` from a list that starts again at its end, or None if it is empty."""
    return items[place % len(items)] if items else None


def shape_warnings(request: MazeRequest) -> dict[str, str]:
    """Return any warnings about the request's shape files, by the key that names each file."""
    shapes = {"shape": request.shape, "reveal": request.picture}
    return {key: shape.warning for key, shape in shapes.items() if shape and shape.warning}


def _silhouette(
    generator: Generator, shape: str | Path | None, key: str, find: FileFinder, invert: bool | None
) -> Silhouette | None:
    """Return the silhouette of a built-in shape or of a file, or None if `key` names no shape."""
    if not isinstance(shape, Path):
        return generator.named_shape(shape) if shape and shape != "none" else None
    try:
        return file_shape(generator, find(shape, key), invert)
    except MazeError as error:
        raise MazeError(str(error), key) from error
