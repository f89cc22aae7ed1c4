"""Checks the pages as sheets of paper: their number, their size, their margins and their blanks."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil, inf, isclose

from mazebook.core import Box
from mazebook.faults import UNSET
from mazebook.layout.page_measures import HOME_MARGIN_PT, Margins
from mazebook.preflight.findings import Finding, inches, judge, millimetres
from mazebook.preflight.fixes import no_key
from mazebook.preflight.measure import MeasuredPage, MeasuredPages, find_lowest
from mazebook.presets.papers import INCH, Paper
from mazebook.presets.printers import BLEED_INCHES, Printer
from mazebook.spec.specs import DocumentSpec

OVERFLOW_REMEDY = "shorten what overflows, or look at what your templates put there"


def check_page_count(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Finding:
    """Check that the printer binds this many pages, and warn if it has not confirmed that it does."""
    least, most = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]
    is_bindable = least <= len(pages) <= most and len(pages) % 2 == 0
    if is_bindable and len(pages) > (spec.binding.confirmed_pages or most):
        return judge(
            "page count",
            measured=str(len(pages)),
            limit=f"at most {spec.binding.confirmed_pages}",
            passes=False,
            where=spec.where("binding"),
            fix=spec.fix("binding"),
            remedy=f"ask {printer.name} whether a {spec.keys.binding} book can have more, or remove mazes",
            is_warning=True,
        )
    return judge(
        "page count",
        measured=str(len(pages)),
        limit=f"even, {least} to {most}",
        passes=is_bindable,
        where=spec.where("printer"),
        fix=no_key(spec),
        remedy="see that your templates add or drop no page",
    )


def check_page_size(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Finding:
    """Check that every page has the size of `paper`, plus any bleed."""
    bleed = BLEED_INCHES * INCH if spec.keys.bleed else 0
    sides_that_bleed = 2 if printer.bleeds_at_spine else 1
    due = Paper(spec.keys.paper.width + bleed * sides_that_bleed, spec.keys.paper.height + 2 * bleed)
    wrong_page = next((name for name, page in pages.items() if not is_same_size(page.size, due)), "")
    return judge(
        "page size",
        measured=str(pages[wrong_page or next(iter(pages))].size),
        limit=str(due),
        page=wrong_page,
        passes=not wrong_page,
        where=spec.where("paper"),
        fix=no_key(spec),
        remedy="set the size with `paper`, not in a template",
    )


def is_same_size(one: Paper, other: Paper) -> bool:
    """Return whether two sizes differ by no more than rounding."""
    return all(isclose(a, b, abs_tol=0.05) for a, b in zip(one, other))


def check_press_margins(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    """Check that the ink keeps as far from the spine, and from the other edges, as the printer asks."""
    edge_inches = printer.margin_with_bleed if spec.keys.bleed else printer.margin
    at_spine = find_lowest(pages, lambda page: _margins(page).inside)
    elsewhere = find_lowest(pages, lambda page: min(_margins(page)._replace(inside=inf)))
    for check, limit_inches, (least, name) in (
        ("inside margin", printer.gutter(len(pages)), at_spine),
        ("other margins", edge_inches, elsewhere),
    ):
        if least < inf:
            yield judge(
                check,
                measured=inches(least),
                limit=f"at least {inches(limit_inches * INCH)}",
                page=name,
                passes=least >= limit_inches * INCH,
                where=spec.where("printer"),
                fix=no_key(spec),
                remedy=OVERFLOW_REMEDY,
            )


def check_home_margins(pages: MeasuredPages, spec: DocumentSpec) -> Iterator[Finding]:
    """Check that the ink keeps off the edges that an office printer cannot reach."""
    least, name = find_lowest(pages, lambda page: min(_margins(page)))
    if least < inf:
        yield judge(
            "margins",
            measured=millimetres(least),
            limit=f"at least {millimetres(HOME_MARGIN_PT)}",
            page=name,
            passes=least >= HOME_MARGIN_PT,
            where=spec.start,
            fix=no_key(spec),
            remedy=OVERFLOW_REMEDY,
        )


def check_blank_pages(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    """Check the printer's rules on blank pages: how many in a row, one at the end, and how many in all."""
    runs = [list(run) for is_blank, run in groupby(pages, lambda name: not pages[name].ink) if is_blank]
    longest = max(runs, key=len, default=[])
    yield judge(
        "blanks in a row",
        measured=str(len(longest)),
        limit=f"at most {printer.most_blanks_in_a_row}" if printer.most_blanks_in_a_row else "",
        page=longest[0] if longest else "",
        passes=len(longest) <= (printer.most_blanks_in_a_row or inf),
        where=spec.where("printer"),
        fix=no_key(spec),
        remedy="see that your templates leave no page empty",
    )
    if printer.ends_on_blank:
        name, last = list(pages.items())[-1]
        yield judge(
            "last page",
            measured="printed" if last.ink else "blank",
            limit="blank",
            page=name,
            passes=not last.ink,
            where=spec.where("printer"),
            fix=no_key(spec),
            remedy="keep print/book/blank.html empty",
        )
    if printer.most_blank_share:
        blanks = sum(map(len, runs))
        most = int(printer.most_blank_share * len(pages))
        lacking = (ceil(blanks / printer.most_blank_share) - len(pages)) * spec.keys.per_page
        way_out = "remove `single_sided`" if spec.keys.single_sided else f"add mazes, about {lacking}"
        yield judge(
            "blank pages",
            measured=str(blanks),
            limit=f"at most {most}",
            passes=blanks <= most,
            where=spec.where("single_sided", "printer"),
            fix=spec.fix("single_sided", UNSET) if spec.keys.single_sided else spec.fix_of_count(),
            remedy=f"{printer.name} may refuse a book with many, so {way_out}, or ask them first",
            is_warning=True,
        )


def _margins(page: MeasuredPage) -> Margins:
    """Return the distances from the ink to the trim. They are infinite on a page that is blank or bleeds."""
    if not page.ink or page.bleeds:
        return Margins(inf, inf, inf, inf)
    trim = page.trim or Box(0, 0, *page.size)
    left, right = page.ink.left - trim.left, trim.right - page.ink.right
    inside, outside = (left, right) if page.number % 2 else (right, left)  # An odd page's spine is its left.
    return Margins(page.ink.top - trim.top, outside, trim.bottom - page.ink.bottom, inside)
