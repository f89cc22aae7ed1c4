"""Splits Markdown into blocks, a line at a time, by CommonMark's rules.

The `markdown` package wants a blank line round every block and four spaces for every level, which is not how
people type. So the structure is found here, and only what stands inside a block is left to it.
"""

import re
from dataclasses import dataclass, field
from typing import cast

from mazebook.faults import Where, refusal

MAX_NESTING = 20
QUOTE = re.compile(r" {0,3}> ?")
ITEM = re.compile(r"( {0,3}([-*+]|[0-9]{1,9}[.)]))(?:[ \xa0]{1,4}(?=\S)| |$)")
PASTED_ITEM = re.compile(r" *(•|[◦▪●‣⁃\uf020-\uf0ff](?=\s)|[·§o○■➢](?= {3}))\s*(?=[^\s•◦▪●○])")
"""This matches a word processor's bullet. Word's own are private characters.

A sign that has other uses counts only with the tab after it.
"""
FOOTNOTE = re.compile(r" {0,3}\[\^([^\]]+)\]: *")
FENCE = re.compile(r"(?P<indent> {0,3})(?P<signs>`{3,}+(?!.*`)|~{3,})\s*(?P<language>\S*).*")
HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \xa0](.*))?")
UNDERLINE = re.compile(r" {0,3}(=+|-+) *")
RULE = re.compile(r" {0,3}([-*_])(?: *+\1){2,}+ *")
TABLE_RULE = re.compile(r" {0,3}(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*+\|? *")


@dataclass
class MarkdownBlock:
    """One block of Markdown: a paragraph, a heading, a table or code, or a container of other blocks."""

    kind: str  # Its HTML tag, or `fence`, `note` or `body`.
    where: Where
    marker: str = ""  # An item's bullet or number, a note's name, or a fence's opening line.
    indent: int = 0  # How far the contents of an item or a note are indented.
    lines: list[str] = field(default_factory=list)
    children: list["MarkdownBlock"] = field(default_factory=list)
    follows_blank: bool = False
    is_pasted: bool = False  # Whether it is an item with a word processor's bullet.

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def language(self) -> str:
        """The word after the opening signs of a fence, or "" for any other block."""
        return _fence_of(self)["language"] if self.kind == "fence" else ""

    @property
    def is_maze(self) -> bool:
        """Whether this is a `maze` block, whose text holds the keys of a figure."""
        return self.language.lower() == "maze"

    def strip_prefix(self, line: str) -> str | None:
        """Return a line without this container's mark or indent, or None if it lies outside."""
        if self.kind == "blockquote":
            quote = QUOTE.match(line)
            return line[quote.end() :] if quote else None
        if not line.strip():
            return line[self.indent :] if self.children or self.kind != "li" else None
        pasted = PASTED_ITEM.match(line)
        if pasted and self.is_pasted:
            # A pasted list has no indents, and shows its levels by its bullets.
            return None if pasted[1] == self.marker else line
        if not line[: self.indent].strip():
            return line[self.indent :]
        # GitHub wants three spaces below `1.`, but whoever types two means a list inside it.
        is_one_short = self.kind == "li" and not line[: self.indent - 1].strip() and self.marker[0].isdigit()
        return line.lstrip() if is_one_short and self.indent == 3 and ITEM.match(line.lstrip()) else None


def read_blocks(text: str, start: Where) -> list[MarkdownBlock]:
    """Return the top-level blocks of a text whose first line is at `start`. HTML comments are skipped."""
    reader = _BlockReader([MarkdownBlock("body", start)])
    lines = enumerate(text.expandtabs(4).split("\n"), start.line)
    for number, line in lines:
        where = start._replace(line=number)
        if re.match(" {0,3}<!--", line) and not reader.is_in("fence"):
            while "-->" not in line:
                try:
                    _, line = next(lines)
                except StopIteration:
                    raise refusal(where, "the comment is never closed; end it with -->") from None
            line = line.partition("-->")[2].lstrip()
        reader.read(line, where)
    is_quoted = any(block.kind == "blockquote" for block in reader.containers)
    if reader.leaf and reader.is_in("fence") and not is_quoted:
        raise refusal(
            reader.leaf.where,
            f"the block is never closed; add a line with {_fence_of(reader.leaf)['signs']} after it",
        )
    return reader.containers[0].children


def _fence_of(block: MarkdownBlock) -> re.Match[str]:
    """Return the match of a code fence's first line. Its groups are the indent, signs and language."""
    return cast(re.Match[str], FENCE.fullmatch(block.marker))


