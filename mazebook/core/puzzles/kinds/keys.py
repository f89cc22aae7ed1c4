"""`rule: keys`: a door opens only to a solver who has fetched the key with its letter."""

from collections.abc import Iterable, Mapping

from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.constraint import Carrying, ConstraintLook, FetchingRules, rule_kind
from mazebook.core.puzzles.look import Say


class KeysRules(FetchingRules):
    def moves(self, state: Carrying) -> Iterable[Carrying]:
        here, held = state
        keys, doors = self.maze.signs["key"], self.maze.signs["door"]
        for cell in self.maze.links[here]:
            if cell not in doors or doors[cell] in held:
                yield cell, held | {keys[cell]} if cell in keys else held

    def is_solved(self, state: Carrying) -> bool:
        return self.cell_of(state) == self.maze.finish

    @property
    def finds(self) -> Mapping[int, str]:
        return {cell: str(letter) for cell, letter in self.maze.signs["key"].items()}


class KeysLook(ConstraintLook[KeysRules]):
    least_cell = (5, "for its keys and doors")

    def prompt(self, say: Say) -> str:
        needs_every_key = self.maze.signs["key"].keys() <= set(self.rules.solution)
        return say("prompt_keys") if needs_every_key else f"{say('prompt_keys')} {say('prompt_spare_keys')}"

    def outcome(self, say: Say) -> str:
        letters_met = filter(None, map(self.rules.finds.get, self.rules.solution))
        return say("outcome_keys", letters=", ".join(dict.fromkeys(letters_met)))

    @property
    def typed_signs(self) -> Mapping[int, str]:
        keys = {cell: letter.lower() for cell, letter in self.rules.finds.items()}
        return keys | {cell: f"[{letter}]" for cell, letter in self.maze.signs["door"].items()}

    @property
    def barred_cells(self) -> Iterable[int]:
        return self.maze.signs["door"]

    def example(self) -> MazeData:
        return self.example_maze(
            columns=4,
            rows=2,
            corridors=[(0, 1, 2, 6, 7, 3), (1, 5, 4)],
            start=0,
            finish=3,
            signs={"key": {4: "A"}, "door": {6: "A"}},
        )


KEYS = rule_kind("keys", KeysRules, KeysLook)
