"""Adds and removes the entries of a YAML list or mapping in brackets, and keeps its commas right."""

from mazebook.server.studio.editing.yaml_layout import YamlEntry, YamlLayout, YamlNode


def insert_in_brackets(layout: YamlLayout, parent: YamlNode, index: int, new: str) -> str:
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


def remove_from_brackets(layout: YamlLayout, parent: YamlNode, entry: YamlEntry) -> str:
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
