"""`spell`: the letters along the route spell a message, and decoy letters stand everywhere else."""

from collections.abc import Mapping
from unicodedata import normalize

from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.kinds.plain import PlainLook, PlainRules
from mazebook.core.puzzles.look import Say


class SpellRules(PlainRules):
    @property
    def finds(self) -> Mapping[int, str]:
        return self.maze.labels


class SpellLook(PlainLook):
    prompt_label = "prompt_spell"

    def outcome(self, say: Say) -> str:
        return self.maze.recipe.spell or ""

    @property
    def blanks(self) -> list[int]:
        words = map(letters_of, (self.maze.recipe.spell or "").split())
        return [len(letters) for letters in words if letters]


def letters_of(message: str | None) -> list[str]:
    """Return the letters and digits of a message, each of which takes one cell."""
    return [letter for letter in normalize("NFC", message or "") if letter.isalnum()]


SPELL = PuzzleKind(
    "spell",
    SpellRules,
    SpellLook,
    key="spell",
    excludes=("braid", "weights"),
    takes_tasks=True,
    takes_room=True,
)
