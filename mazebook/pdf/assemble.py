"""Binds set pages into one file: for reading and home printing, or for a printer's press."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem

from mazebook.core.geometry import Box
from mazebook.draw.pdf import PdfPainter
from mazebook.layout.decoration.page_drawings import border
from mazebook.layout.display import paper_style
from mazebook.layout.laid_out_pages import PAGE_SCHEME, Bookmark
from mazebook.layout.page_measures import Measures, border_band
from mazebook.pdf.embedded_fonts import tag_subsets, unwrap_open_type
from mazebook.pdf.gaps import GAP_MARK
from mazebook.pdf.inks import Separation, all_grey, process_colours, separate, true_greys
from mazebook.pdf.painting import Paintings
from mazebook.pdf.parts import Pages, PaintedPart
from mazebook.pdf.resources import embed
from mazebook.pdf.saving import saved
from mazebook.presets.papers import INCH
from mazebook.presets.printers import Printer
from mazebook.presets.scenes import Scene
from mazebook.spec.specs import DocumentSpec

PDF_X_DATE = "D:20000101000000Z"
"""PDF/X demands dates. Nothing here comes from the clock, so that two builds give the same bytes."""


def assemble_for_reading(pages: Pages, spec: DocumentSpec) -> bytes:
    """At the trimmed size, with links, bookmarks and a title."""
    with gathered(pages.painted_parts) as pdf:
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


def assemble_for_press(pages: Pages, spec: DocumentSpec, printer: Printer) -> bytes:
    """With its bleed, and with nothing but the pages."""
    paper, bleed = pages.measures.paper, pages.measures.bleed
    with gathered(pages.painted_parts) as pdf:
        _underlay_borders(pdf, pages, spec, printer.glue_strip * INCH)
        for number, page in enumerate(pdf.pages, 1):
            left = bleed.inside if number % 2 else bleed.outside
            if any(bleed):
                _prepend(page, f"1 0 0 1 {left} {bleed.bottom} cm")
            width = paper.width + bleed.inside + bleed.outside
            height = paper.height + bleed.top + bleed.bottom
            page.MediaBox = page.BleedBox = Array([0, 0, width, height])
            page.TrimBox = Array([left, bleed.bottom, left + paper.width, bleed.bottom + paper.height])
        return saved_for_press(pdf, printer, spec.title, is_black=spec.is_black)


def saved_for_press(pdf: pikepdf.Pdf, printer: Printer, title: str, *, is_black: bool) -> bytes:
    """The file in the printer's inks and format."""
    separation: Separation = all_grey if is_black else process_colours if printer.most_ink else true_greys
    separate(pdf, separation)
    unwrap_open_type(pdf)
    for page in pdf.pages:
        if "/Annots" in page:
            del page["/Annots"]
    if printer.needs_pdf_x:
        _declare_pdf_x(pdf, title)
    return saved(pdf, "1.3" if printer.needs_pdf_x else "1.4")


@contextmanager
def gathered(parts: Iterable[PaintedPart]) -> Iterator[pikepdf.Pdf]:
    with ExitStack() as stack, pikepdf.new() as pdf:
        for part in parts:
            source = stack.enter_context(pikepdf.open(BytesIO(part.typeset.pdf)))
            _fill_gaps(source, part.paintings)
            pdf.pages.extend(source.pages)
        tag_subsets(pdf)
        yield pdf


def _fill_gaps(pdf: pikepdf.Pdf, paintings: Paintings) -> None:
    groups = (thing for thing in pdf.objects if isinstance(thing, pikepdf.Stream) and "/BBox" in thing)
    for stream in (*groups, *(page.Contents for page in pdf.pages)):
        stream.write(GAP_MARK.sub(lambda mark: paintings.operators[mark[0]], stream.read_bytes()))
    embed(paintings.painter, pdf, pdf.pages[0].Resources)


def _prepend(page: pikepdf.Page, operators: str) -> None:
    page.Contents.write(operators.encode() + b"\n" + page.Contents.read_bytes())


def _underlay_borders(pdf: pikepdf.Pdf, pages: Pages, spec: DocumentSpec, glue: float = 0) -> None:
    if pages.measures.border:
        drawn = cache(lambda side, scene: _border(pages.measures, spec, side, glue, scene))
        for number, page in enumerate(pdf.pages, pages.first_page):
            if number not in pages.borderless:
                _prepend(page, drawn(number % 2, pages.scenes.get(number, spec.scene)))


def _border(measures: Measures, spec: DocumentSpec, page: int, glue: float, scene: Scene | None) -> str:
    assert measures.border
    paper, bleeds = measures.paper, any(measures.bleed)
    inner = measures.border.box(paper, page)
    outer = Box(0, 0, *paper).grown(max(measures.bleed)) if bleeds else inner.grown(border_band(spec))
    if bleeds and glue:
        outer = outer._replace(left=glue) if page % 2 else outer._replace(right=paper.width - glue)
    operators = PdfPainter().paint(border(outer, inner, paper_style(spec), scene, bleeds=bleeds))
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
