"""The base class of all models of keys, and the headings and field types that several models share."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict

from mazebook.generators import GENERATORS
from mazebook.presets.fonts import FAMILIES
from mazebook.presets.looks import PALETTES
from mazebook.spec import values as read
from mazebook.spec.declarations import About, Control, KeyDeclaration, ValueReader
from mazebook.spec.values import file_names, number_among, one_of

MAX_MAZES = 5_000

# The headings under which forms and the manual show the keys.
CONTENT = "content"
SIZE = "size and level"
SHAPE = "shape"
PUZZLE = "puzzle"
BY_HAND = "by hand"
FIGURE = "figure"
PAPER = "paper"
LOOK = "look"
PRINTER = "printer"
COVER = "cover"
SITE = "site"
CLASS = "class"

THEMED = "the theme's"  # How the manual words a default that the theme decides.

Text = Annotated[str, read.text]
Paragraph = Annotated[Text, Control("paragraph")]
Truth = Annotated[bool, read.truth]
Font = Annotated[
    str | Path | None,
    file_names.name_or_file(FAMILIES, "a `.ttf`, `.otf`, `.ttc` or `.woff2` file"),
    Control(files="font"),
]
Colour = Annotated[str | None, read.colour, Control("colour")]
Palette = Annotated[str | None, one_of(PALETTES)]
Address = Annotated[str, read.web_address]
GeneratorNumber = Annotated[
    int | None,
    number_among(*GENERATORS),
    About(PUZZLE, "The version that makes the mazes; another gives others", "the oldest that knows the keys"),
]
Extra = Annotated[Any, About(CONTENT, "Anything, for your own templates")]


class KeyModel(BaseModel):
    """A validated, frozen set of keys. Each field of a subclass declares one key."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def declared(cls) -> dict[str, KeyDeclaration]:
        """Return the declaration of each of the model's keys, by the key's name."""
        keys = {}
        for name, field in cls.model_fields.items():
            parts = {
                ValueReader if isinstance(part, ValueReader) else type(part): part for part in field.metadata
            }
            keys[name] = KeyDeclaration(
                parts[About], parts.get(ValueReader), field.default, parts.get(Control, Control())
            )
        return keys

    def with_values(self, **values: object) -> Self:
        """Return a copy in which these keys have other values, which are not validated."""
        return self.model_copy(update=values)

    def asks_for_something(self, key: str) -> bool:
        """Return whether a key differs from its default. Turning off what is not on asks for nothing."""
        default = type(self).model_fields[key].default
        return bool(getattr(self, key) or default) and getattr(self, key) != default
