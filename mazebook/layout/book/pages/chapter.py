"""A chapter's opening, with its text."""

from mazebook.layout.book.ornaments import LEAST_ORNAMENT, place_filling, place_ornament
from mazebook.layout.book.page import SPACED, Book, Page, Variables, ranges_of
from mazebook.layout.book.short_text import NOT_WORDS, ShortText, height_in_ems, short_text
from mazebook.layout.page_context import PageContext

PROSE_WIDTH, PROSE_GAP = 36, 1.8
"""In ems, as book.css has them: the width of the text, and the space above it."""


class Chapter(Page):
    kind = "chapter"
    flows = True
    has_running_head = False

    def variables(self, book: Book, context: PageContext) -> Variables:
        chapter, puzzles = book.document.spec.chapters[self.chapter], book.puzzles_of(self)
        measures, face = book.measures, context.heading_type
        size, share, fitted = face.unbroken_size(self.heading, measures.width), 0.3, None
        if (kept := self._kept_for_text(book, context)) or self.is_fitted:
            room, most = self._room(book, context), self._size(book, context)
            size = face.size_within(
                self.heading,
                SPACED * measures.width,
                min(0.6 * room, room - kept),
                most,
                min(most, 1.5 * measures.em),
            )
            spare = room - kept - self._height(size, book, context)
            height = min(measures.heights["third"], spare - 1.5 * measures.em)
            share = min(share, max(height, LEAST_ORNAMENT * measures.em) / measures.height)
            fitted = {
                "title": face.hyphenated(
                    self.heading, measures.width, size, book.document.spec.look.language
                ),
                "ornament_height": height if height >= LEAST_ORNAMENT * measures.em else 0,
            }
        art, height = None, 0.0
        if short := self._short(book, context) if self.is_filled else None:
            height = min(
                measures.heights["third"] * bool(puzzles) + short.spare,
                0.62 * measures.height,
                measures.width,
            )
            art = place_filling(puzzles or book.document.puzzles, chapter.slug, height, measures, context)
        elif puzzles:
            art = place_ornament(puzzles, chapter.slug, share, measures, context)
        return self.contents_entry(book) | {
            "unbroken_size": size,
            "fitted": fitted,
            "short": short,
            "ornament_height": height,
            "subtitle": chapter.keys.subtitle,
            "extra": chapter.keys.extra,
            "ornament": art,
            "body": context.prose(chapter.body),
        }

    def is_cramped(self, book: Book, context: PageContext) -> bool:
        """If a word of the title would be chopped, or the title pushed off the ornament's page."""
        measures, size = book.measures, self._size(book, context)
        whole = context.heading_type.hyphenated(
            self.heading, measures.width, size, book.document.spec.look.language
        )
        above = measures.heights["third"] + 3 * measures.em if self.numbers else 0
        return whole != self.heading or above + self._height(size, book, context) > self._room(book, context)

    def is_sparse(self, book: Book, context: PageContext) -> bool:
        """A book of generator 1 may have copies of the templates, which have the title in its old place."""
        return not book.document.keeps_first_layout and bool(self._short(book, context))

    def _kept_for_text(self, book: Book, context: PageContext) -> float:
        """The height of words that would run over, if the ornament and the title can make room for them."""
        measures, body = book.measures, book.document.spec.chapters[self.chapter].body
        if book.document.keeps_first_layout or not self.numbers or body.figures:
            return 0
        if not (html := context.prose(body)) or NOT_WORDS.search(html):
            return 0
        em, room, size = measures.em, self._room(book, context), self._size(book, context)
        width = min(measures.width, PROSE_WIDTH * em)
        height = (PROSE_GAP + height_in_ems(html, width, em, context)) * em
        usual = measures.heights["third"] + 3 * em + self._height(size, book, context)
        least = self._height(min(size, 2 * em), book, context)
        return height if least <= room - height < usual else 0

    def _short(self, book: Book, context: PageContext) -> ShortText | None:
        measures = book.measures
        above = measures.heights["third"] + 3 * measures.em if self.numbers else measures.heights["sink"]
        room = self._room(book, context) - above - self._height(self._size(book, context), book, context)
        return short_text(book.document.spec.chapters[self.chapter].body, room, book, context)

    def _size(self, book: Book, context: PageContext) -> float:
        usual = book.measures.type_sizes["chapter" if self.numbers else "heading"]
        return min(usual, context.heading_type.unbroken_size(self.heading, book.measures.width))

    def _height(self, size: float, book: Book, context: PageContext) -> float:
        face = context.heading_type
        return (
            face.line_count(self.heading, SPACED * book.measures.width, size) * face.leading + 0.15
        ) * size

    def _room(self, book: Book, context: PageContext) -> float:
        """For the title and the ornament, beside the kicker, the subtitle and the range of mazes."""
        measures, subtitle = book.measures, book.document.spec.chapters[self.chapter].keys.subtitle or ""
        lines = context.text_type.line_count(subtitle, measures.width, 1.45 * measures.em)
        return measures.height - (4 + 1.9 * lines + 0.75 * bool(lines)) * measures.em

    def contents_entry(self, book: Book) -> Variables:
        """Only chapters with mazes are numbered."""
        ordinal = sum(bool(chapter.puzzles) for chapter in book.document.chapters[: self.chapter + 1])
        entry = {"title": self.heading, "page": self.page, "ordinal": ordinal if self.numbers else None}
        return {**entry, **ranges_of(book.puzzles_of(self))}

    def link_targets(self, book: Book) -> dict[str, int]:
        return {book.document.spec.chapters[self.chapter].slug: self.page}
