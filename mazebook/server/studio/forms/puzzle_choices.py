"""The kinds of puzzle as a form offers them: each with its name, and the keys that ask for it."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from mazebook.core.puzzles import KINDS, Kind
from mazebook.core.puzzles.plain import Plain
from mazebook.spec.keys import MazeKeys
from mazebook.system.resources import shipped

Typed = Any
"""A value as front matter holds it: text, or lists and mappings of text."""


@cache
def english() -> dict[str, str]:
    return tomllib.loads((shipped("templates") / "labels" / "en.toml").read_text("utf-8"))


class PuzzleChoice(NamedTuple):
    kind: Kind

    @property
    def name(self) -> str:
        return self.kind.tag or "plain"

    @property
    def asking(self) -> dict[str, Typed]:
        """Keys that give such a puzzle at once."""
        key = self.kind.key
        return {key: MazeKeys.declared()[key].about.example or self.kind.tag} if key else {}

    @property
    def keys(self) -> list[str]:
        """Those to show beside it. A kind that is one value of a key has no more to say."""
        declared = MazeKeys.declared()
        own = [key for key in self.asking if declared[key].about.example]
        return own + [name for name, key in declared.items() if self.kind.key in key.about.serves]

    def is_named_in(self, keys: dict[str, Typed]) -> bool:
        """Whether the keys mean this kind, even if they are at fault."""
        typed = str(keys.get(self.kind.key, "none"))
        return typed != "none" and (bool(self.keys) or self.name in typed)

    def described(self) -> dict[str, object]:
        label = english().get(f"kind_{self.name}", "Plain maze")
        return {"value": self.name, "label": label, "keys": self.keys}


_in_order: list[Kind] = [Plain, *sorted(KINDS, key=lambda kind: (kind.key == "rule", kind.has_walls))]
PUZZLES = {choice.name: choice for choice in map(PuzzleChoice, _in_order)}
