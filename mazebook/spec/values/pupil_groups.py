"""The groups of a class: each is a level, or has keys of its own."""

from typing import NamedTuple

from mazebook.faults import shown, suggestion
from mazebook.spec import values
from mazebook.spec.declarations import Reader, Schema
from mazebook.spec.values import listed, name

OWN_KEYS = ("age", "sums", "tables", "up_to")
SYNONYMS = {"level": "difficulty", "table": "tables"}


class ClassGroup(NamedTuple):
    level: int | None = None
    keys: tuple[tuple[str, object], ...] = ()  # Maze keys, in place of the handout's.


def class_group(readers: dict[str, Reader[object]]) -> Reader[ClassGroup]:
    """`readers` has the keys that a group may state, besides its level."""
    known: dict[str, Reader[object]] = {"difficulty": values.level, **readers}

    def read_key(typed: str, value: object) -> tuple[str, object]:
        key = name(typed).replace("-", "_")
        if (key := SYNONYMS.get(key, key)) not in known:
            remedy = "put a list in brackets, as in `tables: [2, 5]`" if key.isdigit() else ""
            raise ValueError(f"{shown(typed)} is no key of a group; {remedy or suggestion(key, known)}")
        try:
            return key, known[key](value)
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None

    def read(value: object) -> ClassGroup:
        if not isinstance(value, dict):
            return ClassGroup(values.level(value))
        keys = dict(read_key(*item) for item in value.items())
        if {"difficulty", "age"} <= keys.keys():
            raise ValueError("`difficulty` and `age` cannot both be given; keep one")
        level = keys.pop("difficulty", None)
        return ClassGroup(level if isinstance(level, int) else None, tuple(sorted(keys.items())))

    level = values.level
    own: Schema = {"type": "object", "properties": {key: each.schema for key, each in known.items()}}
    return Reader(read, f"a level, or {listed(known)}", level.pattern, (*level.others, own), level.choices)
