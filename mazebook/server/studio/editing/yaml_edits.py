"""Cuts and splices the text of front matter. Each function gives the new text, which its caller checks."""

import re
from dataclasses import replace
from typing import Any

from mazebook.server.studio.editing.changes import Change, value_at
from mazebook.server.studio.editing.yaml_layout import Entry, Layout, Node
from mazebook.server.studio.editing.yaml_spelling import Spelling
from mazebook.spec.front_matter import plain


def spelling_of(layout: Layout) -> Spelling:
    """Indented as the first list and the first nested mapping are."""
    spelling = Spelling()
    for entry in reversed(layout.entries.values()):
        if entry.node.is_block and isinstance(entry.name, str):
            first = entry.node.entries[0]
            indent = layout.column(first.start) - layout.column(entry.start)
            if entry.node.style == ":":
                spelling = replace(spelling, mapping_indent=indent)
            else:
                dash = layout.text[first.start : first.node.start]
                spelling = replace(
                    spelling, list_indent=indent, dash=dash if re.fullmatch("- +", dash) else "- "
                )
    return spelling


def spliced(layout: Layout, change: Change, meant: dict[str, Any], spelling: Spelling) -> str:
    # Follow the trail as far as the text spells it out: beyond that, a value is written whole.
    holder, depth = layout.top, 1
    while (entry := layout.entries.get(change.at[:depth])) and depth < len(change.at):
        is_emptied = change.op == "remove" and depth == len(change.at) - 1 and len(entry.node.entries) == 1
        if not entry.node.entries or is_emptied:
            break
        holder, depth = entry.node, depth + 1
    name, value = change.at[depth - 1], value_at(meant, change.at[:depth])
    op = change.op if depth == len(change.at) else "set"
    if op == "insert" or (op == "set" and not entry):
        return _inserted(layout, holder, name, value, spelling)
    if not entry:  # It is merged in from elsewhere.
        return layout.text
    if op == "set":
        return _replaced(layout, holder, entry, value, spelling)
    if op == "remove":
        return _removed(layout, holder, entry)
    return _moved(layout, holder, int(name), change.to)


def _replaced(layout: Layout, holder: Node, entry: Entry, value: Any, spelling: Spelling) -> str:
    text, node = layout.text, entry.node
    if holder.is_flow:
        gap = " " * (text[node.start - 1] == ":")
        return text[: node.start] + gap + spelling.flow(value, node.style) + text[node.end :]
    first, *below = spelling.value(entry.name, value, layout.column(entry.start), node.style)
    if node.is_flow and node.entries and isinstance(value, list | dict):
        first, below = spelling.flow(value), []
    gap, comments = text[entry.head_end : node.start], ""
    if "\n" in gap or (node.is_block and isinstance(entry.name, str)):  # It began on a line of its own.
        above = text[
            entry.head_end : layout.line_start(node.entries[0].start if node.is_block else node.start) - 1
        ]
        gap, comments = " ", above + ("" if node.is_block else layout.after(node.end))
    elif node.style in ("|", ">"):
        comments = re.sub(r"^[^|>]*\S+", "", layout.after(node.start))
    else:
        comments = layout.after(node.end)
    if below and isinstance(entry.name, int):  # The lines below are set for this dash.
        gap = spelling.dash[1:]
    comment, *comment_lines = comments.split("\n")
    line = ((gap or " ") + first if first else "") + comment
    rest = [*below, *comment_lines] if first else [*comment_lines, *below]
    return text[: entry.head_end] + "\n".join([line, *rest]) + text[layout.line_end(node.end) :]


def _inserted(layout: Layout, holder: Node, name: str | int, value: Any, spelling: Spelling) -> str:
    """An item at that place in a list, or a new key."""
    text, entries = layout.text, holder.entries
    if holder.is_flow:
        key = "" if isinstance(name, int) else f"{spelling.key(name, in_brackets=True)} "
        index = name if isinstance(name, int) else len(entries)
        return _inserted_in_brackets(layout, holder, index, key + spelling.flow(value))
    column = layout.column(entries[0].start) if entries else 0
    new = spelling.entry(name, value, column)
    if name == 0 and layout.before(entries[0].start).strip():
        return f"{text[: entries[0].start]}{new}\n{' ' * column}{text[entries[0].start :]}"
    if not entries:
        at = len(text)
    elif isinstance(name, int):
        at = _lines_of(layout, entries[name - 1])[1] if name else _lines_of(layout, entries[0])[0]
    else:  # A short key goes with the other short ones, above a long list such as `mazes`.
        short = [entry for entry in entries if not entry.node.is_block and "\n" not in new]
        at = _lines_of(layout, (short or entries)[-1])[1]
    return f"{text[:at]}{' ' * column}{new}\n{text[at:]}"


