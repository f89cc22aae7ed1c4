"""Makes all the PDFs of one document, and has preflight inspect them.

Covers and the full preflight are slow to import, so they are imported only where they are needed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from mazebook.compose.documents import Document, Puzzle
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.handout.paging import (
    PuzzlesByPage,
    pages_per_booklet,
    puzzles_by_key_page,
    puzzles_by_sheet,
)
from mazebook.layout.text.glyph_check import MissingGlyphs, check_glyphs
from mazebook.pdf.assemble import assemble_for_press, assemble_for_reading
from mazebook.pdf.booklet import HOW_TO_PRINT, booklet_shrinks, make_booklet
from mazebook.pdf.documents import set_book, set_handout, set_key, set_poster, set_sheets
from mazebook.pdf.file_names import cover_picture_name, pdf_name
from mazebook.pdf.parts import MazePlacement, PdfPages
from mazebook.pipeline.worker_imports import import_preflight
from mazebook.preflight.legibility import check_legibility
from mazebook.preflight.puzzle_checks import check_maze_sizes
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec


@dataclass
class PrintedDocument:
    """The printed files of one document, and where its mazes are in them."""

    pdf: str  # The name of the file in which the page numbers of the puzzles count.
    missing_glyphs: list[MissingGlyphs]  # With any, the print depends on this computer's fonts.
    files: dict[str, bytes] = field(default_factory=dict)  # By their names in the output folder.
    pages: int = 0  # In `pdf`.
    answers_pdf: str | None = None
    puzzle_pages: Mapping[int, int] = field(default_factory=dict)  # By the maze's number.
    answer_pages: Mapping[int, int] = field(default_factory=dict)  # By the maze's number.
    placements: list[MazePlacement] = field(default_factory=list)  # Of the mazes in all the files.
    notes: list[str] = field(default_factory=list)  # For the build's summary.

    def add(self, name: str, data: bytes, pages: PdfPages) -> None:
        """Keep a file of pages, and note which puzzles and answers it holds."""
        self.files[name] = data
        self.placements += pages.placements
        if name == self.pdf:
            self.pages = pages.count
            self.puzzle_pages = pages.puzzle_pages
        if pages.answer_pages:
            self.answers_pdf = name
            self.answer_pages = pages.answer_pages

    def put_cover_first(self, data: bytes) -> None:
        """Keep the main file with a cover before its pages, which are then each one farther on."""
        self.files[self.pdf] = data
        self.pages += 1
        self.puzzle_pages = {number: page + 1 for number, page in self.puzzle_pages.items()}
        if self.answers_pdf == self.pdf:
            self.answer_pages = {number: page + 1 for number, page in self.answer_pages.items()}


class SheetsFile(NamedTuple):
    """One of the PDFs of a handout or a poster. A build sets it whole, and the preview page by page."""

    title: str
    suffix: str  # For `pdf_name`. Only a key has one.
    split_puzzles: Callable[[Document], PuzzlesByPage]
    set_pages: Callable[..., PdfPages]  # Takes a document, a context and perhaps one `page`.


class LooseSheets(NamedTuple):
    """How a kind of document that is not bound is printed."""

    sheets: SheetsFile
    key: SheetsFile
    set_again: Callable[[Document, BuildContext, Sequence[Puzzle]], PdfPages]  # Replaces lost sheets.


HANDOUT_SHEETS = LooseSheets(
    SheetsFile("Sheets", "", puzzles_by_sheet, set_handout),
    SheetsFile("Answer key", "key", puzzles_by_key_page, set_key),
    set_sheets,
)
POSTER_SHEETS = LooseSheets(
    SheetsFile("Poster", "", puzzles_by_sheet, set_poster),
    SheetsFile("Answer key", "key", puzzles_by_sheet, partial(set_poster, is_answer=True)),
    lambda document, context, puzzles: set_poster(document, context, page=puzzles[0].number),
)


def loose_sheets(spec: DocumentSpec) -> LooseSheets:
    """Return how a document's mazes are printed on loose sheets. A book's are printed as a handout's."""
    return POSTER_SHEETS if spec.kind.is_display else HANDOUT_SHEETS


def sheets_files(spec: DocumentSpec) -> Sequence[SheetsFile]:
    """Return the file of a document's loose sheets, and then that of their key if they have one."""
    sheets, key, _ = loose_sheets(spec)
    return [sheets] if spec.keys.answers == "none" else [sheets, key]


