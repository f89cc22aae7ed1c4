"""Reads TOML front matter, and finds the line of each key in any TOML text, which tomllib does not keep."""

import json
import re
import tomllib
from collections import Counter
from typing import Any

from mazebook.faults import Where, refusal
from mazebook.spec.front_matter.parsed import (
    FREE_KEYS,
    MAX_DEPTH,
    TOO_DEEP_OR_LARGE,
    FrontMatter,
    Trail,
    key_name,
    with_straight_quotes,
)

HEADER = re.compile(r"\s*(?P<brackets>\[\[?)(?P<key>[\w -]+)\]")
ASSIGNMENT = re.compile(r"""\s*["']?(?P<key>[\w -]{1,80}?)["']?\s*(?P<sign>[=.])""")
LONG_DOTTED_KEY = re.compile(rf"""[\s\[]*[\w"']+(\s*\.\s*[\w"']+){{{MAX_DEPTH}}}""")


def read_toml(text: str, fence: Where) -> FrontMatter:
    """Parse TOML keys. Values become texts, as they are in YAML. `fence` is the line above the keys."""
    text = with_straight_quotes(text)
    for line, row in enumerate(text.split("\n"), fence.line + 1):
        # This comes first, as tomllib is very slow to parse such a key.
        if row.partition("=")[0].count(".") > MAX_DEPTH and LONG_DOTTED_KEY.match(row):
            raise refusal(Where(fence.file, line), TOO_DEEP_OR_LARGE)
    front = FrontMatter(fence, lines=toml_key_lines(text, fence.line + 1))
    try:
        front.values = _as_typed(tomllib.loads(text), (), front)
    except RecursionError:
        raise refusal(fence, TOO_DEEP_OR_LARGE) from None
    except ValueError as error:
        problem, line = toml_problem(error, last_line=text.count("\n") + 1)
        raise refusal(
            Where(fence.file, fence.line + line), f'{problem}; write each key once, as `key = "value"`'
        ) from error
    return front


def toml_key_lines(text: str, first_line: int = 1) -> dict[Trail, int]:
    """Return the line of each key, and of each `[table]` and `[[item]]`, by the trail that leads to it."""
    lines: dict[Trail, int] = {}
    table: Trail = ()
    item_counts: Counter[str] = Counter()
    for line, row in enumerate(text.split("\n"), first_line):
        if header := HEADER.match(row):
            key = key_name(header["key"])
            table = (key, item_counts[key]) if header["brackets"] == "[[" else (key,)
            item_counts[key] += 1
            lines.setdefault((key,), line)  # A list begins where its first item does.
            lines[table] = line
        elif assignment := ASSIGNMENT.match(row):
            trail = (*table, key_name(assignment["key"]))
            # Dotted keys, such as `story.en` and `story.de`, share the line of the first of them.
            lines[trail] = lines.get(trail, line) if assignment["sign"] == "." else line
    return lines


def toml_problem(error: ValueError, last_line: int) -> tuple[str, int]:
    """Return what tomllib found wrong, in words, and the line that it names or else `last_line`."""
    problem, _, position = str(error).partition(" (at ")
    line = re.match(r"line (\d+)", position)
    return f"this is not TOML ({problem})", int(line[1]) if line else last_line


def _as_typed(value: object, trail: Trail, front: FrontMatter) -> Any:
    """Return a parsed value with its keys in their declared spelling, and its single values as texts."""
    if len(trail) > MAX_DEPTH:
        raise refusal(front.where(*trail), TOO_DEEP_OR_LARGE)
    if isinstance(value, list):
        return [_as_typed(item, (*trail, index), front) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        typed = json.dumps(value) if isinstance(value, bool) else str(value)
        return value if trail[0] == "extra" else typed
    keys = [key if FREE_KEYS.intersection(trail) else key_name(key) for key in value]
    for key, count in Counter(keys).items():
        if count > 1:
            raise refusal(front.where(*trail, key), f"`{key}` is given twice; keep one of them")
    return {key: _as_typed(item, (*trail, key), front) for key, item in zip(keys, value.values())}
