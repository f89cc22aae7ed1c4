"""Brings the fonts that WeasyPrint embeds into line with the PDF reference."""

from collections.abc import Iterator
from io import BytesIO

import pikepdf
from pikepdf import Name

from mazebook.pdf.painter_resources import subset_tag


def tag_subsets(pdf: pikepdf.Pdf) -> None:
    """Give each subset of a font a name of its own.

    WeasyPrint tags a subset by its font alone, so a press could take one part's subset for another's.
    """
    for font, descendant, program in _embedded_fonts(pdf):
        family = font.BaseFont.unparse().decode()[1:].split("+", 1)[-1]
        name = pikepdf.Object.parse(f"/{subset_tag(program.read_bytes())}+{family}".encode())
        font.BaseFont = descendant.BaseFont = descendant.FontDescriptor.FontName = name


def unwrap_open_type(pdf: pikepdf.Pdf) -> None:
    """Replace each OpenType font by the CFF table inside it, which is all that a PDF before 1.6 may hold."""
    for _, descendant, program in _embedded_fonts(pdf):
        if descendant.Subtype == "/CIDFontType0" and "/CIDToGIDMap" in descendant:
            del descendant["/CIDToGIDMap"]
        if program.get("/Subtype") == "/OpenType":
            from fontTools.ttLib import TTFont

            whole = TTFont(BytesIO(program.read_bytes()), lazy=True)
            if "CFF " in whole:
                program.write(whole.getTableData("CFF "))
                program.Subtype = Name.CIDFontType0C


def has_open_type(pdf: pikepdf.Pdf) -> bool:
    return any(program.get("/Subtype") == "/OpenType" for *_, program in _embedded_fonts(pdf))


def _embedded_fonts(pdf: pikepdf.Pdf) -> Iterator[tuple[pikepdf.Object, pikepdf.Object, pikepdf.Object]]:
    """Yield each composite font once, with its descendant and the stream of its glyphs."""
    lists = (page.Resources.get("/Font", pikepdf.Dictionary()) for page in pdf.pages)
    for font in {font.objgen: font for fonts in lists for _, font in fonts.items()}.values():
        for descendant in font.get("/DescendantFonts", pikepdf.Array()).as_list():
            for key in descendant.FontDescriptor.keys() & {"/FontFile2", "/FontFile3"}:
                yield font, descendant, descendant.FontDescriptor[key]
