"""Makes all the PDFs of one document."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazebook.compose.documents import Document
from mazebook.publish.pdf.binding import bind_for_press, bind_for_reading
from mazebook.publish.pdf.book import set_book
from mazebook.publish.pdf.booklet import HOW_TO_PRINT, booklet
from mazebook.publish.pdf.cover import make_cover
from mazebook.publish.pdf.cover_measures import CoverMeasures
from mazebook.publish.pdf.coverage import check_coverage
from mazebook.publish.pdf.handout import set_key, set_sheets
from mazebook.publish.preflight.inspecting import glance_at, inspect_for_home, inspect_for_press, survey_pages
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
        each, rest = divmod(document.mazes_each, spec.keys.per_page)
        is_one_each = spec.pupils and each > 1 and not rest
        name = pdf_name(spec.slug, "booklet")
        printed.files[name] = booklet(
            printed.files[pdf_name(spec.slug)], spec.keys.paper, each if is_one_each else None
        )
        printed.notes.append(f"Booklet: {HOW_TO_PRINT}.")
    return printed


def _print_book(document: Document, workshop: Workshop) -> Printed:
    spec, notes = document.spec, []
    pages = set_book(document, workshop)
    if spec.printer:
        main, interior = pdf_name(spec.slug, "interior"), bind_for_press(pages, spec, spec.printer)
        surveys = survey_pages(interior, pages, document, workshop)
        cover = make_cover(document, CoverMeasures.of(spec, spec.printer, pages.count), workshop)
        files = {
            pdf_name(spec.slug): bind_for_reading(pages, spec),
            main: interior,
            pdf_name(spec.slug, "cover"): cover.pdf,
            f"pdf/{spec.slug}-cover.png": cover.png,
        }
        notes = inspect_for_press(interior, surveys, cover.pdf, document, workshop)
    else:
        files = {(main := pdf_name(spec.slug)): bind_for_reading(pages, spec)}
        if workshop.is_thorough:
            notes = inspect_for_home(
                survey_pages(files[main], pages, document, workshop), [], document, workshop
            )
        else:
            glance_at(pages, document, workshop)
    answers = main if pages.answer_pages else None
    return Printed(files, pages.count, main, answers, pages.puzzle_pages, pages.answer_pages, notes)


def _print_handout(document: Document, workshop: Workshop) -> Printed:
    spec = document.spec
    sheets, main = set_sheets(document, workshop), pdf_name(spec.slug)
    printed = Printed(
        {main: bind_for_reading(sheets, spec)}, sheets.count, main, None, sheets.puzzle_pages, {}
    )
    surveys, key_surveys = survey_pages(printed.files[main], sheets, document, workshop), []
    if spec.keys.answers != "none":
        key = set_key(document, workshop)
        printed.answers_pdf, printed.answer_pages = pdf_name(spec.slug, "key"), key.answer_pages
        printed.files[printed.answers_pdf] = bind_for_reading(key, spec)
        key_surveys = list(survey_pages(printed.files[printed.answers_pdf], key, document, workshop))
    printed.notes += inspect_for_home(surveys, key_surveys, document, workshop)
    return printed
