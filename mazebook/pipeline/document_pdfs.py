"""Makes all the PDFs of one document. Covers and full preflight are imported only where they are needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazebook.compose.documents import Document
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.handout.paging import pages_per_booklet
from mazebook.layout.text.glyph_check import check_glyphs, missing_glyphs
from mazebook.pdf.assemble import assemble_for_press, assemble_for_reading
from mazebook.pdf.booklet import HOW_TO_PRINT, booklet, shrinks
from mazebook.pdf.documents import set_book, set_key, set_sheets
from mazebook.pdf.parts import Pages, Placement
from mazebook.preflight.legibility import check_legibility
from mazebook.preflight.puzzle_checks import check_maze_sizes
from mazebook.presets.printers import Printer


@dataclass
class Printed:
    """Names are from the output folder."""

    files: dict[str, bytes]
    pages: int
    pdf: str  # The file in which the page numbers of the puzzles count.
    answers_pdf: str | None
    puzzle_pages: Mapping[int, int]
    answer_pages: Mapping[int, int]
    notes: list[str] = field(default_factory=list)  # For the build's summary.
    placements: list[Placement] = field(default_factory=list)  # Of the mazes in all its files.


def pdf_name(slug: str, part: str = "") -> str:
    return f"pdf/{slug}-{part}.pdf" if part else f"pdf/{slug}.pdf"


def print_document(document: Document, context: BuildContext) -> Printed:
    spec = document.spec
    check_glyphs(document, context.faults)
    printed = (_print_book if spec.kind.is_bound else _print_handout)(document, context)
    if spec.keys.booklet:
        name = pdf_name(spec.slug, "booklet")
        pages_each = pages_per_booklet(spec)
        printed.files[name] = booklet(printed.files[pdf_name(spec.slug)], spec.keys.paper, pages_each)
        printed.notes.append(f"Booklet: {HOW_TO_PRINT}.")
        if spec.keys.large_print and shrinks(spec.keys.paper):
            problem = "the booklet shrinks these pages, so it is not large print"
            context.faults.warn(spec.where("booklet"), f"{problem}; write `paper: a5` or `paper: 5.5x8.5in`")
    return printed


def _print_book(document: Document, context: BuildContext) -> Printed:
    spec, pages = document.spec, set_book(document, context)
    main = pdf_name(spec.slug, "interior" if spec.printer else "")
    answers = main if pages.answer_pages else None
    printed = Printed({}, pages.count, main, answers, pages.puzzle_pages, pages.answer_pages)
    printed.placements = pages.placements
    if spec.printer:
        printed.files, printed.notes = _for_press(pages, document, spec.printer, context)
        return printed
    printed.files[main] = assemble_for_reading(pages, spec)
    if context.is_thorough or spec.keys.large_print or any(missing_glyphs(document)):
        from mazebook.preflight.checklists import inspect_for_home, measure_pages

        measured = measure_pages(printed.files[main], pages, document, context)
        printed.notes = inspect_for_home(measured, [], document, context)
    else:
        check_legibility(printed.files[main], pages, spec, context)
        check_maze_sizes(pages, document, context.faults)
    return printed


def _for_press(
    pages: Pages, document: Document, printer: Printer, context: BuildContext
) -> tuple[dict[str, bytes], list[str]]:
    """The files, and the preflight's table. The workers measure the interior while the others are made."""
    from mazebook.pdf.cover import make_cover
    from mazebook.preflight.checklists import inspect_for_press, measure_pages
    from mazebook.preflight.measure import get_ready

    spec = document.spec
    context.workers.ahead(get_ready)
    interior = assemble_for_press(pages, spec, printer)
    measured = measure_pages(interior, pages, document, context)
    for_reading = assemble_for_reading(pages, spec)
    cover = make_cover(document, CoverMeasures.of(spec, printer, pages.count), context)
    files = {
        pdf_name(spec.slug): for_reading,
        pdf_name(spec.slug, "interior"): interior,
        pdf_name(spec.slug, "cover"): cover.pdf,
        f"pdf/{spec.slug}-cover.png": cover.png,
    }
    notes = inspect_for_press(interior, measured, cover.pdf, document, context)
    if cover.guide:
        files[guide := f"pdf/{spec.slug}-cover-guide.png"] = cover.guide
        notes.append(f"Cover art needs {cover.art_size}; see {guide}.")
    return files, notes


def _print_handout(document: Document, context: BuildContext) -> Printed:
    from mazebook.preflight.checklists import inspect_for_home, measure_pages

    spec = document.spec
    sheets, main = set_sheets(document, context), pdf_name(spec.slug)
    files = {main: assemble_for_reading(sheets, spec)}
    printed = Printed(files, sheets.count, main, None, sheets.puzzle_pages, {}, placements=sheets.placements)
    measured, measured_key = measure_pages(files[main], sheets, document, context), []
    if spec.keys.answers != "none":
        key, name = set_key(document, context), pdf_name(spec.slug, "key")
        files[name] = assemble_for_reading(key, spec)
        printed.answers_pdf, printed.answer_pages = name, key.answer_pages
        printed.placements += key.placements
        measured_key = list(measure_pages(files[name], key, document, context))
    printed.notes = inspect_for_home(measured, measured_key, document, context)
    return printed
