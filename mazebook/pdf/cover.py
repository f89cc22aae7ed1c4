"""Sets a book's wrap-around cover, and takes a picture of its front."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pypdfium2
from pikepdf import Array

from mazebook.compose.documents import Document
from mazebook.core import Box
from mazebook.draw.painters.images import encode_image
from mazebook.faults import Faults
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.design import CoverDesign
from mazebook.layout.cover.designs import design_of
from mazebook.layout.cover.layouts import CoverLayout, cover_html, lay_out_cover
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.page_context import PageContext
from mazebook.pdf.assemble import bind_parts
from mazebook.pdf.cover_guide import check_art, describe_size, draw_guide, space_for_art
from mazebook.pdf.page_photographs import PrintedPages, photograph_alone
from mazebook.pdf.parts import PaintedPart
from mazebook.pdf.saving import save_for_press, save_to_bytes
from mazebook.pdf.typesetter import PdfTypesetter
from mazebook.presets.printers import PRINTERS

PICTURE_HEIGHT_PIXELS = 1800
USUAL_PRINTER = "kdp"
"""A front alone is made as for this printer, whose paperback is the size of a page and stays in RGB."""


class CoverFiles(NamedTuple):
    """The files of a finished cover."""

    pdf: bytes
    png: bytes  # Of the front alone.
    guide: bytes = b""  # A PNG for the user's own art, if the cover has or asks for any.
    art_size: str = ""  # The size that such art needs, in words.


def make_cover(
    document: Document, measures: CoverMeasures, context: BuildContext, book: PrintedPages | None = None
) -> CoverFiles:
    """Set a cover, with its picture and its guide, and warn of art that does not suit it.

    Without the printed `book`, the few pages that the back shows are set for it.
    """
    design = design_of(PageContext(document, context), measures)
    layout = lay_out_cover(design, book.photograph if book else partial(photograph_alone, document, context))
    parts = _set_cover(design, layout)
    for_press = _bind_for_press(parts, design)
    picture = _take_picture(parts, measures.front, PICTURE_HEIGHT_PIXELS)
    keys = document.spec.keys
    if not keys.cover_image and keys.cover_layout == "framed" and keys.cover_text:
        return CoverFiles(for_press, picture)
    space = space_for_art(design, layout)
    check_art(design, space)
    return CoverFiles(for_press, picture, draw_guide(design, layout, space), describe_size(space))


def cover_pdf(document: Document, measures: CoverMeasures, context: BuildContext) -> bytes:
    """Return a cover's PDF alone, without the picture and the guide, which take longer."""
    design = design_of(PageContext(document, context), measures)
    layout = lay_out_cover(design, partial(photograph_alone, document, context))
    return _bind_for_press(_set_cover(design, layout), design)


def front_pdf(document: Document, pages: int, context: BuildContext) -> tuple[bytes, Box]:
    """Return a cover of any book, of which only the front is finished, and the box in which that lies."""
    design, parts = _set_front(document, pages, context)
    return _bind_for_press(parts, design), design.measures.front


def front_picture(document: Document, context: BuildContext, height_pixels: int, pages: int = 0) -> bytes:
    """Return a PNG of the front of any book, even one with no printer. Only a `wrap` needs `pages`."""
    design, parts = _set_front(document, pages, context)
    return _take_picture(parts, design.measures.front, height_pixels)


def _set_front(
    document: Document, pages: int, context: BuildContext
) -> tuple[CoverDesign, list[PaintedPart]]:
    """Set a cover whose back and spine will be cut away, so that their words need not fit."""
    spec = document.spec
    bare = {"printer": spec.keys.printer or USUAL_PRINTER, "back_text": "", "description": ""}
    spec = replace(spec, keys=spec.keys.model_copy(update=bare))
    faults = Faults()
    page_context = PageContext(replace(document, spec=spec), replace(context, faults=faults))
    design = design_of(page_context, CoverMeasures.of(spec, PRINTERS[USUAL_PRINTER], pages))
    parts = _set_cover(design, lay_out_cover(design))
    context.faults.extend(fault for fault in faults if not fault.is_warning)
    return design, parts


def _set_cover(design: CoverDesign, layout: CoverLayout) -> list[PaintedPart]:
    typesetter = PdfTypesetter(design.page_context.document, design.page_context.context)
    return typesetter.set_parts([cover_html(design, layout)])


def _bind_for_press(parts: list[PaintedPart], design: CoverDesign) -> bytes:
    with bind_parts(parts) as pdf:
        pdf.pages[0].BleedBox = pdf.pages[0].MediaBox
        pdf.pages[0].TrimBox = Array(design.measures.sheet.grown(-design.measures.edge))
        return save_for_press(pdf, design.measures.printer, design.spec.title, is_black=False)


def _take_picture(parts: list[PaintedPart], front: Box, height_pixels: int) -> bytes:
    """Return a PNG of a cover's front. It is for screens, so its colours are not those for the press."""
    with bind_parts(parts) as bound, pypdfium2.PdfDocument(save_to_bytes(bound)) as pdf:
        page = pdf[0]
        page.set_cropbox(*front)
        # PDFium rounds the size up, so it is asked for a little less.
        return encode_image(page.render((height_pixels - 0.01) / front.height).to_pil())
