"""Measures what a poster has beside its maze, as blocks to stack in a column. Lengths are in points."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from mazebook.compose.documents import Puzzle
from mazebook.faults import refusal
from mazebook.layout.book.page import HEADING_SHARE
from mazebook.layout.book.short_text import PARAGRAPH_GAP_EMS, height_in_ems
from mazebook.layout.display import paper_style, story_of
from mazebook.layout.page_context import PageContext
from mazebook.layout.text.credits import byline
from mazebook.layout.text.fitting import Typeface, headroom

TITLE_EMS = 3.3
LEAST_ONE_LINE_TITLE_EMS = 2.1
"""A title shrinks to this size to stay on one line."""

LOGO_EMS = 4.2
PICTURE_EMS = 5  # The height of a picture or a figure in the text, as print/poster.css has it.
BLANK_EMS = 1.8
LEAST_TYPE_PT = 6
SHRINKING = (1, 0.9, 0.8, 0.7, 0.6)
"""The steps by which all the words shrink, if they would take too much of the page."""


class Block(NamedTuple):
    """One thing in a poster's column of words."""

    kind: str  # Its class in print/poster.css, which also says what `content` is.
    content: object
    size: float  # Of its type.
    height: float
    gap: float  # The room below it.
    width: float  # It is centred in this width, which evens its lines.


def height_of(blocks: list[Block]) -> float:
    return sum(block.height + block.gap for block in blocks)


def _with_lines_kept(html: Markup) -> Markup:
    """Return prose whose paragraphs break where they were typed to, as an address or a verse should."""
    return Markup(re.sub(r"(?s)<p>.*?</p>", lambda p: re.sub(r"(<br ?/?>)?\n", "<br>", p[0]), html))


@dataclass(frozen=True)
class PosterWords:
    """The words of one page, measured for a column of some width."""

    puzzle: Puzzle
    context: PageContext
    width: float
    em: float
    is_answer: bool
    has_logo_above: bool = True  # On wide paper it stands in a corner, and costs the maze no height.

    def within(self, height: float) -> tuple[list[Block], list[Block]]:
        """Return the blocks that go before the maze and after it, in the largest type that fits a height."""
        for share in SHRINKING:
            words = replace(self, em=max(share * self.em, LEAST_TYPE_PT))
            before, after = [*words.heading()], [*words.message()]
            if height_of(before + after) <= height:
                return before, after
        spec = self.context.document.spec
        raise refusal(
            spec.start,
            "the words leave no room for the maze, even in small type; shorten them, or use larger `paper`",
            spec.fix("paper"),
        )

    def logo(self) -> list[Block]:
        """Return the logo in a list, which is empty if there is none or it stands in the maze's room."""
        is_in_room = (
            self.puzzle.maze.room and paper_style(self.context.document.spec, self.puzzle).room_picture
        )
        logo = None if is_in_room else self.context.place_logo(0.6 * self.width, LOGO_EMS * self.em)
        return (
            [Block("logo", logo["image"], self.em, logo["height"], 0.8 * self.em, logo["width"])]
            if logo
            else []
        )

    def heading(self) -> Iterator[Block]:
        """Yield any logo, the title, the subtitle and the task."""
        spec, puzzle = self.context.document.spec, self.puzzle
        yield from self.logo() if self.has_logo_above else ()
        face = self.context.heading_type
        title = puzzle.title or (spec.title if "title" in spec.origins else "")
        size = face.line_size(
            title, HEADING_SHARE * self.width, TITLE_EMS * self.em, LEAST_ONE_LINE_TITLE_EMS * self.em
        )
        yield from self._lines("title", title, face, size, 0.45)
        yield from self._lines("subtitle", spec.keys.subtitle, self._text_type, 1.3 * self.em, 0.5)
        yield from self._lines("story", story_of(spec, puzzle), self._bold_type, 1.15 * self.em, 0.5)
        yield from self._lines("prompt", puzzle.look.prompt(spec.look.say), self._text_type, self.em, 0.5)

    def message(self) -> Iterator[Block]:
        """Yield the lines for a hidden message and the file's text or, on the key, the outcome."""
        spec, look = self.context.document.spec, self.puzzle.look
        if self.is_answer:
            facts = (spec.look.labels["answer"], look.outcome(spec.look.say), self.puzzle.code)
            yield from self._lines("story", " · ".join(filter(None, facts)), self._bold_type, self.em, 0)
            return
        if look.blanks:
            letters = " ".join("M" * length for length in look.blanks)
            pitch = BLANK_EMS * self.em / self._text_type.width("M")
            rows = self._text_type.line_count(letters, self.width, pitch)
            yield Block("blanks", look.blanks, self.em, 2.1 * rows * self.em, 0.6 * self.em, self.width)
        if spec.body:
            html = _with_lines_kept(self.context.prose_html(spec.body))
            ems = height_in_ems(html, self.width, self.em, self.context)
            ems -= PARAGRAPH_GAP_EMS  # The last paragraph has no gap.
            ems += (PICTURE_EMS + 1.3) * html.count("<img") + 1.5 * len(re.findall(r"<h\d|<tr|<hr", html))
            yield Block("prose", html, self.em, max(ems, 1.5) * self.em + 1, 0, self.width)

    def small_print(self) -> list[Block]:
        """Return the lines at the very foot: the footer, the author, and the credit for any pictures."""
        spec = self.context.document.spec
        own = " · ".join(filter(None, (spec.keys.footer, byline(spec))))
        credits = " · ".join(self.context.credits)
        return [
            *self._lines("footer", own, self._text_type, max(0.72 * self.em, LEAST_TYPE_PT), 0),
            *self._lines("credit", credits, self._text_type, max(0.4 * self.em, 5), 0),
        ]

    @property
    def _text_type(self) -> Typeface:
        return replace(self.context.text_type, leading=1.3)

    @property
    def _bold_type(self) -> Typeface:
        return replace(self.context.bold_type, leading=1.3)

    def _lines(self, kind: str, text: str, face: Typeface, size: float, gap_ems: float) -> Iterator[Block]:
        """Yield a text, if there is one, in even lines of at most this size."""
        if not text:
            return
        usable = HEADING_SHARE * self.width
        size = face.size_as_set(min(size, max(face.unbroken_size(text, usable), size / 2)))
        even = face.fit_block(text, usable, float("inf"), size, size)
        width = min(self.width, size * (max(map(face.width, even.lines)) + 0.3)) if even else self.width
        lines = face.line_count(text, usable, size)
        height = size * (lines * face.leading + headroom(text) / 2)
        yield Block(kind, text, size, height, gap_ems * self.em, width if lines > 1 else self.width)
