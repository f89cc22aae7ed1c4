"""Sets a book's wrap-around cover, and takes a picture of its front."""

from typing import NamedTuple

import pypdfium2
from pikepdf import Array

from mazebook.compose.documents import Document
from mazebook.core import Box
from mazebook.draw.painters.images import encode_image
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.design import CoverDesign
from mazebook.layout.cover.designs import design_of
from mazebook.layout.cover.layouts import CoverLayout, cover_html, lay_out_cover
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.page_context import PageContext
from mazebook.pdf.assemble import bind_parts
from mazebook.pdf.cover_guide import check_art, describe_size, draw_guide, space_for_art
from mazebook.pdf.parts import PaintedPart
from mazebook.pdf.saving import save_for_press, save_to_bytes
from mazebook.pdf.typesetter import PdfTypesetter

PICTURE_HEIGHT_PIXELS = 1800


class CoverFiles(NamedTuple):
    """The files of a finished cover."""

    pdf: bytes
    png: bytes  # Of the front alone.
    guide: bytes = b""  # A PNG for the user's own art, if the cover has or asks for any.
    art_size: str = ""  # The size that such art needs, in words.


def make_cover(document: Document, measures: CoverMeasures, context: BuildContext) -> CoverFiles:
    """Set a cover, with its picture and its guide, and warn of art that does not suit it."""
    design = design_of(PageContext(document, context), measures)
    layout = lay_out_cover(design)
    parts, for_press = _set_cover(design, layout)
    # The picture is meant for screens, so it is taken from the colours as they were before the press.
    with bind_parts(parts) as pdf:
        picture = _take_picture(save_to_bytes(pdf), measures.front)
    keys = document.spec.keys
    if not keys.cover_image and keys.cover_layout == "framed" and keys.cover_text:
        return CoverFiles(for_press, picture)
    space = space_for_art(design, layout)
    check_art(design, space)
    return CoverFiles(for_press, picture, draw_guide(design, layout, space), describe_size(space))


def cover_pdf(document: Document, measures: CoverMeasures, context: BuildContext) -> bytes:
    """Return a cover's PDF alone, without the picture and the guide, which take longer."""
    design = design_of(PageContext(document, context), measures)
    return _set_cover(design, lay_out_cover(design))[1]


def _set_cover(design: CoverDesign, layout: CoverLayout) -> tuple[list[PaintedPart], bytes]:
    """Return a cover as it was typeset, and as the PDF that goes to the press."""
    typesetter = PdfTypesetter(design.page_context.document, design.page_context.context)
    parts = typesetter.set_parts([cover_html(design, layout)])
    with bind_parts(parts) as pdf:
        pdf.pages[0].BleedBox = pdf.pages[0].MediaBox
        pdf.pages[0].TrimBox = Array(design.measures.sheet.grown(-design.measures.edge))
        return parts, save_for_press(pdf, design.measures.printer, design.spec.title, is_black=False)


def _take_picture(data: bytes, front: Box) -> bytes:
    """Return a PNG of the part of a cover's PDF that is its front."""
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[0]
        page.set_cropbox(*front)
        # PDFium rounds the size up, so it is asked for a little less.
        return encode_image(page.render((PICTURE_HEIGHT_PIXELS - 0.01) / front.height).to_pil())
