"""Which checks each kind of document gets. Faults go to the context, and lines for the summary come back."""

from collections.abc import Iterable, Iterator

from mazebook.compose.documents import Document
from mazebook.faults import Faults
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.parts import Mishap, Pages
from mazebook.preflight import page_checks
from mazebook.preflight.cover_checks import cover_checks
from mazebook.preflight.expected import Verdict, expected_mazes
from mazebook.preflight.file_checks import file_checks
from mazebook.preflight.findings import report, table
from mazebook.preflight.font_checks import font_checks
from mazebook.preflight.legibility import legibility
from mazebook.preflight.measure import MeasuredPage, measure_pdf
from mazebook.preflight.puzzle_checks import puzzle_checks
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec


def measure_pages(
    pdf: bytes, pages: Pages, document: Document, context: BuildContext
) -> Iterator[MeasuredPage]:
    expected = expected_mazes(pages, document)
    bleeds = any(pages.measures.bleed)
    is_copied = document.spec.kind.is_for_class
    measured = measure_pdf(pdf, expected, context.workers, bleeds=bleeds, with_coverage=is_copied)
    missing = {mishap.page: [mishap] for mishap in reversed(pages.missing)}
    return (
        page._replace(mishaps=missing.get(page.page, page.mishaps), bleeds=page.page in pages.bleeding)
        for page in measured
    )


def inspect_for_home(
    sheets: Iterable[MeasuredPage], key: Iterable[MeasuredPage], document: Document, context: BuildContext
) -> list[str]:
    """A handout and its key, or a book that has no printer."""
    spec, own = document.spec, _named(sheets)
    answers = {f"{name} of the key": page for name, page in _named(key).items()}
    pages = own | answers
    text = legibility(_mishaps(own), spec)
    findings = [
        text if text.fault else legibility(_mishaps(answers), spec, "page {} of the key"),
        *page_checks.home_margins(pages, spec),
        *page_checks.large_print(pages, spec),
        *([page_checks.coverage(own, spec)] if spec.kind.is_for_class else []),
        *font_checks(pages, document, context.templates),
        *puzzle_checks(_verdicts(pages), document),
    ]
    context.on_findings(findings)
    if report(findings, context.faults):
        return table("Preflight", findings)
    measured = (
        f"{finding.check} {finding.measured}" for finding in findings if finding.measured[0].isdigit()
    )
    return [f"Preflight: {', '.join(measured)}."]


def inspect_for_press(
    interior: bytes, measured: Iterable[MeasuredPage], cover: bytes, document: Document, context: BuildContext
) -> list[str]:
    spec, printer = document.spec, document.spec.printer
    assert printer
    (outside,), inside = measure_pdf(cover, [], context.workers), _named(measured)
    wrapper = {"the cover": outside}
    everything = inside | wrapper
    findings = [
        page_checks.page_count(inside, spec, printer),
        page_checks.page_size(inside, spec, printer),
        *page_checks.margins(inside, spec, printer),
        legibility(_mishaps(inside), spec),
        *page_checks.blank_pages(inside, spec, printer),
        *page_checks.fine_detail(everything, spec, printer),
        *page_checks.large_print(inside, spec),
        *page_checks.lightest_tint(inside, spec, printer),
        page_checks.colour("colour", inside, spec, printer, is_black=spec.is_black),
        *page_checks.total_ink(everything, spec, printer),
        *page_checks.resolution("pictures", inside, spec, "pictures", "front", "back"),
        *font_checks(everything, document, context.templates),
        *file_checks({"the interior": interior, "the cover": cover}, everything, spec, printer),
        *puzzle_checks(_verdicts(inside), document),
        *cover_checks(cover, outside, CoverMeasures.of(spec, printer, len(inside)), spec),
        legibility(outside.mishaps, spec, "the cover")._replace(check="cover text"),
        page_checks.colour("cover colour", wrapper, spec, printer, is_black=False),
        *page_checks.resolution("cover picture", wrapper, spec, "cover_image"),
    ]
    context.on_findings(findings)
    report(findings, context.faults)
    _warn_of_policy(spec, printer, context.faults)
    return [*table(f"Preflight for {printer.name}", findings), *_reminders(spec, printer)]


def _reminders(spec: DocumentSpec, printer: Printer) -> Iterator[str]:
    """Yield the lines below the table, about what no check of the files can tell."""
    if printer.advice:
        yield f"  upload: {printer.advice}"
    if not spec.keys.isbn and not printer.adds_barcode:
        yield f"  barcode: {printer.name} adds none to an uploaded cover; if the book needs one, give `isbn`"
    yield f"  policy: {printer.policy}"


def _warn_of_policy(spec: DocumentSpec, printer: Printer, faults: Faults) -> None:
    groups = (group for chapter in spec.chapters for group in chapter.groups)
    if printer.minds_repetition and any(group.keys.seed is None for group in groups):
        problem = "with no `seed`, every book with this file name has these same mazes"
        message = f"{problem}, and {printer.policy}; add a `seed` of your own, such as a few words"
        faults.warn(spec.where("printer"), message)


def _named(measured: Iterable[MeasuredPage]) -> dict[str, MeasuredPage]:
    return {f"page {page.page}": page for page in measured}


def _mishaps(pages: page_checks.MeasuredPages) -> list[Mishap]:
    return [mishap for page in pages.values() for mishap in page.mishaps]


def _verdicts(pages: page_checks.MeasuredPages) -> list[Verdict]:
    return [verdict for page in pages.values() for verdict in page.verdicts]
