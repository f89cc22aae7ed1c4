"""Turns a finished PDF into bytes, which are the same in every process and on every day."""

from io import BytesIO
from typing import Final

import pikepdf
from pikepdf import Dictionary, Name

from mazebook.pdf.embedded_fonts import unwrap_open_type
from mazebook.pdf.inks import convert_colours, keep_greys_black, to_grey, to_process_inks
from mazebook.presets.printers import Printer

COMPRESSION_LEVEL: Final = 4
"""This takes a third of the time of zlib's usual level, for a tenth more bytes."""
PDF_X_DATE = "D:20000101000000Z"
"""PDF/X demands dates. Nothing here comes from the clock, so that two builds give the same bytes."""


def save_to_bytes(pdf: pikepdf.Pdf, version: str = "1.7") -> bytes:
    """Return the bytes of a PDF, as a file of this version of the format."""
    # Object streams make the file smaller, but came with PDF 1.5.
    packing = pikepdf.ObjectStreamMode.generate if version >= "1.5" else pikepdf.ObjectStreamMode.disable
    pikepdf.settings.set_flate_compression_level(COMPRESSION_LEVEL)
    data = BytesIO()
    pdf.save(data, force_version=version, deterministic_id=True, object_stream_mode=packing)
    return data.getvalue()


def save_for_press(pdf: pikepdf.Pdf, printer: Printer, title: str, *, is_black: bool) -> bytes:
    """Convert a PDF to a printer's inks and format, remove its links, and return its bytes."""
    in_colour = to_process_inks if printer.most_ink else keep_greys_black
    convert_colours(pdf, to_grey if is_black else in_colour)
    unwrap_open_type(pdf)
    for page in pdf.pages:
        if "/Annots" in page:
            del page["/Annots"]
    if printer.needs_pdf_x:
        _declare_pdf_x(pdf, title)
    return save_to_bytes(pdf, "1.3" if printer.needs_pdf_x else "1.4")


def _declare_pdf_x(pdf: pikepdf.Pdf, title: str) -> None:
    """Mark a file as PDF/X-1a:2001, whose output intent may name a press condition and embed no profile."""
    pdf.Root.OutputIntents = [
        Dictionary(
            Type=Name.OutputIntent,
            S=Name.GTS_PDFX,
            OutputConditionIdentifier="CGATS TR 001",
            OutputCondition="SWOP (Publication)",
            RegistryName="http://www.color.org",
            Info="U.S. Web Coated (SWOP)",
        )
    ]
    pdf.trailer.Info = pdf.make_indirect(
        Dictionary(
            Title=title,
            CreationDate=PDF_X_DATE,
            ModDate=PDF_X_DATE,
            Trapped=Name("/False"),
            GTS_PDFXVersion="PDF/X-1:2001",
            GTS_PDFXConformance="PDF/X-1a:2001",
        )
    )
