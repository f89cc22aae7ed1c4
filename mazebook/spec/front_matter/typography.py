"""Undoes what word processors do to typed text, and would stop YAML or TOML from being parsed."""

import json
import re

CURLY_QUOTED = r"[“„]([^“”„\n]*)[”“]|‘([^‘\n]*)’"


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
