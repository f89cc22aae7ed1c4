"""Lays out a chapter's opening: an ornament if it has mazes, then its title, and then its text."""

from dataclasses import dataclass, replace

from mazebook.layout.book.ornaments import LEAST_ORNAMENT_EMS, place_full_width_ornament, place_ornament
from mazebook.layout.book.page import HEADING_SHARE, Page, PaginatedBook, Variables, summarise_puzzles
from mazebook.layout.book.short_text import NOT_WORDS, ShortText, enlarge_if_short, height_in_ems
from mazebook.layout.page_context import PageContext

# These repeat book.css.
PROSE_WIDTH_EMS = 36
GAP_ABOVE_PROSE_EMS = 1.8

ORNAMENT_HEIGHT_SHARE = 0.3


@dataclass(frozen=True)
class ChapterPage(Page):
    kind = "chapter"
    editor_hints = ("has_prose",)
    flows = True
    has_running_head = False

    is_shrunk: bool = False  # Whether the title and the ornament are made smaller, so as to share a page.
    is_enlarged: bool = False  # Whether a short text and the ornament are made larger, so as to fill it.

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        opening = _ChapterOpening(self, book, context)
        title, ornament_share = opening.fit_title()
        return {
            **self.contents_entry(book),
            **title,
            **opening.place_ornament(ornament_share),
            "subtitle": opening.chapter.keys.subtitle,
            "extra": opening.chapter.keys.extra,
            "body": context.prose_html(opening.chapter.body),
        }

    def better_form(self, book: PaginatedBook, context: PageContext) -> Page | None:
        opening = _ChapterOpening(self, book, context)
        if opening.is_cramped():
            return replace(self, is_shrunk=True)
        # A book of the first layout may have copies of the templates, with the title in its old place.
        may_enlarge = self.pages == 1 and not book.document.keeps_first_layout
        return replace(self, is_enlarged=True) if may_enlarge and opening.short_text() else None

    def contents_entry(self, book: PaginatedBook) -> Variables:
        # Only chapters with mazes are numbered.
        ordinal = sum(bool(chapter.puzzles) for chapter in book.document.chapters[: self.chapter + 1])
        return {
            "title": self.heading,
            "page": self.page,
            "ordinal": ordinal if self.numbers else None,
            **summarise_puzzles(book.puzzles_of(self)),
        }

    def link_targets(self, book: PaginatedBook) -> dict[str, int]:
        return {book.spec.chapters[self.chapter].slug: self.page}


class _ChapterOpening:
    """Shares the height of a chapter's first page among its ornament, its title and its text."""

    def __init__(self, page: ChapterPage, book: PaginatedBook, context: PageContext) -> None:
        self.page = page
        self.book = book
        self.context = context
        self.measures = measures = book.measures
        self.chapter = book.spec.chapters[page.chapter]
        self.unbroken_size = context.heading_type.unbroken_size(page.heading, measures.width)
        self.usual_size = min(
            measures.type_sizes["chapter" if page.numbers else "heading"], self.unbroken_size
        )
        self.usual_ornament = measures.heights["third"] + 3 * measures.em  # With the gap below it.
        # The height that the kicker, the subtitle and the range of mazes leave.
        lines = context.text_type.line_count(
            self.chapter.keys.subtitle or "", measures.width, 1.45 * measures.em
        )
        self.room = measures.height - (4 + 1.9 * lines + (0.75 if lines else 0)) * measures.em

    def is_cramped(self) -> bool:
        """Return whether a word of the title would be chopped, or the title pushed to the next page."""
        above = self.usual_ornament if self.page.numbers else 0
        is_chopped = self._hyphenate_title(self.usual_size) != self.page.heading
        return is_chopped or above + self._title_height(self.usual_size) > self.room

    def short_text(self) -> ShortText | None:
        """Return larger type for the chapter's text, if it would leave the page mostly empty."""
        above = self.usual_ornament if self.page.numbers else self.measures.heights["sink"]
        return enlarge_if_short(
            self.chapter.body,
            self.room - above - self._title_height(self.usual_size),
            self.measures,
            self.context,
        )

    def fit_title(self) -> tuple[Variables, float]:
        """Return the template's variables for the title, and the ornament's share of the text's height."""
        reserved = self._height_to_reserve_for_text()
        if not reserved and not self.page.is_shrunk:
            return {"unbroken_size": self.unbroken_size, "fitted": None}, ORNAMENT_HEIGHT_SHARE
        size = self.context.heading_type.size_within(
            self.page.heading,
            HEADING_SHARE * self.measures.width,
            min(0.6 * self.room, self.room - reserved),
            self.usual_size,
            min(self.usual_size, 1.5 * self.measures.em),
        )
        height = min(
            self.measures.heights["third"],
            self.room - reserved - self._title_height(size) - 1.5 * self.measures.em,
        )
        fitted = {
            "title": self._hyphenate_title(size),
            "ornament_height": height if height >= LEAST_ORNAMENT_EMS * self.measures.em else 0,
        }
        share = min(
            ORNAMENT_HEIGHT_SHARE, max(height, LEAST_ORNAMENT_EMS * self.measures.em) / self.measures.height
        )
        return {"unbroken_size": size, "fitted": fitted}, share

    def place_ornament(self, height_share: float) -> Variables:
        """Return the template's variables for the ornament, which grows into what a short text leaves."""
        puzzles = self.book.puzzles_of(self.page)
        short = self.short_text() if self.page.is_enlarged else None
        if not short:
            address = puzzles and place_ornament(
                puzzles, self.chapter.slug, height_share, self.measures, self.context
            )
            return {"short": None, "ornament": address or None, "ornament_height": 0.0}
        usual = self.measures.heights["third"] if puzzles else 0
        height = min(usual + short.spare, 0.62 * self.measures.height, self.measures.width)
        address = place_full_width_ornament(
            puzzles or self.book.document.puzzles, self.chapter.slug, height, self.measures, self.context
        )
        return {"short": short, "ornament": address, "ornament_height": height}

    def _height_to_reserve_for_text(self) -> float:
        """Return the height of a text that would run over, if the ornament and title can make room; or 0."""
        if self.book.document.keeps_first_layout or not self.page.numbers or self.chapter.body.figures:
            return 0
        html = self.context.prose_html(self.chapter.body)
        if not html or NOT_WORDS.search(html):
            return 0
        width = min(self.measures.width, PROSE_WIDTH_EMS * self.measures.em)
        height = (
            GAP_ABOVE_PROSE_EMS + height_in_ems(html, width, self.measures.em, self.context)
        ) * self.measures.em
        least_above = self._title_height(min(self.usual_size, 2 * self.measures.em))
        usual_above = self.usual_ornament + self._title_height(self.usual_size)
        return height if least_above <= self.room - height < usual_above else 0

    def _title_height(self, size: float) -> float:
        lines = self.context.heading_type.line_count(
            self.page.heading, HEADING_SHARE * self.measures.width, size
        )
        return (lines * self.context.heading_type.leading + 0.15) * size

    def _hyphenate_title(self, size: float) -> str:
        return self.context.heading_type.hyphenate(
            self.page.heading, self.measures.width, size, self.book.spec.look.language
        )
