"""Sets a book's wrap-around cover, and takes a picture of its front."""

from typing import NamedTuple

import pypdfium2
from pikepdf import Array

from mazebook.compose.documents import Document
from mazebook.core.geometry import Box
from mazebook.draw.images import encoded
from mazebook.publish.pdf.binding import gathered, pressed
from mazebook.publish.pdf.cover.art import barcode, confetti
from mazebook.publish.pdf.cover.back import back_of, spine_of
from mazebook.publish.pdf.cover.design import Design
from mazebook.publish.pdf.cover.front import front_of
from mazebook.publish.pdf.cover.measures import EDGE, CoverMeasures
from mazebook.publish.pdf.forme import Forme
from mazebook.publish.pdf.jobs import Job
from mazebook.publish.pdf.pages import set_pages
from mazebook.publish.workshop import Workshop

PICTURE_HEIGHT = 1800


class Cover(NamedTuple):
    pdf: bytes
    png: bytes


def make_cover(document: Document, measures: CoverMeasures, workshop: Workshop) -> Cover:
    (part,) = set_pages([_job(Design(Forme(document, workshop), measures))], 1, document, workshop)
    with gathered([part]) as pdf:
        page = pdf.pages[0]
        page.BleedBox, page.TrimBox = page.MediaBox, Array(measures.sheet.grown(-EDGE))
        finished = pressed(pdf, measures.printer, document.spec.title, is_black=False)
    # The picture is meant for screens, so it is taken from the colours as they were before the press.
    return Cover(finished, _picture(part.pdf, measures.front))


def _job(design: Design) -> Job:
    measures, forme, isbn = design.measures, design.forme, design.spec.keys.isbn
    front, back = front_of(design), back_of(design)
    small_print = (front.subtitle, front.author, back.heading, back.text, back.facts)
    clear = [measures.spine, measures.barcode, *(text.box for text in small_print if text.block.lines)]
    return forme.job(
        "print/cover.html",
        measures=measures,
        colours=design.colours,
        is_playful=design.is_playful,
        confetti=design.is_playful
        and forme.place(confetti(measures.sheet, 3.6 * design.em, design.colours, clear)),
        front=front,
        spine=spine_of(design),
        back=back,
        barcode=isbn and forme.place(barcode(isbn, measures.barcode)),
    )


def _picture(data: bytes, front: Box) -> bytes:
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[0]
        page.set_cropbox(*front)
        return encoded(page.render((PICTURE_HEIGHT - 0.01) / front.height).to_pil())  # It rounds up.
