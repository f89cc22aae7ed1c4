"""Defines the parts that declare a key in its `Annotated`: a `ValueReader`, an `About` and a `Control`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from mazebook.core import MazeError
from mazebook.spec.document_kinds import DOCUMENT_KINDS, Trait

T = TypeVar("T", covariant=True)
Schema = dict[str, Any]


@dataclass(frozen=True, eq=False)
class ValueReader(Generic[T]):
    """A function that turns a typed value into a Python value, together with a description of what it takes.

    Calling it raises `ValueError`, as `problem; remedy`, for a value that it refuses. pydantic uses it as
    the validator of a field. Its JSON Schema may be more lenient than it is, but never stricter.
    """

    read: Callable[[object], T]
    words: str  # What it accepts, for people, in Markdown.
    pattern: str  # A regular expression for the texts that it accepts, valid in Python and JavaScript.
    other_schemas: tuple[Schema, ...] = ()  # Schemas for the numbers, lists and mappings that it accepts.
    choices: tuple[str | int, ...] = ()  # The values that a form or an editor offers.
    is_prose: bool = False  # Whether the value is the author's own words.
    ramps: bool = False  # Whether it takes `first..last`.

    def __call__(self, value: object) -> T:
        return self.read(value)

    @property
    def schema(self) -> Schema:
        """The JSON Schema of the values that the reader accepts."""
        offered = [{"enum": list(self.choices)}] if self.choices else []
        return {
            "anyOf": [
                *offered,
                *self.other_schemas,
                {"type": "string", "pattern": rf"^\s*({self.pattern})\s*$"},
            ]
        }

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> Any:
        from pydantic_core import core_schema  # Late, so that commands start without pydantic.

        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, core: object, handler: object) -> Schema:
        return self.schema


def reads(
    words: str, pattern: str, *others: Schema, choices: tuple[str | int, ...] = (), is_prose: bool = False
) -> Callable[[Callable[[object], T]], ValueReader[T]]:
    """Return a decorator that makes a function into a `ValueReader` with this description."""
    return lambda read: ValueReader(read, words, pattern, others, choices, is_prose)


class About(NamedTuple):
    """What the manual, the command line's help and the studio's forms say about a key."""

    group: str  # The heading under which forms and the manual show the key.
    help: str  # One line of Markdown.
    otherwise: str = ""  # What holds without the key, where the field's own default does not say.
    label: str = ""  # For a form, where the key's own name is not plain enough.
    first: int = 0  # The key's rank among the few that a form begins with, or 0 if it is not among them.
    first_if: Trait | None = None  # What a kind of document must be, for that rank while the key is unset.
    needs: Trait | None = None  # What a kind of document must be, to have a use for the key.
    example: object = None  # For a key that asks for a kind of puzzle: a value to begin with.
    serves: tuple[str, ...] = ()  # The keys that ask for the kinds of puzzle which this key tunes.

    @property
    def only(self) -> str:
        """The kinds of document that have a use for the key, in words, or nothing if all have."""
        return " or ".join(
            name for name, kind in DOCUMENT_KINDS.items() if self.needs and kind.has(self.needs)
        )


class Control(NamedTuple):
    """How a form asks for a key's value, where the key's `ValueReader` does not say enough."""

    name: str = ""  # The name of a control in static/forms/controls.js.
    files: str = ""  # What sort of file it takes: `picture`, `shape`, `font` or `table`.
    offers: tuple[str, ...] = ()  # Values to choose from, besides its reader's.


class KeyDeclaration(NamedTuple):
    """The parts of one key's declaration, gathered from its field for the manual, the schema and forms."""

    about: About
    reader: ValueReader[object] | None  # None where the key holds further keys.
    field_default: object  # The default of the model's field, as a Python value.
    control: Control = Control()

    @property
    def default(self) -> object:
        """The key's default as one would type it, or None if it depends on other things."""
        if not self.about.otherwise:
            return (
                self.field_default
                if self.field_default != "" and isinstance(self.field_default, str | int | float)
                else None
            )
        named = self.about.otherwise.strip("`")
        return named if self.reader and named in self.reader.choices else None

    @property
    def description(self) -> str:
        """The key's help, with the values that it takes and its default, in Markdown."""
        values = f": {self.reader.words}" if self.reader and not self.reader.is_prose else ""
        default = f" Default: {self.about.otherwise}." if self.about.otherwise else ""
        return f"{self.about.help}{values}.{default}"

    def files_in(self, typed: object) -> list[Path]:
        """Return the files that a value of the key names, as typed. A value that is refused names none."""
        try:
            value = self.reader(typed) if self.reader else None
        except ValueError:
            return []
        items = value if isinstance(value, tuple) else (value,)
        return [item for item in items if isinstance(item, Path)]


def argument(key: str, read: ValueReader[T], value: object) -> T:
    """Read a key's value that has no line to point at. A refusal is a `MazeError` that names the key."""
    try:
        return read(value)
    except ValueError as error:
        raise MazeError(f"{key}: {error}", key) from None
