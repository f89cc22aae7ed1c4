"""Fills the template of a book's wrap-around cover with what its design has laid out."""

from mazebook.layout.cover.design import CoverDesign
from mazebook.layout.cover.isbn_barcode import draw_barcode
from mazebook.layout.cover.layouts import CoverLayout
from mazebook.layout.laid_out_pages import HtmlPart


def cover_html(design: CoverDesign, layout: CoverLayout) -> HtmlPart:
    """Return the back, the spine and the front as one page of HTML."""
    keys = design.spec.keys
    return design.page_context.fill_template(
        "print/cover.html",
        design.measures,
        design=design.name,
        layout=keys.cover_layout if keys.cover_image else "framed",
        colours=design.colours,
        barcode=keys.isbn and design.page_context.place(draw_barcode(keys.isbn, design.measures.barcode)),
        **layout._asdict(),
    )
