"""Lists for the preview the printed files of a document, what is on each page, and how to set one alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.export.home_printing import cover_alone
from mazebook.layout.book.page import Page, PaginatedBook
from mazebook.layout.book.plan import page_count
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.cover.shown_puzzles import numbers_on_cover
from mazebook.layout.display import format_range
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.cover import cover_pdf
from mazebook.pdf.documents import fitted_book, planned_matter, set_sections
from mazebook.pdf.file_names import pdf_name
from mazebook.pdf.parts import MazePlacement, PdfPages
from mazebook.pipeline.document_pdfs import SheetsFile, sheets_files
from mazebook.presets.papers import Paper
from mazebook.server.preview.messages import COVER, KEY, PAGES


class Excerpt(NamedTuple):
    """A PDF of one page of a file, or of the few pages over which one text flows."""

    pdf: bytes
    first: int = 1  # The number of its first page in the whole file.
    placements: Sequence[MazePlacement] = ()

    @classmethod
    def of(cls, pages: PdfPages, document: Document) -> "Excerpt":
        return cls(assemble_for_reading(pages, document.spec), pages.first_page, pages.placements)


class PlannedPage(NamedTuple):
    """What the preview knows of a page before that page is typeset."""

    kind: str
    label: str
    file: Path  # The Markdown file to edit in order to change the page.
    set_alone: Callable[[Document, BuildContext], Excerpt]
    numbers: Sequence[int] = ()  # Of the mazes that it prints. A copy to cut apart counts again.
    role: str = "Puzzle"  # Or Answer.
    traits: Mapping[str, bool] = {}  # The studio's `printed.js` asks these, and never which kind a page is.
    # Names any other mazes that the page shows. Which they are may change as more of them are made.
    also_needs: Callable[[Document], set[int]] = lambda _: set()


class PlannedPart(NamedTuple):
    """One printed file of a document, such as its cover or its key, as the preview lists it."""

    title: str
    file: str  # Its name in a build's output.
    paper: Paper
    has_spreads: bool
    pages: Sequence[PlannedPage]
    pages_before: int = 0  # So many pages of its file belong to another part.


def planned_parts(document: Document, context: BuildContext) -> dict[str, PlannedPart]:
    """Return the printed files of a document, by the names that the browser asks for."""
    spec = document.spec
    if spec.kind.is_bound:
        parts = _plan_book(document, context)
    else:
        parts = {file.suffix or PAGES: _plan_sheets(file, document, context) for file in sheets_files(spec)}
    if not spec.begins_with_cover:
        return parts
    cover = PlannedPage(
        COVER,
        "Cover",
        spec.start.file,
        lambda latest, context: Excerpt(cover_alone(latest, spec.keys.paper, context)),
        also_needs=numbers_on_cover,
    )
    parts[PAGES] = parts[PAGES]._replace(pages_before=1)
    return {COVER: PlannedPart("Cover", pdf_name(spec.slug), spec.keys.paper, False, [cover])} | parts


def _plan_book(document: Document, context: BuildContext) -> dict[str, PlannedPart]:
    """Plan a book of any length, as a new one is too short to bind. Printing the whole reports that fault."""
    spec = document.spec
    book = fitted_book(document, context, must_bind=False)
    pages = _plan_sections(book, book.pages)
    parts = {PAGES: PlannedPart("Pages", pdf_name(spec.slug), book.measures.paper, True, pages)}
    if not spec.printer:
        return parts
    _, most_pages = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]  # No spine is thicker.
    measures = CoverMeasures.of(spec, spec.printer, min(page_count(book.pages), most_pages))
    cover = PlannedPage(
        COVER,
        "Cover",
        spec.start.file,
        lambda latest, context: Excerpt(cover_pdf(latest, measures, context)),
        also_needs=partial(_numbers_for_cover, book),
    )
    return {COVER: PlannedPart("Cover", pdf_name(spec.slug, COVER), measures.paper, False, [cover])} | parts


def _numbers_for_cover(book: PaginatedBook, latest: Document) -> set[int]:
    """Return the numbers of the mazes that the cover shows, and of any that share a page with them."""
    shown = numbers_on_cover(latest)
    pages = (page for page in book.pages if page.shows == "puzzles" and not shown.isdisjoint(page.numbers))
    return shown.union(*(page.numbers for page in pages))


def _plan_sections(book: PaginatedBook, sections: Sequence[Page]) -> list[PlannedPage]:
    return [page for section in sections for page in [_plan_section(book, section)] * section.pages]


def _plan_section(book: PaginatedBook, section: Page) -> PlannedPage:
    def set_alone(latest: Document, context: BuildContext) -> Excerpt:
        return Excerpt.of(
            set_sections(replace(book, document=replace(latest, spec=book.spec)), [section], context), latest
        )

    numbers = section.numbers if section.shows else ()
    role = "Answer" if section.shows == "answers" else "Puzzle"
    name = section.heading or section.kind.replace("-", " ").capitalize()
    label = _label_for_mazes(role, numbers) if numbers else name
    traits = dict.fromkeys(section.editor_hints, True)
    return PlannedPage(
        section.kind, label, section.file or book.document.spec.start.file, set_alone, numbers, role, traits
    )


def _plan_sheets(file: SheetsFile, document: Document, context: BuildContext) -> PlannedPart:
    """Plan the sheets of a handout or a poster, with any pages of `front` and `back`, or else their key."""
    kind, role = (KEY, "Answer") if file.suffix else ("sheet", "Puzzle")

    front: list[PlannedPage] = []
    back: list[PlannedPage] = []
    if not file.suffix and (document.spec.front or document.spec.back):
        matter = planned_matter(document, context)
        front, back = (_plan_sections(matter.book, sections) for sections in (matter.front, matter.back))

    def set_alone(page: int, latest: Document, context: BuildContext) -> Excerpt:
        excerpt = Excerpt.of(file.set_pages(latest, context, page=page), latest)
        return excerpt._replace(first=page + len(front))

    pages = []
    for page, puzzles in enumerate(file.split_puzzles(document), 1):
        numbers = [puzzle.number for puzzle in puzzles]
        pupils = ", ".join(dict.fromkeys(puzzle.pupil for puzzle in puzzles if puzzle.pupil))
        pages.append(
            PlannedPage(
                kind,
                pupils or _label_for_mazes(role, numbers),
                puzzles[0].where.file,
                partial(set_alone, page),
                numbers,
                role,
            )
        )
    return PlannedPart(
        file.title,
        pdf_name(document.spec.slug, file.suffix),
        document.spec.keys.paper,
        False,
        [*front, *pages, *back],
    )


def _label_for_mazes(role: str, numbers: Sequence[int]) -> str:
    """Return a page's label, such as "Maze 3" or "Answers 1–4"."""
    noun = "Maze" if role == "Puzzle" else role
    return f"{noun}{'s' if len(set(numbers)) > 1 else ''} {format_range([*numbers])}"
