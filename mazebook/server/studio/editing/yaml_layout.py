"""Where each key and value of some front matter stands in its text."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from mazebook.server.studio.editing.changes import value_at
from mazebook.spec.front_matter import FREE_KEYS, Trail, key_name, plain, straight


@dataclass
class Node:
    start: int
    end: int
    style: str = ""  # The sign that it opens with, or `-` and `:` for a block list and a block mapping.
    entries: list["Entry"] = field(default_factory=list)

    @property
    def is_flow(self) -> bool:
        return self.style in ("[", "{")

    @property
    def is_block(self) -> bool:
        return self.style in ("-", ":")


class Entry(NamedTuple):
    """A key with its value, or an item of a list."""

    name: str | int
    start: int
    head_end: int  # After its colon or dash.
    node: Node


class Layout:
    """Of text that is known to be readable, and that ends with a line break unless it is empty."""

    def __init__(self, text: str, values: dict[str, Any]) -> None:
        self.text, self._values = text, values
        rows = text.split("\n")
        self._places = list(_places(rows))
        seen = "\n".join(map(_as_seen, rows))
        self._signs: dict[type, list[int]] = defaultdict(list)
        for token in yaml.scan(seen, Loader=yaml.CBaseLoader):
            self._signs[type(token)].append(self._at(token.start_mark))
        self.commas, self.has_aliases = self._signs[yaml.FlowEntryToken], yaml.AliasToken in self._signs
        self._events: Iterator[Any] = yaml.parse(seen, Loader=yaml.CBaseLoader)
        tops = (self._node(event, ()) for event in self._events if isinstance(event, yaml.NodeEvent))
        self.top = next(tops, Node(len(text), len(text), ":"))
        self.entries = dict(_entries_in(self.top, ()))

    def row(self, at: int) -> int:
        return bisect_right(self._places, at, key=lambda columns: columns[0]) - 1

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        return self.text.index("\n", min(at, len(self.text) - 1))

    def before(self, at: int) -> str:
        """What stands to the left on its line."""
        return plain(self.text[self.line_start(at) : at])

    def after(self, at: int) -> str:
        return self.text[at : self.line_end(at)]

    def column(self, at: int) -> int:
        return len(self.before(at))

    def comments_in(self, entry: Entry) -> list[str]:
        """Return the comments from the entry's first line to its last, each with its `#`."""
        between_values = []
        start = entry.head_end
        for inner in (entry, *(inner for _, inner in _entries_in(entry.node, ()))):
            if inner is not entry:
                between_values.append(self.text[start : inner.start])
                start = inner.head_end
            node = inner.node
            if not node.entries:
                between_values.append(self.text[start : node.start])
                if node.style in ("|", ">"):  # Its first line holds no text.
                    between_values.append(self.after(node.start))
                start = node.end
        between_values.append(self.text[start : self.line_end(entry.node.end)])
        return re.findall("#.*", "\n".join(between_values))

    def _at(self, mark: Any) -> int:
        return int(self._places[mark.line][mark.column])

    def _sign_before(self, sign: type, at: int) -> int:
        signs = self._signs[sign]
        return signs[index - 1] if (index := bisect_right(signs, at - 1)) else at

    def _node(self, event: Any, trail: Trail) -> Node:
        node = Node(self._at(event.start_mark), self._at(event.end_mark))
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(node, event, trail)
        if isinstance(event, yaml.AliasEvent):
            return node
        is_list = isinstance(event, yaml.SequenceStartEvent)
        node.style = ("[" if is_list else "{") if event.flow_style else ("-" if is_list else ":")
        while not isinstance(member := next(self._events), yaml.CollectionEndEvent):
            node.entries.append(self._item(member, node, trail) if is_list else self._pair(member, trail))
        node.end = self._at(member.end_mark) if node.is_flow else node.entries[-1].node.end
        return node

    def _item(self, event: Any, holder: Node, trail: Trail) -> Entry:
        index, start = len(holder.entries), self._at(event.start_mark)
        node = self._node(event, (*trail, index))
        if holder.is_flow:
            return Entry(index, start, start, node)
        dash = self._sign_before(yaml.BlockEntryToken, start)
        return Entry(index, dash, dash + 1, node)

    def _pair(self, key: Any, trail: Trail) -> Entry:
        name = key.value if FREE_KEYS.intersection(trail) else key_name(key.value)
        value = next(self._events)
        colon = self._sign_before(yaml.ValueToken, self._at(value.start_mark))
        return Entry(name, self._at(key.start_mark), colon + 1, self._node(value, (*trail, name)))

    def _scalar(self, node: Node, event: Any, trail: Trail) -> Node:
        node.style = event.style or ""
        if node.style in ("|", ">"):  # Without the blank lines after it.
            node.end = self.line_end(node.start + len(self.text[node.start : node.end].rstrip()))
        elif not node.style and (rest := re.match(r"\s*(?=#\S)", after := self.after(node.end))):
            # In `Maze #1` and `#ff0000`, the reader takes for the value what YAML takes for a comment.
            read = str(value_at(self._values, trail) or "")
            if read != event.value:
                node.start += 0 if event.value else rest.end()
                node.end += len(after.rstrip()) if event.value else rest.end() + len(read)
        return node


def _entries_in(node: Node, trail: Trail) -> Iterator[tuple[Trail, Entry]]:
    for entry in node.entries:
        yield (*trail, entry.name), entry
        yield from _entries_in(entry.node, (*trail, entry.name))


def _as_seen(row: str) -> str:
    """As the reader sees it, but with a value in curly quotes kept at its length."""
    seen = plain(row)
    if straight(row) == seen:
        return seen
    return re.sub("[“„‘].*[”“’]", lambda curly: f'"{"x" * (len(curly[0]) - 2)}"', seen)


def _places(rows: list[str]) -> Iterator[list[int] | range]:
    """For each row, where in the text each column lies. Invisible characters take no column."""
    start = 0
    for row in rows:
        every = range(start, start + len(row) + 1)
        yield every if len(plain(row)) == len(row) else [at for at, c in zip(every, f"{row} ") if plain(c)]
        start += len(row) + 1
