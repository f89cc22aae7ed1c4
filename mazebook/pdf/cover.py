"""Sets a book's wrap-around cover, and takes a picture of its front."""

from typing import NamedTuple

import pypdfium2
from pikepdf import Array

from mazebook.compose.documents import Document
from mazebook.core.geometry import Box
from mazebook.draw.images import encoded
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.designs import design_of
from mazebook.layout.cover.layouts import Layout, layout_of
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.cover_html import cover_html
from mazebook.layout.page_context import PageContext
from mazebook.pdf.assemble import gathered, saved_for_press
from mazebook.pdf.cover_guide import check_art, guide, size_of, space_for_art
from mazebook.pdf.parts import PaintedPart
from mazebook.pdf.saving import saved
from mazebook.pdf.typesetter import PdfTypesetter

PICTURE_HEIGHT = 1800


class Cover(NamedTuple):
    pdf: bytes
    png: bytes
    guide: bytes = b""  # With the size that the user's own art needs, where there is or will be any.
    art_size: str = ""


def make_cover(document: Document, measures: CoverMeasures, context: BuildContext) -> Cover:
    design, keys = design_of(PageContext(document, context), measures), document.spec.keys
    layout = layout_of(design)
    part, finished = _set(design, layout, context)
    # The picture is meant for screens, so it is taken from the colours as they were before the press.
    with gathered([part]) as pdf:
        picture = _picture(saved(pdf), measures.front)
    if not keys.cover_image and keys.cover_layout == "framed" and keys.cover_text:
        return Cover(finished, picture)
    check_art(design, space := space_for_art(design, layout))
    return Cover(finished, picture, guide(design, layout, space), size_of(space))


def cover_pdf(document: Document, measures: CoverMeasures, context: BuildContext) -> bytes:
    """Without the pictures of it, which take longer."""
    design = design_of(PageContext(document, context), measures)
    return _set(design, layout_of(design), context)[1]


def _set(design: Design, layout: Layout, context: BuildContext) -> tuple[PaintedPart, bytes]:
    measures, document = design.measures, design.page_context.document
    (part,) = PdfTypesetter(document, context).set_parts([cover_html(design, layout)])
    with gathered([part]) as pdf:
        page = pdf.pages[0]
        page.BleedBox, page.TrimBox = page.MediaBox, Array(measures.sheet.grown(-measures.edge))
        return part, saved_for_press(pdf, measures.printer, document.spec.title, is_black=False)


def _picture(data: bytes, front: Box) -> bytes:
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[0]
        page.set_cropbox(*front)
        return encoded(page.render((PICTURE_HEIGHT - 0.01) / front.height).to_pil())  # It rounds up.
