"""Defines what YAML and TOML front matter share: the parsed result, the limits and the spellings of keys.

It also undoes the curly quotes and odd spaces of word processors, which would stop either from being parsed.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from mazebook.faults import Where
from mazebook.spec.values import standard_key

MAX_DEPTH = 20
MAX_VALUES = 100_000
TOO_DEEP_OR_LARGE = (
    f"the keys nest more than {MAX_DEPTH} deep or hold over {MAX_VALUES:,} values; write them out plainly"
)
FREE_KEYS = {"edits", "extra", "groups", "pupils", "questions"}
"""The keys below which the user invents further keys, whose spelling therefore stays as typed."""
KEY_SYNONYMS = {"accent_colour": "accent", "lang": "language", "end": "finish", "students": "pupils"}

Trail = tuple[str | int, ...]
"""The keys and list indexes that lead to a value, as in `("mazes", 0, "size")`."""


CURLY_QUOTED = r"[“„]([^“”„\n]*)[”“]|‘([^‘\n]*)’"


@dataclass
class FrontMatter:
    """Keys with their values as typed, not yet validated, and the line number of each value."""

    start: Where
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[Trail, int] = field(default_factory=dict)

    def where(self, *trail: str | int) -> Where:
        """Return the line of the value at this trail, or else of the nearest list or key that holds it."""
        while trail and trail not in self.lines:
            trail = trail[:-1]
        return Where(self.start.file, self.lines.get(trail, self.start.line))


def key_name(typed: str) -> str:
    """Return the declared spelling of a key, such as `per_page` for `Per page`."""
    key = standard_key(typed)
    return KEY_SYNONYMS.get(key, key)


def with_plain_spaces(text: str) -> str:
    """Return the text with unusual spaces made ordinary, and with zero-width characters removed."""
    return re.sub("[\u200b\ufeff]", "", re.sub("[\xa0\u2000-\u200a\u202f\u2028\u2029\x85]", " ", text))


def with_straight_quotes(text: str) -> str:
    """Return the text with ordinary spaces, and with straight quotes where curly ones enclose a value."""

    def requote(match: re.Match[str]) -> str:
        return match[1] + json.dumps(match[2] or match[3] or "", ensure_ascii=False)

    return re.sub(
        rf"^( *- +|[\w -]{{1,80}}[:=] +)(?:{CURLY_QUOTED}) *$", requote, with_plain_spaces(text), flags=re.M
    )
