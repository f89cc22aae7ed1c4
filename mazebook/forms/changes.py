"""The changes that a form can ask for, and what each does to the values of a file's front matter.

This module works on values only. The studio's `editing/` makes the same changes to a file's text.
"""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, JsonValue, NonNegativeInt

from mazebook.forms.errors import FormError
from mazebook.spec.front_matter import MAX_DEPTH, Trail

NO_SUCH_PLACE = "the file has no such place any more; load the page again"
MAX_SMALL_CHANGES = 40


def _normalise_text(value: Any) -> Any:
    """Return the value with composed accents and `\\n` line breaks, as it would be read from a file."""
    if isinstance(value, dict):
        return {_normalise_text(key): _normalise_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_normalise_text(item) for item in value]
    if isinstance(value, str):
        return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", value.replace("\0", "")))
    return value


class Change(BaseModel):
    """One change to a Markdown file.

    `set`, `remove`, `insert` and `move` act on the place in the front matter that `at` leads to, such as
    `("mazes", 0, "count")`. `prose` replaces all that follows the front matter, and `text` the whole file.
    """

    op: Literal["set", "remove", "insert", "move", "prose", "text"]
    at: Annotated[tuple[NonNegativeInt | str, ...], Field(max_length=MAX_DEPTH)] = ()
    value: Annotated[JsonValue, AfterValidator(_normalise_text)] = None
    to: NonNegativeInt = 0  # The index to which `move` takes an item of a list.
    base: str | None = None  # With this, `prose` keeps what the file has gained since it had this prose.


def scalars_as_text(value: Any) -> Any:
    """Return the value with every number, truth and None turned into text, as front matter is read."""
    if isinstance(value, dict):
        return {key: scalars_as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [scalars_as_text(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def value_at(values: Any, trail: Trail) -> Any:
    """Return the value that a trail of keys and indexes leads to, or None if there is no such value."""
    for step in trail:
        if isinstance(values, list) and isinstance(step, int):
            values = values[step] if step < len(values) else None
        else:
            values = values.get(step) if isinstance(values, dict) else None
    return values


def mapping_at(values: Any, trail: Trail) -> dict[str, Any]:
    """Return the mapping that a trail leads to, or an empty one if something else was typed there."""
    found = value_at(values, trail)
    return found if isinstance(found, dict) else {}


def values_after(values: dict[str, Any], change: Change) -> dict[str, Any]:
    """Return the values as they must be after a change. Missing lists and mappings on the way are made."""
    if not change.at or isinstance(change.at[0], int):
        raise FormError(NO_SUCH_PLACE)
    if change.op == "remove" and value_at(values, change.at[:-1]) in (None, ""):
        return values
    return dict(_changed_copy(values, change.at, change))


def _changed_copy(container: Any, trail: Trail, change: Change) -> Any:
    """Return a copy of a list or a mapping, with the change made at the end of the trail inside it."""
    step = trail[0]
    container = _copy_with_place_for(step, container)
    old = value_at(container, (step,))
    if trail[1:] or change.op == "set":
        if isinstance(step, int) and old is None:
            container.append(None)
        container[step] = _changed_copy(old, trail[1:], change) if trail[1:] else change.value
    elif change.op == "remove":
        if old is not None:
            del container[step]
    elif not isinstance(step, int) or (change.op == "move" and old is None):
        raise FormError(NO_SUCH_PLACE)
    elif change.op == "insert":
        container.insert(step, change.value)
    else:
        container.insert(change.to, container.pop(step))
    return container


def _copy_with_place_for(step: str | int, container: Any) -> Any:
    """Return a copy of the mapping that a key needs, or of the list that an index needs, or else refuse."""
    if isinstance(step, str) and isinstance(container or {}, dict):
        return dict(container or {})
    if container and isinstance(container, str):  # `back: notes, blank` is a list too.
        container = [item.strip() for item in container.split(",")]
    if isinstance(step, int) and isinstance(container or [], list) and step <= len(container or []):
        return list(container or [])
    raise FormError(NO_SUCH_PLACE)


def split_change(values: dict[str, Any], change: Change) -> list[Change]:
    """Split the setting of a whole list or mapping into its differences, so that the rest keeps its lines.

    Any other change, and one with very many differences, is returned whole.
    """
    if change.op != "set" or not change.at:
        return [change]
    differences = _differences(value_at(values, change.at), change.value, change.at)
    small_changes = list(islice(differences, MAX_SMALL_CHANGES + 1))
    return small_changes if len(small_changes) <= MAX_SMALL_CHANGES else [change]


def _differences(old: Any, new: Any, at: Trail) -> Iterator[Change]:
    """Yield the changes that turn one value into another. Removals come last, so nothing is ever empty."""
    if old and new and isinstance(old, dict) and isinstance(new, dict):
        for key, item in new.items():
            yield from _differences(old.get(key), item, (*at, key))
        yield from (Change(op="remove", at=(*at, key)) for key in old if key not in new)
    elif old and new and isinstance(old, list) and isinstance(new, list):
        yield from _list_differences(old, new, at)
    elif old is None or scalars_as_text(old) != scalars_as_text(new):
        yield Change(op="set", at=at, value=new)


def _list_differences(old: list[Any], new: list[Any], at: Trail) -> Iterator[Change]:
    matcher = SequenceMatcher(
        None, list(map(repr, scalars_as_text(old))), list(map(repr, scalars_as_text(new)))
    )
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        pairs = list(zip(old[old_start:old_end], new[new_start:new_end]))
        for index, (old_item, new_item) in enumerate(pairs, new_start):
            yield from _differences(old_item, new_item, (*at, index))
        for index in range(new_start + len(pairs), new_end):
            yield Change(op="insert", at=(*at, index), value=new[index])
        for _ in range(old_start + len(pairs), old_end):
            yield Change(op="remove", at=(*at, new_end))
