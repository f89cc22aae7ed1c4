"""Refuses a recipe whose keys cannot go together, before any work is done on it."""

from functools import lru_cache

from mazebook.core import KINDS, ROOM, TRAIL, Grid, MazeError, PuzzleKind, Recipe, is_connected
from mazebook.core.puzzles.tasks import TASKS
from mazebook.generators.makers import maker_of


def check_recipe(recipe: Recipe, task: str) -> None:
    """Raise `MazeError` at the first key that does not suit the grid, the task or the kind of puzzle."""
    if key := next(filter(recipe.uses, TASKS[task].excludes), None):
        raise MazeError(f"{key} cannot be combined with `task: {task}`; remove one of them", key)
    if recipe.grid == TRAIL and not TASKS[task].takes_trails:
        raise MazeError(f"`task: {task}` cannot work on the trail grid; use `grid: square`", "grid")
    if recipe.walls:
        _check_typed_maze(recipe, task)
    recipe.check()
    for kind in KINDS:
        maker = maker_of(kind, recipe.generator)
        if kind.is_asked_for(recipe):
            maker.check(recipe)
            _check_other_keys(kind, recipe, task)
        else:
            maker.check_stray_keys(recipe)


def _check_typed_maze(recipe: Recipe, task: str) -> None:
    """Refuse the keys that would have a say in walls which the author has typed."""
    kind_keys = [key for kind in KINDS for key in (kind.key, kind.other_key) if key]
    if key := next(filter(recipe.uses, ("shape", "braid", "weave", "weights", *kind_keys)), None):
        raise MazeError(f"{key} cannot be combined with `walls`; remove one of them", key)
    if key := next(filter(recipe.uses, ("start", "finish")), None):
        raise MazeError(f"a typed maze has its own {key}; use `move_{key}`", key)
    if recipe.grid != "square":
        raise MazeError("a typed maze has square cells; remove `grid`", "grid")
    if not TASKS[task].takes_any_walls:
        raise MazeError(f"`task: {task}` cannot be combined with `walls`; remove one of them", "task")


def _check_other_keys(kind: PuzzleKind, recipe: Recipe, task: str) -> None:
    # Two kinds would each lay the route.
    other_kinds = [other.key for other in KINDS if other.key != kind.key and not kind.takes_tasks]
    if rival := next(filter(recipe.uses, [*kind.excludes, *other_kinds]), None):
        remedy = "remove one of them" if kind.takes_tasks else f"remove one of them. {_what_goes_with(kind)}"
        raise MazeError(f"{kind.as_typed} cannot be combined with {rival}; {remedy}", kind.key)
    if task != "solve" and not kind.takes_tasks:
        raise MazeError(f"{kind.as_typed} is a task in itself; remove `task: {task}`", "task")
    if recipe.finish == ROOM and not kind.takes_room:
        raise MazeError(f"{kind.as_typed} cannot end in a room; remove `finish: room`", "finish")
    if not kind.works_on(recipe.grid):
        remedy = f"use `grid: {'` or `'.join(kind.grids)}`"
        if able := [other.name for other in KINDS if other.key == kind.key and other.works_on(recipe.grid)]:
            remedy += f", or a {kind.key} that works there: {', '.join(able)}"
        raise MazeError(f"{kind.as_typed} cannot work on the {recipe.grid} grid; {remedy}", "grid")


def _what_goes_with(kind: PuzzleKind) -> str:
    """Return a sentence that lists the keys with which an author can still vary this kind of puzzle."""
    has_effect = {"grid": len(kind.grids) != 1, "algorithm": kind.uses_algorithm}
    keys = ("grid", "shape", "text", "algorithm", "braid", "size", "age")
    usable = [key for key in keys if key not in kind.excludes and has_effect.get(key, True)]
    return f"`{kind.as_typed}` goes with {', '.join(usable)} and difficulty"


@lru_cache(maxsize=12)
def check_one_piece(grid: Grid) -> None:
    """Raise `MazeError` unless every cell of the grid can be reached from every other."""
    if grid.is_rectangle or is_connected(grid.neighbours):
        return
    if grid.mask is not None:
        raise MazeError("these cells are not all in one piece; join them, or use `shape`", "cells")
    raise MazeError(
        f"the cells of size {grid.tiling.size} do not all touch on this grid; make it wider", "size"
    )
