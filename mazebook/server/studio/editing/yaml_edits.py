"""Makes a change to front matter in YAML, by cutting and splicing its text.

Every function returns the whole new text. A list or a mapping is in block style, with each entry on lines of
its own, or in flow style, between brackets.
"""

import re
from typing import Any

from mazebook.forms.changes import Change, value_at
from mazebook.forms.yaml_spelling import YamlSpelling
from mazebook.server.studio.editing.yaml_layout import YamlEntry, YamlLayout, YamlNode
from mazebook.spec.front_matter import with_plain_spaces


def spelling_of(layout: YamlLayout, *, quotes_all_text: bool = False) -> YamlSpelling:
    """Return the spelling that indents like the first list and the first nested mapping of a text."""
    spelling = YamlSpelling(quotes_all_text=quotes_all_text)
    for entry in reversed(layout.entries.values()):
        if entry.node.is_block and isinstance(entry.name, str):
            first = entry.node.entries[0]
            indent = layout.column(first.start) - layout.column(entry.start)
            if entry.node.style == ":":
                spelling.mapping_indent = indent
            else:
                dash = layout.text[first.start : first.node.start]
                spelling.dash = dash if re.fullmatch("- +", dash) else "- "
                spelling.list_indent = indent
    return spelling


def splice_yaml(layout: YamlLayout, change: Change, meant: dict[str, Any], spelling: YamlSpelling) -> str:
    """Return the YAML text with the change made. The caller checks that it reads as the values `meant`."""
    trail = change.at[: _depth_to_edit(layout, change)]
    parent = layout.entries[trail[:-1]].node if trail[:-1] else layout.top
    entry = layout.entries.get(trail)
    op = change.op if trail == change.at else "set"
    if op == "insert" or (op == "set" and not entry):
        return _insert(layout, parent, trail[-1], value_at(meant, trail), spelling)
    if not entry:  # The key is merged in from elsewhere by `<<`, so it has no text here.
        return layout.text
    if op == "set":
        return _replace(layout, parent, entry, value_at(meant, trail), spelling)
    if op == "remove":
        return _remove(layout, parent, entry)
    return _move(layout, parent, int(trail[-1]), change.to)


def _depth_to_edit(layout: YamlLayout, change: Change) -> int:
    """Return how many steps of the change's trail to follow in the text. The value there is written whole.

    The trail is cut short where the text spells out no entries, and where the last entry is to be removed.
    """
    for depth in range(1, len(change.at)):
        entry = layout.entries.get(change.at[:depth])
        is_removed_from = change.op == "remove" and depth == len(change.at) - 1
        if not entry or not entry.node.entries or (is_removed_from and len(entry.node.entries) == 1):
            return depth
    return len(change.at)


def _replace(
    layout: YamlLayout, parent: YamlNode, entry: YamlEntry, value: Any, spelling: YamlSpelling
) -> str:
    """Return the text with a new value for an entry. The old value's quotes and comments are kept."""
    node = entry.node
    if parent.is_flow:
        gap = " " if layout.text[node.start - 1] == ":" else ""
        return layout.text[: node.start] + gap + spelling.flow(value, node.style) + layout.text[node.end :]
    first, *below = spelling.value_lines(entry.name, value, layout.column(entry.start), node.style)
    if node.is_flow and node.entries and isinstance(value, list | dict):
        first, below = spelling.flow(value), []  # What was in brackets stays in brackets.
    gap, comments = _gap_and_comments(layout, entry)
    if below and isinstance(entry.name, int):  # The lines below are indented to suit the spelling's dash.
        gap = spelling.dash[1:]
    comment, *comment_lines = comments.split("\n")
    lines = [gap + first + comment, *below, *comment_lines] if first else [comment, *comment_lines, *below]
    return layout.text[: entry.head_end] + "\n".join(lines) + layout.text[layout.line_end(node.end) :]


def _gap_and_comments(layout: YamlLayout, entry: YamlEntry) -> tuple[str, str]:
    """Return the spaces to put before an entry's new value, and the comments to keep from its old one."""
    node = entry.node
    gap = layout.text[entry.head_end : node.start] or " "
    if "\n" in gap or (node.is_block and isinstance(entry.name, str)):
        # The value began on a line of its own.
        value_start = node.entries[0].start if node.is_block else node.start
        above = layout.text[entry.head_end : layout.line_start(value_start) - 1]
        return " ", above if node.is_block else above + layout.text_after(node.end)
    if node.is_block_text:  # Its comment follows the `|` or `>`.
        return gap, re.sub(r"^[^|>]*\S+", "", layout.text_after(node.start))
    return gap, layout.text_after(node.end)


def _insert(layout: YamlLayout, parent: YamlNode, name: str | int, value: Any, spelling: YamlSpelling) -> str:
    """Return the text with a new key in a mapping, or with a new item at the index `name` in a list."""
    text = layout.text
    entries = parent.entries
    if parent.is_flow and isinstance(name, int):
        return _insert_in_brackets(layout, parent, name, spelling.flow(value))
    if parent.is_flow:
        return _insert_in_brackets(layout, parent, len(entries), spelling.flow_pair(str(name), value))
    column = layout.column(entries[0].start) if entries else 0
    new = spelling.entry(name, value, column)
    if name == 0 and not layout.begins_line(entries[0].start):
        return f"{text[: entries[0].start]}{new}\n{' ' * column}{text[entries[0].start :]}"
    if not entries:
        at = len(text)
    elif isinstance(name, int):
        at = (
            _span_with_comments(layout, entries[name - 1])[1]
            if name
            else _span_with_comments(layout, entries[0])[0]
        )
    else:  # A short key goes with the other short ones, above a long list such as `mazes`.
        short = [entry for entry in entries if not entry.node.is_block and "\n" not in new]
        _, at = _span_with_comments(layout, (short or entries)[-1])
    return f"{text[:at]}{' ' * column}{new}\n{text[at:]}"


