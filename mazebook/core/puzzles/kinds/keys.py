"""`rule: keys`: a door opens only to a solver who has fetched the key with its letter."""

from mazebook.core.puzzles.constraint import Carrying, ConstraintLook, FetchingRules, rule_example, rule_kind
from mazebook.core.puzzles.look import Say


class KeysRules(FetchingRules):
    def moves(self, state: Carrying) -> list[Carrying]:
        here, held = state
        keys, doors = self.maze.signs["key"], self.maze.signs["door"]
        open_cells = [cell for cell in self.maze.links[here] if cell not in doors or doors[cell] in held]
        return [(cell, held | {keys[cell]} if cell in keys else held) for cell in open_cells]

    @property
    def finds(self) -> dict[int, str]:
        return {cell: str(letter) for cell, letter in self.maze.signs["key"].items()}


class KeysLook(ConstraintLook[KeysRules]):
    least_cell = (5, "for its keys and doors")
    barring_sign = "door"
    fixed_example = rule_example(
        "keys",
        columns=4,
        rows=2,
        corridors=[(0, 1, 2, 6, 7, 3), (1, 5, 4)],
        start=0,
        finish=3,
        signs={"key": {4: "A"}, "door": {6: "A"}},
    )

    def prompt(self, say: Say) -> str:
        needs_every_key = self.maze.signs["key"].keys() <= set(self.rules.solution)
        return say("prompt_keys") if needs_every_key else f"{say('prompt_keys')} {say('prompt_spare_keys')}"

    def outcome(self, say: Say) -> str:
        letters_met = filter(None, map(self.rules.finds.get, self.rules.solution))
        return say("outcome_keys", letters=", ".join(dict.fromkeys(letters_met)))

    @property
    def text_signs(self) -> dict[int, str]:
        keys = {cell: letter.lower() for cell, letter in self.rules.finds.items()}
        return keys | {cell: f"[{letter}]" for cell, letter in self.maze.signs["door"].items()}


KEYS = rule_kind("keys", KeysRules, KeysLook)
