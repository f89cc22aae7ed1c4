"""The kinds of puzzle, and the way from a maze to its rules and its look.

A kind has three parts. Its `Rules` and its `PuzzleLook` are in `kinds/NAME.py`. Its `Maker` is in
`generators/makers/NAME.py`, since each generator may have its own. `KINDS` is the only list of them:
the maker, and preflight's second opinion in `preflight/page_rules/NAME.py`, are found by the kind's name.
"""

from functools import cache
from typing import Any, TypeVar

from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.kinds.avoid import AVOID
from mazebook.core.puzzles.kinds.collect import COLLECT
from mazebook.core.puzzles.kinds.count import COUNT
from mazebook.core.puzzles.kinds.floors import FLOORS
from mazebook.core.puzzles.kinds.jump import JUMP
from mazebook.core.puzzles.kinds.keys import KEYS
from mazebook.core.puzzles.kinds.no_left_turn import NO_LEFT_TURN
from mazebook.core.puzzles.kinds.one_way import ONE_WAY
from mazebook.core.puzzles.kinds.plain import PLAIN
from mazebook.core.puzzles.kinds.questions import QUESTIONS, SUMS
from mazebook.core.puzzles.kinds.reveal import REVEAL
from mazebook.core.puzzles.kinds.spell import SPELL
from mazebook.core.puzzles.look import PuzzleLook
from mazebook.core.puzzles.rules import Rules
from mazebook.core.puzzles.tasks import TASKS
from mazebook.core.recipe import Recipe

KINDS = (REVEAL, COUNT, SPELL, AVOID, COLLECT, KEYS, ONE_WAY, NO_LEFT_TURN, JUMP, FLOORS, SUMS, QUESTIONS)
"""Every kind that a maze key asks for. A maze that asks for none of them is `PLAIN`."""
RULE_NAMES = tuple(kind.name for kind in KINDS if kind.key == "rule")
"""The values that the key `rule` takes."""
Part = TypeVar("Part")


def kind_for(recipe: Recipe) -> PuzzleKind:
    """Return the kind of puzzle that a recipe asks for."""
    return next((kind for kind in KINDS if kind.is_asked_for(recipe)), PLAIN)


def rules_of(maze: MazeData) -> Rules[Any]:
    """Return the rules by which a maze is solved, which follow from its kind and its task."""
    return _rules_of_kind(maze, kind_for(maze.recipe))


def look_of(maze: MazeData) -> PuzzleLook[Any]:
    """Return how a maze is shown and worded, which follows from its kind and its task."""
    kind = kind_for(maze.recipe)
    return with_task(TASKS[maze.task].look, kind.look)(_rules_of_kind(maze, kind))


def _rules_of_kind(maze: MazeData, kind: PuzzleKind) -> Rules[Any]:
    return with_task(TASKS[maze.task].rules, kind.rules)(maze)


def with_task(task_part: type, kind_part: type[Part]) -> type[Part]:
    """Return a class that behaves as the task's part, and as the kind's wherever the task is silent."""
    return kind_part if issubclass(kind_part, task_part) else _subclass_of((task_part, kind_part))


@cache
def _subclass_of(bases: tuple[type, ...]) -> type:
    return type("".join(base.__name__ for base in bases), bases, {})
