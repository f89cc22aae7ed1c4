"""Spells values as a person would."""

import json
import re
import textwrap
from dataclasses import dataclass, replace
from typing import Any

from mazebook.server.studio.editing.changes import as_typed

UNSEEN = "[\x00-\x09\x0b-\x1f\x7f-\xa0\u2000-\u200b\u2028\u2029\u202f\ufeff\ufffe\uffff]"
"""These survive only as escapes."""
NEEDS_QUOTES = re.compile(
    rf"""^$ | ^[\s\[\]{{}},\#&*!|>'"%@`“„‘] | ^[-?:](\s|$) | ^(---|\.\.\.|<<$)
    | \s$ | :(\s|$) | \s\# | \n | {UNSEEN} | ^(null|Null|NULL|~)$""",
    re.VERBOSE,
)
NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[][{},?]|^:")
LONGEST_FLOW, FOLDED_WIDTH = 50, 90


@dataclass(frozen=True)
class Spelling:
    """The habits of a file."""

    list_indent: int = 2
    mapping_indent: int = 2
    dash: str = "- "
    is_wary: bool = False  # All text goes in double quotes, which can hold anything anywhere.

    def wary(self) -> "Spelling":
        return replace(self, is_wary=True)

    def scalar(self, value: Any, style: str = "", *, in_brackets: bool = False) -> str:
        """On one line. `style` is the quote that the value before it had."""
        text: str = as_typed(value)
        if style == "'" and not self.is_wary and not re.search(f"\n|{UNSEEN}", text):
            return "'" + text.replace("'", "''") + "'"
        is_unsafe = NEEDS_QUOTES.search(text) or (in_brackets and NEEDS_QUOTES_IN_BRACKETS.search(text))
        if not (is_unsafe or style == '"' or (self.is_wary and isinstance(value, str))):
            return text
        if not self.is_wary and re.search(r'["\\]', text) and not re.search(f"['\n]|{UNSEEN}", text):
            return f"'{text}'"
        return re.sub(UNSEEN, lambda c: f"\\u{ord(c[0]):04x}", json.dumps(text, ensure_ascii=False))

    def key(self, name: str, *, in_brackets: bool = False) -> str:
        return Spelling().scalar(name, in_brackets=in_brackets) + ":"

    def flow(self, value: Any, style: str = "") -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(self.flow, value))}]"
        if isinstance(value, dict):
            pairs = (f"{self.key(key, in_brackets=True)} {self.flow(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        return self.scalar(value, style, in_brackets=True)

    def entry(self, name: str | int, value: Any, column: int) -> str:
        """A key with its value, or an item with its dash, from that column on."""
        first, *below = self.value(name, value, column)
        head = self.dash if isinstance(name, int) else f"{self.key(name)} "
        return "\n".join([(head + first).rstrip(" "), *below])

    def value(self, name: str | int, value: Any, column: int, style: str = "") -> list[str]:
        """What follows the colon or the dash of an entry in that column, and then the lines below."""
        if not isinstance(value, list | dict):
            indent = " " * (column + self.mapping_indent)
            if value in ("", None) and not style and not self.is_wary and isinstance(name, str):
                return [""]
            return self._block_text(as_typed(value), indent, style) or [self.scalar(value, style)]
        if not value or (isinstance(value, list) and self._suits_brackets(value)):
            return [self.flow(value)]
        own_indent = self.list_indent if isinstance(value, list) else self.mapping_indent
        column += len(self.dash) if isinstance(name, int) else own_indent
        members = enumerate(value) if isinstance(value, list) else value.items()
        lines = "\n".join(" " * column + self.entry(key, item, column) for key, item in members).split("\n")
        return [lines[0][column:], *lines[1:]] if isinstance(name, int) else ["", *lines]

    def _suits_brackets(self, items: list[Any]) -> bool:
        are_words = all(not isinstance(item, list | dict) and len(str(item).split()) < 2 for item in items)
        return are_words and len(self.flow(items)) <= LONGEST_FLOW

    def _block_text(self, text: str, indent: str, style: str) -> list[str]:
        lines = text.removesuffix("\n").split("\n")
        is_wanted = len(lines) > 1 or text.endswith("\n") or style in ("|", ">")
        if self.is_wary or not is_wanted or re.search(rf"\A\s|\A\Z|\n\n\Z|{UNSEEN}", text):
            return []
        if is_folded := style == ">" and len(lines) == 1:
            lines = textwrap.wrap(text.strip(), FOLDED_WIDTH, break_long_words=False, break_on_hyphens=False)
        header = (">" if is_folded else "|") + ("" if text.endswith("\n") else "-")
        return [header, *(indent + line if line else "" for line in lines)]
