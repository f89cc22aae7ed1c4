"""The checks on what is painted on the pages."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from math import ceil, inf, isclose
from operator import attrgetter

from mazebook.core.geometry import Box
from mazebook.layout.page_measures import HOME_MARGIN
from mazebook.preflight.findings import Finding, inches, millimetres
from mazebook.preflight.measure import MeasuredPage
from mazebook.preflight.resources import CMYK, GREY, RGB
from mazebook.presets.papers import INCH, Paper
from mazebook.presets.printers import BLEED, LEAST_DPI, Printer
from mazebook.spec.specs import DocumentSpec

MeasuredPages = Mapping[str, MeasuredPage]
"""By what a message calls the page."""

MOST_COVERAGE, MOST_COVERAGE_IN_LARGE_PRINT = 0.1, 0.2
IN_TEMPLATES = "look at what your templates put there"
HEAVIER = "make it heavier in your templates"
MORE_ROOM = "lower `size`, `per_page` or `answers_per_page`, or enlarge it in your templates"


def page_count(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Finding:
    least, most = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]
    finding = Finding("page count", str(len(pages)), f"even, {least} to {most}")
    passes = least <= len(pages) <= most and len(pages) % 2 == 0
    if passes and len(pages) > (confirmed := spec.binding.confirmed_pages or most):
        remedy = f"ask {printer.name} whether a {spec.keys.binding} book can have more, or remove mazes"
        finding = Finding("page count", str(len(pages)), f"at most {confirmed}")
        return finding.unless(False, spec.where("binding"), remedy, is_warning=True)
    return finding.unless(passes, spec.where("printer"), "see that your templates add or drop no page")


def page_size(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Finding:
    paper, bleed = spec.keys.paper, BLEED * INCH * spec.keys.bleed
    due = Paper(paper.width + bleed * (1 + printer.bleeds_at_spine), paper.height + 2 * bleed)
    name, page = next(((n, p) for n, p in pages.items() if not is_same_size(p.size, due)), ("", None))
    finding = Finding("page size", str((page or next(iter(pages.values()))).size), str(due), name)
    return finding.unless(not page, spec.where("paper"), "set the size with `paper`, not in a template")


def is_same_size(one: Paper, other: Paper) -> bool:
    return all(isclose(a, b, abs_tol=0.05) for a, b in zip(one, other))


def margins(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    """Odd pages have the spine on their left."""
    edge = printer.margin_with_bleed if spec.keys.bleed else printer.margin
    sides: dict[str, tuple[float, Callable[[MeasuredPage], float]]] = {
        "inside margin": (printer.gutter(len(pages)), lambda page: _clearances(page)[0]),
        "other margins": (edge, lambda page: min(_clearances(page)[1:])),
    }
    for check, (limit, measure) in sides.items():
        for least, name in _least(pages, measure):
            finding = Finding(check, inches(least), f"at least {inches(limit * INCH)}", name)
            remedy = f"shorten what overflows, or {IN_TEMPLATES}"
            yield finding.unless(least >= limit * INCH, spec.where("printer"), remedy)


def home_margins(pages: MeasuredPages, spec: DocumentSpec) -> Iterator[Finding]:
    for least, name in _least(pages, lambda page: min(_clearances(page))):
        finding = Finding("margins", millimetres(least), f"at least {millimetres(HOME_MARGIN)}", name)
        yield finding.unless(least >= HOME_MARGIN, spec.start, f"shorten what overflows, or {IN_TEMPLATES}")


def _clearances(page: MeasuredPage) -> tuple[float, ...]:
    """From the ink to the trim: at the spine, and then on the other sides."""
    if not page.ink or page.bleeds:
        return inf, inf
    trim = page.trim or Box(0, 0, *page.size)
    across = page.ink.left - trim.left, trim.right - page.ink.right
    return *across[:: 1 if page.page % 2 else -1], page.ink.top - trim.top, trim.bottom - page.ink.bottom


def fine_detail(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    measures = (
        ("thinnest line", printer.least_line, attrgetter("thinnest_line"), HEAVIER),
        ("smallest type", printer.least_type, attrgetter("smallest_type"), MORE_ROOM),
    )
    for check, limit, measure, remedy in measures:
        for least, name in _least(pages, measure):
            due = f"at least {limit:g} pt" if limit else ""
            finding = Finding(check, f"{round(least, 2):g} pt", due, name)
            yield finding.unless(round(least, 2) >= limit, spec.where("printer"), remedy)


def large_print(pages: MeasuredPages, spec: DocumentSpec) -> Iterator[Finding]:
    """The typesetter raises small words, but not those in a maze's cells or in what a template scales."""
    for least, name in _least(pages, attrgetter("smallest_type")) if spec.least_type else ():
        finding = Finding("large print", f"{round(least, 2):g} pt", f"at least {spec.least_type:g} pt", name)
        remedy = "for larger cells lower `size`, `difficulty` or `per_page`, or use larger `paper`"
        remedy += f"; if it is not in a maze, {IN_TEMPLATES}"
        yield finding.unless(round(least, 2) >= spec.least_type, spec.where("large_print"), remedy)


