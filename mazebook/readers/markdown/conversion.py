"""Turns Markdown into HTML. `blocks.py` finds the blocks, and the `markdown` package fills them."""

import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor, ReferenceProcessor
from markdown.extensions.footnotes import FootnoteExtension
from markdown.extensions.tables import TableProcessor
from markdown.extensions.toc import TocExtension, slugify_unicode
from markdown.inlinepatterns import (
    InlineProcessor,
    SimpleTagInlineProcessor,
    SimpleTextInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from mazebook.faults import Where, refusal
from mazebook.readers.markdown.blocks import MAX_NESTING, MarkdownBlock, read_blocks

ANCHOR = re.compile(r"(?<!\\)\{:? ?#([^\s{}]++)[^{}]*+\}\s*$")
"""This matches the name by which links lead to a heading, as Google Docs, Pandoc and Jekyll write it."""
FigureHandler = Callable[[str, Where], str]
"""A figure handler takes the keys of a `maze` block, and returns the text that stands in its place."""


# \x02 starts what the package has already read.
WEB_ADDRESS = r"(?<![^\s(*_~\"“„])(?:https?://|www\.)\w[^\s<>\x02]*"
MAIL_ADDRESS = r"(?<![^\s(*~])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
LINE_BREAK = r"(?i)\\\n|<br\s*/?>\n?|[\v\f\u2028\u2029]"
"""The last four are how a word processor's breaks arrive on the clipboard."""
COMMENT = r"()<!--(?:(?!<!--).)*?-->"  # The empty group is what takes its place.
TIMES_SIGN = r"(?<=[\d)])\*(?=[\d(])"
"""Two of these, as in 3*4 and 5*6, would otherwise vanish and leave the words between them in italics."""
STRIKETHROUGH = r"(?<!~)(~~)(?![\s~])((?:[^~]|~(?!~))+)(?<!\s)~~(?!~)"


def markdown_to_html(text: str, start: Where, figure: FigureHandler) -> str:
    """Return the HTML for a text whose first line is at `start`. `figure` is called for each `maze` block."""
    notes = FootnoteExtension(BACKLINK_TEXT="↑", BACKLINK_TITLE="%d", SEPARATOR="-")
    converter = Markdown(
        extensions=[notes, TocExtension(slugify=slugify_unicode, marker="")], output_format="html"
    )
    converter.preprocessors.deregister("html_block")
    builder = _TreeBuilder(converter, notes, start, figure)
    # The highest priority runs first.
    converter.parser.blockprocessors.register(builder, "blocks", 1000)
    # Its priority puts it after `inline`.
    converter.treeprocessors.register(_EmphasisLimit(builder.origins), "emphasis_limit", 19)
    _register_inline_patterns(converter)
    try:
        return converter.convert(text)
    except RecursionError:
        raise refusal(start, f"marks in the text nest more than {MAX_NESTING} deep; remove some") from None


class _TreeBuilder(BlockProcessor):
    """A block processor that takes the whole text, ahead of the `markdown` package's own processors."""

    def __init__(
        self, converter: Markdown, notes: FootnoteExtension, start: Where, figure: FigureHandler
    ) -> None:
        super().__init__(converter.parser)
        self.footnotes = notes
        self.start = start
        self.figure = figure
        self.tables = TableProcessor(converter.parser, {"use_align_attribute": False})
        self.notes: dict[str, Element] = {}
        self.origins: dict[Element, Where] = {}  # The line at which each element with words begins.

    def test(self, parent: Element, block: str) -> bool:
        return True

    def run(self, parent: Element, blocks: list[str]) -> None:
        text = "\n\n".join(blocks)
        blocks.clear()
        if parent is self.parser.root:
            self.fill(parent, read_blocks(text, self.start))
        else:  # The package asks for a footnote, by the name that we gave as its text.
            parent.extend(self.notes[text])

    def fill(self, parent: Element, blocks: list[MarkdownBlock], *, is_tight: bool = False) -> None:
        """Add blocks to an element. In a tight list, which has no blank lines, text gets no `<p>`."""
        for sign, run in groupby(blocks, _list_sign):
            if sign:
                self.add_list(parent, list(run))
            else:
                for block in run:
                    self.add(parent, block, is_tight)

    def add_list(self, parent: Element, items: list[MarkdownBlock]) -> None:
        first_number = items[0].marker[:-1]
        element = SubElement(parent, "ol" if first_number else "ul")
        if first_number and int(first_number) != 1:
            element.set("start", str(int(first_number)))
        # A blank line between the items of an inner list leaves the outer one tight.
        inner = (
            block
            for item in items
            for previous, block in pairwise(item.children)
            if not _list_sign(block) or _list_sign(block) != _list_sign(previous)
        )
        is_tight = not any(block.follows_blank for block in (*items[1:], *inner))
        for item in items:
            entry = SubElement(element, "li")
            self.fill(entry, item.children, is_tight=is_tight)
            _add_tick_box(entry)

    def add(self, parent: Element, block: MarkdownBlock, is_tight: bool) -> None:
        if block.kind == "note":
            note = Element("div")
            self.fill(note, block.children)
            self.notes[block.marker] = note
            self.footnotes.setFootnote(block.marker, block.marker)
        elif block.kind == "blockquote":
            self.fill(SubElement(parent, "blockquote"), block.children)
        elif block.kind in ("fence", "pre"):
            self.add_code(parent, block)
        else:
            self.add_words(parent, block, is_tight)
            self.origins.setdefault(parent if is_tight or not len(parent) else parent[-1], block.where)

    def add_code(self, parent: Element, block: MarkdownBlock) -> None:
        if block.is_maze:
            SubElement(parent, "p").text = self.figure(block.text, block.where)
            return
        code = SubElement(SubElement(parent, "pre"), "code")
        code.text = AtomicString(escape(block.text.rstrip("\n") + "\n", quote=False))
        if block.language:
            code.set("class", f"language-{block.language}")

    def add_words(self, parent: Element, block: MarkdownBlock, is_tight: bool) -> None:
        """Add a table, a heading or a paragraph."""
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
        """Record a line such as `[name]: address "title"`, which then shows nothing."""
        self.parser.md.references[match[1].strip().lower()] = match[2].strip("<>"), match[5] or match[6]
        return ""


@dataclass
class _EmphasisLimit(Treeprocessor):
    """A check that refuses emphasis so deeply nested that walking the page would overflow the stack."""

    origins: dict[Element, Where]

    def run(self, root: Element) -> None:
        for element, where in reversed(self.origins.items()):
            pending = [(element, 0)]
            while pending:
                outer, depth = pending.pop()
                if depth > MAX_NESTING:
                    raise refusal(where, f"emphasis nests more than {MAX_NESTING} deep; remove some * or _")
                pending += [(inner, depth + (inner.tag in ("em", "strong", "del"))) for inner in outer]


def _list_sign(block: MarkdownBlock) -> str:
    """Return the sign that all items of one list share, such as `-` or `.`, or "" for any other block."""
    return block.marker[-1] if block.kind == "li" else ""


def _add_tick_box(item: Element) -> None:
    """Turn `[ ]` or `[x]` at the start of a list item into a tick box.

    A style sheet draws the box, so no font needs one. Without the style sheet, it reads as it was typed.
    """
    holder = item[0] if not item.text and len(item) and item[0].tag == "p" else item
    if typed := re.match(r"\[([\sxX])\](?=\s)", holder.text or ""):
        is_ticked = typed[1] in "xX"
        box = Element(
            "span",
            {
                "class": "tick-box ticked" if is_ticked else "tick-box",
                "role": "img",
                "aria-label": "☑" if is_ticked else "☐",
            },
        )
        SubElement(box, "span").text = AtomicString(typed[0])
        box.tail = typed.string[typed.end() :]
        holder.text = ""
        holder.insert(0, box)
        item.set("class", "task")


def _register_inline_patterns(converter: Markdown) -> None:
    """Teach the `markdown` package what GitHub also reads inside a paragraph, such as bare addresses."""
    patterns = converter.inlinePatterns
    patterns.deregister("html")  # So HTML stays text, and cannot reach for a file or run a script.
    converter.ESCAPED_CHARS = list(string.punctuation)
    # Its priority puts it after code and escapes, and before links.
    patterns.register(SimpleTextInlineProcessor(COMMENT), "comment", 175)
    patterns.register(SubstituteTagInlineProcessor(LINE_BREAK, "br"), "typed_break", 121)
    patterns.register(_BareAddress(f"{WEB_ADDRESS}|(?P<mail>{MAIL_ADDRESS})"), "bare_address", 85)
    patterns.register(SimpleTextInlineProcessor(f"({TIMES_SIGN})"), "times_sign", 76)
    patterns.register(SimpleTagInlineProcessor(STRIKETHROUGH, "del"), "struck", 75)


class _BareAddress(InlineProcessor):
    """An inline pattern that makes a link of a web or mail address."""

    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]  # noqa: N802
        # The sentence keeps its punctuation, and a bracket that the address did not open.
        end = len(m[0])
        unopened = m[0].count(")") - m[0].count("(")
        while m[0][end - 1] in "?!.,:;*_~'\"”“’" or (m[0][end - 1] == ")" and unopened > 0):
            end -= 1
            unopened -= m[0][end] == ")"
        address = m[0][:end]
        link = Element(
            "a", href=f"mailto:{address}" if m["mail"] else re.sub(r"^www\.", "https://www.", address)
        )
        link.text = AtomicString(address)
        return link, m.start(), m.start() + end
