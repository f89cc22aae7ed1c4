"""Parts Markdown into blocks, a line at a time, by CommonMark's rules.

The `markdown` package wants a blank line round every block and four spaces for every level, which is not how
people type. So the structure is found here, and only what stands inside a block is left to it.
"""

import re
from dataclasses import dataclass, field

from mazebook.faults import Where, refusal

MAX_NESTING = 20
QUOTE = re.compile(r" {0,3}> ?")
ITEM = re.compile(r"( {0,3}([-*+]|[0-9]{1,9}[.)]))(?:[ \xa0]{1,4}(?=\S)| |$)")
PASTED_ITEM = re.compile(r" *(•|[◦▪●‣⁃\uf020-\uf0ff](?=\s)|[·§o○■➢](?= {3}))\s*(?=[^\s•◦▪●○])")
"""A word processor's bullet. Word's are private characters; a sign with other uses needs the tab after it."""
NOTE = re.compile(r" {0,3}\[\^([^\]]+)\]: *")
FENCE = re.compile(r"( {0,3})(`{3,}+(?!.*`)|~{3,})\s*(\S*).*")
HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \xa0](.*))?")
UNDERLINE = re.compile(r" {0,3}(=+|-+) *")
RULE = re.compile(r" {0,3}([-*_])(?: *+\1){2,}+ *")
TABLE_RULE = re.compile(r" {0,3}(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*+\|? *")


@dataclass
class Block:
    kind: str  # Its HTML tag, or `fence`, `note` or `body`.
    where: Where
    marker: str = ""  # An item's bullet or number, a note's name, or a fence's opening line.
    indent: int = 0  # Of what an item or a note holds.
    lines: list[str] = field(default_factory=list)
    children: list["Block"] = field(default_factory=list)
    follows_blank: bool = False
    is_pasted: bool = False  # Whether it is an item with a word processor's bullet.

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def within(self, line: str) -> str | None:
        """The line without this container's mark or indent. None if it lacks that."""
        if self.kind == "blockquote":
            return line[quote.end() :] if (quote := QUOTE.match(line)) else None
        if not line.strip():
            return line[self.indent :] if self.children or self.kind != "li" else None
        pasted = PASTED_ITEM.match(line)
        if pasted and self.is_pasted:
            # A pasted list has no indents, and shows its levels by its bullets.
            return None if pasted[1] == self.marker else line
        if not line[: self.indent].strip():
            return line[self.indent :]
        # GitHub wants three spaces below `1.`, but whoever types two means a list inside it.
        is_nearly = self.kind == "li" and not line[: self.indent - 1].strip() and self.marker[0].isdigit()
        return line.lstrip() if is_nearly and self.indent == 3 and ITEM.match(line.lstrip()) else None


def read_blocks(text: str, start: Where) -> list[Block]:
    reader = _Reader([Block("body", start)])
    lines = enumerate(text.expandtabs(4).split("\n"), start.line)
    for number, line in lines:
        where = start._replace(line=number)
        if re.match(" {0,3}<!--", line) and not reader.is_in("fence"):
            while "-->" not in line:
                if not (following := next(lines, None)):
                    raise refusal(where, "the comment is never closed; end it with -->")
                line = following[1]
            line = line.partition("-->")[2].lstrip()
        reader.read(line, where)
    is_quoted = any(block.kind == "blockquote" for block in reader.containers)
    if reader.leaf and reader.is_in("fence") and not is_quoted:
        remedy = f"add a line with {fence_of(reader.leaf)[2]} after it"
        raise refusal(reader.leaf.where, f"the block is never closed; {remedy}")
    return reader.containers[0].children


def fence_of(block: Block) -> re.Match[str]:
    """Its indent, its signs and its language."""
    fence = FENCE.fullmatch(block.marker)
    assert fence
    return fence


