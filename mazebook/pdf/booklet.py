"""Lays pages two to a side, in the order that makes a folded stack of sheets read through."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

import pikepdf

from mazebook.layout.page_measures import HOME_MARGIN_PT
from mazebook.pdf.saving import save_to_bytes
from mazebook.presets.papers import PAPERS, Paper

HOW_TO_PRINT = "print on both sides and flip on the short edge; then fold and staple"
OFFICE_PAPERS = (PAPERS["a4"], PAPERS["letter"])


def make_booklet(data: bytes, paper: Paper, booklets: Iterable[Sequence[int | None]]) -> bytes:
    """Return a PDF's pages as booklets, each given by the indexes of its pages, with None for a blank."""
    with pikepdf.open(BytesIO(data)) as source, pikepdf.new() as pdf:
        for indexes in booklets:
            for pair in pair_pages([None if index is None else source.pages[index] for index in indexes]):
                _add_side(pdf, pair, paper)
        pdf.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipShortEdge)
        return save_to_bytes(pdf)


def booklet_shrinks(paper: Paper) -> bool:
    """Return whether a booklet must shrink these pages, as two of them fit on no office paper."""
    return all(2 * paper.width > high + 1 or paper.height > wide + 1 for wide, high in OFFICE_PAPERS)


def booklet_sheet(paper: Paper) -> Paper:
    """Return the sheet that a booklet of these pages is printed on. Pages that shrink use their own size."""
    return (
        Paper(*sorted(paper, reverse=True))
        if booklet_shrinks(paper)
        else Paper(2 * paper.width, paper.height)
    )


def pair_pages(pages: Sequence[pikepdf.Page | None]) -> Iterator[Sequence[pikepdf.Page | None]]:
    """Yield left and right for each side of each sheet: 8|1, 2|7, 6|3, 4|5. None is a blank for padding."""
    padded = [*pages, *[None] * (-len(pages) % 4)]
    for side in range(len(padded) // 2):
        early, late = padded[side], padded[-1 - side]
        yield (early, late) if side % 2 else (late, early)


def _add_side(pdf: pikepdf.Pdf, pair: Sequence[pikepdf.Page | None], paper: Paper) -> None:
    """Add one side of a sheet, with a page in the middle of each half."""
    sheet = booklet_sheet(paper)
    zoom = 1.0
    if booklet_shrinks(paper):  # What is printed still keeps clear of the sheet's edge.
        rooms = (sheet.width / 2, paper.width), (sheet.height, paper.height)
        zoom = min((room - 2 * HOME_MARGIN_PT) / (length - 2 * HOME_MARGIN_PT) for room, length in rooms)
    side = pdf.add_blank_page(page_size=sheet)
    side.Resources.XObject = pikepdf.Dictionary()
    operators = []
    for half, page in enumerate(pair):
        if page is not None:
            side.Resources.XObject[f"/Page{half}"] = pdf.copy_foreign(page.as_form_xobject())
            x = (half + 0.5) * sheet.width / 2 - zoom * paper.width / 2
            y = (sheet.height - zoom * paper.height) / 2
            operators.append(f"q {zoom:.5f} 0 0 {zoom:.5f} {x:.3f} {y:.3f} cm /Page{half} Do Q")
    side.Contents = pdf.make_stream("\n".join(operators).encode())
