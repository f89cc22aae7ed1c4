"""Adds a small line of text to the bottom margin of every page of a finished PDF."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from mazebook.core import Box
from mazebook.draw import WHITE, Fill
from mazebook.draw.painters.pdf import PdfPainter
from mazebook.draw.typography.label_fonts import font_for_label
from mazebook.layout.page_measures import HOME_MARGIN_PT
from mazebook.layout.single_maze_sheet import small_line
from mazebook.pdf.painter_resources import embed_fonts
from mazebook.pdf.saving import save_to_bytes

TYPE_PT = 7
STRIP_PT = 10
"""The height of the white strip under the line, which keeps it legible on a picture that bleeds."""


class MarginLine(NamedTuple):
    """A line of text, and where it stands on each page."""

    text: str
    font: Path | None
    margin: float  # The height of the empty margin, in points. The line stands at its top.
    columns: int = 1  # A booklet has two pages side by side, and each gets the line.


def add_margin_line(data: bytes, line: MarginLine) -> bytes:
    """Return a PDF with the line on each page. Nothing else on the pages moves."""
    with pikepdf.open(BytesIO(data)) as pdf:
        names: dict[Box, Name] = {}  # Pages of one size share one form.
        forms = {}
        for page in pdf.pages:
            trim = Box(*map(float, page.trimbox))
            if trim not in names:
                names[trim] = Name(f"/MarginLine{len(names)}")
                forms[trim] = _make_form(line, trim, pdf)
            page.add_resource(forms[trim], Name.XObject, names[trim])
            # The page's own operators may leave the coordinates changed.
            page.contents_add(b"q\n", prepend=True)
            page.contents_add(f"\nQ /Artifact BMC {names[trim]} Do EMC".encode())
        return save_to_bytes(pdf, pdf.pdf_version)


def _make_form(line: MarginLine, trim: Box, pdf: pikepdf.Pdf) -> pikepdf.Object:
    """Return the form that draws the line on a page with this trim box, whose `top` is PDF's lower edge."""
    painter = PdfPainter()
    operators = [f"1 0 0 -1 {trim.left:.2f} {trim.top + line.margin:.2f} cm"]
    width = trim.width / line.columns
    for column in range(line.columns):
        room = Box(column * width + HOME_MARGIN_PT, 1, (column + 1) * width - HOME_MARGIN_PT, 1 + STRIP_PT)
        x, y = room.at(0.5, 0.5)
        for label in small_line(line.text, y, TYPE_PT, room, line.font):
            reach = label.size * (font_for_label(label).width_of(label.text) + 1) / 2
            strip = room._replace(left=x - reach, right=x + reach)
            operators += [painter.paint_mark(Fill([strip.corners], WHITE)), painter.paint_mark(label)]
    resources = Dictionary(Font={})
    embed_fonts(painter, pdf, resources)
    content = "\n".join(operators).encode()
    return pdf.make_stream(
        content, Type=Name.XObject, Subtype=Name.Form, BBox=list(trim), Resources=resources
    )
