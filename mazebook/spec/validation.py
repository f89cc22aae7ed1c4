"""Checks front matter against the keys, and words pydantic's errors for people."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mazebook.core.errors import MazeError
from mazebook.spec.faults import Faults, Where, suggestion
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.keys import DocumentKeys, FigureKeys, GroupKeys, Keys, SiteKeys
from mazebook.spec.series import Stated, series_of
from mazebook.spec.values import shown

K = TypeVar("K", bound=Keys)

HOMES: dict[type[Keys], str] = {
    DocumentKeys: "at the top of book.md, or of a one-file book or handout",
    SiteKeys: "in index.md",
    FigureKeys: "in a `maze` block in the body",
}
HINTS = {
    **dict.fromkeys(("level", "levels"), "did you mean `difficulty`?"),
    **dict.fromkeys(("width", "height", "rows", "columns"), "give both sides as in `size: 20x30`"),
    **dict.fromkeys(("date", "tags", "layout", "slug", "weight"), "remove it, or move it under `extra`"),
}
"""For the wrong keys that people are likely to try, whose nearest spelling would mislead."""


def validated(model: type[K], front: FrontMatter, faults: Faults) -> K:
    """The keys without those at fault, so that later checks can still find what else is wrong."""
    values = _stated(front.values)
    if isinstance(groups := values.get("mazes"), list):
        values["mazes"] = [_stated(group) if isinstance(group, dict) else group for group in groups]
    try:
        return model.model_validate(values)
    except ValidationError as error:
        for detail in error.errors():
            trail = detail["loc"]
            faults.add(
                front.where(*trail),
                _worded(detail, GroupKeys if trail[0] == "mazes" and trail[2:] else model),
            )
            if trail[0] == "mazes" and trail[2:] and "mazes" in values:
                values["mazes"][trail[1]].pop(trail[2], None)
            else:
                values.pop(str(trail[0]), None)
        return model.model_validate(values)


def maze_keys(given: Mapping[str, object]) -> GroupKeys:
    """The keys of one maze, as a program or a command line gives them."""
    nowhere, faults = (
        FrontMatter(Where(Path()), {key_name(key): value for key, value in given.items()}),
        Faults(),
    )
    for key in ("count", "title", "reroll", "view"):
        if key in nowhere.values:
            raise MazeError(f"`{key}` does not describe one maze; leave it out", key)
    series = series_of([Stated.of(validated(GroupKeys, nowhere, faults), nowhere)], faults)
    if faults.any_errors:
        raise MazeError("\n".join(fault.message for fault in faults))
    return series.keys


def _stated(values: dict[str, Any]) -> dict[str, Any]:
    """A key with nothing after it is as good as absent."""
    return {key: value for key, value in values.items() if value != "" and value is not None}


def _worded(detail: ErrorDetails, model: type[Keys]) -> str:
    key = next(str(step) for step in reversed(detail["loc"]) if isinstance(step, str))
    if detail["type"] == "value_error":
        return f"{key}: {detail['ctx']['error']}"
    if detail["type"] == "extra_forbidden":
        if home := next((home for other, home in HOMES.items() if key in other.model_fields), None):
            return f"`{key}` has no effect here; it belongs {home}"
        remedy = HINTS.get(key) or suggestion(key, model.model_fields)
        return f"{shown(key)} is not a known key; {remedy}"
    if key == "mazes":
        return "`mazes` is a list of groups; start each on a line of its own, such as `  - count: 10`"
    return f"`{key}` holds further keys; put each on an indented line of its own, as `name: value`"
