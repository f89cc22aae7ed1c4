"""`rule: collect`: the finish counts only once every item has been fetched."""

from mazebook.core.puzzles.constraint import Carrying, ConstraintLook, FetchingRules, rule_example, rule_kind
from mazebook.core.puzzles.look import Say


class CollectRules(FetchingRules):
    def moves(self, state: Carrying) -> list[Carrying]:
        here, held = state
        items = self.maze.signs["item"]
        return [(cell, held | {cell} if cell in items else held) for cell in self.maze.links[here]]

    def is_solved(self, state: Carrying) -> bool:
        return state == (self.maze.finish, frozenset(self.maze.signs["item"]))

    @property
    def finds(self) -> dict[int, str]:
        return dict.fromkeys(self.maze.signs["item"], "")


class CollectLook(ConstraintLook[CollectRules]):
    least_cell = (4, "for its treasures")
    fixed_example = rule_example(
        "collect",
        columns=4,
        rows=2,
        corridors=[(0, 1, 2, 3), (1, 5, 4), (2, 6, 7)],
        start=0,
        finish=3,
        signs={"item": {4: True, 7: True}},
    )

    def prompt(self, say: Say) -> str:
        return say("prompt_collect", count=len(self.maze.signs["item"]))

    @property
    def text_signs(self) -> dict[int, str]:
        return dict.fromkeys(self.maze.signs["item"], "*")


COLLECT = rule_kind("collect", CollectRules, CollectLook)
