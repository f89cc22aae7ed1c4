"""Turns Markdown into HTML: our blocks, filled by the `markdown` package."""

import re
from collections.abc import Callable
from html import escape
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor, ReferenceProcessor
from markdown.extensions.footnotes import FootnoteExtension
from markdown.extensions.tables import TableProcessor
from markdown.extensions.toc import TocExtension, slugify_unicode
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from mazebook.faults import Where, refusal
from mazebook.readers.markdown.blocks import MAX_NESTING, Block, fence_of, read_blocks
from mazebook.readers.markdown.inlines import add_inlines

ANCHOR = re.compile(r"(?<!\\)\{:? ?#([^\s{}]++)[^{}]*+\}\s*$")
"""The name by which links lead to a heading, as Google Docs, Pandoc and Jekyll write it."""
Figure = Callable[[str, Where], str]
"""From the keys in a `maze` block to the text that stands for it."""


def html_of(text: str, start: Where, figure: Figure) -> str:
    notes = FootnoteExtension(BACKLINK_TEXT="↑", BACKLINK_TITLE="%d", SEPARATOR="-")
    headings = TocExtension(slugify=slugify_unicode, marker="")
    converter = Markdown(extensions=[notes, headings], output_format="html")
    converter.preprocessors.deregister("html_block")
    builder = _Builder(converter, notes, start, figure)
    converter.parser.blockprocessors.register(builder, "blocks", 1000)
    # Its priority puts it after `inline`.
    converter.treeprocessors.register(_EmphasisLimit(builder.origins), "emphasis_limit", 19)
    add_inlines(converter)
    try:
        return converter.convert(text)
    except RecursionError:
        raise refusal(start, f"marks in the text nest more than {MAX_NESTING} deep; remove some") from None


class _Builder(BlockProcessor):
    """Takes the whole text, ahead of the package's own block processors."""

    def __init__(self, converter: Markdown, notes: FootnoteExtension, start: Where, figure: Figure) -> None:
        super().__init__(converter.parser)
        self.footnotes, self.start, self.figure = notes, start, figure
        self.tables = TableProcessor(converter.parser, {"use_align_attribute": False})
        self.notes: dict[str, Element] = {}
        self.origins: dict[Element, Where] = {}

    def test(self, parent: Element, block: str) -> bool:
        return True

    def run(self, parent: Element, blocks: list[str]) -> None:
        text = "\n\n".join(blocks)
        blocks.clear()
        if parent is self.parser.root:
            self.fill(parent, read_blocks(text, self.start))
        else:  # The package asks for a footnote, by the name that we gave as its text.
            parent.extend(self.notes[text])

    def fill(self, parent: Element, blocks: list[Block], *, is_tight: bool = False) -> None:
        for sign, run in groupby(blocks, _list_sign):
            if sign:
                self.add_list(parent, list(run))
                continue
            for block in run:
                self.add(parent, block, is_tight)

    def add_list(self, parent: Element, items: list[Block]) -> None:
        first = items[0].marker[:-1]
        element = SubElement(parent, "ol" if first else "ul")
        if first and int(first) != 1:
            element.set("start", str(int(first)))
        inner = (b for item in items for a, b in pairwise(item.children) if not _share_a_list(a, b))
        is_tight = not any(block.follows_blank for block in (*items[1:], *inner))
        for item in items:
            self.fill(entry := SubElement(element, "li"), item.children, is_tight=is_tight)
            _add_tick_box(entry)

    def add(self, parent: Element, block: Block, is_tight: bool) -> None:
        if block.kind == "note":
            self.fill(note := Element("div"), block.children)
            self.notes[block.marker] = note
            self.footnotes.setFootnote(block.marker, block.marker)
        elif block.kind == "blockquote":
            self.fill(SubElement(parent, "blockquote"), block.children)
        elif block.kind in ("fence", "pre"):
            self.add_code(parent, block)
        else:
            self.add_words(parent, block, is_tight)
            self.origins.setdefault(parent if is_tight or not len(parent) else parent[-1], block.where)

    def add_code(self, parent: Element, block: Block) -> None:
        language = fence_of(block)[3] if block.kind == "fence" else ""
        if language.lower() == "maze":
            SubElement(parent, "p").text = self.figure(block.text, block.where)
            return
        code = SubElement(SubElement(parent, "pre"), "code")
        code.text = AtomicString(escape(block.text.rstrip("\n") + "\n", quote=False))
        if language:
            code.set("class", f"language-{language}")

    def add_words(self, parent: Element, block: Block, is_tight: bool) -> None:
        text = block.text
        if block.kind == "table" and self.tables.test(parent, "\n".join(block.lines[:2])):
            self.tables.run(parent, [text])
        elif block.kind not in ("p", "table"):
            # The title is the page's one h1.
            element = SubElement(parent, "h2" if block.kind == "h1" else block.kind)
            element.text = ANCHOR.sub("", text).strip()
            if anchor := ANCHOR.search(text):
                element.set("id", anchor[1].replace("\\", ""))
        elif text := ReferenceProcessor.RE.sub(self.define_link, text).strip():
            if not is_tight:
                SubElement(parent, "p").text = text
            elif len(parent):
                parent[-1].tail = text
            else:
                parent.text = text

    def define_link(self, match: re.Match[str]) -> str:
        """Notes a line such as `[name]: address "title"`, which then shows nothing."""
        address, title = match[2].strip("<>"), match[5] or match[6]
        self.parser.md.references[match[1].strip().lower()] = address, title
        return ""


class _EmphasisLimit(Treeprocessor):
    """Whatever walks the page later, here or in the typesetter, would overflow the stack."""

    def __init__(self, origins: dict[Element, Where]) -> None:
        super().__init__()
        self.origins = origins

    def run(self, root: Element) -> None:
        for element, where in reversed(self.origins.items()):
            pending = [(element, 0)]
            while pending:
                outer, depth = pending.pop()
                if depth > MAX_NESTING:
                    raise refusal(where, f"emphasis nests more than {MAX_NESTING} deep; remove some * or _")
                pending += [(inner, depth + (inner.tag in ("em", "strong", "del"))) for inner in outer]


def _list_sign(block: Block) -> str:
    """Items are of one list if this is the same. Empty for what is no item."""
    return block.marker[-1] if block.kind == "li" else ""


def _share_a_list(a: Block, b: Block) -> bool:
    return _list_sign(a) == _list_sign(b) != ""


def _add_tick_box(item: Element) -> None:
    """A style sheet draws the box, so no font needs one. Without that, it reads as typed."""
    holder = item[0] if not item.text and len(item) and item[0].tag == "p" else item
    if typed := re.match(r"\[([\sxX])\](?=\s)", holder.text or ""):
        is_ticked = typed[1] in "xX"
        box = Element("span", {"class": "tick-box ticked" if is_ticked else "tick-box", "role": "img"})
        box.set("aria-label", "☑" if is_ticked else "☐")
        SubElement(box, "span").text = AtomicString(typed[0])
        holder.text, box.tail = "", typed.string[typed.end() :]
        holder.insert(0, box)
        item.set("class", "task")