@dataclass
class _BlockReader:
    """The blocks that are still open while a text is read. A *depth* is a count of `containers`."""

    containers: list[MarkdownBlock]  # The body, and each quotation, item or note that is open inside it.
    leaf: MarkdownBlock | None = None  # The paragraph, table or code that the next line may continue.
    blank_depth: int = 0  # Containers from this depth have just had a blank line. 0 if there was none.

    def is_in(self, kind: str) -> bool:
        return self.leaf is not None and self.leaf.kind == kind

    def read(self, line: str, where: Where) -> None:
        """Add one line: continue the containers that it is inside, open any new ones, and place the rest."""
        depth = 1
        for container in self.containers[1:]:
            inner = container.strip_prefix(line)
            if inner is None:
                break
            line = inner
            depth += 1
        if self.leaf and self.is_in("fence"):
            if not self.leaves_fence(line, depth):
                self.continue_fence(self.leaf, line)
                return
            self.leaf = None
        continued_depth = depth
        while found := self.opened_container(line, where, depth):
            if depth > MAX_NESTING:
                raise refusal(where, f"lists or quotations nest more than {MAX_NESTING} deep; flatten them")
            container, line = found
            self.containers.append(self.add(container, depth))
            depth += 1
        if line.strip():
            self.read_leaf(line, where, depth)
        elif depth == continued_depth:
            self.read_blank(line, depth)

    def leaves_fence(self, line: str, depth: int) -> bool:
        """Return whether a line ends the quotation round the code, or starts the next item of its list."""
        left = self.containers[depth:]
        item = ITEM.match(line)
        is_next_item = bool(left and item and item[2][-1] == left[0].marker[-1:])
        return is_next_item or any(block.kind == "blockquote" for block in left)

    def continue_fence(self, block: MarkdownBlock, line: str) -> None:
        indent, signs, _ = _fence_of(block).groups()
        if line.strip().startswith(signs) and not line.strip().strip(signs[0]):
            self.leaf = None
        else:
            block.lines.append(re.sub(f"^ {{0,{len(indent)}}}", "", line))

    def opened_container(self, line: str, where: Where, depth: int) -> tuple[MarkdownBlock, str] | None:
        """Return the container that a line opens and the rest of the line, or None if it opens none."""
        if quote := QUOTE.match(line):
            return MarkdownBlock("blockquote", where), line[quote.end() :]
        if note := FOOTNOTE.match(line):
            return MarkdownBlock("note", where, note[1], 4), line[note.end() :]
        pasted = PASTED_ITEM.match(line)
        # Indented, it is code, unless a tab follows the bullet.
        if pasted and (not line.startswith("    ") or pasted[0].endswith("  ")):
            return MarkdownBlock("li", where, pasted[1], pasted.end(), is_pasted=True), line[pasted.end() :]
        item = ITEM.match(line)
        if not item or RULE.fullmatch(line):
            return None
        is_empty = not line[item.end() :].strip()
        # A sentence that happens to wrap before "1984." starts no list.
        is_unlikely = is_empty or item[2][:-1] not in ("", "1")
        if is_unlikely and self.is_in("p") and depth == len(self.containers):
            return None
        return (
            MarkdownBlock("li", where, item[2], item.end(1) + 1 if is_empty else item.end()),
            line[item.end() :],
        )

    def read_blank(self, line: str, depth: int) -> None:
        if self.leaf and self.is_in("pre") and depth == len(self.containers):
            self.leaf.lines.append(line[4:])
        else:
            self.leaf = None
        del self.containers[depth:]
        self.blank_depth = max(
            (index for index, block in enumerate(self.containers, 1) if block.kind == "blockquote"), default=1
        )

    def read_leaf(self, line: str, where: Where, depth: int) -> None:
        """Add a line of text to the open paragraph, table or code, or start a new block with it."""
        leaf = self.leaf if depth == len(self.containers) else None
        paragraph = leaf if self.is_in("p") else None
        plain = line.replace("\xa0", " ")
        if paragraph and UNDERLINE.fullmatch(plain):
            paragraph.kind = "h1" if "=" in plain else "h2"
            self.leaf = None
        elif (
            paragraph
            and TABLE_RULE.fullmatch(plain)
            and _count_columns(line) == _count_columns(paragraph.lines[-1])
        ):
            self.leaf = self.add(MarkdownBlock("table", where, lines=[paragraph.lines.pop(), plain]), depth)
        elif FENCE.fullmatch(line):
            self.leaf = self.add(MarkdownBlock("fence", where, line), depth)
        elif heading := HEADING.fullmatch(line):
            words = re.sub("(^| )#+$", "", (heading[2] or "").strip())
            self.add(MarkdownBlock(f"h{len(heading[1])}", where, lines=[words]), depth)
        elif RULE.fullmatch(plain):
            self.add(MarkdownBlock("hr", where), depth)
        elif self.leaf and self.is_in("p"):  # A paragraph runs on even without its containers' marks.
            self.leaf.lines.append(line.lstrip(" "))
        else:
            is_code = line.startswith("    ")
            if not leaf or (leaf.kind == "pre") != is_code:
                leaf = self.leaf = self.add(MarkdownBlock("pre" if is_code else "p", where), depth)
            leaf.lines.append(line[4:] if is_code else line.lstrip(" "))
            self.blank_depth = 0

    def add(self, block: MarkdownBlock, depth: int) -> MarkdownBlock:
        """Close every container deeper than `depth`, and add a block to the innermost one that is left."""
        del self.containers[depth:]
        self.containers[-1].children.append(block)
        block.follows_blank = 0 < self.blank_depth <= depth
        self.leaf = None
        self.blank_depth = 0
        return block


def _count_columns(row: str) -> int:
    """Return the number of cells in a table's row, or 0 for a line that is no such row."""
    cells = re.split(r"(?<!\\)\|", row.strip())
    return len(cells) - (not cells[0]) - (not cells[-1]) if len(cells) > 1 else 0
