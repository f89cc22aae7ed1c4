"""Turns what was typed under Words into Markdown, and merges two versions of it."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from mazebook.faults import ContentError, Where
from mazebook.readers.markdown.blocks import MarkdownBlock, read_blocks

HARD_BREAK = "  "
"""Markdown joins two lines of a paragraph unless the first ends in this."""


def with_line_breaks(typed: str, old: str) -> str:
    """Return typed prose in which each new line of a paragraph is a line break, as in a word processor.

    Lines that the old prose had wrapped, as text editors do, stay joined.
    """
    old_lines = old.split("\n")
    wrapped = _joined_lines(old_lines)
    old_firsts = {old_lines[index] for index in wrapped}
    old_seconds = {old_lines[index + 1] for index in wrapped}
    lines = typed.split("\n")
    for index in _joined_lines(lines):
        if lines[index] not in old_firsts and lines[index + 1] not in old_seconds:
            lines[index] = lines[index].rstrip() + HARD_BREAK
    return "\n".join(lines)


def _joined_lines(lines: list[str]) -> list[int]:
    """Return the index of each line that Markdown would join to the next."""
    with suppress(ContentError):  # The build reports it.
        inner_lines = _inner_lines(read_blocks("\n".join(lines), Where(Path(), 0)))
        return [index for index in inner_lines if not lines[index].endswith((HARD_BREAK, "\\"))]
    return []


def _inner_lines(blocks: list[MarkdownBlock]) -> Iterator[int]:
    """Yield the index of every line of a paragraph but its last, however deep the paragraph lies."""
    for block in blocks:
        if block.kind == "p":
            yield from range(block.where.line, block.where.line + len(block.lines) - 1)
        yield from _inner_lines(block.children)


def merged(base: str, theirs: str, mine: str) -> str:
    """Return prose with both sides' changes to `base`. Where both changed a passage, both stay."""
    base_lines = {line.rstrip() for line in base.split("\n")}
    sides = [text.rstrip("\n").split("\n") for text in (theirs, mine)]
    their_lines, my_lines = ([line.rstrip() for line in side] for side in sides)
    matcher = SequenceMatcher(None, their_lines, my_lines, autojunk=False)
    lines: list[str] = []
    for tag, their_start, their_end, my_start, my_end in matcher.get_opcodes():
        passages = [sides[0][their_start:their_end], sides[1][my_start:my_end]]
        if tag == "equal":
            lines += passages[0]
            continue
        # A line of the base that only one side still has was changed or removed by the other.
        new = [
            [line for line in passage if not line or line.rstrip() not in base_lines] for passage in passages
        ]
        their_new, my_new = (passage if any(passage) else [] for passage in new)
        lines += [*their_new, "", *my_new] if their_new and my_new else their_new + my_new
    return "\n".join(lines) + "\n"
