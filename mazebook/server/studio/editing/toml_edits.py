"""Changes front matter in TOML, whose comments and layout tomlkit keeps. The caller checks the result."""

import re
from difflib import SequenceMatcher
from typing import Any

import tomlkit

from mazebook.server.studio.editing.changes import Change, value_at
from mazebook.spec.front_matter import FREE_KEYS, key_name

COMMENT = re.compile(r"""(?:[^#"']|"(?:\\.|[^"\\])*"|'[^']*')*(#.*)""")
"""A line up to its comment, which a `#` between quotes does not begin."""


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
    new = tomlkit.dumps(document).removesuffix("\n") + "\n"
    return _with_comments_of(keys, new) if op == "remove" and isinstance(step, str) else new


def _with_comments_of(old: str, new: str) -> str:
    """Return the new text, with the comments of the lines that it has lost where those stood."""
    old_lines = old.splitlines(keepends=True)
    new_lines = new.splitlines(keepends=True)
    lines = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old_lines, new_lines).get_opcodes():
        lost = old_lines[start:end] if tag == "delete" else []
        lines += [f"{found[1]}\n" for found in map(COMMENT.match, lost) if found]
        lines += new_lines[new_start:new_end]
    return "".join(lines)


def _typed(value: Any) -> Any:
    """Numbers and truths without quotes, as a person would write them."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, str) and re.fullmatch("true|false|0|-?[1-9][0-9]{0,14}", value):
        return tomlkit.value(value)
    return "" if value is None else value
