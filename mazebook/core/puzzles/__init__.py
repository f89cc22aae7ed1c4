"""The kinds of puzzle. A new one is a `PuzzleKind` in this folder and a line in one of these tables."""

from functools import cache
from typing import Any

from mazebook.core.errors import MazeError
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.avoid import Avoid
from mazebook.core.puzzles.collect import Collect
from mazebook.core.puzzles.count_by import CountBy
from mazebook.core.puzzles.floors import Floors
from mazebook.core.puzzles.jump import Jump
from mazebook.core.puzzles.keys import Keys
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.no_left_turn import NoLeftTurn
from mazebook.core.puzzles.one_way import OneWay
from mazebook.core.puzzles.plain import Plain
from mazebook.core.puzzles.questions import Questions
from mazebook.core.puzzles.reveal import Reveal
from mazebook.core.puzzles.spell import Spell
from mazebook.core.puzzles.sums import Sums
from mazebook.core.puzzles.tasks import Cheapest, Longest, WriteDistances
from mazebook.core.recipe import Recipe

Kind = type[PuzzleKind[Any]]

KINDS: tuple[Kind, ...] = (
    Reveal,
    CountBy,
    Spell,
    Avoid,
    Collect,
    Keys,
    OneWay,
    NoLeftTurn,
    Jump,
    Floors,
    Sums,
    Questions,
)
"""Each is asked for by a key of its own, or by its value of `rule`. Without one, a maze is plain."""
RULES = tuple(kind.tag for kind in KINDS if kind.key == "rule")
TASKS: dict[str, Kind] = {
    "solve": Plain,
    "distances": WriteDistances,
    "cheapest": Cheapest,
    "longest": Longest,
}
"""The values of `task`. A task is set on a maze of any kind that it does not exclude."""


def kind_for(recipe: Recipe, task: str) -> Kind:
    return _combined(TASKS[task], next((kind for kind in KINDS if kind.is_asked_for(recipe)), Plain))


def kind_of(maze: MazeData) -> PuzzleKind[Any]:
    return kind_for(maze.recipe, maze.task)(maze)


def effort_of(maze: MazeData) -> int:
    return kind_of(maze).effort


@cache
def _combined(task: Kind, kind: Kind) -> Kind:
    """Whatever the task does not say is left to the kind of maze that it is set on."""
    if Plain in (task, kind):
        return kind if task is Plain else task
    return type(task.__name__ + kind.__name__, (task, kind), {})


def check_keys(recipe: Recipe, task: str) -> None:
    """Refuse keys that cannot go together."""
    for key in filter(recipe.uses, TASKS[task].excludes):
        raise MazeError(f"{key} cannot be combined with `task: {task}`; remove one of them", key)
    recipe.check()
    for kind in KINDS:
        kind.check(recipe)
        if kind.is_asked_for(recipe):
            _check_company(kind, recipe, task)


def _check_company(kind: Kind, recipe: Recipe, task: str) -> None:
    name = kind.as_typed()
    # Two kinds would each lay the route.
    others = [other.key for other in KINDS if other.key != kind.key and not kind.takes_tasks]
    for rival in filter(recipe.uses, [*kind.excludes, *others]):
        raise MazeError(f"{name} cannot be combined with {rival}; {_ways_out(kind, rival)}", kind.key)
    if task != "solve" and not kind.takes_tasks:
        raise MazeError(f"{name} is a task in itself; remove `task: {task}`", "task")
    if kind.grids and recipe.grid not in kind.grids:
        remedy = f"use `grid: {'` or `'.join(kind.grids)}`"
        able = [k.tag for k in KINDS if k.key == kind.key and recipe.grid in (k.grids or [recipe.grid])]
        remedy += f", or a {kind.key} that works there: {', '.join(able)}" if able else ""
        raise MazeError(f"{name} cannot work on the {recipe.grid} grid; {remedy}", "grid")


def _ways_out(kind: Kind, rival: str) -> str:
    if kind.takes_tasks:
        return "remove one of them"
    company = [key for key in ("grid", "shape", "text", "algorithm", "braid") if key not in kind.excludes]
    company = [key for key in company if key != "grid" or len(kind.grids) != 1]
    company = [key for key in company if key != "algorithm" or kind.heeds_algorithm]
    listed = ", ".join([*company, "size", "age"])
    return f"remove one of them. `{kind.as_typed()}` goes with {listed} and difficulty"
