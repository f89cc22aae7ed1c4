"""Checks what is painted on the pages: fine lines and type, tints, colours, amounts of ink and pictures.

A check of something that no page has, such as a picture, yields no finding.
"""

from collections.abc import Iterator, Sequence
from math import ceil, inf

from mazebook.compose.documents import Document
from mazebook.faults import Fix
from mazebook.preflight.findings import Finding, judge
from mazebook.preflight.fixes import larger_cells_on, no_key
from mazebook.preflight.measure import MeasuredPages, find_lowest
from mazebook.preflight.resources import CMYK, GREY, RGB
from mazebook.presets.printers import LEAST_DPI, Printer
from mazebook.spec.specs import DocumentSpec

MOST_COVERAGE = 0.1
MOST_COVERAGE_IN_LARGE_PRINT = 0.2


def check_fine_detail(pages: MeasuredPages, document: Document, printer: Printer) -> Iterator[Finding]:
    """Check that no line is too thin, and no type too small, for the printer."""
    spec = document.spec
    thinnest, name = find_lowest(pages, lambda page: page.thinnest_line)
    if thinnest < inf:
        yield judge(
            "thinnest line",
            measured=_points(thinnest),
            limit=f"at least {printer.least_line:g} pt" if printer.least_line else "",
            page=name,
            passes=round(thinnest, 2) >= printer.least_line,
            where=spec.where("printer"),
            fix=no_key(spec),
            remedy="make it heavier in your templates",
        )
    smallest, name = find_lowest(pages, lambda page: page.smallest_type)
    if smallest < inf:
        yield judge(
            "smallest type",
            measured=_points(smallest),
            limit=f"at least {printer.least_type:g} pt" if printer.least_type else "",
            page=name,
            passes=round(smallest, 2) >= printer.least_type,
            where=spec.where("printer"),
            fix=larger_cells_on(pages[name].verdicts, document),
            remedy="lower `size`, `per_page` or `answers_per_page`, or enlarge it in your templates",
        )


def _points(length: float) -> str:
    return f"{round(length, 2):g} pt"


def check_large_print(pages: MeasuredPages, document: Document) -> Iterator[Finding]:
    """Check that all the type of a large-print document is large.

    The typesetter raises small words, but not those in a maze's cells or in what a template scales.
    """
    spec = document.spec
    least, name = find_lowest(pages, lambda page: page.smallest_type)
    if spec.min_font_size_pt and least < inf:
        yield judge(
            "large print",
            measured=_points(least),
            limit=f"at least {spec.min_font_size_pt:g} pt",
            page=name,
            passes=round(least, 2) >= spec.min_font_size_pt,
            where=spec.where("large_print"),
            fix=larger_cells_on(pages[name].verdicts, document),
            remedy="for larger cells lower `size`, `difficulty` or `per_page`, or use larger `paper`; "
            "if it is not in a maze, look at what your templates put there",
        )


def check_lightest_tint(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    """Check that no grey in a black-and-white book is too pale for the printer."""
    least, name = find_lowest(pages, lambda page: page.resources.lightest_tint)
    if spec.is_black and printer.least_tint and least < inf:
        yield judge(
            "lightest tint",
            measured=f"{least:.0%}",
            limit=f"at least {printer.least_tint:.0%}",
            page=name,
            passes=round(least, 2) >= printer.least_tint,
            where=spec.where("printer"),
            fix=no_key(spec),
            remedy="make it darker, or white, in your templates",
        )


def check_colour_spaces(
    check: str, pages: MeasuredPages, spec: DocumentSpec, printer: Printer, *, is_black: bool
) -> Finding:
    """Check that the pages use only greys and, unless `is_black`, the printer's colour space."""
    allowed = [GREY] if is_black else [GREY, CMYK if printer.most_ink else RGB]
    wrong_page = next((name for name, page in pages.items() if not page.resources.spaces <= {*allowed}), "")
    used = {space for page in pages.values() for space in page.resources.spaces}
    return judge(
        check,
        measured=" and ".join(sorted(used, key=str.lower)),
        limit=" or ".join(allowed),
        page=wrong_page,
        passes=not wrong_page,
        where=spec.where("ink", "stock", "printer"),
        fix=no_key(spec),
        remedy="use plain colours in your templates, as gradients and the like are not converted",
    )


def check_total_ink(pages: MeasuredPages, spec: DocumentSpec, printer: Printer) -> Iterator[Finding]:
    """Check that the four inks together nowhere exceed the printer's limit, if it has one."""
    if printer.most_ink:
        name, page = max(pages.items(), key=lambda item: item[1].resources.most_ink)
        yield judge(
            "total ink",
            measured=f"{page.resources.most_ink:.0%}",
            limit=f"at most {printer.most_ink:.0%}",
            page=name,
            passes=page.resources.most_ink <= printer.most_ink,
            where=spec.where("printer"),
            fix=no_key(spec),
            remedy="lighten that colour in your templates",
        )


def check_coverage(pages: MeasuredPages, spec: DocumentSpec) -> Iterator[Finding]:
    """Warn if a sheet that is to be copied for a class would use much toner."""
    is_meant_to_be_full = bool(spec.scenes) and not spec.is_black
    if spec.kind.is_for_class and not is_meant_to_be_full:
        name, page = max(pages.items(), key=lambda item: item[1].coverage)
        most = MOST_COVERAGE_IN_LARGE_PRINT if spec.keys.large_print else MOST_COVERAGE
        yield judge(
            "inked area",
            measured=f"{page.coverage:.1%}",
            limit=f"under {most:.0%}",
            page=name,
            passes=page.coverage < most,
            where=spec.where("wall_weight", "size"),
            fix=_less_toner(spec),
            remedy=(
                "to spare toner, use smaller mazes, a lighter `wall_weight`, "
                "fewer pictures or `shape_floor: none`"
            ),
            is_warning=True,
        )


def _less_toner(spec: DocumentSpec) -> Fix:
    """Return the fix that leads to the likeliest cause of a dark sheet."""
    return spec.fix(spec.first_stated("wall_weight", "size", "scene") or "wall_weight")


def check_resolution(
    check: str, pages: MeasuredPages, spec: DocumentSpec, keys: Sequence[str], least_dpi: int = LEAST_DPI
) -> Iterator[Finding]:
    """Warn of a picture that has too few pixels for the size at which it is printed.

    `keys` are those that can have brought it onto these pages.
    """
    least, name = find_lowest(pages, lambda page: page.least_dpi)
    if least < inf:
        factor = ceil(10 * least_dpi / least) / 10
        across, down = pages[name].coarsest_picture
        yield judge(
            check,
            measured=f"{least:.0f} dpi",
            limit=f"at least {least_dpi} dpi",
            page=name,
            passes=round(least) >= least_dpi,
            where=spec.where(*keys),
            fix=spec.fix(spec.first_stated(*keys)),
            remedy=(
                f"use a picture with {factor:.1f} times as many pixels each way "
                f"in place of the one of {across} x {down}"
            ),
            is_warning=True,
        )