def lightest_tint(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    if spec.is_black and printer.least_tint:
        for least, name in _least(pages, lambda page: page.resources.lightest_tint):
            finding = Finding("lightest tint", f"{least:.0%}", f"at least {printer.least_tint:.0%}", name)
            remedy = "make it darker, or white, in your templates"
            yield finding.unless(round(least, 2) >= printer.least_tint, spec.where("printer"), remedy)


def colour(
    check: str, pages: MeasuredPages, spec: DocumentSpec, printer: Printer, *, is_black: bool
) -> Finding:
    allowed = [GREY] if is_black else [GREY, CMYK if printer.most_ink else RGB]
    strays = [name for name, page in pages.items() if not page.resources.spaces.issubset(allowed)]
    used = {space for page in pages.values() for space in page.resources.spaces}
    measured = " and ".join(sorted(used, key=str.lower))
    finding = Finding(check, measured, " or ".join(allowed), "".join(strays[:1]))
    remedy = "use plain colours in your templates, as gradients and the like are not converted"
    return finding.unless(not strays, spec.where("ink", "stock", "printer"), remedy)


def total_ink(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    if printer.most_ink:
        name = max(pages, key=lambda name: pages[name].resources.most_ink)
        most = pages[name].resources.most_ink
        finding = Finding("total ink", f"{most:.0%}", f"at most {printer.most_ink:.0%}", name)
        remedy = "lighten that colour in your templates"
        yield finding.unless(most <= printer.most_ink, spec.where("printer"), remedy)


def coverage(pages: MeasuredPages, spec: DocumentSpec) -> Finding:
    name = max(pages, key=lambda name: pages[name].coverage)
    share = pages[name].coverage
    most = MOST_COVERAGE_IN_LARGE_PRINT if spec.keys.large_print else MOST_COVERAGE
    finding = Finding("inked area", f"{share:.1%}", f"under {most:.0%}", name)
    remedy = "to spare toner, use smaller mazes, a lighter `wall_weight` or fewer pictures"
    return finding.unless(share < most, spec.where("wall_weight", "size"), remedy, is_warning=True)


def resolution(check: str, pages: MeasuredPages, spec: DocumentSpec, *keys: str) -> Iterator[Finding]:
    for least, name in _least(pages, lambda page: page.least_dpi):
        finding = Finding(check, f"{least:.0f} dpi", f"at least {LEAST_DPI} dpi", name)
        remedy = f"use a picture with {ceil(10 * LEAST_DPI / least) / 10:.1f} times as many pixels each way"
        yield finding.unless(round(least) >= LEAST_DPI, spec.where(*keys), remedy, is_warning=True)


def blank_pages(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    runs = [list(run) for is_blank, run in groupby(pages, lambda name: not pages[name].ink) if is_blank]
    longest, where = max(runs, key=len, default=[]), spec.where("printer")
    most = printer.most_blanks_in_a_row
    limit = f"at most {most}" if most else ""
    finding = Finding("blanks in a row", str(len(longest)), limit, "".join(longest[:1]))
    yield finding.unless(len(longest) <= (most or inf), where, "see that your templates leave no page empty")
    if printer.ends_on_blank:
        name, last = list(pages.items())[-1]
        finding = Finding("last page", "printed" if last.ink else "blank", "blank", name)
        yield finding.unless(not last.ink, where, "keep print/book/blank.html empty")
    if printer.most_blank_share:
        blanks = sum(map(len, runs))
        most = int(printer.most_blank_share * len(pages))
        way_out = "remove `single_sided`" if spec.keys.single_sided else "add mazes"
        remedy = f"{printer.name} may refuse a book with many, so {way_out}, or ask them first"
        finding = Finding("blank pages", str(blanks), f"at most {most}")
        yield finding.unless(blanks <= most, spec.where("single_sided", "printer"), remedy, is_warning=True)


def _least(pages: MeasuredPages, measure: Callable[[MeasuredPage], float]) -> list[tuple[float, str]]:
    """The lowest measure with the first page that has it; or nothing, if no page has such a thing."""
    name = min(pages, key=lambda name: round(measure(pages[name]), 2))
    return [(least, name)] if (least := measure(pages[name])) < inf else []
