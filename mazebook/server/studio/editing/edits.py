"""Makes a change to the text of a Markdown file, and reads the result back before it is accepted."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tomlkit.exceptions import TOMLKitError

from mazebook.faults import ContentError, Where
from mazebook.server.studio.editing import toml_edits, yaml_edits
from mazebook.server.studio.editing.changes import Change, as_typed, changed, in_steps
from mazebook.server.studio.editing.yaml_layout import Layout
from mazebook.server.studio.refusal import Refusal
from mazebook.spec.front_matter import split_front_matter

FENCE = "---\n"
AS_TEXT = "make this change in the file's text"


@dataclass(frozen=True)
class _Parts:
    """A file is the first four, joined."""

    opening: str
    keys: str
    closing: str
    prose: str
    values: dict[str, Any]

    @classmethod
    def of(cls, text: str, path: Path) -> "_Parts":
        front, prose, prose_start = split_front_matter(text, Where(path))
        if prose_start.line == 1:
            return cls("", "", "", text, {})
        lines, first, last = text.split("\n"), front.start.line, prose_start.line - 2
        opening, keys = ("".join(f"{line}\n" for line in some) for some in (lines[:first], lines[first:last]))
        return cls(opening, keys, text[len(opening + keys) : len(text) - len(prose)], prose, front.values)

    @property
    def is_toml(self) -> bool:
        return "+++" in self.opening

    def around(self, keys: str) -> str:
        return (self.opening or FENCE) + keys + (self.closing or FENCE) + self.prose


def edited(text: str, change: Change, path: Path) -> str:
    if change.op in ("text", "prose") and not isinstance(change.value, str):
        raise Refusal("the request is not understood (text is missing); load the page again")
    if change.op == "text":
        return str(change.value)
    parts = _Parts.of(text, path)
    if change.op == "prose":
        return _with_prose(parts, str(change.value), path)
    for step in in_steps(parts.values, change):
        text = _with_change(text, step, path)
    return text


def with_changes(text: str, changes: Iterable[Change], path: Path) -> str:
    for change in changes:
        text = edited(text, change, path)
    return text


def with_keys(text: str, keys: Mapping[str, Any], path: Path) -> str:
    return with_changes(text, (Change(op="set", at=(key,), value=value) for key, value in keys.items()), path)


def lines_of_keys(text: str, keys: Collection[str], path: Path) -> str:
    lines, wanted = text.split("\n"), [(key,) for key in keys]
    spans = (span for span in key_lines(text, path) if span["at"] in wanted)
    return "".join(f"{line}\n" for span in spans for line in lines[span["first"] - 1 : span["last"]])


def key_lines(text: str, path: Path) -> list[dict[str, Any]]:
    """The first and the last line of each value."""
    parts, firsts = _Parts.of(text, path), split_front_matter(text, Where(path)).front.lines
    lasts = dict(firsts)
    if not parts.is_toml:
        layout, above = Layout(parts.keys, parts.values), parts.opening.count("\n")
        lasts |= {at: above + 1 + layout.row(entry.node.end) for at, entry in layout.entries.items()}
    return [{"at": at, "first": first, "last": max(first, lasts[at])} for at, first in firsts.items() if at]


def _with_prose(parts: _Parts, prose: str, path: Path) -> str:
    if parts.opening:
        closing = parts.closing.removesuffix("\n") + "\n" if prose else parts.closing
        return parts.opening + parts.keys + closing + prose
    with suppress(ContentError):
        if not _Parts.of(prose, path).opening:
            return prose
    return FENCE + FENCE + prose  # Or its first line would be taken for front matter.


def _with_change(text: str, change: Change, path: Path) -> str:
    parts = _Parts.of(text, path)
    meant = changed(parts.values, change)
    if (typed := as_typed(meant)) == as_typed(parts.values):
        return text
    for keys in _attempts(parts, change, meant):
        with suppress(ContentError):
            result = _Parts.of(new := parts.around(keys), path)
            if (as_typed(result.values), result.prose) == (typed, parts.prose):
                return new
    name = next((step for step in reversed(change.at) if isinstance(step, str)), "this")
    if not parts.is_toml and Layout(parts.keys, parts.values).has_aliases:
        raise Refusal(f"`{name}` is shared with another place by & and *; {AS_TEXT}", 422)
    raise Refusal(f"`{name}` cannot be written here without changing something else; {AS_TEXT}", 422)


def _attempts(parts: _Parts, change: Change, meant: dict[str, Any]) -> Iterator[str]:
    """The keys with the change made, in the most natural spelling first."""
    if parts.is_toml:
        with suppress(TOMLKitError, ValueError):
            yield toml_edits.spliced(parts.keys, change, meant)
        return
    layout = Layout(parts.keys, parts.values)
    spelling = yaml_edits.spelling_of(layout)
    yield yaml_edits.spliced(layout, change, meant, spelling)
    yield yaml_edits.spliced(layout, change, meant, spelling.wary())
