"""Defines what a visitor is making, and reads and writes it as a Markdown file."""

from pathlib import Path

from pydantic import BaseModel

from mazebook.faults import Where
from mazebook.forms.changes import scalars_as_text, values_after
from mazebook.forms.class_groups import groups_of, with_groups
from mazebook.forms.compatibility import LEVEL_KEYS, Stated
from mazebook.forms.conflicts import Resolution, resolve_conflicts
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import FormChoice, FormScope
from mazebook.forms.yaml_spelling import YamlSpelling
from mazebook.generators import GENERATORS
from mazebook.readers.files import decode_text
from mazebook.spec.document_kinds import HANDOUT
from mazebook.spec.front_matter import split_front_matter
from mazebook.starters.maker import MAKER_STARTERS

ALWAYS_STATED = {"kind": HANDOUT.name, "generator": str(max(GENERATORS)), "seed": "0"}
"""Without these, a file's mazes would depend on its name and its site. The values are those of `generate`."""
KEPT_BY_A_STARTER = ("seed", "paper", "language", "pupils")
EXAMPLE = "example"
"""In a starter's file, this stands for the questions that the forms offer as an example."""


class Sheet(BaseModel):
    """One handout as its file would have it: the keys as they are typed, and the text below them."""

    keys: Stated = {}
    instructions: str = ""

    @classmethod
    def from_file(cls, data: bytes, name: Path) -> "Sheet":
        """Read a Markdown file, or raise `ContentError`."""
        text, _ = decode_text(data, name)
        front, body, _ = split_front_matter(text, Where(name))
        return cls(keys=front.values, instructions=body.strip())

    @classmethod
    def from_starter(cls, name: str) -> "Sheet":
        starter = cls.from_file(MAKER_STARTERS[name].read_bytes(), MAKER_STARTERS[name])
        if starter.keys.get("questions") == EXAMPLE:
            starter.keys |= PUZZLES["questions"].asking
        return starter

    @property
    def scope(self) -> FormScope:
        return FormScope(role="document", kind=HANDOUT.name, keys=self.keys)

    @property
    def markdown(self) -> str:
        lines = [YamlSpelling().entry(key, value, 0) for key, value in self.keys.items()]
        return "\n".join(["---", *lines, "---", self.instructions]).rstrip() + "\n"

    def with_keys(self, keys: Stated) -> "Sheet":
        return Sheet(keys=keys, instructions=self.instructions)

    def filled_in(self, usual: Stated) -> "Sheet":
        """Return the sheet with the usual keys, and those that are always stated, wherever it has none."""
        return self.with_keys(scalars_as_text(usual | ALWAYS_STATED | self.scope.own))

    def after(self, choice: Stated) -> tuple["Sheet", Resolution]:
        """Return the sheet once a choice in its form has been made, and what else had to change."""
        resolution = resolve_conflicts(FormChoice(**self.scope.model_dump(), **choice))
        keys = self.keys
        for change in resolution.changes:
            keys = values_after(keys, change)
        return self.with_keys(keys).filled_in({}), resolution

    def with_class_of(self, earlier: "Sheet") -> "Sheet":
        """Return this starter with the class, the groups' levels and the paper of the sheet before it."""
        kept = {key: earlier.keys[key] for key in KEPT_BY_A_STARTER if key in earlier.keys}
        if str(kept.get("pupils")).isdigit():  # A mere number of sheets came from another starter.
            del kept["pupils"]
        levels = {
            name: {key: keys[key] for key in LEVEL_KEYS if key in keys}
            for name, keys in groups_of(earlier.scope).items()
        }
        return self.with_keys(with_groups(self.scope, self.keys | kept, levels))
