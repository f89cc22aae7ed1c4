"""Which checks each kind of document gets. Faults go to the workshop, and lines for the summary come back."""

from collections.abc import Iterable, Iterator, Sequence

from mazebook.compose.documents import Document
from mazebook.publish.pdf.cover_measures import CoverMeasures
from mazebook.publish.pdf.pages import Pages
from mazebook.publish.preflight import page_checks, puzzle_checks
from mazebook.publish.preflight.cover_checks import cover_checks
from mazebook.publish.preflight.file_checks import file_checks
from mazebook.publish.preflight.findings import Finding, table
from mazebook.publish.preflight.survey import Claim, Survey, Verdict, survey, verdict_on
from mazebook.publish.presenting import answer_view, puzzle_view
from mazebook.publish.workshop import Workshop


def survey_pages(pdf: bytes, pages: Pages, document: Document, workshop: Workshop) -> Iterator[Survey]:
    return survey(pdf, _claims(pages, document), workshop.workers, bleeds=any(pages.measures.bleed))


def glance_at(pages: Pages, document: Document, workshop: Workshop) -> None:
    """What can be told from the size at which each maze was set, with no look at the file."""
    scales = {(role, number): scale for role, number, scale in pages.placements}
    verdicts = [
        verdict_on(claim, scales.get((claim.role, claim.number), 0)) for claim in _claims(pages, document)
    ]
    _report(_maze_checks(verdicts, document), workshop)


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
        *_maze_checks(_verdicts(pages), document),
    ]
    if _report(findings, workshop):
        return table("Preflight", findings)
    shown = (finding for finding in findings if finding.check not in ("fonts", "missing glyphs"))
    return [f"Preflight: {', '.join(f'{finding.check} {finding.measured}' for finding in shown)}."]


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
        *_maze_checks(_verdicts(inside), document),
        *cover_checks(cover, outside, CoverMeasures.of(spec, printer, len(inside)), spec),
        page_checks.colour("cover colour", wrapper, spec, printer, is_black=False),
        *page_checks.resolution("cover picture", wrapper, spec, "cover_image"),
    ]
    _report(findings, workshop)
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


def _claims(pages: Pages, document: Document) -> Iterator[Claim]:
    for puzzle in document.puzzles:
        if page := pages.puzzle_pages.get(puzzle.number):
            yield Claim(page, "Puzzle", puzzle.number, puzzle.layout, puzzle_view(puzzle))
        if page := pages.answer_pages.get(puzzle.number):
            yield Claim(
                page, "Answer", puzzle.number, puzzle.layout, answer_view(puzzle, document.spec.keys.answers)
            )


def _maze_checks(verdicts: Sequence[Verdict], document: Document) -> list[Finding]:
    return [*puzzle_checks.room(verdicts, document), *puzzle_checks.proofs(verdicts, document)]


def _named(surveys: Iterable[Survey]) -> dict[str, Survey]:
    return {f"page {page.page}": page for page in surveys}


def _verdicts(pages: page_checks.Surveys) -> list[Verdict]:
    return [verdict for page in pages.values() for verdict in page.verdicts]


def _report(findings: Iterable[Finding], workshop: Workshop) -> bool:
    """Whether there was anything to report."""
    workshop.faults.extend(faults := [finding.fault for finding in findings if finding.fault])
    return bool(faults)
