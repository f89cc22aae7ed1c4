"""Fills the template of a book's wrap-around cover with what its design has laid out."""

from mazebook.layout.cover.art import barcode
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.layouts import Layout
from mazebook.layout.laid_out_pages import HtmlPart


def cover_html(design: Design, layout: Layout) -> HtmlPart:
    """Return the back, the spine and the front as one page of HTML."""
    keys = design.spec.keys
    return design.page_context.fill_template(
        "print/cover.html",
        design.measures,
        design=design.name,
        layout=keys.cover_layout if keys.cover_image else "framed",
        colours=design.colours,
        barcode=keys.isbn and design.page_context.place(barcode(keys.isbn, design.measures.barcode)),
        **layout._asdict(),
        # The names by which users' copies of cover.html may know them.
        is_playful=design.name == "playful",
        confetti=layout.backdrop,
    )
