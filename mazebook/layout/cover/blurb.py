"""Breaks the Markdown of a back cover into lines that fit, each a piece of HTML that needs no style sheet."""

import re
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from mazebook.draw.line_breaking import WORD, Words, evened
from mazebook.faults import Faults, Where, refusal
from mazebook.layout.text.fitting import SIZE_STEP, Block, Type
from mazebook.spec.prose import Link, Target, read_prose

INDENT = 1.6
"""Of each level of a list, in ems."""
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = ("p", "pre", "table", "hr", *HEADINGS)
EMPHASES = {"strong": "b", "th": "b", "em": "i", "blockquote": "i", "del": "s"} | dict.fromkeys(HEADINGS, "b")
LIST_LINE = Markup(
    '<span style="display: inline-block; width: {:.2f}em; text-align: start">'
    '<span style="display: inline-block; width: {:.2f}em; margin-right: .4em; text-align: end">{}</span>'
    "{}</span>"
)

Letter = tuple[str, tuple[str, ...]]
"""With the tags that set its emphasis."""


@dataclass
class Passage:
    """What runs on from line to line: a paragraph or an item, up to any forced break."""

    has_gap: bool = False  # Above it.
    depth: int = 0  # In lists.
    marker: str = ""
    letters: list[Letter] = field(default_factory=list)


class Blurb:
    def __init__(self, markdown: str, face: Type, where: Where, faults: Faults) -> None:
        def no_picture(*_: object) -> str:
            raise refusal(where, "the back cover takes no picture or maze in its text; remove it")

        def find(typed: str, _: Where, is_image: bool) -> Path | Link:
            return Link(no_picture() if is_image else "")

        def address(target: Target) -> str | None:
            return None if isinstance(target, Link) else no_picture()

        reader = _Reader()
        reader.feed(read_prose(markdown, where, find, faults).filled(address, no_picture))
        reader.close()
        self._leading = face.leading
        faces = face, replace(face, weight=700)
        self._passages = [(one, words) for one in reader.passages if (words := _words(one.letters, *faces))]

    def fitted(self, width: float, height: float, most: float, least: float) -> Block | None:
        """None if it does not fit even at the least size."""
        widest = max((inked + INDENT * p.depth for p, ws in self._passages for _, inked, _ in ws), default=0)
        size = max(most, least)
        while True:
            block = Block(self._lines(width / size), size, self._leading)
            if block.height <= height and widest * size <= width:
                return block
            if size == least:
                return None
            size = max(least, size * SIZE_STEP)

    def _lines(self, width: float) -> list[str]:
        """The lines of lists are all as wide as the widest, so that they line up even in centred text."""
        items = (INDENT * p.depth + sum(word[2] for word in words) for p, words in self._passages if p.depth)
        list_width = min(width, max(items, default=0))
        lines = list[str]()
        for passage, words in self._passages:
            indent = INDENT * passage.depth
            lines += [""] * bool(passage.has_gap and lines)
            for index, html in enumerate(map(Markup, evened(words, width - indent))):
                marker = "" if index else passage.marker
                lines.append(LIST_LINE.format(list_width, indent - 0.4, marker, html) if indent else html)
        return lines


def _words(letters: list[Letter], regular: Type, bold: Type) -> Words:
    """Each as HTML, with the space that follows it outside its tags."""
    words = []
    for found in WORD.finditer("".join(letter for letter, _ in letters)):
        html, inked, word = Markup(), 0.0, found[0].rstrip(" ")
        for tags, run in groupby(letters[found.start() : found.start() + len(word)], lambda one: one[1]):
            piece = "".join(letter for letter, _ in run)
            inked += (bold if "b" in tags else regular).width(piece)
            for tag in tags:
                piece = Markup("<{0}>{1}</{0}>").format(tag, piece)
            html += piece
        space = " " * (word != found[0])
        words.append((str(html) + space, inked, inked + regular.width(space)))
    return words


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.passages = [Passage()]
        self._open: list[str] = []  # The elements that give emphasis.
        self._lists: list[int | None] = []  # The next number of each, or None for bullets.
        self._address = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        self._open += [tag] * (tag in EMPHASES)
        if tag in ("ul", "ol"):
            self._begin(has_gap=not self._lists)
            self._lists.append(int(given.get("start") or 1) if tag == "ol" else None)
        elif tag == "li":
            number = self._lists[-1]
            self._begin().marker = "•" if number is None else f"{number}."
            self._lists[-1] = None if number is None else number + 1
        elif tag in (*BLOCKS, "br", "tr"):
            self._begin(has_gap=tag in BLOCKS)
        elif tag in ("td", "th") and self.passages[-1].letters:
            self.handle_data(" · ")
        elif tag == "a":
            self._address = re.sub(r"^(#.*|https?://|mailto:|tel:)|/$", "", given.get("href") or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._open:
            self._open.remove(tag)
        elif tag in ("ul", "ol"):
            self._lists.pop()
        elif tag == "a" and self._address not in "".join(letter for letter, _ in self.passages[-1].letters):
            self.handle_data(f" ({self._address})")

    def handle_data(self, data: str) -> None:
        letters, tags = self.passages[-1].letters, tuple(sorted({EMPHASES[tag] for tag in self._open}))
        text = re.sub(r"[ \t\n]+", " ", data)
        letters += [(letter, tags) for letter in (text if letters else text.lstrip())]

    def _begin(self, *, has_gap: bool = False) -> Passage:
        if self.passages[-1].letters:
            self.passages.append(Passage())
        passage = self.passages[-1]
        passage.has_gap, passage.depth = passage.has_gap or has_gap, len(self._lists)
        return passage
