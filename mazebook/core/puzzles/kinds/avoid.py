"""`rule: avoid`: many ways lead to the finish, and all but one run into a hazard."""

from mazebook.core.puzzles.constraint import ConstraintLook, ConstraintRules, rule_example, rule_kind
from mazebook.core.puzzles.rules import CellRules


class AvoidRules(ConstraintRules[int], CellRules):
    def moves(self, state: int) -> list[int]:
        return [cell for cell in self.maze.links[state] if cell not in self.maze.signs["hazard"]]


class AvoidLook(ConstraintLook[AvoidRules]):
    prompt_label = "prompt_avoid"
    least_cell = (3.5, "for its hazards")
    barring_sign = "hazard"
    fixed_example = rule_example(
        "avoid",
        columns=3,
        rows=2,
        corridors=[(0, 1, 2), (0, 3, 4, 5, 2)],
        start=0,
        finish=2,
        signs={"hazard": {1: True}},
    )

    @property
    def text_signs(self) -> dict[int, str]:
        return dict.fromkeys(self.maze.signs["hazard"], "X")


AVOID = rule_kind("avoid", AvoidRules, AvoidLook)
