"""Defines what a visitor is making, and reads and writes it as a Markdown file."""

from pathlib import Path

from pydantic import BaseModel

from mazebook.faults import Where
from mazebook.forms.changes import scalars_as_text, values_after
from mazebook.forms.conflicts import Resolution, resolve_conflicts
from mazebook.forms.scopes import FormChoice, FormScope
from mazebook.forms.typed_values import Stated
from mazebook.forms.yaml_spelling import YamlSpelling
from mazebook.generators import GENERATORS
from mazebook.readers.files import decode_text
from mazebook.spec.document_kinds import HANDOUT
from mazebook.spec.front_matter import split_front_matter

ALWAYS_STATED = {"kind": HANDOUT.name, "generator": str(max(GENERATORS)), "seed": "0"}
"""Without these, a file's mazes would depend on its name and its site. The values are those of `generate`."""


class Sheet(BaseModel):
    """One handout as its file would have it: the keys as they are typed, and the text below them."""

    keys: Stated = {}
    instructions: str = ""
    starter: str = ""  # The name of the starter from which it has grown, if any.

    @classmethod
    def from_file(cls, data: bytes, name: Path) -> "Sheet":
        """Read a Markdown file, or raise `ContentError`."""
        text, _ = decode_text(data, name)
        front, body, _ = split_front_matter(text, Where(name))
        return cls(keys=front.values, instructions=body.strip())

    @property
    def scope(self) -> FormScope:
        return FormScope(role="document", kind=HANDOUT.name, keys=self.keys)

    @property
    def has_class_list(self) -> bool:
        """Whether the sheet names its pupils, and does not merely count them."""
        return not str(self.keys.get("pupils", 0)).isdigit()

    @property
    def markdown(self) -> str:
        lines = [YamlSpelling().entry(key, value, 0) for key, value in self.keys.items()]
        return "\n".join(["---", *lines, "---", self.instructions]).rstrip() + "\n"

    def with_keys(self, keys: Stated) -> "Sheet":
        return self.model_copy(update={"keys": keys})

    def filled_in(self, usual: Stated) -> "Sheet":
        """Return the sheet with the usual keys, and those that are always stated, wherever it has none."""
        return self.with_keys(scalars_as_text(usual | ALWAYS_STATED | self.scope.own))

    def after(self, choice: Stated) -> tuple["Sheet", Resolution]:
        """Return the sheet once a choice in its form has been made, and what else had to change."""
        resolution = resolve_conflicts(FormChoice(**self.scope.model_dump(), **choice))
        keys = self.keys
        for change in resolution.changes:
            keys = values_after(keys, change)
        return self.with_keys(keys), resolution
