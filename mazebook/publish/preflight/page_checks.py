"""The checks on what is painted on the pages."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from math import inf, isclose

from mazebook.core.geometry import Box
from mazebook.presets.papers import INCH, Paper
from mazebook.presets.printers import BLEED, LEAST_DPI, Printer
from mazebook.publish.pdf.measures import HOME_MARGIN
from mazebook.publish.preflight.findings import Finding, inches, millimetres
from mazebook.publish.preflight.supplies import CMYK, GREY, RGB
from mazebook.publish.preflight.survey import Survey
from mazebook.spec.specs import DocumentSpec

Surveys = Mapping[str, Survey]
"""By what a message calls the page."""

MOST_COVERAGE = 0.1
MANY_BLANKS = 0.2
"""As a share of the pages. More than chapters that open on the right account for."""
IN_TEMPLATES = "look at what your templates put there"
MORE_ROOM = "lower `size`, `per_page` or `answers_per_page`, or enlarge it in your templates"


def page_count(pages: Surveys, spec: DocumentSpec, printer: Printer) -> Finding:
    least, most = printer.page_ranges(spec.keys.paper)[spec.keys.stock]
    finding = Finding("page count", str(len(pages)), f"even, {least} to {most}")
    passes = least <= len(pages) <= most and len(pages) % 2 == 0
    return finding.unless(passes, spec.where("printer"), "see that your templates add or drop no page")


def page_size(pages: Surveys, spec: DocumentSpec, printer: Printer) -> Finding:
    paper, bleed = spec.keys.paper, BLEED * INCH * spec.keys.bleed
    due = Paper(paper.width + bleed * (1 + printer.bleeds_at_spine), paper.height + 2 * bleed)
    name, page = next(((n, p) for n, p in pages.items() if not is_same_size(p.size, due)), ("", None))
    finding = Finding("page size", str((page or next(iter(pages.values()))).size), str(due), name)
    return finding.unless(not page, spec.where("paper"), "set the size with `paper`, not in a template")


def is_same_size(one: Paper, other: Paper) -> bool:
    return all(isclose(a, b, abs_tol=0.05) for a, b in zip(one, other))


def margins(pages: Surveys, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    """Odd pages have the spine on their left."""
    edge = printer.margin_with_bleed if spec.keys.bleed else printer.margin
    sides: dict[str, tuple[float, Callable[[Survey], float]]] = {
        "inside margin": (printer.gutter(len(pages)), lambda page: _clearances(page)[0]),
        "other margins": (edge, lambda page: min(_clearances(page)[1:])),
    }
    for check, (limit, measure) in sides.items():
        for least, name in _least(pages, measure):
            finding = Finding(check, inches(least), f"at least {inches(limit * INCH)}", name)
            yield finding.unless(
                least >= limit * INCH, spec.where("printer"), f"shorten what overflows, or {IN_TEMPLATES}"
            )


def home_margins(pages: Surveys, spec: DocumentSpec) -> Iterator[Finding]:
    for least, name in _least(pages, lambda page: min(_clearances(page))):
        finding = Finding("margins", millimetres(least), f"at least {millimetres(HOME_MARGIN)}", name)
        yield finding.unless(least >= HOME_MARGIN, spec.start, f"shorten what overflows, or {IN_TEMPLATES}")


def _clearances(page: Survey) -> tuple[float, ...]:
    """From the ink to the trim: at the spine, and then on the other sides."""
    if not page.ink:
        return inf, inf
    trim = page.trim or Box(0, 0, *page.size)
    across = page.ink.left - trim.left, trim.right - page.ink.right
    return *across[:: 1 if page.page % 2 else -1], page.ink.top - trim.top, trim.bottom - page.ink.bottom


def fine_detail(pages: Surveys, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    measures: tuple[tuple[str, float, Callable[[Survey], float], str], ...] = (
        (
            "thinnest line",
            printer.least_line,
            lambda page: page.thinnest_line,
            "make it heavier in your templates",
        ),
        ("smallest type", printer.least_type, lambda page: page.smallest_type, MORE_ROOM),
    )
    for check, limit, measure, remedy in measures:
        for least, name in _least(pages, measure):
            finding = Finding(
                check, f"{round(least, 2):g} pt", f"at least {limit:g} pt" if limit else "", name
            )
            yield finding.unless(round(least, 2) >= limit, spec.where("printer"), remedy)


def lightest_tint(pages: Surveys, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    if spec.is_black and printer.least_tint:
        for least, name in _least(pages, lambda page: page.supplies.lightest_tint):
            finding = Finding("lightest tint", f"{least:.0%}", f"at least {printer.least_tint:.0%}", name)
            remedy = "make it darker, or white, in your templates"
            yield finding.unless(round(least, 2) >= printer.least_tint, spec.where("printer"), remedy)


def colour(check: str, pages: Surveys, spec: DocumentSpec, printer: Printer, *, is_black: bool) -> Finding:
    allowed = [GREY] if is_black else [GREY, CMYK if printer.most_ink else RGB]
    strays = [name for name, page in pages.items() if not page.supplies.spaces.issubset(allowed)]
    used = {space for page in pages.values() for space in page.supplies.spaces}
    finding = Finding(
        check, " and ".join(sorted(used, key=str.lower)), " or ".join(allowed), "".join(strays[:1])
    )
    remedy = "use plain colours in your templates, as gradients and the like are not converted"
    return finding.unless(not strays, spec.where("ink", "stock", "printer"), remedy)


def total_ink(pages: Surveys, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    if printer.most_ink:
        name = max(pages, key=lambda name: pages[name].supplies.most_ink)
        most = pages[name].supplies.most_ink
        finding = Finding("total ink", f"{most:.0%}", f"at most {printer.most_ink:.0%}", name)
        yield finding.unless(
            most <= printer.most_ink, spec.where("printer"), "lighten that colour in your templates"
        )


def coverage(pages: Surveys, spec: DocumentSpec) -> Finding:
    name = max(pages, key=lambda name: pages[name].coverage)
    share = pages[name].coverage
    finding = Finding("inked area", f"{share:.1%}", f"under {MOST_COVERAGE:.0%}", name)
    remedy = "to spare toner, use smaller mazes, a lighter `wall_weight` or fewer pictures"
    return finding.unless(share < MOST_COVERAGE, spec.where("wall_weight", "size"), remedy, is_warning=True)


def fonts(pages: Surveys, spec: DocumentSpec) -> Iterator[Finding]:
    where = spec.where("font", "heading_font")
    loose = (
        (font, name)
        for name, page in pages.items()
        for font, is_in in page.supplies.fonts.items()
        if not is_in
    )
    font, name = next(loose, ("", ""))
    finding = Finding("fonts", f"{font} not embedded" if font else "embedded", "embedded", name)
    yield finding.unless(not font, where, "give `font` a plain .ttf or .otf file")

    lacking = {name: page.supplies.missing for name, page in pages.items() if page.supplies.missing}
    characters = " ".join(sorted(set[str]().union(*lacking.values()))[:6])
    finding = Finding("missing glyphs", characters or "none", "none", next(iter(lacking), ""))
    remedy = "give `font` a .ttf or .otf file that has them, or use other letters"
    yield finding.unless(not lacking, where, remedy, is_warning=not spec.printer)


def resolution(check: str, pages: Surveys, spec: DocumentSpec, key: str) -> Iterator[Finding]:
    for least, name in _least(pages, lambda page: page.least_dpi):
        finding = Finding(check, f"{least:.0f} dpi", f"at least {LEAST_DPI} dpi", name)
        remedy = f"use a picture with {LEAST_DPI / least:.1f} times as many pixels each way"
        yield finding.unless(round(least) >= LEAST_DPI, spec.where(key), remedy, is_warning=True)


def blank_pages(pages: Surveys, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    runs = [list(run) for is_blank, run in groupby(pages, lambda name: not pages[name].ink) if is_blank]
    longest, where = max(runs, key=len, default=[]), spec.where("printer")
    most = printer.most_blanks_in_a_row
    finding = Finding(
        "blanks in a row", str(len(longest)), f"at most {most}" if most else "", "".join(longest[:1])
    )
    yield finding.unless(len(longest) <= (most or inf), where, "see that your templates leave no page empty")
    if printer.ends_on_blank:
        name, last = list(pages.items())[-1]
        finding = Finding("last page", "printed" if last.ink else "blank", "blank", name)
        yield finding.unless(not last.ink, where, "keep print/book/blank.html empty")
    if printer.minds_many_blanks:
        blanks, most = sum(map(len, runs)), int(MANY_BLANKS * len(pages))
        remedy = f"{printer.name} may refuse a book with many, so ask them first, or remove `single_sided`"
        finding = Finding("blank pages", str(blanks), f"at most {most}")
        yield finding.unless(blanks <= most, spec.where("single_sided", "printer"), remedy, is_warning=True)


def _least(pages: Surveys, measure: Callable[[Survey], float]) -> list[tuple[float, str]]:
    """The lowest measure with the first page that has it; or nothing, if no page has such a thing."""
    name = min(pages, key=lambda name: round(measure(pages[name]), 2))
    return [(least, name)] if (least := measure(pages[name])) < inf else []
