"""What the values of `rule` have in common."""

from functools import cached_property
from typing import ClassVar

from mazebook.core.puzzles.kind import PuzzleKind, Say, State
from mazebook.core.puzzles.plain import Plain
from mazebook.core.recipe import Recipe
from mazebook.core.state_effort import effort_in_states


class Rule(PuzzleKind[State]):
    """Its `tag` is its value of `rule`, and its prompt is the label `prompt_` and that."""

    key = "rule"
    excludes: ClassVar[tuple[str, ...]] = ("braid", "weave", "weights")
    takes_tasks = False
    is_demanding = True
    has_distances = False
    may_turn = False
    marks_ends = True

    @classmethod
    def is_asked_for(cls, recipe: Recipe) -> bool:
        return recipe.rule == cls.tag

    @classmethod
    def as_typed(cls) -> str:
        return f"rule: {cls.tag}"

    @property
    def will_do(self) -> bool:
        """It has one shortest solution, and the rule matters."""
        return self.states.shortest_solutions() == 1 and len(self.solution) != len(Plain(self.maze).solution)

    @cached_property
    def solution(self) -> list[int]:
        return self.states.solution({})

    @cached_property
    def effort(self) -> int:
        centres = self.maze.grid.centres
        return effort_in_states(self.states, centres, centres[self.maze.finish])

    def prompt(self, say: Say) -> str:
        return say(f"prompt_{self.tag.replace('-', '_')}")
