"""Makes a change to front matter in TOML. The library tomlkit keeps the comments and the layout."""

import re
from difflib import SequenceMatcher
from typing import Any

import tomlkit

from mazebook.forms.changes import Change, value_at
from mazebook.spec.front_matter import FREE_KEYS, key_name

LINE_WITH_COMMENT = re.compile(r"""(?:[^#"']|"(?:\\.|[^"\\])*"|'[^']*')*(#.*)""")
"""Group 1 of this pattern is the line's comment. A `#` between quotes does not begin one."""


def splice_toml(text: str, change: Change, meant: dict[str, Any]) -> str:
    """Return the TOML text with the change made. The caller checks that it reads as the values `meant`."""
    document = tomlkit.parse(text)
    # Follow the trail as far as the text has lists and tables for it. Beyond that, a value is written whole.
    container: Any = document
    for depth, step in enumerate(change.at, 1):
        if isinstance(step, str) and FREE_KEYS.isdisjoint(change.at[: depth - 1]):
            # The file may spell the key in another way, as in `Per_Page`.
            step = next((typed for typed in container if key_name(typed) == step), step)
        if depth == len(change.at) or not isinstance(value_at(container, (step,)), list | dict):
            break
        container = container[step]
    op = change.op if depth == len(change.at) else "set"
    value = _unquote_scalars(value_at(meant, change.at[:depth]))
    if op == "remove":
        del container[step]
    elif op == "move":
        container.insert(change.to, container.pop(step))
    elif op == "insert" or step == len(container):
        container.insert(step, value)
    else:
        container[step] = value
    new_text = tomlkit.dumps(document).removesuffix("\n") + "\n"
    return _restore_comments(text, new_text) if op == "remove" and isinstance(step, str) else new_text


def _restore_comments(old: str, new: str) -> str:
    """Return the new text, with the comments of the lines that it has lost where those stood."""
    old_lines = old.splitlines(keepends=True)
    new_lines = new.splitlines(keepends=True)
    lines = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old_lines, new_lines).get_opcodes():
        if tag == "delete":
            lines += [
                f"{found[1]}\n" for found in map(LINE_WITH_COMMENT.match, old_lines[start:end]) if found
            ]
        lines += new_lines[new_start:new_end]
    return "".join(lines)


def _unquote_scalars(value: Any) -> Any:
    """Return the value with texts such as "4" and "true" as numbers and truths, as a person writes them."""
    if isinstance(value, dict):
        return {key: _unquote_scalars(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_unquote_scalars(item) for item in value]
    if isinstance(value, str) and re.fullmatch("true|false|0|-?[1-9][0-9]{0,14}", value):
        return tomlkit.value(value)
    return "" if value is None else value
