"""Lays pages two to a side, in the order that makes a folded stack of sheets read through."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import pikepdf

from mazebook.layout.page_measures import HOME_MARGIN
from mazebook.pdf.saving import saved
from mazebook.presets.papers import PAPERS, Paper

HOW_TO_PRINT = "print on both sides and flip on the short edge; then fold and staple"
OFFICE_PAPERS = (PAPERS["a4"], PAPERS["letter"])


def spreads(pages: Sequence[int]) -> Iterator[tuple[int | None, int | None]]:
    """Left and right on each side of each sheet: 8|1, 2|7, 6|3, 4|5. None is a blank for padding."""
    padded = [*pages, *[None] * (-len(pages) % 4)]
    for side in range(len(padded) // 2):
        early, late = padded[side], padded[-1 - side]
        yield (early, late) if side % 2 else (late, early)


def shrinks(paper: Paper) -> bool:
    """Pages too large to pair on office paper shrink onto their own, and keep clear of its edge."""
    return all(2 * paper.width > high + 1 or paper.height > wide + 1 for wide, high in OFFICE_PAPERS)


def sheet_for(paper: Paper) -> Paper:
    """What a booklet of these pages is printed on."""
    return Paper(*sorted(paper, reverse=True)) if shrinks(paper) else Paper(2 * paper.width, paper.height)


def booklet(data: bytes, paper: Paper, pages_each: int | None = None) -> bytes:
    """With `pages_each`, a booklet for every so many pages: one for each pupil."""
    sheet, zoom = sheet_for(paper), 1.0
    if shrinks(paper):
        rooms = (sheet.width / 2, paper.width), (sheet.height, paper.height)
        zoom = min((room - 2 * HOME_MARGIN) / (side - 2 * HOME_MARGIN) for room, side in rooms)
    with pikepdf.open(BytesIO(data)) as source, pikepdf.new() as pdf:
        numbers, each = range(len(source.pages)), pages_each or len(source.pages)
        for spread in (pair for first in numbers[::each] for pair in spreads(numbers[first : first + each])):
            page, operators = pdf.add_blank_page(page_size=sheet), []
            page.Resources.XObject = pikepdf.Dictionary()
            for half, number in enumerate(spread):
                if number is not None:
                    form = source.pages[number].as_form_xobject()
                    page.Resources.XObject[f"/Page{half}"] = pdf.copy_foreign(form)
                    x = (half + 0.5) * sheet.width / 2 - zoom * paper.width / 2
                    y = (sheet.height - zoom * paper.height) / 2
                    operators.append(f"q {zoom:.5f} 0 0 {zoom:.5f} {x:.3f} {y:.3f} cm /Page{half} Do Q")
            page.Contents = pdf.make_stream("\n".join(operators).encode())
        pdf.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipShortEdge)
        return saved(pdf)
