"""Puts a handout's sheets between its pages of `front` and `back`, which are set as they are in a book."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.layout.book.order import matter_pages
from mazebook.layout.book.page import Page, PaginatedBook
from mazebook.layout.book.sections import lay_out_sections, measure_lengths, with_better_forms
from mazebook.layout.build_context import BuildContext
from mazebook.layout.handout.paging import puzzles_by_sheet
from mazebook.layout.handout.sheets import lay_out_sheets
from mazebook.layout.laid_out_pages import LaidOutPages
from mazebook.layout.page_measures import book_measures
from mazebook.layout.typesetter import Typesetter


class HandoutMatter(NamedTuple):
    """The numbered pages that come before and after a handout's sheets, as a book that lacks those sheets."""

    book: PaginatedBook
    first_sheet: int  # The number of the first sheet's page.

    @property
    def front(self) -> list[Page]:
        return [page for page in self.book.pages if page.page < self.first_sheet]

    @property
    def back(self) -> list[Page]:
        return [page for page in self.book.pages if page.page >= self.first_sheet]


def plan_matter(document: Document, context: BuildContext, typesetter: Typesetter) -> HandoutMatter:
    """Number the pages of a handout's `front` and `back`. They are for nobody in particular."""
    document = document.with_name(None)
    spec = document.spec
    front, back = [*matter_pages(spec, "front", spec.front)], [*matter_pages(spec, "back", spec.back)]
    book = PaginatedBook(document, [*front, *back], book_measures(spec, 0))
    flowing = [page for page in book.pages if page.flows]
    lengths = measure_lengths(book, flowing, context, typesetter) if flowing else {}

    first_sheet = 1 + sum(lengths.get(page.name, 1) for page in front)
    after_sheets = first_sheet + len(puzzles_by_sheet(document))
    book = replace(book, pages=[*_numbered(front, 1, lengths), *_numbered(back, after_sheets, lengths)])
    return HandoutMatter(with_better_forms(book, context, typesetter), first_sheet)


def lay_out_handout(document: Document, context: BuildContext, typesetter: Typesetter) -> LaidOutPages:
    """Lay out all the pages of a handout but its key."""
    sheets = lay_out_sheets(document, context, typesetter)
    if not (document.spec.front or document.spec.back):
        return sheets

    matter = plan_matter(document, context, typesetter)
    front, back = (lay_out_sections(matter.book, pages, context) for pages in (matter.front, matter.back))
    shift = matter.first_sheet - 1
    sheet_parts = [replace(part, first_page=part.first_page + shift) for part in sheets.parts]
    return LaidOutPages(
        [*front.parts, *sheet_parts, *back.parts],
        sheets.measures,
        puzzle_pages={number: page + shift for number, page in sheets.puzzle_pages.items()},
        borderless=front.borderless | back.borderless,
        scenes={page + shift: scene for page, scene in sheets.scenes.items()},
    )


def _numbered(pages: Sequence[Page], first: int, lengths: Mapping[str, int]) -> list[Page]:
    numbered = []
    for page in pages:
        numbered.append(replace(page, page=first, pages=lengths.get(page.name, 1)))
        first += numbered[-1].pages
    return numbered
