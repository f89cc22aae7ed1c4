"""What a key is declared with: a `Reader` of its value and an `About`, both inside pydantic's `Annotated`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T", covariant=True)
Schema = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Reader(Generic[T]):
    """Reads one kind of value, and says what it accepts. The schema may be more lenient, never stricter."""

    read: Callable[[object], T]
    words: str  # For people, in Markdown.
    pattern: str  # The texts that it takes, in a form that Python and JavaScript read alike.
    others: tuple[Schema, ...] = ()  # What it takes that an editor sees as a number, a list and so on.
    choices: tuple[str | int, ...] = ()  # What to offer.
    is_prose: bool = False
    ramps: bool = False  # Whether it takes `first..last`.

    def __call__(self, value: object) -> T:
        return self.read(value)

    @property
    def schema(self) -> Schema:
        offered = [{"enum": list(self.choices)}] if self.choices else []
        return {
            "anyOf": [*offered, *self.others, {"type": "string", "pattern": rf"^\s*({self.pattern})\s*$"}]
        }

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, core: object, handler: object) -> Schema:
        return self.schema


def reads(
    words: str, pattern: str, *others: Schema, choices: tuple[str | int, ...] = (), is_prose: bool = False
) -> Callable[[Callable[[object], T]], Reader[T]]:
    """Makes a function a `Reader`."""
    return lambda read: Reader(read, words, pattern, others, choices, is_prose)


class About(NamedTuple):
    group: str
    help: str  # One line of Markdown.
    otherwise: str = ""  # What holds without the key, where the field's own default does not say.
    label: str = ""  # For a form, where the key's own name is not plain enough.
    first: int = 0  # Its place among the few choices that a form begins with.
    first_in: str = ""  # The one kind of document in which it has that place, if not in all.
    only: str = ""  # The one kind of document that has a use for it.
    example: object = None  # For a key that asks for a kind of puzzle: a value to begin with.
    serves: tuple[str, ...] = ()  # The keys of the kinds of puzzle that it tunes.


class Control(NamedTuple):
    """How a form asks for a value, where its `Reader` does not say enough."""

    name: str = ""  # One of those in templates/studio/forms/controls.js.
    files: str = ""  # What sort of file it takes: `picture`, `shape`, `font` or `table`.
    offers: tuple[str, ...] = ()  # Values to choose from, besides its reader's.


class Key(NamedTuple):
    """A declaration as the reference page, the schema and the help read it."""

    about: About
    reader: Reader[object] | None  # None where the key holds further keys.
    value: object  # The field's own default.
    control: Control = Control()

    @property
    def default(self) -> object:
        """As one would type it, or None where it depends on other things."""
        if not self.about.otherwise:
            return self.value if self.value != "" and isinstance(self.value, str | int | float) else None
        named = self.about.otherwise.strip("`")
        return named if self.reader and named in self.reader.choices else None

    @property
    def description(self) -> str:
        values = f": {self.reader.words}" if self.reader and not self.reader.is_prose else ""
        default = f" Default: {self.about.otherwise}." if self.about.otherwise else ""
        return f"{self.about.help}{values}.{default}"
