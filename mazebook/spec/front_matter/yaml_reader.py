"""Reads YAML from the parser's events, and so keeps each value as typed, together with its line."""

import json
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import yaml

from mazebook.faults import ContentError, Where, refusal
from mazebook.spec.front_matter.parsed import (
    CURLY_QUOTED,
    FREE_KEYS,
    MAX_DEPTH,
    MAX_VALUES,
    TOO_DEEP_OR_LARGE,
    FrontMatter,
    Trail,
    key_name,
    with_straight_quotes,
)
from mazebook.spec.front_matter.yaml_errors import QUOTE_IT, explain_error
from mazebook.spec.front_matter.yaml_loader import YamlLoader
from mazebook.spec.keys import DECLARED_KEYS

PROSE_KEYS = {name for name, key in DECLARED_KEYS.items() if key.reader and key.reader.is_prose}
"""The keys whose values are the author's own words, in which a `#` is meant as text."""


LONG_TEXT_CHARACTERS = 20_000
"""The pure loader reads a shorter text well within a second."""
COMMENT = re.compile(r"\s*#.*")


def read_yaml(text: str, fence: Where) -> FrontMatter:
    """Parse YAML keys. Values stay texts, so `No` and `010` are as typed. `fence` is the line above them."""
    # The last line is ended, so that a `|` block reads the same whether or not a key follows it.
    text = with_straight_quotes(text) + "\n"
    if len(text) > LONG_TEXT_CHARACTERS and yaml.__with_libyaml__:
        # The pure loader takes many seconds to reach a limit. The compiled one is asked about nothing else.
        try:
            _YamlReader(text, fence, yaml.CBaseLoader).read()
        except ContentError as error:
            if error.faults[0].message == TOO_DEEP_OR_LARGE:
                raise
    return _YamlReader(text, fence, YamlLoader).read()


class _YamlReader:
    """One pass over a YAML text. A row counts from 0 within that text, and a line from 1 within the file."""

    def __init__(self, text: str, fence: Where, loader: type[Any]) -> None:
        self.text = text
        self.rows = [*text.split("\n"), "", ""]  # The parser may point beyond the end.
        self.front = FrontMatter(fence)
        self.events: Iterator[Any] = yaml.parse(text, Loader=loader)
        self.anchors: dict[str, tuple[object, int]] = {}  # Each `&name`, with its value and its value count.
        self.value_count = 0  # An alias counts in full, as a few can stand for billions of values.

    def read(self) -> FrontMatter:
        try:
            roots = [self.read_value(event, ()) for event in self.events if isinstance(event, yaml.NodeEvent)]
        except yaml.MarkedYAMLError as error:
            raise self.refusal_at(*explain_error(error, self.rows)) from error
        except yaml.reader.ReaderError as error:
            row = self.text.count("\n", 0, error.position)
            raise self.refusal_at(
                row, "the line holds an invisible control character; type it again"
            ) from error
        self.front.values = roots[0] if roots else {}
        if not isinstance(self.front.values, dict):
            raise self.refusal_at(0, "these are not keys; write `key: value`, with a space after the colon")
        return self.front

    def line_of(self, row: int) -> int:
        return self.front.start.line + 1 + row

    def refusal_at(self, row: int, message: str) -> ContentError:
        return refusal(Where(self.front.start.file, self.line_of(row)), message)

    def read_value(self, event: Any, trail: Trail) -> Any:
        """Read the text, list, mapping or alias that begins with this event."""
        row = event.start_mark.line
        self.front.lines.setdefault(trail, self.line_of(row))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal_at(row, f"a value that starts with * refers to nothing; {QUOTE_IT}")
            value, count = self.anchors[event.anchor]
            self.count_values(count + 1, trail, row)
            return value
        count_before = self.value_count
        self.count_values(1, trail, row)
        if isinstance(event, yaml.ScalarEvent):
            value = self.read_scalar(event, trail)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.read_value(item, (*trail, index)) for index, item in enumerate(self.members())]
        else:
            value = self.read_mapping(trail)
        if event.anchor:
            self.anchors[event.anchor] = value, self.value_count - count_before
        return value

    def count_values(self, count: int, trail: Trail, row: int) -> None:
        """Add to the number of values read, and refuse a text that is past a limit."""
        self.value_count += count
        if len(trail) > MAX_DEPTH or self.value_count > MAX_VALUES:
            raise self.refusal_at(row, TOO_DEEP_OR_LARGE)

    def members(self) -> Iterator[Any]:
        """Return the first event of each item or key, until the list or mapping that is being read ends."""
        return takewhile(lambda event: not isinstance(event, yaml.CollectionEndEvent), self.events)

    def read_mapping(self, trail: Trail) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}  # What YAML's merge key, `<<`, brings in.
        for event in self.members():
            row = event.start_mark.line
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refusal_at(row, f"brackets have a meaning in front matter; {QUOTE_IT}")
            key = event.value if FREE_KEYS.intersection(trail) else key_name(event.value)
            if key in own:
                raise self.refusal_at(
                    row, f"`{key}` is also on line {self.front.lines[*trail, key]}; keep one of them"
                )
            self.front.lines[*trail, key] = self.line_of(row)
            own[key] = self.read_value(next(self.events), (*trail, key))
            if key == "<<" and isinstance(own[key], dict):
                merged |= own.pop(key)
        return merged | own

    def read_scalar(self, event: Any, trail: Trail) -> object:
        """Return a single value as the author meant it, which is not always how YAML would read it."""
        row = event.end_mark.line
        value = event.value
        is_prose = _is_prose(trail)
        if event.tag or (event.anchor and is_prose and f"*{event.anchor}" not in self.text):
            raise self.refusal_at(row, f"a value cannot start with ! or &; {QUOTE_IT}")
        if event.style:  # The value is quoted, or a block.
            return value
        # YAML takes all that follows a # for a comment, which is not what `Maze #1` and `#ff0000` mean.
        comment = COMMENT.match(self.rows[row], event.end_mark.column)
        rest = comment[0].rstrip() if comment else ""
        if is_prose and value and re.match(r"\s+#(\s|$)", rest) and trail != ("pupils",):
            raise self.refusal_at(
                row, f"what follows the # would be lost; {QUOTE_IT}, or move the comment above it"
            )
        if re.match(r"\s*#\S", rest) and (is_prose or not value):
            return (value + (rest if is_prose else rest.split()[0])).strip()
        if _is_null(value, trail):
            return ""
        # No reader interprets `extra`, and templates want its numbers and truth values as such.
        if trail[:1] == ("extra",) and re.fullmatch("true|false|0|-?[1-9][0-9]{0,14}", value):
            return json.loads(value)
        return value[1:-1] if re.fullmatch(CURLY_QUOTED, value) else value


def _is_prose(trail: Trail) -> bool:
    """Return whether the value at this trail is the author's own words, such as a title or a name."""
    return bool(trail) and (
        trail[-1] in PROSE_KEYS or trail[0] in ("labels", "pupils") or "questions" in trail[:-1]
    )


def _is_null(value: str, trail: Trail) -> bool:
    """Return whether an unquoted value is YAML's word for none, which programs write for an empty field."""
    if not trail or not isinstance(trail[-1], str) or {"pupils", "questions"}.intersection(trail[:-1]):
        return False  # Null is also a name, and the German for zero.
    if trail[-1] == "seed":
        return False  # Any word is a seed, and a book's mazes depend on it.
    return value in ("null", "~") or (value in ("Null", "NULL") and trail[-1] not in ("text", "spell"))
