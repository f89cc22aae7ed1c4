"""What the values of `rule` share. Each puts a constraint on the solver, such as never to turn left."""

from functools import cached_property
from typing import Any

from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.measuring.effort import effort_in_states
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.look import ItsRules, PuzzleLook, maze_of_corridors
from mazebook.core.puzzles.rules import Rules, State
from mazebook.core.recipe import Recipe

EXCLUDED_KEYS = ("braid", "weave", "weights")


class ConstraintRules(Rules[State]):
    """Rules under which the plain way through is of no use, so that effort is measured on their states."""

    has_distances = False

    @property
    def is_fair(self) -> bool:
        """Whether there is just one shortest solution, and the constraint makes a difference to it."""
        return self.states.count_shortest_solutions() == 1 and len(self.solution) != len(self.maze.solution)

    @cached_property
    def effort(self) -> int:
        return effort_in_states(self.maze, self.states, self.maze.finish)


Carrying = tuple[int, frozenset[object]]
"""The state of a solver who picks things up: the cell, and the things that are held."""


class FetchingRules(ConstraintRules[Carrying]):
    """Rules that send the solver into dead ends to fetch things, and back."""

    def first_state(self) -> Carrying:
        return self.maze.start, frozenset()

    def cell_of(self, state: Carrying) -> int:
        return state[0]


class ConstraintLook(PuzzleLook[ItsRules]):
    """The look of a maze that stands upright beside a small example, with the same marks at its ends."""

    may_turn = False
    marks_ends = True


def rule_example(
    name: str,
    columns: int,
    rows: int,
    corridors: list[tuple[int, ...]],
    start: int,
    finish: int,
    **marks: Any,
) -> MazeData:
    """Return a small maze with `rule: NAME`. `maze_of_corridors` explains the other arguments."""
    return maze_of_corridors(Recipe(Size(columns, rows), rule=name), corridors, start, finish, **marks)


def rule_kind(name: str, rules: type[Rules[Any]], look: type[PuzzleLook[Any]]) -> PuzzleKind:
    """Declare the kind of puzzle that `rule: NAME` asks for, on any grid and in any shape."""
    return PuzzleKind(name, rules, look, key="rule", excludes=EXCLUDED_KEYS, takes_room=True)


def board_rule_kind(name: str, rules: type[Rules[Any]], look: type[PuzzleLook[Any]]) -> PuzzleKind:
    """Declare a value of `rule` that needs a whole rectangle of squares, and carves no ordinary maze."""
    return PuzzleKind(
        name,
        rules,
        look,
        key="rule",
        excludes=(*EXCLUDED_KEYS, "shape", "text"),
        grids=("square",),
        uses_algorithm=False,
    )
