"""Defines the base class of a book's pages, and the book that they are filled from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from mazebook.compose.documents import Document, Puzzle
from mazebook.layout.display import format_range
from mazebook.layout.laid_out_pages import Bookmark
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import PageMeasures
from mazebook.spec.specs import DocumentSpec

Variables = dict[str, object]
"""What a template is handed, by name."""
HEADING_SHARE = 0.97
"""The share of a line's width that a heading may count on, as a theme may space out its letters."""


@dataclass(frozen=True)
class Page:
    """One section of a book: a single page or, if it `flows`, a text that may run over several.

    A subclass describes a type of page with the class variables, and fills its template in `variables`.
    """

    kind: ClassVar[str]  # Names its template and its CSS class.
    flows: ClassVar[bool] = False  # Whether it takes as many pages as its text needs.
    has_folio: ClassVar[bool] = True  # Whether its page number is printed.
    has_running_head: ClassVar[bool] = True  # A page without a folio never has one.
    has_border: ClassVar[bool] = True  # Whether it gets the border, in a book that has one.
    bleeds: ClassVar[bool] = False  # Whether it runs off the paper, in a book that has bleed.
    shows: ClassVar[str] = ""  # `puzzles` or `answers`, if it prints those of its `numbers`.
    editor_hints: ClassVar[tuple[str, ...]] = ()
    """What the studio should know: `has_prose` of the book's or a chapter's own file, a click `opens_words`,
    and a page that `is_filler` may have been added unasked."""

    on_right: bool = False  # Whether it opens on the right, in a book that has spreads.
    heading: str = ""  # For the contents and the bookmarks. A page without one is in neither.
    chapter: int = 0  # The index of its chapter.
    numbers: Sequence[int] = ()  # The numbers of the mazes on it, or in the chapter that it opens.
    file: Path | None = None  # The file to edit so as to change it, unless that is the book's own.
    page: int = 0  # The number of its first page, which the plan settles.
    pages: int = 1  # How many pages it takes, which the plan settles.

    @property
    def name(self) -> str:
        """An id that tells one flowing page from the others. No heading's id has its dot."""
        return f"{self.kind}.{self.chapter}"

    def variables(self, book: "PaginatedBook", context: PageContext) -> Variables:
        """Return what the page's template finds in `section`."""
        return {}

    def better_form(self, book: "PaginatedBook", context: PageContext) -> "Page | None":
        """Return a variant of a flowing page that would look better, if there is one.

        The plain form settles the page numbers. The variant is used only if it takes no more pages.
        """
        return None

    def contents_entry(self, book: "PaginatedBook") -> Variables | None:
        """Return the page's line in the table of contents, or None if it is not listed."""
        entry = {"title": self.heading, "page": self.page, "ordinal": None, **summarise_puzzles([])}
        return entry if self.heading else None

    def add_bookmarks(self, book: "PaginatedBook", marks: list[Bookmark]) -> None:
        """Add the page's bookmarks to those of the pages before it."""
        if self.heading:
            marks.append(Bookmark(self.heading, self.page, []))

    def link_targets(self, book: "PaginatedBook") -> dict[str, int]:
        """Return the page number by the slug of each Markdown file that is printed here and can be linked."""
        return {}


class Blank(Page):
    """A page that is left empty, so that the next one opens on the right or the book ends evenly."""

    kind = "blank"
    editor_hints = ("is_filler",)
    has_folio = False
    has_border = False


@dataclass(frozen=True)
class PaginatedBook:
    """A document whose pages have their numbers, with the margins that go with its length."""

    document: Document
    pages: Sequence[Page]
    measures: PageMeasures
    has_room_for_addresses: bool = False  # Whether a link's address can be printed without moving a page.

    @property
    def spec(self) -> DocumentSpec:
        return self.document.spec

    def puzzles_of(self, page: Page) -> list[Puzzle]:
        return [self._puzzles[number] for number in page.numbers]

    @cached_property
    def puzzle_pages(self) -> Mapping[int, int]:
        """The page number of each puzzle, by the maze's number."""
        return self._pages_that_show("puzzles")

    @cached_property
    def answer_pages(self) -> Mapping[int, int]:
        """The page number of each answer, by the maze's number."""
        return self._pages_that_show("answers")

    @cached_property
    def _puzzles(self) -> Mapping[int, Puzzle]:
        return {puzzle.number: puzzle for puzzle in self.document.puzzles}

    def _pages_that_show(self, what: str) -> Mapping[int, int]:
        return {number: page.page for page in self.pages if page.shows == what for number in page.numbers}


def summarise_puzzles(puzzles: Sequence[Puzzle]) -> Variables:
    """Return the `count` of the puzzles, and the ranges of their numbers and levels, such as `1–8`."""
    numbers = [puzzle.number for puzzle in puzzles]
    levels = [puzzle.level for puzzle in puzzles]
    return {
        "count": len(puzzles),
        "mazes": numbers and format_range(numbers),
        "levels": levels and format_range(levels),
    }
