"""Writes values as YAML in the way that a person would: with few quotes, and indented like the file."""

import json
import re
import textwrap
from dataclasses import dataclass
from typing import Any

from mazebook.forms.changes import scalars_as_text

INVISIBLE = "[\x00-\x09\x0b-\x1f\x7f-\xa0\u2000-\u200b\u2028\u2029\u202f\ufeff\ufffe\uffff]"
"""A character that this pattern matches is read back only if it is written as an escape, in double quotes."""
NEEDS_QUOTES = re.compile(
    rf"""^$ | ^[\s\[\]{{}},\#&*!|>'"%@`“„‘] | ^[-?:](\s|$) | ^(---|\.\.\.|<<$)
    | \s$ | :(\s|$) | \s\# | \n | {INVISIBLE} | ^(null|Null|NULL|~)$""",
    re.VERBOSE,
)
NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[][{},?]|^:")
MAX_BRACKETED_LIST_CHARACTERS = 50
FOLDED_LINE_CHARACTERS = 90


@dataclass
class YamlSpelling:
    """A way to write YAML: how far to indent, and when to quote.

    Where a method takes a `style`, it is the `YamlNode.style` of the value that is being replaced.
    """

    list_indent: int = 2
    mapping_indent: int = 2
    dash: str = "- "
    quotes_all_text: bool = False  # Double quotes are the last resort, as they can hold anything anywhere.

    def scalar(self, value: Any, style: str = "", *, in_brackets: bool = False) -> str:
        """Return a scalar on one line, in quotes if it needs them or the old value had them."""
        text: str = scalars_as_text(value)
        may_use_single_quotes = not self.quotes_all_text and not re.search(f"\n|{INVISIBLE}", text)
        if style == "'" and may_use_single_quotes:
            return "'" + text.replace("'", "''") + "'"
        needs_quotes = NEEDS_QUOTES.search(text) or (in_brackets and NEEDS_QUOTES_IN_BRACKETS.search(text))
        if not (needs_quotes or style == '"' or (self.quotes_all_text and isinstance(value, str))):
            return text
        if may_use_single_quotes and re.search(r'["\\]', text) and "'" not in text:
            return f"'{text}'"  # This spares the escapes.
        return re.sub(
            INVISIBLE, lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False)
        )

    def flow(self, value: Any, style: str = "") -> str:
        """Return any value on one line, with its lists and mappings in brackets."""
        if isinstance(value, list):
            return "[" + ", ".join(map(self.flow, value)) + "]"
        if isinstance(value, dict):
            return "{" + ", ".join(self.flow_pair(key, item) for key, item in value.items()) + "}"
        return self.scalar(value, style, in_brackets=True)

    def flow_pair(self, key: str, value: Any) -> str:
        """Return a key and its value on one line, to stand in a mapping in brackets."""
        return f"{YamlSpelling().flow(key)}: {self.flow(value)}"

    def entry(self, name: str | int, value: Any, column: int) -> str:
        """Return a key with its value, or an item with its dash. Only its first line lacks the indent."""
        first, *below = self.value_lines(name, value, column)
        head = self.dash if isinstance(name, int) else f"{YamlSpelling().scalar(name)}: "
        return "\n".join([(head + first).rstrip(" "), *below])

    def value_lines(self, name: str | int, value: Any, column: int, style: str = "") -> list[str]:
        """Return what follows the colon or the dash of an entry in a column, and then the lines below it."""
        if value in ("", None) and not style and not self.quotes_all_text and isinstance(name, str):
            return [""]
        if not isinstance(value, list | dict):
            return self._block_text(scalars_as_text(value), column, style) or [self.scalar(value, style)]
        if not value or (isinstance(value, list) and self._suits_brackets(value)):
            return [self.flow(value)]
        indent = self.list_indent if isinstance(value, list) else self.mapping_indent
        column += len(self.dash) if isinstance(name, int) else indent
        members = enumerate(value) if isinstance(value, list) else value.items()
        lines = "\n".join(" " * column + self.entry(key, item, column) for key, item in members).split("\n")
        return [lines[0][column:], *lines[1:]] if isinstance(name, int) else ["", *lines]

    def _suits_brackets(self, items: list[Any]) -> bool:
        """Return whether a list is short, and has only single words in it."""
        are_words = all(not isinstance(item, list | dict) and len(str(item).split()) < 2 for item in items)
        return are_words and len(self.flow(items)) <= MAX_BRACKETED_LIST_CHARACTERS

    def _block_text(self, text: str, column: int, style: str) -> list[str]:
        """Return a `|` or a `>` and the text's lines below it, or nothing if that form does not suit."""
        is_wanted = "\n" in text or style in ("|", ">")
        if self.quotes_all_text or not is_wanted or re.search(rf"\A\s|\A\Z|\n\n\Z|{INVISIBLE}", text):
            return []
        header = "|"
        lines = text.removesuffix("\n").split("\n")
        if style == ">" and len(lines) == 1:
            header = ">"
            lines = textwrap.wrap(
                text.strip(), FOLDED_LINE_CHARACTERS, break_long_words=False, break_on_hyphens=False
            )
        indent = " " * (column + self.mapping_indent)
        return [header if text.endswith("\n") else f"{header}-", *(line and indent + line for line in lines)]
