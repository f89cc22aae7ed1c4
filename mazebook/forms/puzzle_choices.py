"""The kinds of puzzle as a form offers them: each with its name, and the keys that ask for it."""

from typing import NamedTuple

from mazebook.core import KINDS, PuzzleKind
from mazebook.core.puzzles.kinds.plain import PLAIN
from mazebook.forms.typed_values import Stated
from mazebook.spec.keys import MazeKeys


class PuzzleChoice(NamedTuple):
    """A kind of puzzle as one choice in a form."""

    kind: PuzzleKind

    @property
    def asking(self) -> Stated:
        """The keys and values that give such a puzzle at once."""
        key = self.kind.key
        return {key: MazeKeys.declared()[key].about.example or self.kind.name} if key else {}

    @property
    def keys(self) -> list[str]:
        """The keys whose fields are shown beside the choice. A value of `rule` needs no field of its own."""
        declared = MazeKeys.declared()
        own = [key for key in self.asking if declared[key].about.example]
        return own + [name for name, key in declared.items() if self.kind.key in key.about.serves]

    def is_named_in(self, keys: Stated) -> bool:
        """Return whether the keys mean this kind, even if they are at fault."""
        typed = str(keys.get(self.kind.key, "none"))
        return typed != "none" and (bool(self.keys) or self.kind.name in typed)


_in_order = [PLAIN, *sorted(KINDS, key=lambda kind: (kind.key == "rule", kind.rules.has_walls))]
PUZZLES = {kind.name: PuzzleChoice(kind) for kind in _in_order}
