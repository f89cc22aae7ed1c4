"""One maze on a page of its own, as a whole PDF. It needs no Pango, and takes milliseconds."""

from io import BytesIO

import pydyf

from mazebook.core.layout import Layout
from mazebook.draw.drawing import Label
from mazebook.draw.ends import frame_of
from mazebook.draw.lettering import width_of
from mazebook.draw.pdf import PdfPainter
from mazebook.draw.pdf_resources import embed
from mazebook.draw.style import Style, View
from mazebook.draw.views import draw
from mazebook.presets.papers import PAPERS, Paper

MARGIN, HEADING, FOOTING = 42, 18, 9


def sheet_pdf(
    layout: Layout,
    view: View,
    style: Style,
    heading: str = "",
    footing: str = "",
    paper: Paper = PAPERS["letter"],
) -> bytes:
    frame, painter = frame_of(layout, style), PdfPainter()
    width, top, bottom = paper.width - 2 * MARGIN, MARGIN + 2 * HEADING * bool(heading), paper.height - MARGIN
    scale = min(width / frame.width, (bottom - 2 * FOOTING - top) / frame.height)
    middle_x, middle_y = frame.at(0.5, 0.5)
    origin = paper.width / 2 - middle_x * scale, (top + bottom - 2 * FOOTING) / 2 - middle_y * scale
    lines = ((heading, MARGIN + HEADING / 2, HEADING), (footing, bottom - FOOTING / 2, FOOTING))
    operators = [
        f"1 0 0 -1 0 {paper.height:.2f} cm",
        *(
            painter.mark(Label(t, (paper.width / 2, y), min(size, width / width_of(t))))
            for t, y, size in lines
            if t
        ),
        f"{scale:.7f} 0 0 {scale:.7f} {origin[0]:.2f} {origin[1]:.2f} cm",
        painter.paint(draw(layout, view, style, scale)),
    ]

    pdf = pydyf.PDF()
    pdf.add_object(contents := pydyf.Stream(operators, compress=True))
    fonts, images = map(pydyf.Dictionary, embed(painter, pdf))
    page = {
        "Type": "/Page",
        "Parent": pdf.pages.reference,
        "MediaBox": pydyf.Array([0, 0, *paper]),
        "Contents": contents.reference,
        "Resources": pydyf.Dictionary({"Font": fonts, "XObject": images}),
    }
    pdf.add_page(pydyf.Dictionary(page))
    pdf.write(data := BytesIO())
    return data.getvalue()
