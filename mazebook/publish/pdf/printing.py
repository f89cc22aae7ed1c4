"""Makes all the PDFs of one document. Covers and inspection are imported late: a plain book needs neither."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazebook.compose.documents import Document
from mazebook.presets.printers import Printer
from mazebook.publish.pdf.binding import bind_for_press, bind_for_reading
from mazebook.publish.pdf.book import set_book
from mazebook.publish.pdf.booklet import HOW_TO_PRINT, booklet
from mazebook.publish.pdf.cover.measures import CoverMeasures
from mazebook.publish.pdf.coverage import check_coverage
from mazebook.publish.pdf.handout import set_key, set_sheets
from mazebook.publish.pdf.pages import Pages
from mazebook.publish.preflight.puzzle_checks import glance_at
from mazebook.publish.workshop import Workshop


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


def pdf_name(slug: str, part: str = "") -> str:
    return f"pdf/{slug}-{part}.pdf" if part else f"pdf/{slug}.pdf"


def print_document(document: Document, workshop: Workshop) -> Printed:
    spec = document.spec
    check_coverage(document, workshop.faults)
    printed = (_print_handout if spec.kind == "handout" else _print_book)(document, workshop)
    if spec.keys.booklet:
        each, rest = divmod(spec.mazes_each, spec.keys.per_page)
        is_one_each = spec.pupils and each > 1 and not rest
        name = pdf_name(spec.slug, "booklet")
        printed.files[name] = booklet(
            printed.files[pdf_name(spec.slug)], spec.keys.paper, each if is_one_each else None
        )
        printed.notes.append(f"Booklet: {HOW_TO_PRINT}.")
    return printed


def _print_book(document: Document, workshop: Workshop) -> Printed:
    spec, pages = document.spec, set_book(document, workshop)
    main = pdf_name(spec.slug, "interior" if spec.printer else "")
    answers = main if pages.answer_pages else None
    printed = Printed({}, pages.count, main, answers, pages.puzzle_pages, pages.answer_pages)
    if spec.printer:
        printed.files, printed.notes = _for_press(pages, document, spec.printer, workshop)
        return printed
    printed.files[main] = bind_for_reading(pages, spec)
    if workshop.is_thorough:
        from mazebook.publish.preflight.inspecting import inspect_for_home, survey_pages

        surveys = survey_pages(printed.files[main], pages, document, workshop)
        printed.notes = inspect_for_home(surveys, [], document, workshop)
    else:
        glance_at(pages, document, workshop.faults)
    return printed


def _for_press(
    pages: Pages, document: Document, printer: Printer, workshop: Workshop
) -> tuple[dict[str, bytes], list[str]]:
    """The files, and the preflight's table. The workers survey the interior while the others are made."""
    from mazebook.publish.pdf.cover.wrap import make_cover
    from mazebook.publish.preflight.inspecting import inspect_for_press, survey_pages

    spec = document.spec
    interior = bind_for_press(pages, spec, printer)
    surveys = survey_pages(interior, pages, document, workshop)
    cover = make_cover(document, CoverMeasures.of(spec, printer, pages.count), workshop)
    files = {
        pdf_name(spec.slug): bind_for_reading(pages, spec),
        pdf_name(spec.slug, "interior"): interior,
        pdf_name(spec.slug, "cover"): cover.pdf,
        f"pdf/{spec.slug}-cover.png": cover.png,
    }
    return files, inspect_for_press(interior, surveys, cover.pdf, document, workshop)


def _print_handout(document: Document, workshop: Workshop) -> Printed:
    from mazebook.publish.preflight.inspecting import inspect_for_home, survey_pages

    spec = document.spec
    sheets, main = set_sheets(document, workshop), pdf_name(spec.slug)
    files = {main: bind_for_reading(sheets, spec)}
    printed = Printed(files, sheets.count, main, None, sheets.puzzle_pages, {})
    surveys, key_surveys = survey_pages(files[main], sheets, document, workshop), []
    if spec.keys.answers != "none":
        key, name = set_key(document, workshop), pdf_name(spec.slug, "key")
        files[name], printed.answers_pdf, printed.answer_pages = (
            bind_for_reading(key, spec),
            name,
            key.answer_pages,
        )
        key_surveys = list(survey_pages(files[name], key, document, workshop))
    printed.notes = inspect_for_home(surveys, key_surveys, document, workshop)
    return printed
