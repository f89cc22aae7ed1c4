"""Binds set pages into one file: for reading and home printing, or for a printer's press."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import BytesIO
from typing import Final

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem

from mazebook.core.geometry import Box
from mazebook.draw.pdf import PdfPainter
from mazebook.presets.printers import Printer
from mazebook.publish.pdf.devices import border
from mazebook.publish.pdf.inks import Separation, all_grey, process_colours, separate, true_greys
from mazebook.publish.pdf.jobs import PAGE_SCHEME, Part
from mazebook.publish.pdf.measures import BORDER_BAND, Measures
from mazebook.publish.pdf.pages import Bookmark, Pages
from mazebook.publish.presenting import paper_style
from mazebook.spec.specs import DocumentSpec

COMPRESSION: Final = 4
"""A third of the time that zlib's usual level takes, for a tenth more bytes."""
PDF_X_DATE = "D:20000101000000Z"
"""PDF/X demands dates. Nothing here comes from the clock, so that two builds give the same bytes."""


def bind_for_reading(pages: Pages, spec: DocumentSpec) -> bytes:
    """At the trimmed size, with links, bookmarks and a title."""
    with gathered(pages.parts) as pdf:
        _underlay_borders(pdf, pages, spec)
        separate(pdf, all_grey if spec.is_black else true_greys)
        _resolve_links(pdf)
        if pages.bookmarks:
            with pdf.open_outline() as outline:
                outline.root.extend(_outline(pages.bookmarks))
        facts = {"/Title": spec.title, "/Author": spec.keys.author, "/Subject": spec.keys.description}
        for key, value in (facts | {"/Creator": "mazebook"}).items():
            if value:
                pdf.docinfo[key] = value
        pdf.Root.Lang = pikepdf.String(spec.look.language)
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
        return saved(pdf)


def bind_for_press(pages: Pages, spec: DocumentSpec, printer: Printer) -> bytes:
    """With its bleed, and with nothing but the pages."""
    paper, bleed = pages.measures.paper, pages.measures.bleed
    with gathered(pages.parts) as pdf:
        _underlay_borders(pdf, pages, spec)
        for number, page in enumerate(pdf.pages, 1):
            left = bleed.inside if number % 2 else bleed.outside
            if any(bleed):
                _prepend(page, f"1 0 0 1 {left} {bleed.bottom} cm")
            width, height = (
                paper.width + bleed.inside + bleed.outside,
                paper.height + bleed.top + bleed.bottom,
            )
            page.MediaBox = page.BleedBox = Array([0, 0, width, height])
            page.TrimBox = Array([left, bleed.bottom, left + paper.width, bleed.bottom + paper.height])
        return pressed(pdf, printer, spec.title, is_black=spec.is_black)


def pressed(pdf: pikepdf.Pdf, printer: Printer, title: str, *, is_black: bool) -> bytes:
    """The file in the printer's inks and format."""
    separation: Separation = all_grey if is_black else process_colours if printer.most_ink else true_greys
    separate(pdf, separation)
    for page in pdf.pages:
        if "/Annots" in page:
            del page["/Annots"]
    if printer.needs_pdf_x:
        _declare_pdf_x(pdf, title)
    return saved(pdf, "1.3" if printer.needs_pdf_x else "1.4")


@contextmanager
def gathered(parts: Iterable[Part]) -> Iterator[pikepdf.Pdf]:
    with ExitStack() as stack, pikepdf.new() as pdf:
        for part in parts:
            pdf.pages.extend(stack.enter_context(pikepdf.open(BytesIO(part.pdf))).pages)
        yield pdf


def saved(pdf: pikepdf.Pdf, version: str = "1.7") -> bytes:
    # Object streams make the file smaller, but came with PDF 1.5.
    packing = pikepdf.ObjectStreamMode.generate if version >= "1.5" else pikepdf.ObjectStreamMode.disable
    pikepdf.settings.set_flate_compression_level(COMPRESSION)
    pdf.save(data := BytesIO(), force_version=version, deterministic_id=True, object_stream_mode=packing)
    return data.getvalue()


def _prepend(page: pikepdf.Page, operators: str) -> None:
    page.Contents.write(operators.encode() + b"\n" + page.Contents.read_bytes())


def _underlay_borders(pdf: pikepdf.Pdf, pages: Pages, spec: DocumentSpec) -> None:
    if pages.measures.border:
        sides = [_border(pages.measures, spec, side) for side in (0, 1)]
        for number, page in enumerate(pdf.pages, 1):
            if number not in pages.blank_pages:
                _prepend(page, sides[number % 2])


def _border(measures: Measures, spec: DocumentSpec, page: int) -> str:
    assert measures.border
    paper, bleeds = measures.paper, any(measures.bleed)
    inner = measures.border.box(paper, page)
    outer = Box(0, 0, *paper).grown(max(measures.bleed)) if bleeds else inner.grown(BORDER_BAND)
    operators = PdfPainter().paint(border(outer, inner, paper_style(spec), bleeds=bleeds))
    return f"q 1 0 0 -1 0 {paper.height:.3f} cm\n{operators}\nQ"


def _resolve_links(pdf: pikepdf.Pdf) -> None:
    pages = [page.obj for page in pdf.pages]
    for link in (link for page in pages if "/Annots" in page for link in page.Annots.as_list()):
        address = str(link.A.get("/URI", "")) if "/A" in link else ""
        number = address.removeprefix(PAGE_SCHEME)
        if address != number and number.isdecimal() and 1 <= int(number) <= len(pages):
            del link["/A"]
            link.Dest = Array([pages[int(number) - 1], Name.Fit])


def _outline(bookmarks: Sequence[Bookmark]) -> Iterator[OutlineItem]:
    for title, page, children in bookmarks:
        item = OutlineItem(title, page - 1)
        item.children.extend(_outline(children))
        item.is_closed = True
        yield item


def _declare_pdf_x(pdf: pikepdf.Pdf, title: str) -> None:
    """PDF/X-1a:2001. Its output intent may name a registered press condition, and embed no profile."""
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="CGATS TR 001",
        OutputCondition="SWOP (Publication)",
        RegistryName="http://www.color.org",
        Info="U.S. Web Coated (SWOP)",
    )
    pdf.Root.OutputIntents = Array([intent])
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