def _remove(layout: YamlLayout, parent: YamlNode, entry: YamlEntry) -> str:
    """Return the text without an entry. A key's comments stay, and those of a list's item go with it."""
    if parent.is_flow:
        return _remove_from_brackets(layout, parent, entry)
    text = layout.text
    start, end = layout.line_start(entry.start), layout.line_end(entry.node.end) + 1
    comments = layout.comments_in(entry) if isinstance(entry.name, str) else []
    above = text[:start] + "".join(f"{' ' * layout.column(entry.start)}{comment}\n" for comment in comments)
    if layout.begins_line(entry.start) or len(parent.entries) == 1:
        return above + text[end:]
    # The entry shares its line with a dash, which the next entry takes over.
    next_start = parent.entries[1].start
    return above + text[end : layout.line_start(next_start)] + text[start : entry.start] + text[next_start:]


def _move(layout: YamlLayout, parent: YamlNode, index: int, to: int) -> str:
    """Return the text with a list's item moved. Its comments go along, and the gaps between items stay."""
    has_own_lines = parent.is_block and all(layout.begins_line(entry.start) for entry in parent.entries)
    spans = [
        _span_with_comments(layout, entry) if has_own_lines else (entry.start, entry.node.end)
        for entry in parent.entries
    ]
    items = [layout.text[start:end] for start, end in spans]
    items.insert(to, items.pop(index))
    starts, ends = zip(*spans)
    gaps = [layout.text[end:start] for end, start in zip((0, *ends), (*starts, None))]
    return "".join(gap + item for gap, item in zip(gaps, [*items, ""]))


def _span_with_comments(layout: YamlLayout, entry: YamlEntry) -> tuple[int, int]:
    """Return the start and the end of an entry's whole lines, with the lines of comment that belong to it.

    Those are the comments just above the entry, and the comments below it that are indented further.
    """
    column = layout.column(entry.start)
    start, end = layout.line_start(entry.start), layout.line_end(entry.node.end) + 1
    while start and re.match(f" {{0,{column}}}#", layout.text_before(start - 1)):
        start = layout.line_start(start - 1)
    while end < len(layout.text) and re.match(
        f" {{{column + 1},}}#", with_plain_spaces(layout.text_after(end))
    ):
        end = layout.line_end(end) + 1
    return start, end


def _insert_in_brackets(layout: YamlLayout, parent: YamlNode, index: int, new: str) -> str:
    """Return the whole text with a new entry at an index. It gets its own line if its neighbour has one."""
    text = layout.text
    if not parent.entries:
        return text[: parent.start + 1] + new + text[parent.start + 1 :]
    neighbour = parent.entries[min(index, len(parent.entries) - 1)]
    gap = f"\n{layout.text_before(neighbour.start)}" if layout.begins_line(neighbour.start) else " "
    if index < len(parent.entries):
        return f"{text[: neighbour.start]}{new},{gap}{text[neighbour.start :]}"
    end = neighbour.node.end
    line_end = layout.line_end(end)
    if gap == " " or parent.end <= line_end:
        return f"{text[:end]},{gap}{new}{text[end:]}"
    # The last entry keeps any comment on its line. If it had a comma after it, the new one gets one too.
    if _comma_between(layout, end, parent.end) is None:
        return f"{text[:end]},{text[end:line_end]}{gap}{new}{text[line_end:]}"
    return f"{text[:line_end]}{gap}{new},{text[line_end:]}"


def _remove_from_brackets(layout: YamlLayout, parent: YamlNode, entry: YamlEntry) -> str:
    """Return the whole text without an entry and one comma. A key's comment stays, and an item's goes."""
    text = layout.text
    own_comma = _comma_between(layout, entry.node.end, parent.end)
    start = entry.start
    end = entry.node.end if own_comma is None else own_comma + 1
    rest = layout.text_after(end).lstrip()
    ends_line = not rest or rest.startswith("#")
    if layout.begins_line(start) and ends_line and not (rest and isinstance(entry.name, str)):
        start, end = layout.line_start(start), layout.line_end(end) + 1
    elif own_comma is not None and not ends_line:
        end = layout.line_end(end) - len(rest)  # The spaces after the comma go too.
    elif not layout.begins_line(start):
        start = len(text[:start].rstrip(" "))
    if own_comma is None and len(parent.entries) > 1:  # It is the last entry, so the comma before it goes.
        comma = _comma_between(layout, parent.entries[-2].node.end, entry.start) or start
        return text[:comma] + text[comma + 1 : start] + text[end:]
    return text[:start] + text[end:]


def _comma_between(layout: YamlLayout, start: int, end: int) -> int | None:
    """Return the offset of the first comma that separates entries between two offsets, if there is one."""
    return next((comma for comma in layout.commas if start <= comma < end), None)