@dataclass
class _Reader:
    containers: list[Block]  # The body, and each quotation, item or note that is open inside it.
    leaf: Block | None = None  # The paragraph, table or code that the next line may continue.
    blank_depth: int = 0  # Containers from this depth have just had a blank line. 0 if there was none.

    def is_in(self, kind: str) -> bool:
        return self.leaf is not None and self.leaf.kind == kind

    def read(self, line: str, where: Where) -> None:
        depth = 1
        for container in self.containers[1:]:
            if (inner := container.within(line)) is None:
                break
            line, depth = inner, depth + 1
        if self.leaf and self.is_in("fence"):
            if not self.leaves_fence(line, depth):
                self.continue_fence(self.leaf, line)
                return
            self.leaf = None
        opened = False
        while found := self.container_at(line, where, depth):
            if depth > MAX_NESTING:
                raise refusal(where, f"lists or quotations nest more than {MAX_NESTING} deep; flatten them")
            self.add(found[0], depth)
            self.containers.append(found[0])
            line, depth, opened = line[found[1] :], depth + 1, True
        if line.strip():
            self.read_leaf(line, where, depth)
        elif not opened:
            self.read_blank(line, depth)

    def leaves_fence(self, line: str, depth: int) -> bool:
        """Whether the line ends the quotation that holds the code, or starts the next item of its list."""
        left = self.containers[depth:]
        item = ITEM.match(line)
        is_next_item = bool(left and item and item[2][-1] == left[0].marker[-1:])
        return is_next_item or any(block.kind == "blockquote" for block in left)

    def continue_fence(self, block: Block, line: str) -> None:
        indent, signs, _ = fence_of(block).groups()
        if line.strip().startswith(signs) and not line.strip().strip(signs[0]):
            self.leaf = None
        else:
            block.lines.append(re.sub(f"^ {{0,{len(indent)}}}", "", line))

    def container_at(self, line: str, where: Where, depth: int) -> tuple[Block, int] | None:
        """The container that the line opens, and the width of its mark."""
        if quote := QUOTE.match(line):
            return Block("blockquote", where), quote.end()
        if note := NOTE.match(line):
            return Block("note", where, note[1], 4), note.end()
        pasted = PASTED_ITEM.match(line)
        # Indented, it is code, unless a tab follows the bullet.
        if pasted and (not line.startswith("    ") or pasted[0].endswith("  ")):
            return Block("li", where, pasted[1], pasted.end(), is_pasted=True), pasted.end()
        if RULE.fullmatch(line) or not (item := ITEM.match(line)):
            return None
        is_empty = not line[item.end() :].strip()
        # A sentence that happens to wrap before "1984." starts no list.
        is_unlikely = is_empty or item[2][:-1] not in ("", "1")
        if is_unlikely and self.is_in("p") and depth == len(self.containers):
            return None
        return Block("li", where, item[2], item.end(1) + 1 if is_empty else item.end()), item.end()

    def read_blank(self, line: str, depth: int) -> None:
        if self.leaf and self.is_in("pre") and depth == len(self.containers):
            self.leaf.lines.append(line[4:])
        else:
            self.leaf = None
        del self.containers[depth:]
        quotes = (index for index, block in enumerate(self.containers, 1) if block.kind == "blockquote")
        self.blank_depth = max(quotes, default=1)

    def read_leaf(self, line: str, where: Where, depth: int) -> None:
        leaf = self.leaf if depth == len(self.containers) else None
        paragraph = leaf if self.is_in("p") else None
        plain = line.replace("\xa0", " ")
        if paragraph and (underline := UNDERLINE.fullmatch(plain)):
            paragraph.kind, self.leaf = "h1" if "=" in underline[1] else "h2", None
        elif paragraph and TABLE_RULE.fullmatch(plain) and _columns(line) == _columns(paragraph.lines[-1]):
            self.leaf = self.add(Block("table", where, lines=[paragraph.lines.pop(), plain]), depth)
        elif FENCE.fullmatch(line):
            self.leaf = self.add(Block("fence", where, line), depth)
        elif heading := HEADING.fullmatch(line):
            words = re.sub("(^| )#+$", "", (heading[2] or "").strip())
            self.add(Block(f"h{len(heading[1])}", where, lines=[words]), depth)
        elif RULE.fullmatch(plain):
            self.add(Block("hr", where), depth)
        elif self.leaf and self.is_in("p"):  # A paragraph runs on even without its containers' marks.
            self.leaf.lines.append(line.lstrip(" "))
        else:
            kind, line = ("pre", line[4:]) if line.startswith("    ") else ("p", line.lstrip(" "))
            if not leaf or (leaf.kind == "pre") != (kind == "pre"):
                leaf = self.leaf = self.add(Block(kind, where), depth)
            leaf.lines.append(line)
            self.blank_depth = 0

    def add(self, block: Block, depth: int) -> Block:
        del self.containers[depth:]
        self.containers[-1].children.append(block)
        block.follows_blank = 0 < self.blank_depth <= depth
        self.leaf, self.blank_depth = None, 0
        return block


def _columns(row: str) -> int:
    """0 for a line that is no row of a table."""
    cells = re.split(r"(?<!\\)\|", row.strip())
    return len(cells) - (not cells[0]) - (not cells[-1]) if len(cells) > 1 else 0
