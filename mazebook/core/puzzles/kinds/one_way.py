"""`rule: one-way`: no arrow may be passed backwards. Arrows bar the short cuts, but never trap the solver."""

from functools import cached_property

from mazebook.core.puzzles.constraint import ConstraintLook, ConstraintRules, rule_example, rule_kind
from mazebook.core.puzzles.rules import CellRules


class OneWayRules(ConstraintRules[int], CellRules):
    def moves(self, state: int) -> list[int]:
        return [cell for cell in self.maze.links[state] if (cell, state) not in self._arrows]

    @cached_property
    def _arrows(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.maze.one_way)


class OneWayLook(ConstraintLook[OneWayRules]):
    prompt_label = "prompt_one_way"
    least_cell = (3.5, "for its arrows")
    fixed_example = rule_example(
        "one-way",
        columns=4,
        rows=2,
        corridors=[(0, 1, 2, 3), (0, 4, 5, 6, 7, 3)],
        start=0,
        finish=3,
        one_way=((2, 1), (5, 6)),
    )


ONE_WAY = rule_kind("one-way", OneWayRules, OneWayLook)
