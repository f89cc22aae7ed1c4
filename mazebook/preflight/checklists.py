"""Lists the checks for a document that is printed at home, and for one that goes to a printer.

Faults are added to the build's context. The lines for the build's summary are returned.
"""

from collections.abc import Iterable, Iterator

from mazebook.compose.documents import Document
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.parts import PdfPages, UnreadableText
from mazebook.preflight import ink_checks, page_checks
from mazebook.preflight.cover_checks import check_cover
from mazebook.preflight.expected import PrintVerdict, expected_mazes
from mazebook.preflight.file_checks import check_files
from mazebook.preflight.findings import format_table, report
from mazebook.preflight.font_checks import check_fonts
from mazebook.preflight.legibility import check_text
from mazebook.preflight.measure import MeasuredPage, MeasuredPages, measure_pdf
from mazebook.preflight.puzzle_checks import check_puzzles
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec

PICTURE_KEYS = ("pictures", "scene", "logo", "front", "back")
"""The keys that can bring a user's picture onto a page."""
LEAST_HOME_DPI = 90
"""Without a printer's rule to keep, only a picture that is coarser than a screen gets a warning."""


def measure_pages(
    pdf: bytes, pages: PdfPages, document: Document, context: BuildContext
) -> Iterator[MeasuredPage]:
    """Start to measure a document's PDF, and add to each page what only the typesetter knows of it."""
    measured = measure_pdf(
        pdf,
        expected_mazes(pages, document),
        context.workers,
        bleeds=any(pages.measures.bleed),
        with_coverage=document.spec.kind.is_for_class,
    )
    # Reversed, so that each page keeps the first text that the typesetter left out of it.
    left_out = {text.page: [text] for text in reversed(pages.missing)}
    return (
        page._replace(
            unreadable=left_out.get(page.number, page.unreadable), bleeds=page.number in pages.bleeding
        )
        for page in measured
    )


def inspect_for_home(
    sheets: Iterable[MeasuredPage], key: Iterable[MeasuredPage], document: Document, context: BuildContext
) -> list[str]:
    """Check a handout and its answer key, or a book that has no printer. Return lines for the summary."""
    sheet_pages = _by_name(sheets)
    key_pages = {f"{name} of the key": page for name, page in _by_name(key).items()}
    pages = sheet_pages | key_pages
    text = check_text(_unreadable(sheet_pages), document.spec)
    findings = [
        text if text.fault else check_text(_unreadable(key_pages), document.spec, "page {} of the key"),
        *page_checks.check_home_margins(pages, document.spec),
        *ink_checks.check_large_print(pages, document),
        *ink_checks.check_coverage(sheet_pages, document.spec),
        *ink_checks.check_resolution("pictures", sheet_pages, document.spec, PICTURE_KEYS, LEAST_HOME_DPI),
        *check_fonts(pages, document, context.templates),
        *check_puzzles(_verdicts(pages), document),
    ]
    context.on_findings(findings)
    if report(findings, context.faults):
        return format_table("Preflight", findings)
    figures = (f"{finding.check} {finding.measured}" for finding in findings if finding.measured[0].isdigit())
    return [f"Preflight: {', '.join(figures)}."]


def inspect_for_press(
    interior: bytes, measured: Iterable[MeasuredPage], cover: bytes, document: Document, context: BuildContext
) -> list[str]:
    """Check a book's interior and cover against its printer's rules. Return lines for the summary."""
    spec = document.spec
    printer = spec.printer
    assert printer
    (cover_page,) = measure_pdf(cover, [], context.workers)
    inside = _by_name(measured)
    outside = {"the cover": cover_page}
    everything = inside | outside
    findings = [
        page_checks.check_page_count(inside, spec, printer),
        page_checks.check_page_size(inside, spec, printer),
        *page_checks.check_press_margins(inside, spec, printer),
        check_text(_unreadable(inside), spec),
        *page_checks.check_blank_pages(inside, spec, printer),
        *ink_checks.check_fine_detail(everything, document, printer),
        *ink_checks.check_large_print(inside, document),
        *ink_checks.check_lightest_tint(inside, spec, printer),
        ink_checks.check_colour_spaces("colour", inside, spec, printer, is_black=spec.is_black),
        *ink_checks.check_total_ink(everything, spec, printer),
        *ink_checks.check_resolution("pictures", inside, spec, PICTURE_KEYS),
        *check_fonts(everything, document, context.templates),
        *check_files({"the interior": interior, "the cover": cover}, everything, spec, printer),
        *check_puzzles(_verdicts(inside), document),
        *check_cover(cover, cover_page, CoverMeasures.of(spec, printer, len(inside)), spec),
        check_text(cover_page.unreadable, spec, "the cover")._replace(check="cover text"),
        ink_checks.check_colour_spaces("cover colour", outside, spec, printer, is_black=False),
        *ink_checks.check_resolution("cover picture", outside, spec, ("cover_image", *PICTURE_KEYS)),
    ]
    context.on_findings(findings)
    report(findings, context.faults)
    return [*format_table(f"Preflight for {printer.name}", findings), *_reminders(spec, printer)]


def _reminders(spec: DocumentSpec, printer: Printer) -> Iterator[str]:
    """Yield the lines below the table, about what no check of the files can tell."""
    keys = spec.keys
    bleed = "bleed" if keys.bleed else "no bleed"
    yield f"  form: choose {keys.binding}, a trim of {keys.paper}, {keys.stock} and {bleed}"
    if printer.advice:
        yield f"  upload: {printer.advice}"
    if not spec.keys.isbn and not printer.adds_barcode:
        yield f"  barcode: {printer.name} adds none to an uploaded cover; if the book needs one, give `isbn`"
    yield f"  policy: {printer.policy}"
    if printer.minds_repetition and any(group.keys.seed is None for group in spec.groups):
        yield "  seed: with none, every book with this file name has these same mazes; add your own `seed`"


def _by_name(pages: Iterable[MeasuredPage]) -> dict[str, MeasuredPage]:
    return {f"page {page.number}": page for page in pages}


def _unreadable(pages: MeasuredPages) -> list[UnreadableText]:
    return [text for page in pages.values() for text in page.unreadable]


def _verdicts(pages: MeasuredPages) -> list[PrintVerdict]:
    return [verdict for page in pages.values() for verdict in page.verdicts]
