"""Tells the user what to choose for a document in a printing company's form, or at a copier."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.booklet import HOW_TO_PRINT, booklet_sheet, booklet_shrinks
from mazebook.presets.papers import INCH, MM, PAPERS, Paper
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec

STOCK_LABELS = {
    "white": "Black and white, on white paper",
    "cream": "Black and white, on cream paper",
    "standard-colour": "Standard colour, on white paper",
    "premium-colour": "Premium colour, on white paper",
}


class PrintSetting(NamedTuple):
    """One thing to choose when printing, such as the paper, and the right choice for it."""

    name: str
    choice: str
    note: str = ""


class PrintAdvice(NamedTuple):
    """The table of settings for one document, with a title above it and notes below."""

    title: str
    rows: list[PrintSetting]
    notes: list[str]


def print_advice(spec: DocumentSpec, pages: int | None) -> PrintAdvice | None:
    """Return the advice for a printed document. What depends on `pages` is left out while that is None."""
    if not spec.kind.is_printed:
        return None
    if printer := spec.printer:
        return PrintAdvice(
            f"What to choose at {printer.name}",
            list(_printer_settings(spec, printer, pages)),
            list(_printer_notes(spec, printer, pages)),
        )
    occasion = "at the copier" if spec.kind.is_for_class else "when you print"
    return PrintAdvice(f"What to choose {occasion}", list(_copier_settings(spec, pages)), [])


def _printer_notes(spec: DocumentSpec, printer: Printer, pages: int | None) -> Iterator[str]:
    if not pages:
        yield "The page count and the cover’s size will show here once the pages are made."
    if not spec.keys.author:
        yield "The book names no author yet. Fill in “Author” to put a name on the cover."
    yield "Look at the printer’s own preview, and order a proof copy before you sell."
    yield from (f"{rule}." for rule in (printer.advice, printer.policy) if rule)


def _printer_settings(spec: DocumentSpec, printer: Printer, pages: int | None) -> Iterator[PrintSetting]:
    yield PrintSetting("Binding", spec.keys.binding.capitalize())
    yield PrintSetting("Ink and paper", STOCK_LABELS[spec.keys.stock])
    yield PrintSetting(
        "Trim size", _size_in_inches(spec.keys.paper, decimals=2), _size_in_mm(spec.keys.paper)
    )
    yield PrintSetting("Bleed", "Bleed" if spec.keys.bleed else "No bleed")
    if pages:
        yield from _page_count_and_cover_size(spec, printer, pages)
    if spec.keys.isbn:
        yield PrintSetting("ISBN", spec.keys.isbn, "Choose to use your own")
        yield PrintSetting("Barcode", "On the cover already")
    else:
        yield PrintSetting("ISBN", "None in the book", "Get one there, or add your own")
        yield PrintSetting(
            "Barcode",
            "Not on the cover",
            f"Its place is left clear for {printer.name}"
            if printer.adds_barcode
            else f"{printer.name} adds none. If the book needs one, fill in “ISBN”",
        )


def _page_count_and_cover_size(spec: DocumentSpec, printer: Printer, pages: int) -> Iterator[PrintSetting]:
    """Yield the page count, and the cover's size too if the printer can bind so many pages."""
    least, most = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]
    if least <= pages <= most:
        cover = CoverMeasures.of(spec, printer, pages)
        spine = f"With a spine of {cover.thickness / INCH:.3f} in" if cover.thickness else ""
        yield PrintSetting("Page count", f"{pages:,}", "If it changes, so does the cover")
        yield PrintSetting("Cover size", _size_in_inches(cover.paper, decimals=3), spine)
    else:
        yield PrintSetting("Page count", f"{pages:,}", f"{printer.name} takes {least} to {most:,}")


def _copier_settings(spec: DocumentSpec, pages: int | None) -> Iterator[PrintSetting]:
    keys = spec.keys
    yield PrintSetting("Paper", _paper_label(keys.paper))
    yield PrintSetting("Scale", "Actual size, or 100%", "Not “Fit to page”")
    yield PrintSetting("Colour", "Black and white" if spec.is_black else "Colour")
    if spec.kind.is_bound:
        edge = "short" if keys.paper.width > keys.paper.height else "long"
        yield PrintSetting("Sides", "Both sides", f"Flip on the {edge} edge")
    else:
        yield PrintSetting("Sides", "One side", "Cut along the lines" if keys.per_page > 1 else "")
    if pages:
        yield PrintSetting("Pages", f"{pages:,}")
    if spec.pupils:
        yield PrintSetting("Copies", "1", "Every pupil’s sheet is in the file")
    elif spec.kind.is_for_class:
        sharing = keys.per_page // max(1, spec.mazes_each)  # So many pupils get their mazes from one page.
        yield PrintSetting("Copies", f"1 for every {sharing} pupils" if sharing > 1 else "1 for each pupil")
    if keys.booklet:
        note = HOW_TO_PRINT.capitalize() + (
            ". The pages come out smaller" if booklet_shrinks(keys.paper) else ""
        )
        yield PrintSetting("Booklet", _paper_label(booklet_sheet(keys.paper)), note)


def _paper_label(paper: Paper) -> str:
    """Return the name of a paper, or its size if it has no name."""
    for name, size in PAPERS.items():
        if dist(size, sorted(paper)) < 2 * MM:  # Two pages of A5 are a millimetre short of A4.
            return name.capitalize() + (", landscape" if paper.width > paper.height else "")
    return f"{_size_in_inches(paper, decimals=2)} ({_size_in_mm(paper)})"


def _size_in_inches(paper: Paper, decimals: int) -> str:
    return f"{round(paper.width / INCH, decimals):g} × {round(paper.height / INCH, decimals):g} in"


def _size_in_mm(paper: Paper) -> str:
    return f"{paper.width / MM:.0f} × {paper.height / MM:.0f} mm"
