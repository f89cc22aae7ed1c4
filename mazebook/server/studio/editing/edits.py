"""Makes changes to the text of a Markdown file, and reads each result back before it is accepted."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tomlkit.exceptions import TOMLKitError

from mazebook.faults import ContentError, Where
from mazebook.forms.changes import Change, scalars_as_text, split_change, values_after
from mazebook.server.studio.editing.prose import merged, with_line_breaks
from mazebook.server.studio.editing.toml_edits import splice_toml
from mazebook.server.studio.editing.yaml_edits import spelling_of, splice_yaml
from mazebook.server.studio.editing.yaml_layout import YamlLayout
from mazebook.server.studio.refusal import Refusal
from mazebook.spec.front_matter import split_front_matter

YAML_FENCE = "---\n"
EDIT_AS_TEXT = "make this change in the file's text"


@dataclass(frozen=True)
class _FileParts:
    """A Markdown file, cut so that `opening + keys + closing + prose` is its whole text."""

    opening: str  # The fence above the front matter. It is empty if there is no front matter.
    keys: str
    closing: str
    prose: str
    values: dict[str, Any]  # What a build reads from `keys`.

    @classmethod
    def of(cls, text: str, path: Path) -> "_FileParts":
        front, prose, prose_start = split_front_matter(text, Where(path))
        if prose_start.line == 1:
            return cls("", "", "", text, {})
        lines = [f"{line}\n" for line in text.split("\n")]
        opening = "".join(lines[: front.start.line])
        keys = "".join(lines[front.start.line : prose_start.line - 2])
        return cls(opening, keys, text[len(opening + keys) : len(text) - len(prose)], prose, front.values)

    @property
    def is_toml(self) -> bool:
        return "+++" in self.opening


def apply_changes(text: str, changes: Iterable[Change], path: Path) -> str:
    """Return the text of a Markdown file after the changes. The path serves only for messages."""
    for change in changes:
        if change.op not in ("text", "prose"):
            for small_change in split_change(_FileParts.of(text, path).values, change):
                text = _change_front_matter(text, small_change, path)
        elif isinstance(change.value, str):
            text = (
                change.value if change.op == "text" else _replace_prose(text, change.value, change.base, path)
            )
        else:
            raise Refusal("the request is not understood (text is missing); load the page again")
    return text


def set_keys(text: str, keys: Mapping[str, Any], path: Path) -> str:
    """Return the text of a Markdown file with these top-level keys set in its front matter."""
    return apply_changes(
        text, (Change(op="set", at=(key,), value=value) for key, value in keys.items()), path
    )


def line_spans(text: str, path: Path) -> list[dict[str, Any]]:
    """Return the trail (`at`) of each value in the front matter, and its `first` and `last` line numbers."""
    parts = _FileParts.of(text, path)
    first_lines = split_front_matter(text, Where(path)).front.lines
    last_lines = dict(first_lines)
    if not parts.is_toml:
        layout = YamlLayout(parts.keys, parts.values)
        top_line = parts.opening.count("\n") + 1
        last_lines |= {at: top_line + layout.row(entry.node.end) for at, entry in layout.entries.items()}
    return [
        {"at": at, "first": first, "last": max(first, last_lines[at])}
        for at, first in first_lines.items()
        if at
    ]


def _replace_prose(text: str, typed: str, base: str | None, path: Path) -> str:
    parts = _FileParts.of(text, path)
    if base is None:
        prose = with_line_breaks(typed, parts.prose)
    else:
        prose = merged(base, parts.prose, with_line_breaks(typed, base))
    if parts.opening:
        closing = parts.closing.removesuffix("\n") + "\n" if prose else parts.closing
        return parts.opening + parts.keys + closing + prose
    with suppress(ContentError):
        if not _FileParts.of(prose, path).opening:
            return prose
    # Without empty front matter above it, the first line of this prose would be taken for front matter.
    return YAML_FENCE + YAML_FENCE + prose


def _change_front_matter(text: str, change: Change, path: Path) -> str:
    """Return the first splice of the text that reads back as the change meant. Refuse if there is none."""
    parts = _FileParts.of(text, path)
    meant = values_after(parts.values, change)
    if scalars_as_text(meant) == scalars_as_text(parts.values):
        return text
    for keys in _possible_splices(parts, change, meant):
        new_text = (parts.opening or YAML_FENCE) + keys + (parts.closing or YAML_FENCE) + parts.prose
        with suppress(ContentError):
            read_back = _FileParts.of(new_text, path)
            if scalars_as_text(read_back.values) == scalars_as_text(meant) and read_back.prose == parts.prose:
                return new_text
    name = next((step for step in reversed(change.at) if isinstance(step, str)), "this")
    if not parts.is_toml and YamlLayout(parts.keys, parts.values).has_aliases:
        raise Refusal(f"`{name}` is shared with another place by & and *; {EDIT_AS_TEXT}", 422)
    raise Refusal(f"`{name}` cannot be written here without changing something else; {EDIT_AS_TEXT}", 422)


def _possible_splices(parts: _FileParts, change: Change, meant: dict[str, Any]) -> Iterator[str]:
    """Yield the text of the front matter with the change made, in the most natural spelling first."""
    if parts.is_toml:
        with suppress(TOMLKitError, ValueError):
            yield splice_toml(parts.keys, change, meant)
    else:
        layout = YamlLayout(parts.keys, parts.values)
        yield splice_yaml(layout, change, meant, spelling_of(layout))
        yield splice_yaml(layout, change, meant, spelling_of(layout, quotes_all_text=True))