def print_document(document: Document, context: BuildContext) -> PrintedDocument:
    """Make and inspect every PDF of a document. What is wrong with them goes to `context.faults`."""
    spec = document.spec
    main_file = pdf_name(spec.slug, "interior" if spec.kind.is_bound and spec.printer else "")
    printed = PrintedDocument(main_file, check_glyphs(document, context.faults))
    if not spec.kind.is_bound:
        _print_sheets(printed, document, context)
    elif spec.printer:
        _print_book_for_press(printed, document, spec.printer, context)
    else:
        _print_book_for_home(printed, document, context)
    if spec.begins_with_cover:
        _add_cover(printed, document, context)
    if spec.keys.booklet and spec.kind.has_pages:
        _add_booklet(printed, spec, context)
    return printed


def _print_sheets(printed: PrintedDocument, document: Document, context: BuildContext) -> None:
    from mazebook.preflight.checklists import inspect_for_home, measure_pages

    measured = {}
    for file in sheets_files(document.spec):
        pages = file.set_pages(document, context)
        data = assemble_for_reading(pages, document.spec)
        printed.add(pdf_name(document.spec.slug, file.suffix), data, pages)
        measured[file.suffix] = measure_pages(data, pages, document, context)
    printed.notes = inspect_for_home(measured[""], measured.get("key", []), document, context)


def _print_book_for_home(printed: PrintedDocument, document: Document, context: BuildContext) -> None:
    """Print a book that has no printer. It gets only the quick checks, unless there is cause for more."""
    pages = set_book(document, context)
    data = assemble_for_reading(pages, document.spec)
    printed.add(printed.pdf, data, pages)
    if context.is_thorough or document.spec.keys.large_print or printed.missing_glyphs or pages.has_pixels:
        from mazebook.preflight.checklists import inspect_for_home, measure_pages

        printed.notes = inspect_for_home(measure_pages(data, pages, document, context), [], document, context)
    else:
        check_legibility(data, pages, document.spec, context)
        check_maze_sizes(pages, pages.scales, document, context.faults)


def _print_book_for_press(
    printed: PrintedDocument, document: Document, printer: Printer, context: BuildContext
) -> None:
    """Print a book's interior and its cover for a printer, and a copy for reading."""
    from mazebook.pdf.cover import make_cover
    from mazebook.pdf.page_photographs import PrintedPages
    from mazebook.preflight.checklists import inspect_for_press, measure_pages

    spec = document.spec
    pages = set_book(document, context)
    context.workers.run_in_background(import_preflight)
    interior = assemble_for_press(pages, spec, printer)
    measured = measure_pages(interior, pages, document, context)  # The workers do this meanwhile.
    printed.files[pdf_name(spec.slug)] = assemble_for_reading(pages, spec)
    printed.add(printed.pdf, interior, pages)
    for_reading = PrintedPages(printed.files[pdf_name(spec.slug)], pages.puzzle_pages)
    cover = make_cover(document, CoverMeasures.of(spec, printer, pages.count), context, for_reading)
    printed.files |= {pdf_name(spec.slug, "cover"): cover.pdf, cover_picture_name(spec.slug): cover.png}
    printed.notes = inspect_for_press(interior, measured, cover.pdf, document, context)
    if cover.guide:
        guide_name = f"pdf/{spec.slug}-cover-guide.png"
        printed.files[guide_name] = cover.guide
        printed.notes.append(f"Cover art needs {cover.art_size}; see {guide_name}.")


def _add_cover(printed: PrintedDocument, document: Document, context: BuildContext) -> None:
    from mazebook.export.home_printing import with_cover

    paper = document.spec.keys.paper
    printed.put_cover_first(with_cover(printed.files[printed.pdf], document, paper, context))


def _booklets(printed: PrintedDocument, spec: DocumentSpec) -> list[Sequence[int | None]]:
    """Return the indexes of the pages in each booklet: each pupil's sheets, or else all that there is."""
    if each := pages_per_booklet(spec):
        sheets = range(min(printed.puzzle_pages.values()) - 1, max(printed.puzzle_pages.values()))
        return [sheets[first : first + each] for first in range(0, len(sheets), each)]
    pages = range(printed.pages)
    return [[0, None, *pages[1:]] if spec.begins_with_cover else pages]  # A cover's inside is blank.


def _add_booklet(printed: PrintedDocument, spec: DocumentSpec, context: BuildContext) -> None:
    printed.files[pdf_name(spec.slug, "booklet")] = make_booklet(
        printed.files[pdf_name(spec.slug)], spec.keys.paper, _booklets(printed, spec)
    )
    printed.notes.append(f"Booklet: {HOW_TO_PRINT}.")
    if spec.keys.large_print and booklet_shrinks(spec.keys.paper):
        context.faults.warn(
            spec.where("booklet"),
            "the booklet shrinks these pages, so it is not large print; "
            "write `paper: a5` or `paper: 5.5x8.5in`",
            spec.fix("paper"),
        )
