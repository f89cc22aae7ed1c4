"""The parts of a document that are printed, what is on each of their pages, and how to set one alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazebook.compose.documents import Document, Puzzle
from mazebook.layout.book.matter import Matter
from mazebook.layout.book.page import Book, Page
from mazebook.layout.book.plan import page_count
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.display import span
from mazebook.layout.handout.paging import puzzles_by_key_page, puzzles_by_sheet
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.cover import cover_pdf
from mazebook.pdf.documents import fitted_book, set_key, set_sections, set_sheets
from mazebook.pdf.parts import Pages, Placement
from mazebook.pipeline.document_pdfs import pdf_name
from mazebook.presets.papers import Paper
from mazebook.server.preview.messages import COVER, KEY, PAGES
from mazebook.spec.specs import DocumentSpec


class Excerpt(NamedTuple):
    pdf: bytes
    first: int = 1  # The number of its first page.
    placements: Sequence[Placement] = ()


class PlannedPage(NamedTuple):
    kind: str
    label: str
    file: Path
    set_alone: Callable[[Document, BuildContext], Excerpt]
    numbers: Sequence[int] = ()  # Of the mazes that it prints. A copy to cut apart counts again.
    role: str = "Puzzle"


class PlannedPart(NamedTuple):
    title: str
    file: str  # In a build's output.
    paper: Paper
    has_spreads: bool
    pages: Sequence[PlannedPage]


def planned_parts(document: Document, context: BuildContext) -> dict[str, PlannedPart]:
    return _of_book(document, context) if document.spec.kind.is_bound else _of_handout(document)


def _of_book(document: Document, context: BuildContext) -> dict[str, PlannedPart]:
    """It shows at any length, as a book begins too short. Printing the whole reports that fault."""
    spec, book, parts = document.spec, fitted_book(document, context, must_bind=False), {}
    if spec.printer:
        _, most = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]  # No spine is thicker.
        measures = CoverMeasures.of(spec, spec.printer, min(page_count(book.pages), most))
        cover = PlannedPage(COVER, "Cover", spec.start.file, lambda d, c: Excerpt(cover_pdf(d, measures, c)))
        parts[COVER] = PlannedPart("Cover", pdf_name(spec.slug, COVER), measures.paper, False, [cover])
    pages = [page for section in book.pages for page in [_book_page(book, section)] * section.pages]
    return parts | {PAGES: PlannedPart("Pages", pdf_name(spec.slug), book.measures.paper, True, pages)}


def _book_page(book: Book, section: Page) -> PlannedPage:
    def set_alone(document: Document, context: BuildContext) -> Excerpt:
        return _excerpt(set_sections(replace(book, document=document), [section], context), spec)

    spec, numbers = book.document.spec, section.numbers if section.shows else ()
    file, role = spec.start.file, "Answer" if section.shows == "answers" else "Puzzle"
    if isinstance(section, Matter):
        file = section.source.start.file
    elif section.kind == "chapter" or section.shows == "puzzles":
        file = spec.chapters[section.chapter].start.file
    label = (
        _counted(role, numbers) if numbers else section.heading or section.kind.replace("-", " ").capitalize()
    )
    return PlannedPage(section.kind, label, file, set_alone, numbers, role)


def _of_handout(document: Document) -> dict[str, PlannedPart]:
    spec = document.spec

    def set_alone(
        setter: Callable[..., Pages], page: int, document: Document, context: BuildContext
    ) -> Excerpt:
        return _excerpt(setter(document, context, page=page), spec)

    def planned(
        kind: str, role: str, setter: Callable[..., Pages], pages: list[list[Puzzle]]
    ) -> list[PlannedPage]:
        return [
            PlannedPage(
                kind,
                ", ".join(dict.fromkeys(p.pupil for p in puzzles if p.pupil)) or _counted(role, numbers),
                puzzles[0].where.file,
                partial(set_alone, setter, page),
                numbers,
                role,
            )
            for page, puzzles in enumerate(pages, 1)
            for numbers in [[puzzle.number for puzzle in puzzles]]
        ]

    sheets = planned("sheet", "Puzzle", set_sheets, puzzles_by_sheet(document))
    parts = {PAGES: PlannedPart("Sheets", pdf_name(spec.slug), spec.keys.paper, False, sheets)}
    if spec.keys.answers != "none":
        key = planned(KEY, "Answer", set_key, puzzles_by_key_page(document))
        parts[KEY] = PlannedPart("Answer key", pdf_name(spec.slug, KEY), spec.keys.paper, False, key)
    return parts


def _excerpt(pages: Pages, spec: DocumentSpec) -> Excerpt:
    return Excerpt(assemble_for_reading(pages, spec), pages.first_page, pages.placements)


def _counted(role: str, numbers: Sequence[int]) -> str:
    return f"{'Maze' if role == 'Puzzle' else role}{'s' * (len(set(numbers)) > 1)} {span([*numbers])}"
