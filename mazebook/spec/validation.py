"""Checks front matter against the keys, and words pydantic's errors for people."""

import warnings
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mazebook.core.errors import MazeError
from mazebook.faults import Faults, Where, shown
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.keys import DocumentKeys, FigureKeys, GroupKeys, Keys, SiteKeys
from mazebook.spec.keys.blogs import BLOG_KEYS, HIDING_KEYS
from mazebook.spec.maze_groups import Stated, group_of

K = TypeVar("K", bound=Keys)

HOMES: dict[type[Keys], str] = {
    DocumentKeys: "at the top of book.md, or of a one-file book or handout",
    SiteKeys: "in index.md",
    FigureKeys: "in a `maze` block in the body",
}
HINTS = {
    **dict.fromkeys(("level", "levels"), "did you mean `difficulty`?"),
    **dict.fromkeys(("width", "height", "rows", "columns"), "give both sides as in `size: 20x30`"),
    **dict.fromkeys(("maths", "math", "operation", "operations"), "did you mean `sums`?"),
    **dict.fromkeys(("max", "maximum", "count_to", "limit"), "did you mean `up_to`?"),
    "quiz": "did you mean `questions`?",
}
"""For the wrong keys that people are likely to try, whose nearest spelling would mislead."""


def validated(model: type[K], front: FrontMatter, faults: Faults) -> K:
    """The keys without those at fault, so that later checks can still find what else is wrong."""
    values = _stated(front.values)
    if "extra" in model.model_fields:  # The keys of a whole file.
        values = _without_blog_keys(values, model, front, faults)
    if isinstance(groups := values.get("mazes"), list):
        values["mazes"] = [_stated(group) if isinstance(group, dict) else group for group in groups]
    try:
        return model.model_validate(values)
    except ValidationError as error:
        for detail in error.errors():
            trail = detail["loc"]
            is_in_group = trail[0] == "mazes" and trail[2:]
            faults.add(front.where(*trail), _worded(detail, GroupKeys if is_in_group else model))
            if is_in_group and "mazes" in values:
                values["mazes"][trail[1]].pop(trail[2], None)
            else:
                values.pop(str(trail[0]), None)
        return model.model_validate(values)


def maze_keys(given: Mapping[str, object]) -> GroupKeys:
    """The keys of one maze, as a program or a command line gives them."""
    nowhere = FrontMatter(Where(Path()), {key_name(key): value for key, value in given.items()})
    faults = Faults()
    for key in ("count", "title", "story", "reroll", "view"):
        if key in nowhere.values:
            raise MazeError(f"`{key}` does not describe one maze; leave it out", key)
    group = group_of([Stated.of(validated(GroupKeys, nowhere, faults), nowhere)], faults)
    if faults.any_errors:
        raise MazeError("\n".join(fault.message for fault in faults))
    keys = group.asking(_existing, faults).keys
    faults.stop_if_any()
    for fault in faults:
        warnings.warn(fault.message if fault.where.file == Path() else str(fault), stacklevel=3)
    return keys


def _existing(file: Path) -> Path:
    if not file.is_file():
        raise MazeError(f"there is no file `{file}`; check its name and folder", "questions")
    return file


def _stated(values: dict[str, Any]) -> dict[str, Any]:
    """A key with nothing after it is as good as absent."""
    return {key: value for key, value in values.items() if value != "" and value is not None}


def _without_blog_keys(
    values: dict[str, Any], model: type[Keys], front: FrontMatter, faults: Faults
) -> dict[str, Any]:
    for key in HIDING_KEYS:
        if str(values.get(key)).lower() in ("false", "no", "off") and "draft" not in values:
            faults.add(front.where(key), f"`{key}` hides nothing here; to hide the page, add `draft: true`")
    return {key: value for key, value in values.items() if key in model.model_fields or key not in BLOG_KEYS}


def _worded(detail: ErrorDetails, model: type[Keys]) -> str:
    key = next(str(step) for step in reversed(detail["loc"]) if isinstance(step, str))
    if detail["type"] == "value_error":
        return f"{key}: {detail['ctx']['error']}"
    if detail["type"] == "extra_forbidden":
        if home := next((home for other, home in HOMES.items() if key in other.model_fields), None):
            return f"`{key}` has no effect here; it belongs {home}"
        remedy = HINTS.get(key) or _nearest_keys(key, model)
        return f"{shown(key)} is not a known key; {remedy}"
    if key == "mazes":
        return "`mazes` is a list of groups; start each on a line of its own, such as `  - count: 10`"
    return f"`{key}` holds further keys; put each on an indented line of its own, as `name: value`"


def _nearest_keys(typed: str, model: type[Keys]) -> str:
    if nearest := get_close_matches(typed, model.model_fields, n=3):
        return f"did you mean {' or '.join(f'`{key}`' for key in nearest)}?"
    return "remove it, or move it under `extra`" if "extra" in model.model_fields else "remove it"
