"""Finds where each key and value of some YAML front matter stands in its text.

Every position here is an offset: the index of a character in that text.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from mazebook.forms.changes import value_at
from mazebook.spec.front_matter import FREE_KEYS, Trail, key_name, with_plain_spaces, with_straight_quotes
from mazebook.spec.front_matter.yaml_loader import YamlLoader


@dataclass
class YamlNode:
    """One value in the text, which is a scalar, a list or a mapping, with the offsets of its two ends."""

    start: int
    end: int
    style: str = ""
    """This is the quote, bracket, `|` or `>` that the value opens with; or `-` for a list in block style,
    `:` for a mapping in block style, and empty for a bare scalar."""
    entries: list["YamlEntry"] = field(default_factory=list)

    @property
    def is_flow(self) -> bool:
        """Whether the node is a list or a mapping between brackets."""
        return self.style in ("[", "{")

    @property
    def is_block(self) -> bool:
        """Whether the node is a list or a mapping without brackets."""
        return self.style in ("-", ":")

    @property
    def is_block_text(self) -> bool:
        """Whether the node is text that stands on the lines below a `|` or a `>`."""
        return self.style in ("|", ">")


class YamlEntry(NamedTuple):
    """A key of a mapping with its value, or an item of a list."""

    name: str | int  # The key, or the item's index.
    start: int
    head_end: int  # The offset after the colon or the dash.
    node: YamlNode


class YamlLayout:
    """The text of some front matter, with its tree of nodes (`top`) and its `entries` by their trails.

    The text must be readable, and end with a line break unless it is empty. `values` is what it reads as.
    """

    def __init__(self, text: str, values: dict[str, Any]) -> None:
        self.text = text
        self._values = values
        self._offsets = list(_column_offsets(text))
        cleaned = "\n".join(map(_clean_row, text.split("\n")))
        self._token_offsets: dict[type, list[int]] = defaultdict(list)
        for token in yaml.scan(cleaned, Loader=YamlLoader):
            self._token_offsets[type(token)].append(self._offset(token.start_mark))
        self.commas = self._token_offsets[yaml.FlowEntryToken]
        self.has_aliases = yaml.AliasToken in self._token_offsets
        self._events: Iterator[Any] = yaml.parse(cleaned, Loader=YamlLoader)
        first = next((event for event in self._events if isinstance(event, yaml.NodeEvent)), None)
        self.top = self._parse_node(first, ()) if first else YamlNode(len(text), len(text), ":")
        self.entries = dict(_walk_entries(self.top, ()))

    def row(self, offset: int) -> int:
        """Return the index of the line that holds an offset, counted from 0."""
        return bisect_right(self._offsets, offset, key=lambda columns: columns[0]) - 1

    def column(self, offset: int) -> int:
        return len(self.text_before(offset))

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        """Return the offset of the line break that ends the line of an offset."""
        return self.text.index("\n", min(offset, len(self.text) - 1))

    def text_before(self, offset: int) -> str:
        """Return what stands to the left of an offset on its line, without invisible characters."""
        return with_plain_spaces(self.text[self.line_start(offset) : offset])

    def text_after(self, offset: int) -> str:
        """Return the rest of the line from an offset on."""
        return self.text[offset : self.line_end(offset)]

    def begins_line(self, offset: int) -> bool:
        """Return whether only spaces stand to the left of an offset on its line."""
        return not self.text_before(offset).strip()

    def comments_in(self, entry: YamlEntry) -> list[str]:
        """Return the comments from the entry's first line to its last, each with its `#`."""
        between_values = []
        start = entry.head_end
        for inner in (entry, *dict(_walk_entries(entry.node, ())).values()):
            if inner is not entry:
                between_values.append(self.text[start : inner.start])
                start = inner.head_end
            if not inner.node.entries:
                between_values.append(self.text[start : inner.node.start])
                if inner.node.is_block_text:  # Its first line holds no text, but may hold a comment.
                    between_values.append(self.text_after(inner.node.start))
                start = inner.node.end
        between_values.append(self.text[start : self.line_end(entry.node.end)])
        return re.findall("#.*", "\n".join(between_values))

    def _offset(self, mark: Any) -> int:
        """Return the offset for one of PyYAML's marks, which has a line and a column of the cleaned text."""
        return int(self._offsets[mark.line][mark.column])

    def _token_before(self, token_type: type, offset: int) -> int:
        """Return the offset of the last token of a type before an offset, or that offset if there is none."""
        index = bisect_left(self._token_offsets[token_type], offset)
        return self._token_offsets[token_type][index - 1] if index else offset

    def _parse_node(self, event: Any, trail: Trail) -> YamlNode:
        """Return the node that begins with one of PyYAML's events, and use up the events of its entries."""
        node = YamlNode(self._offset(event.start_mark), self._offset(event.end_mark))
        if isinstance(event, yaml.ScalarEvent):
            self._fit_to_scalar(node, event, trail)
        elif isinstance(event, yaml.CollectionStartEvent):
            is_list = isinstance(event, yaml.SequenceStartEvent)
            flow_style, block_style = "[-" if is_list else "{:"
            node.style = flow_style if event.flow_style else block_style
            for member in self._events:
                if isinstance(member, yaml.CollectionEndEvent):
                    break
                node.entries.append(
                    self._parse_item(member, node, trail) if is_list else self._parse_pair(member, trail)
                )
            node.end = self._offset(member.end_mark) if node.is_flow else node.entries[-1].node.end
        return node

    def _parse_item(self, event: Any, parent: YamlNode, trail: Trail) -> YamlEntry:
        index = len(parent.entries)
        start = self._offset(event.start_mark)
        node = self._parse_node(event, (*trail, index))
        if parent.is_flow:
            return YamlEntry(index, start, start, node)
        dash = self._token_before(yaml.BlockEntryToken, start)
        return YamlEntry(index, dash, dash + 1, node)

    def _parse_pair(self, key_event: Any, trail: Trail) -> YamlEntry:
        name = key_event.value if FREE_KEYS.intersection(trail) else key_name(key_event.value)
        value_event = next(self._events)
        colon = self._token_before(yaml.ValueToken, self._offset(value_event.start_mark))
        return YamlEntry(
            name, self._offset(key_event.start_mark), colon + 1, self._parse_node(value_event, (*trail, name))
        )

    def _fit_to_scalar(self, node: YamlNode, event: Any, trail: Trail) -> None:
        """Set a scalar node's style, and move its ends to cover just what a build reads as its value."""
        node.style = event.style or ""
        if node.is_block_text:  # The blank lines after the text are left out.
            node.end = self.line_end(node.start + len(self.text[node.start : node.end].rstrip()))
        # In `Maze #1` and `#ff0000`, a build takes for the value what YAML takes for a comment.
        rest = self.text_after(node.end)
        if not node.style and re.match(r"\s*#\S", rest):
            value = str(value_at(self._values, trail) or "")
            if value and not event.value:
                node.start += rest.index("#")
                node.end += rest.index("#") + len(value)
            elif value != event.value:
                node.end += len(rest.rstrip())


def _walk_entries(node: YamlNode, trail: Trail) -> Iterator[tuple[Trail, YamlEntry]]:
    """Yield every entry at any depth in a node, with its trail, in the order of the text."""
    for entry in node.entries:
        yield (*trail, entry.name), entry
        yield from _walk_entries(entry.node, (*trail, entry.name))


def _clean_row(row: str) -> str:
    """Return a line as a build hands it to PyYAML, except that a value in curly quotes keeps its length."""
    if with_straight_quotes(row) == with_plain_spaces(row):
        return with_plain_spaces(row)
    return re.sub("[“„‘].*[”“’]", lambda curly: f'"{"x" * (len(curly[0]) - 2)}"', with_plain_spaces(row))


def _column_offsets(text: str) -> Iterator[Sequence[int]]:
    """Yield, for each line, the offset of each of its columns. Invisible characters take no column."""
    start = 0
    for row in text.split("\n"):
        offsets = range(start, start + len(row) + 1)
        if len(with_plain_spaces(row)) == len(row):
            yield offsets
        else:
            yield [offset for offset, character in zip(offsets, f"{row} ") if with_plain_spaces(character)]
        start += len(row) + 1