def _removed(layout: Layout, holder: Node, entry: Entry) -> str:
    """A key leaves all its comments behind. An item of a list takes those on its own lines along."""
    if holder.is_flow:
        return _removed_from_brackets(layout, holder, entry)
    text, start, end = layout.text, layout.line_start(entry.start), layout.line_end(entry.node.end) + 1
    comments = layout.comments_in(entry) if isinstance(entry.name, str) else []
    indent = " " * layout.column(entry.start)
    above = text[:start] + "".join(f"{indent}{comment}\n" for comment in comments)
    if not layout.before(entry.start).strip() or len(holder.entries) == 1:
        return above + text[end:]
    heir = holder.entries[1].start  # It takes over the dash.
    return above + text[end : layout.line_start(heir)] + text[start : entry.start] + text[heir:]


def _moved(layout: Layout, holder: Node, index: int, to: int) -> str:
    """An item takes its comments along, and the gaps between items stay where they are."""
    is_stacked = all(not layout.before(entry.start).strip() for entry in holder.entries)
    spans = [
        _lines_of(layout, entry) if holder.is_block and is_stacked else (entry.start, entry.node.end)
        for entry in holder.entries
    ]
    items = [layout.text[start:end] for start, end in spans]
    items.insert(to, items.pop(index))
    starts, ends = zip(*spans)
    gaps = [layout.text[end:start] for end, start in zip((0, *ends), (*starts, None))]
    return "".join(gap + item for gap, item in zip(gaps, [*items, ""]))


def _lines_of(layout: Layout, entry: Entry) -> tuple[int, int]:
    """With the comments just above it, and those below it that are indented further."""
    text, column = layout.text, layout.column(entry.start)
    start, end = layout.line_start(entry.start), layout.line_end(entry.node.end) + 1
    while start and re.match(f" {{0,{column}}}#", layout.before(start - 1)):
        start = layout.line_start(start - 1)
    while end < len(text) and re.match(f" {{{column + 1},}}#", plain(layout.after(end))):
        end = layout.line_end(end) + 1
    return start, end


def _inserted_in_brackets(layout: Layout, holder: Node, index: int, new: str) -> str:
    text, entries = layout.text, holder.entries
    if not entries:
        return text[: holder.start + 1] + new + text[holder.start + 1 :]
    neighbour = entries[min(index, len(entries) - 1)]
    indent = layout.before(neighbour.start)
    gap = " " if indent.strip() else f"\n{indent}"
    if index < len(entries):
        return f"{text[: neighbour.start]}{new},{gap}{text[neighbour.start :]}"
    end, line_end = neighbour.node.end, layout.line_end(neighbour.node.end)
    if gap == " " or holder.end <= line_end:
        return f"{text[:end]},{gap}{new}{text[end:]}"
    if _comma_between(layout, end, holder.end) is None:
        return f"{text[:end]},{text[end:line_end]}{gap}{new}{text[line_end:]}"
    return f"{text[:line_end]}{gap}{new},{text[line_end:]}"


def _removed_from_brackets(layout: Layout, holder: Node, entry: Entry) -> str:
    text, start, end = layout.text, entry.start, entry.node.end
    own_comma = _comma_between(layout, end, holder.end)
    end = end if own_comma is None else own_comma + 1
    rest = layout.after(end)
    leaves_comment = isinstance(entry.name, str) and rest.strip().startswith("#")
    if not layout.before(start).strip() and rest.strip()[:1] in ("", "#") and not leaves_comment:
        start, end = layout.line_start(start), layout.line_end(end) + 1
    elif own_comma is not None and rest.strip()[:1] not in ("", "#"):
        end += len(rest) - len(rest.lstrip())
    elif layout.before(start).strip():
        start = len(text[:start].rstrip(" "))
    if own_comma is None and len(holder.entries) > 1:
        comma = _comma_between(layout, holder.entries[-2].node.end, entry.start) or start
        return text[:comma] + text[comma + 1 : start] + text[end:]
    return text[:start] + text[end:]


def _comma_between(layout: Layout, start: int, end: int) -> int | None:
    return next((comma for comma in layout.commas if start <= comma < end), None)
