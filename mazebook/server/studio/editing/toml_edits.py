"""Changes front matter in TOML, whose comments and layout tomlkit keeps. The caller checks the result."""

import re
from typing import Any

import tomlkit

from mazebook.server.studio.editing.changes import Change, value_at
from mazebook.spec.front_matter import FREE_KEYS, key_name


def spliced(keys: str, change: Change, meant: dict[str, Any]) -> str:
    document = tomlkit.parse(keys)
    holder: Any = document
    for depth, step in enumerate(change.at, 1):
        if isinstance(step, str) and FREE_KEYS.isdisjoint(change.at[: depth - 1]):
            step = next((typed for typed in holder if key_name(typed) == step), step)
        if depth == len(change.at) or not isinstance(inner := value_at(holder, (step,)), list | dict):
            break
        holder = inner
    op, value = change.op if depth == len(change.at) else "set", value_at(meant, change.at[:depth])
    if op == "remove":
        del holder[step]
    elif op == "move":
        holder.insert(change.to, holder.pop(step))
    elif op == "insert" or step == len(holder):
        holder.insert(step, _typed(value))
    else:
        holder[step] = _typed(value)
    return tomlkit.dumps(document).removesuffix("\n") + "\n"


def _typed(value: Any) -> Any:
    """Numbers and truths without quotes, as a person would write them."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, str) and re.fullmatch("true|false|0|-?[1-9][0-9]{0,14}", value):
        return tomlkit.value(value)
    return "" if value is None else value
