"""Validates front matter against a model of keys, and rewords pydantic's errors for people."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mazebook.faults import Faults, did_you_mean, quote_value
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import DocumentKeys, FigureKeys, GroupKeys, KeyModel, SiteKeys

K = TypeVar("K", bound=KeyModel)

RIGHT_PLACES: dict[type[KeyModel], str] = {
    DocumentKeys: "at the top of book.md, or of a one-file book or handout",
    SiteKeys: "in index.md",
    FigureKeys: "in a `maze` block in the body",
}
"""Where the keys of each model belong, for the message about a known key in the wrong place."""
HINTS = {
    **dict.fromkeys(("level", "levels"), "did you mean `difficulty`?"),
    **dict.fromkeys(("width", "height", "rows", "columns"), "give both sides as in `size: 20x30`"),
    **dict.fromkeys(("maths", "math", "operation", "operations"), "did you mean `sums`?"),
    **dict.fromkeys(("max", "maximum", "count_to", "limit"), "did you mean `up_to`?"),
    **dict.fromkeys(("name", "to", "recipient"), "did you mean `for`?"),
    "terms": "for a page of terms, write `back: [terms]`",
    "quiz": "did you mean `questions`?",
}
"""The remedies for wrong keys that people are likely to try, and whose nearest spelling would mislead."""


BLOG_KEYS = (
    *("date", "lastmod", "last_modified_at", "publishdate", "expirydate", "created", "modified", "updated"),
    *("tags", "tag", "categories", "category", "series", "keywords", "authors"),
    *("layout", "type", "slug", "permalink", "aliases", "alias", "redirect_from", "weight", "menu", "menus"),
    *("summary", "excerpt", "linktitle", "image", "images", "featured_image", "params", "sitemap"),
    *("toc", "comments", "cssclass", "cssclasses", "publish", "published"),
)
"""The keys that Hugo, Jekyll and Obsidian write. mazebook accepts them, and they have no effect."""
HIDING_KEYS = ("publish", "published")
"""Set to false, these keys keep a page private in other programs, so ignoring them would publish it."""


def validate_keys(model: type[K], front: FrontMatter, faults: Faults) -> K:
    """Return the validated keys. Faulty ones are reported and dropped, so that later checks can run."""
    values = _without_empty(front.values)
    if "extra" in model.model_fields:  # Only the models of whole files have `extra`.
        values = _without_blog_keys(values, model, front, faults)
    if isinstance(values.get("mazes"), list):
        values["mazes"] = [_without_empty(it) if isinstance(it, dict) else it for it in values["mazes"]]
    try:
        return model.model_validate(values)
    except ValidationError as error:
        for detail in error.errors():
            trail = detail["loc"]
            is_in_group = trail[0] == "mazes" and trail[2:]
            faults.add(front.where(*trail), _message_for(detail, GroupKeys if is_in_group else model))
            if is_in_group and "mazes" in values:
                values["mazes"][trail[1]].pop(trail[2], None)
            elif trail[0] == "groups" and trail[1:]:  # The group stays, or its pupils would be blamed too.
                values["groups"] = values["groups"] | {trail[1]: {}}
            else:
                values.pop(str(trail[0]), None)
        return model.model_validate(values)


def _without_empty(values: dict[str, Any]) -> dict[str, Any]:
    """Return the values without the keys that have nothing after them, which count as absent."""
    return {key: value for key, value in values.items() if value != "" and value is not None}


def _without_blog_keys(
    values: dict[str, Any], model: type[KeyModel], front: FrontMatter, faults: Faults
) -> dict[str, Any]:
    """Return the values without the keys of blog programs, and refuse any that means to hide the page."""
    for key in HIDING_KEYS:
        if str(values.get(key)).lower() in ("false", "no", "off") and "draft" not in values:
            faults.add(front.where(key), f"`{key}` hides nothing here; to hide the page, add `draft: true`")
    return {key: value for key, value in values.items() if key in model.model_fields or key not in BLOG_KEYS}


def _message_for(detail: ErrorDetails, model: type[KeyModel]) -> str:
    """Return the problem and the remedy for one of pydantic's errors."""
    key = next(str(step) for step in reversed(detail["loc"]) if isinstance(step, str))
    key = str(detail["loc"][-3]) if key == "[key]" else key  # The fault is in a name below this key.
    if detail["type"] == "value_error":
        return f"{key}: {detail['ctx']['error']}"
    if detail["type"] == "extra_forbidden":
        for other_model, place in RIGHT_PLACES.items():
            if key in other_model.model_fields:
                return f"`{key}` has no effect here; it belongs {place}"
        return f"{quote_value(key)} is not a known key; {_suggest_keys(key, model)}"
    if key == "mazes":
        return "`mazes` is a list of groups; start each on a line of its own, such as `  - count: 10`"
    return f"`{key}` holds further keys; put each on an indented line of its own, as `name: value`"


def _suggest_keys(typed: str, model: type[KeyModel]) -> str:
    """Return the remedy for an unknown key."""
    removal = "remove it, or move it under `extra`" if "extra" in model.model_fields else "remove it"
    return HINTS.get(typed) or did_you_mean(typed, model.model_fields) or removal
