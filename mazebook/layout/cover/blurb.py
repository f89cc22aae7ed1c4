"""Breaks the Markdown of a back cover into lines that fit, each a piece of HTML that needs no style sheet."""

import re
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from mazebook.draw.typography.line_breaking import WORD, MeasuredWords, wrap_words_evenly
from mazebook.faults import Faults, Where, refusal
from mazebook.layout.text.fitting import TextBlock, Typeface
from mazebook.spec.prose import Link, Target, read_prose

LIST_INDENT_EMS = 1.6
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = ("p", "pre", "table", "hr", *HEADINGS)
EMPHASES = {"strong": "b", "th": "b", "em": "i", "blockquote": "i", "del": "s"} | dict.fromkeys(HEADINGS, "b")
"""The tag in which the text of each of these elements is set."""
LIST_LINE = Markup(
    '<span style="display: inline-block; width: {:.2f}em; text-align: start">'
    '<span style="display: inline-block; width: {:.2f}em; margin-right: .4em; text-align: end">{}</span>'
    "{}</span>"
)
"""One line of a list. It is filled with the list's width, the marker's width, the marker and the words."""

StyledLetter = tuple[str, tuple[str, ...]]
"""A character, and the tags that set its emphasis."""


@dataclass
class Paragraph:
    """Text that runs on from line to line: a paragraph or an item of a list, up to any forced break."""

    has_gap: bool = False  # Whether an empty line stands above it.
    depth: int = 0  # How many lists it lies in.
    marker: str = ""  # The bullet or the number of an item.
    letters: list[StyledLetter] = field(default_factory=list)


class Blurb:
    """The `back_text` of a cover, read from Markdown and measured, so that it can be fitted to any box."""

    def __init__(self, markdown: str, face: Typeface, where: Where, faults: Faults) -> None:
        def refuse_picture(*_: object) -> str:
            raise refusal(where, "the back cover takes no picture or maze in its text; remove it")

        def find(written: str, _: Where, is_image: bool) -> Path | Link:
            return Link(refuse_picture() if is_image else "")

        def address(target: Target) -> str | None:
            return None if isinstance(target, Link) else refuse_picture()

        parser = _ParagraphParser()
        parser.feed(read_prose(markdown, where, find, faults).fill_gaps(address, refuse_picture))
        parser.close()
        self._face = face
        measured = ((paragraph, _measure_words(paragraph.letters, face)) for paragraph in parser.paragraphs)
        self._paragraphs = [(paragraph, words) for paragraph, words in measured if words]

    def fit(self, width: float, height: float, most: float, least: float) -> TextBlock | None:
        """Return the lines at the largest size between `most` and `least` that fits, or None."""
        widest = max(
            (
                inked + LIST_INDENT_EMS * paragraph.depth
                for paragraph, words in self._paragraphs
                for _, inked, _ in words
            ),
            default=0,
        )
        return self._face.shrink_to_fit(self._lines, widest, width, height, most, least)

    def _lines(self, width: float) -> list[str]:
        """Break the text into lines of this width in ems.

        The lines of lists are all as wide as the widest, so that they line up even in centred text.
        """
        item_widths = (
            LIST_INDENT_EMS * paragraph.depth + sum(spaced for _, _, spaced in words)
            for paragraph, words in self._paragraphs
            if paragraph.depth
        )
        list_width = min(width, max(item_widths, default=0))
        lines: list[str] = []
        for paragraph, words in self._paragraphs:
            indent = LIST_INDENT_EMS * paragraph.depth
            if paragraph.has_gap and lines:
                lines.append("")
            for index, html in enumerate(map(Markup, wrap_words_evenly(words, width - indent))):
                lines.append(
                    LIST_LINE.format(list_width, indent - 0.4, "" if index else paragraph.marker, html)
                    if indent
                    else html
                )
        return lines


def _measure_words(letters: list[StyledLetter], regular: Typeface) -> MeasuredWords:
    """Return each word as HTML, with its width in ems without and with the space that follows it."""
    bold = replace(regular, weight=700)
    words = []
    for found in WORD.finditer("".join(letter for letter, _ in letters)):
        word = found[0].rstrip(" ")
        html = Markup()
        inked = 0.0
        for tags, run in groupby(letters[found.start() : found.start() + len(word)], lambda one: one[1]):
            piece = "".join(letter for letter, _ in run)
            inked += (bold if "b" in tags else regular).width(piece)
            for tag in tags:
                piece = Markup("<{0}>{1}</{0}>").format(tag, piece)
            html += piece
        space = " " if word != found[0] else ""
        words.append((str(html) + space, inked, inked + regular.width(space)))
    return words


class _ParagraphParser(HTMLParser):
    """Flattens HTML into `paragraphs`. A table's row becomes a line, and a link gains its address."""

    def __init__(self) -> None:
        super().__init__()
        self.paragraphs = [Paragraph()]
        self._open_emphases: list[str] = []
        self._lists: list[int | None] = []  # The next number of each, or None for bullets.
        self._address = ""  # Of the last link, as it is printed.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in EMPHASES:
            self._open_emphases.append(tag)
        if tag in ("ul", "ol"):
            self._begin_paragraph(has_gap=not self._lists)
            self._lists.append(int(dict(attrs).get("start") or 1) if tag == "ol" else None)
        elif tag == "li":
            number = self._lists[-1]
            self._begin_paragraph().marker = "•" if number is None else f"{number}."
            self._lists[-1] = None if number is None else number + 1
        elif tag in (*BLOCKS, "br", "tr"):
            self._begin_paragraph(has_gap=tag in BLOCKS)
        elif tag in ("td", "th") and self.paragraphs[-1].letters:
            self.handle_data(" · ")
        elif tag == "a":
            self._address = re.sub(r"^(#.*|https?://|mailto:|tel:)|/$", "", dict(attrs).get("href") or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._open_emphases:
            self._open_emphases.remove(tag)
        elif tag in ("ul", "ol"):
            self._lists.pop()
        elif tag == "a" and self._address not in "".join(letter for letter, _ in self.paragraphs[-1].letters):
            self.handle_data(f" ({self._address})")

    def handle_data(self, data: str) -> None:
        tags = tuple(sorted({EMPHASES[tag] for tag in self._open_emphases}))
        text = re.sub(r"[ \t\n]+", " ", data)
        self.paragraphs[-1].letters += [
            (letter, tags) for letter in (text if self.paragraphs[-1].letters else text.lstrip())
        ]

    def _begin_paragraph(self, *, has_gap: bool = False) -> Paragraph:
        """Return the paragraph that the next letters go into: a new one, unless the last is still empty."""
        if self.paragraphs[-1].letters:
            self.paragraphs.append(Paragraph())
        paragraph = self.paragraphs[-1]
        paragraph.has_gap |= has_gap
        paragraph.depth = len(self._lists)
        return paragraph
