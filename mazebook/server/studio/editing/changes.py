"""The changes that the browser asks for, and what each means for the values of a file."""

import re
import unicodedata
from collections.abc import Iterator
from copy import copy
from difflib import SequenceMatcher
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, JsonValue

from mazebook.server.studio.refusal import Refusal
from mazebook.spec.front_matter import MAX_DEPTH, Trail

MISSING = "the file has no such place any more; load the page again"
MOST_STEPS = 40


def _as_read(value: Any) -> Any:
    """With composed accents and plain line breaks, as any file is once it has been read."""
    if isinstance(value, dict):
        return {_as_read(key): _as_read(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_read(item) for item in value]
    if isinstance(value, str):
        return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", value.replace("\0", "")))
    return value


class Change(BaseModel):
    op: Literal["set", "remove", "insert", "move", "prose", "text"]
    at: Annotated[tuple[Annotated[int, Field(ge=0)] | str, ...], Field(max_length=MAX_DEPTH)] = ()
    value: Annotated[JsonValue, AfterValidator(_as_read)] = None
    to: Annotated[int, Field(ge=0)] = 0


def as_typed(value: Any) -> Any:
    """With every scalar as the text that stands for it, which is how front matter is read."""
    if isinstance(value, dict):
        return {key: as_typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_typed(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def value_at(values: Any, trail: Trail) -> Any:
    """None if there is none."""
    for step in trail:
        if isinstance(values, list) and isinstance(step, int):
            values = values[step] if step < len(values) else None
        else:
            values = values.get(step) if isinstance(values, dict) else None
    return values


def changed(values: dict[str, Any], change: Change) -> dict[str, Any]:
    """The values as they must read afterwards. Lists and mappings on the way are made if they are missing."""

    def within(holder: Any, trail: Trail) -> Any:
        step, rest = trail[0], trail[1:]
        holder = copy(holder or ([] if isinstance(step, int) else {}))
        if isinstance(step, int) and isinstance(holder, str):  # `back: notes, blank` is a list too.
            holder = [item.strip() for item in holder.split(",")]
        if not _has_place(holder, step):
            raise Refusal(MISSING, 422)
        old = value_at(holder, (step,))
        if rest or change.op == "set":
            if isinstance(step, int) and old is None:
                holder.append(None)
            holder[step] = within(old, rest) if rest else change.value
        elif change.op == "remove":
            if old is not None:
                del holder[step]
        elif not isinstance(step, int) or (change.op == "move" and old is None):
            raise Refusal(MISSING, 422)
        elif change.op == "insert":
            holder.insert(step, change.value)
        else:
            holder.insert(change.to, holder.pop(step))
        return holder

    if not change.at or isinstance(change.at[0], int):
        raise Refusal(MISSING, 422)
    if change.op == "remove" and value_at(values, change.at[:-1]) in (None, ""):
        return values
    return dict(within(values, change.at))


def _has_place(holder: object, step: str | int) -> bool:
    if isinstance(step, int):
        return isinstance(holder, list) and step <= len(holder)
    return isinstance(holder, dict)


def in_steps(values: dict[str, Any], change: Change) -> list[Change]:
    """A whole list or mapping is set by its differences, if few, so that the rest keeps its lines."""
    if change.op != "set" or not change.at:
        return [change]
    steps = list(islice(_differences(value_at(values, change.at), change.value, change.at), MOST_STEPS + 1))
    return steps if len(steps) <= MOST_STEPS else [change]


def _differences(old: Any, new: Any, at: Trail) -> Iterator[Change]:
    """What is new comes before what goes, so that nothing is empty on the way."""
    if old and new and isinstance(old, dict) and isinstance(new, dict):
        for key, item in new.items():
            yield from _differences(old.get(key), item, (*at, key))
        yield from (Change(op="remove", at=(*at, key)) for key in old if key not in new)
    elif old and new and isinstance(old, list) and isinstance(new, list):
        matcher = SequenceMatcher(None, list(map(repr, as_typed(old))), list(map(repr, as_typed(new))))
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            for place, (was, now) in enumerate(zip(old[start:end], new[new_start:new_end]), new_start):
                yield from _differences(was, now, (*at, place))
            for place in range(new_start + end - start, new_end):
                yield Change(op="insert", at=(*at, place), value=new[place])
            yield from [Change(op="remove", at=(*at, new_end))] * (end - start - new_end + new_start)
    elif old is None or as_typed(old) != as_typed(new):
        yield Change(op="set", at=at, value=new)
