"""What the declarations share: their base class, and the types that several keys have."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict

from mazebook.generators import GENERATORS
from mazebook.presets.fonts import FAMILIES
from mazebook.presets.looks import PALETTES
from mazebook.spec import values as read
from mazebook.spec.declarations import About, Control, Key, Reader
from mazebook.spec.values import file_names, number_among, one_of

MAX_MAZES = 5_000

# The groups, which say what keys a form shows together.
CONTENT, SIZE, SHAPE, PUZZLE, FIGURE = "content", "size and level", "shape", "puzzle", "figure"
PAPER, LOOK, PRINTER, SITE, CLASS = "paper", "look", "printer", "site", "class"
THEMED = "the theme's"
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


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def declared(cls) -> dict[str, Key]:
        keys = {}
        for name, field in cls.model_fields.items():
            parts = {Reader if isinstance(part, Reader) else type(part): part for part in field.metadata}
            keys[name] = Key(parts[About], parts.get(Reader), field.default, parts.get(Control, Control()))
        return keys
