"""What to choose in a printer's form, or at a copier, for one document."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.booklet import HOW_TO_PRINT, sheet_for, shrinks
from mazebook.presets.papers import INCH, MM, PAPERS, Paper
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec

STOCKS = {
    "white": "Black and white, on white paper",
    "cream": "Black and white, on cream paper",
    "standard-colour": "Standard colour, on white paper",
    "premium-colour": "Premium colour, on white paper",
}
NOT_COUNTED = "The page count and the cover’s size will show here once the pages are made."
NO_AUTHOR = "The book names no author yet. Fill in “Author” to put a name on the cover."
PROOF = "Look at the printer’s own preview, and order a proof copy before you sell."


class Setting(NamedTuple):
    name: str
    choice: str
    note: str = ""


class Settings(NamedTuple):
    title: str
    rows: list[Setting]
    notes: list[str]


def print_settings(spec: DocumentSpec, pages: int | None) -> Settings | None:
    """What follows from the number of pages is left out until that is known."""
    if not spec.kind.is_printed:
        return None
    if printer := spec.printer:
        rows = list(_at_printer(spec, printer, pages))
        missing = [NOT_COUNTED] * (not pages) + [NO_AUTHOR] * (not spec.keys.author)
        rules = [f"{rule}." for rule in (printer.advice, printer.policy) if rule]
        return Settings(f"What to choose at {printer.name}", rows, [*missing, PROOF, *rules])
    place = "at the copier" if spec.kind.is_for_class else "when you print"
    return Settings(f"What to choose {place}", list(_at_copier(spec, pages)), [])


def _at_printer(spec: DocumentSpec, printer: Printer, pages: int | None) -> Iterator[Setting]:
    keys = spec.keys
    yield Setting("Binding", keys.binding.capitalize())
    yield Setting("Ink and paper", STOCKS[keys.stock])
    yield Setting("Trim size", _inches(keys.paper, 2), _millimetres(keys.paper))
    yield Setting("Bleed", "Bleed" if keys.bleed else "No bleed")
    if pages:
        yield from _by_pages(spec, printer, pages)
    if keys.isbn:
        yield Setting("ISBN", keys.isbn, "Choose to use your own")
        yield Setting("Barcode", "On the cover already")
    else:
        yield Setting("ISBN", "None in the book", "Get one there, or add your own")
        added = f"Its place is left clear for {printer.name}"
        not_added = f"{printer.name} adds none. If the book needs one, fill in “ISBN”"
        yield Setting("Barcode", "Not on the cover", added if printer.adds_barcode else not_added)


def _by_pages(spec: DocumentSpec, printer: Printer, pages: int) -> Iterator[Setting]:
    least, most = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]
    if not least <= pages <= most:
        yield Setting("Page count", f"{pages:,}", f"{printer.name} takes {least} to {most:,}")
        return
    cover = CoverMeasures.of(spec, printer, pages)
    spine = f"With a spine of {cover.thickness / INCH:.3f} in" if cover.thickness else ""
    yield Setting("Page count", f"{pages:,}", "If it changes, so does the cover")
    yield Setting("Cover size", _inches(cover.paper, 3), spine)


def _at_copier(spec: DocumentSpec, pages: int | None) -> Iterator[Setting]:
    keys = spec.keys
    yield Setting("Paper", _paper(keys.paper))
    yield Setting("Scale", "Actual size, or 100%", "Not “Fit to page”")
    yield Setting("Colour", "Black and white" if spec.is_black else "Colour")
    if not spec.kind.is_bound:
        yield Setting("Sides", "One side", "Cut along the lines" if keys.per_page > 1 else "")
    else:
        edge = "short" if keys.paper.width > keys.paper.height else "long"
        yield Setting("Sides", "Both sides", f"Flip on the {edge} edge")
    if pages:
        yield Setting("Pages", f"{pages:,}")
    if spec.pupils:
        yield Setting("Copies", "1", "Every pupil’s sheet is in the file")
    elif spec.kind.is_for_class:
        sharing = keys.per_page // max(1, spec.mazes_each)
        yield Setting("Copies", f"1 for every {sharing} pupils" if sharing > 1 else "1 for each pupil")
    if keys.booklet:
        note = HOW_TO_PRINT.capitalize() + (". The pages come out smaller" if shrinks(keys.paper) else "")
        yield Setting("Booklet", _paper(sheet_for(keys.paper)), note)


def _paper(paper: Paper) -> str:
    """By its name, give or take a little: two pages of A5 are a millimetre short of A4."""
    for name, size in PAPERS.items():
        if dist(size, sorted(paper)) < 2 * MM:
            return name.capitalize() + (", landscape" if paper.width > paper.height else "")
    return f"{_inches(paper, 2)} ({_millimetres(paper)})"


def _inches(paper: Paper, places: int) -> str:
    return "{:g} × {:g} in".format(*(round(side / INCH, places) for side in paper))


def _millimetres(paper: Paper) -> str:
    return "{:.0f} × {:.0f} mm".format(*(side / MM for side in paper))
