"""Lists for the preview the printed files of a document, what is on each page, and how to set one alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.layout.book.page import Page, PaginatedBook
from mazebook.layout.book.plan import page_count
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.cover.shown_puzzles import numbers_on_cover
from mazebook.layout.display import format_range
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.cover import cover_pdf
from mazebook.pdf.documents import fitted_book, set_sections
from mazebook.pdf.parts import MazePlacement, PdfPages
from mazebook.pipeline.document_pdfs import ANSWER_KEY, SHEETS, HandoutFile, handout_files, pdf_name
from mazebook.presets.papers import Paper
from mazebook.server.preview.messages import COVER, KEY, PAGES

HANDOUT_NAMES = {SHEETS: ("Sheets", "sheet", "Puzzle"), ANSWER_KEY: ("Answer key", KEY, "Answer")}
"""For each file of a handout: its title, the kind of its pages, and the role of its mazes."""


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


def planned_parts(document: Document, context: BuildContext) -> dict[str, PlannedPart]:
    """Return the printed files of a book or a handout, by the names that the browser asks for."""
    if document.spec.kind.is_bound:
        return _plan_book(document, context)
    return {file.suffix or PAGES: _plan_handout_file(file, document) for file in handout_files(document.spec)}


def _plan_book(document: Document, context: BuildContext) -> dict[str, PlannedPart]:
    """Plan a book of any length, as a new one is too short to bind. Printing the whole reports that fault."""
    spec = document.spec
    book = fitted_book(document, context, must_bind=False)
    pages = [page for section in book.pages for page in [_plan_section(book, section)] * section.pages]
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


def _plan_section(book: PaginatedBook, section: Page) -> PlannedPage:
    def set_alone(latest: Document, context: BuildContext) -> Excerpt:
        return Excerpt.of(set_sections(replace(book, document=latest), [section], context), latest)

    numbers = section.numbers if section.shows else ()
    role = "Answer" if section.shows == "answers" else "Puzzle"
    name = section.heading or section.kind.replace("-", " ").capitalize()
    label = _label_for_mazes(role, numbers) if numbers else name
    traits = dict.fromkeys(section.editor_hints, True)
    return PlannedPage(
        section.kind, label, section.file or book.document.spec.start.file, set_alone, numbers, role, traits
    )


def _plan_handout_file(file: HandoutFile, document: Document) -> PlannedPart:
    title, kind, role = HANDOUT_NAMES[file]

    def set_alone(page: int, latest: Document, context: BuildContext) -> Excerpt:
        return Excerpt.of(file.set_pages(latest, context, page=page), latest)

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
        title, pdf_name(document.spec.slug, file.suffix), document.spec.keys.paper, False, pages
    )


def _label_for_mazes(role: str, numbers: Sequence[int]) -> str:
    """Return a page's label, such as "Maze 3" or "Answers 1–4"."""
    noun = "Maze" if role == "Puzzle" else role
    return f"{noun}{'s' if len(set(numbers)) > 1 else ''} {format_range([*numbers])}"
