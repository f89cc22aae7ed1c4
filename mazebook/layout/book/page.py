"""What every type of page answers to, and the book that it is filled from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from mazebook.compose.documents import Document, Puzzle
from mazebook.layout.display import span
from mazebook.layout.laid_out_pages import Bookmark
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import Measures

Variables = dict[str, object]
SPACED = 0.97
"""The share of a line that is left for the letters where a theme spaces them out."""


@dataclass(frozen=True)
class Page:
    kind: ClassVar[str]  # Names its template and its CSS class.
    flows: ClassVar[bool] = False  # Over as many pages as its text needs.
    has_folio: ClassVar[bool] = True
    has_running_head: ClassVar[bool] = True  # Only where there is a folio.
    has_border: ClassVar[bool] = True  # Where the book has one.
    bleeds: ClassVar[bool] = False  # Off the paper, where the book has bleed.
    shows: ClassVar[str] = ""  # `puzzles` or `answers`, if it prints those of its `numbers`.

    on_right: bool = False  # Whether it opens on the right, in a book that has spreads.
    heading: str = ""  # For the contents and the bookmarks. Without one it is in neither.
    chapter: int = 0  # Its index.
    numbers: Sequence[int] = ()  # Of the mazes on it, or in the chapter that it opens.
    page: int = 0  # The plan settles where it starts, and how long it is.
    pages: int = 1
    is_fitted: bool = False  # Whether it was found cramped, and is set in its fitted form.
    is_filled: bool = False  # Whether its text was found short, and is set so as to fill the page.

    @property
    def name(self) -> str:
        """Tells one flowing page from the others. It has a dot, which no heading's id has."""
        return f"{self.kind}.{self.chapter}"

    def variables(self, book: "Book", context: PageContext) -> Variables:
        """What its template finds in `section`."""
        return {}

    def keeps_border(self, book: "Book", context: PageContext) -> bool:
        """Return whether this page gets the border, in a book that has one."""
        return self.has_border

    def is_cramped(self, book: "Book", context: PageContext) -> bool:
        """Whether a flowing page needs its fitted form. Its length is always that of its plain one."""
        return False

    def is_sparse(self, book: "Book", context: PageContext) -> bool:
        """Whether a flowing page would be mostly empty, and has a filled form for that."""
        return False

    def better_form(self, book: "Book", context: PageContext) -> "Page | None":
        """To be tried, and kept if it takes no more pages."""
        if self.is_cramped(book, context):
            return replace(self, is_fitted=True)
        return replace(self, is_filled=True) if self.pages == 1 and self.is_sparse(book, context) else None

    def contents_entry(self, book: "Book") -> Variables | None:
        entry = {"title": self.heading, "page": self.page, "ordinal": None}
        return {**entry, **ranges_of([])} if self.heading else None

    def add_bookmarks(self, book: "Book", marks: list[Bookmark]) -> None:
        if self.heading:
            marks.append(Bookmark(self.heading, self.page, []))

    def link_targets(self, book: "Book") -> dict[str, int]:
        """Its page, by the slug of each Markdown file that it prints and that others may link to."""
        return {}


@dataclass(frozen=True)
class Book:
    """A document whose pages have their numbers."""

    document: Document
    pages: Sequence[Page]
    measures: Measures
    has_room_for_addresses: bool = False

    def puzzles_of(self, page: Page) -> list[Puzzle]:
        return [self._puzzles[number] for number in page.numbers]

    @cached_property
    def puzzle_pages(self) -> Mapping[int, int]:
        """By the maze's number."""
        return self._pages_of("puzzles")

    @cached_property
    def answer_pages(self) -> Mapping[int, int]:
        return self._pages_of("answers")

    @cached_property
    def _puzzles(self) -> Mapping[int, Puzzle]:
        return {puzzle.number: puzzle for puzzle in self.document.puzzles}

    def _pages_of(self, shown: str) -> Mapping[int, int]:
        return {number: page.page for page in self.pages if page.shows == shown for number in page.numbers}


def ranges_of(puzzles: Sequence[Puzzle]) -> Variables:
    numbers, levels = [puzzle.number for puzzle in puzzles], [puzzle.level for puzzle in puzzles]
    return {"count": len(puzzles), "mazes": numbers and span(numbers), "levels": levels and span(levels)}


class Blank(Page):
    """Left empty, so that the next page opens on the right or the book ends evenly."""

    kind = "blank"
    has_folio = False
    has_border = False
