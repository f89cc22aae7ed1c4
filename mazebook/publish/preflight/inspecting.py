"""Which checks each kind of document gets. Faults go to the workshop, and lines for the summary come back."""

from collections.abc import Iterable, Iterator

from mazebook.compose.documents import Document
from mazebook.publish.pdf.cover.measures import CoverMeasures
from mazebook.publish.pdf.pages import Pages
from mazebook.publish.preflight import page_checks
from mazebook.publish.preflight.claims import Verdict, claims_of
from mazebook.publish.preflight.cover_checks import cover_checks
from mazebook.publish.preflight.file_checks import file_checks
from mazebook.publish.preflight.findings import report, table
from mazebook.publish.preflight.puzzle_checks import puzzle_checks
from mazebook.publish.preflight.survey import Survey, survey
from mazebook.publish.workshop import Workshop


def survey_pages(pdf: bytes, pages: Pages, document: Document, workshop: Workshop) -> Iterator[Survey]:
    return survey(pdf, claims_of(pages, document), workshop.workers, bleeds=any(pages.measures.bleed))


def inspect_for_home(
    sheets: Iterable[Survey], key: Iterable[Survey], document: Document, workshop: Workshop
) -> list[str]:
    """A handout and its key, or a book that has no printer."""
    spec, own = document.spec, _named(sheets)
    pages = own | {f"{name} of the key": page for name, page in _named(key).items()}
    findings = [
        *page_checks.home_margins(pages, spec),
        *([page_checks.coverage(own, spec)] if spec.kind == "handout" else []),
        *page_checks.fonts(pages, spec),
        *puzzle_checks(_verdicts(pages), document),
    ]
    if report(findings, workshop.faults):
        return table("Preflight", findings)
    measured = (
        f"{finding.check} {finding.measured}" for finding in findings if finding.measured[0].isdigit()
    )
    return [f"Preflight: {', '.join(measured)}."]


def inspect_for_press(
    interior: bytes, surveys: Iterable[Survey], cover: bytes, document: Document, workshop: Workshop
) -> list[str]:
    spec, printer = document.spec, document.spec.printer
    assert printer
    (outside,), inside = survey(cover, [], workshop.workers), _named(surveys)
    wrapper = {"the cover": outside}
    everything = inside | wrapper
    findings = [
        page_checks.page_count(inside, spec, printer),
        page_checks.page_size(inside, spec, printer),
        *page_checks.margins(inside, spec, printer),
        *page_checks.blank_pages(inside, spec, printer),
        *page_checks.fine_detail(everything, spec, printer),
        *page_checks.lightest_tint(inside, spec, printer),
        page_checks.colour("colour", inside, spec, printer, is_black=spec.is_black),
        *page_checks.total_ink(everything, spec, printer),
        *page_checks.resolution("pictures", inside, spec, "pictures"),
        *page_checks.fonts(everything, spec),
        *file_checks({"the interior": interior, "the cover": cover}, everything, spec, printer),
        *puzzle_checks(_verdicts(inside), document),
        *cover_checks(cover, outside, CoverMeasures.of(spec, printer, len(inside)), spec),
        page_checks.colour("cover colour", wrapper, spec, printer, is_black=False),
        *page_checks.resolution("cover picture", wrapper, spec, "cover_image"),
    ]
    report(findings, workshop.faults)
    _warn_of_policy(document, workshop)
    return [*table(f"Preflight for {printer.name}", findings), f"  policy: {printer.policy}"]


def _warn_of_policy(document: Document, workshop: Workshop) -> None:
    spec, printer = document.spec, document.spec.printer
    assert printer
    groups = (group for chapter in spec.chapters for group in chapter.groups)
    if printer.minds_repetition and any(group.keys.seed is None for group in groups):
        problem = "with no `seed`, every book with this file name has these same mazes"
        message = f"{problem}, and {printer.policy}; add a `seed` of your own, such as a few words"
        workshop.faults.add(spec.where("printer"), message, is_warning=True)
    if not printer.retails_puzzles:
        remedy = f"sell it in {printer.name}'s own shop, or choose another printer to reach other shops"
        workshop.faults.add(spec.where("printer"), f"{printer.policy}; {remedy}", is_warning=True)


def _named(surveys: Iterable[Survey]) -> dict[str, Survey]:
    return {f"page {page.page}": page for page in surveys}


def _verdicts(pages: page_checks.Surveys) -> list[Verdict]:
    return [verdict for page in pages.values() for verdict in page.verdicts]
