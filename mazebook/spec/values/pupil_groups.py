"""Reads the key `groups`, which says what each group of pupils is asked, and finds a pupil's group in it."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from mazebook.faults import quote_value, suggestion
from mazebook.spec.declarations import Schema, ValueReader, argument
from mazebook.spec.values import level, markdown_list, match_name, standard_key, standard_name

CLASS_GROUP_KEYS = ("age", "size", "sums", "tables", "up_to", "spell", "count_by", "count_from", "questions")
"""A group of pupils can have its own values of these maze keys, and its own `difficulty`."""
SET_ASIDE = "set_aside"
"""Under this key the forms keep settings for later, in a file or in any group. A build ignores them."""

SYNONYMS = {"level": "difficulty", "table": "tables"}


class ClassGroup(NamedTuple):
    """What sets a group of pupils apart from the rest of the class: a level, some maze keys, or nothing."""

    level: int | None = None
    keys: tuple[tuple[str, object], ...] = ()  # Maze keys with their values, which replace the handout's.


def find_group(name: str, groups: Collection[str]) -> str:
    """Return the first of the groups that a name means, however it is spelt, or "" if there is none."""
    known = name and match_name(name, [standard_name(group) for group in groups])
    return next(group for group in groups if standard_name(group) == known) if known else ""


def level_in_name(name: str) -> int | None:
    """Return the level that a group's name stands for, as `easy` and `Level 3` do, or else None."""
    with suppress(ValueError):
        return level(standard_name(name).removeprefix("level-"))
    return None


def class_group_key(typed: str) -> str:
    """Return the name of one of a group's keys in its standard spelling."""
    key = standard_key(typed)
    return SYNONYMS.get(key, key)


def class_group(readers: dict[str, ValueReader[object]]) -> ValueReader[ClassGroup]:
    """Return a reader of a `ClassGroup`. `readers` has the keys that it may state besides its level."""
    known: dict[str, ValueReader[object]] = {"difficulty": level, **readers}

    def read_key(typed: str, value: object) -> tuple[str, Any]:
        key = class_group_key(typed)
        if key not in known:
            remedy = "put a list in brackets, as in `tables: [2, 5]`" if key.isdigit() else ""
            raise ValueError(f"{quote_value(typed)} is no key of a group; {remedy or suggestion(key, known)}")
        return key, argument(key, known[key], value)

    def read(value: object) -> ClassGroup:
        if not isinstance(value, dict):
            return ClassGroup() if value in ("", None) else ClassGroup(level(value))
        keys = dict(read_key(name, typed) for name, typed in value.items() if name != SET_ASIDE)
        if {"difficulty", "age"} <= keys.keys():
            raise ValueError("`difficulty` and `age` cannot both be given; keep one")
        return ClassGroup(keys.pop("difficulty", None), tuple(sorted(keys.items())))

    own: Schema = {"type": "object", "properties": {key: each.schema for key, each in known.items()}}
    return ValueReader(
        read,
        f"a level, or {markdown_list(known)}",
        f"{level.pattern}|",
        (*level.other_schemas, own, {"type": "null"}),
        level.choices,
    )
