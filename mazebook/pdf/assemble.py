"""Binds typeset parts into one file: for reading and home printing, or for a printer's press."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem

from mazebook.draw.painters.pdf import PdfPainter
from mazebook.layout.laid_out_pages import PAGE_SCHEME, Bookmark
from mazebook.layout.page_border import page_border
from mazebook.pdf.embedded_fonts import tag_subsets
from mazebook.pdf.inks import convert_colours, keep_greys_black, to_grey
from mazebook.pdf.painter_resources import distinct_resources, embed_fonts, embed_pictures
from mazebook.pdf.parts import GAP_MARK, PaintedPart, Paintings, PdfPages
from mazebook.pdf.saving import save_for_press, save_to_bytes
from mazebook.presets.papers import INCH
from mazebook.presets.printers import Printer
from mazebook.presets.scenes import Scene
from mazebook.spec.names import fill_name
from mazebook.spec.specs import DocumentSpec


def assemble_for_reading(pages: PdfPages, spec: DocumentSpec) -> bytes:
    """Return the pages as a PDF at their trimmed size, with links, bookmarks and a title."""
    with bind_parts(pages.painted_parts) as pdf:
        _underlay_borders(pdf, pages, spec)
        convert_colours(pdf, to_grey if spec.is_black else keep_greys_black)
        _resolve_page_links(pdf)
        if pages.bookmarks:
            with pdf.open_outline() as outline:
                outline.root.extend(_outline_items(pages.bookmarks))
        facts = {
            "/Title": fill_name(spec.title, None),
            "/Author": spec.keys.author,
            "/Subject": spec.keys.description,
            "/Creator": "mazebook",
        }
        for key, value in facts.items():
            if value:
                pdf.docinfo[key] = value
        pdf.Root.Lang = pikepdf.String(spec.look.language)
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
        return save_to_bytes(pdf)


def assemble_for_press(pages: PdfPages, spec: DocumentSpec, printer: Printer) -> bytes:
    """Return the interior that a printer takes: a PDF with its bleed, and with nothing but the pages."""
    paper = pages.measures.paper
    bleed = pages.measures.bleed
    sheet = [0, 0, paper.width + bleed.inside + bleed.outside, paper.height + bleed.top + bleed.bottom]
    with bind_parts(pages.painted_parts) as pdf:
        _underlay_borders(pdf, pages, spec, printer.glue_strip * INCH)
        for number, page in enumerate(pdf.pages, 1):
            left = bleed.inside if number % 2 else bleed.outside
            if any(bleed):
                _prepend_operators(page, f"1 0 0 1 {left} {bleed.bottom} cm")
            page.MediaBox = page.BleedBox = Array(sheet)
            page.TrimBox = Array([left, bleed.bottom, left + paper.width, bleed.bottom + paper.height])
        return save_for_press(pdf, printer, spec.title, is_black=spec.is_black)


@contextmanager
def bind_parts(parts: Iterable[PaintedPart]) -> Iterator[pikepdf.Pdf]:
    """Open a new PDF that has the pages of all the parts, with the art in its gaps."""
    with ExitStack() as stack, pikepdf.new() as pdf:
        for part in parts:
            source = stack.enter_context(pikepdf.open(BytesIO(part.typeset.pdf)))
            _fill_gaps(source, part.paintings)
            pdf.pages.extend(source.pages)
            embed_pictures(part.paintings.painter, pdf, pdf.pages[-1].Resources)
        tag_subsets(pdf)
        yield pdf


def _fill_gaps(pdf: pikepdf.Pdf, paintings: Paintings) -> None:
    """Replace the mark of each gap by the operators that paint its art, on the pages and in their groups."""
    groups = (thing for thing in pdf.objects if isinstance(thing, pikepdf.Stream) and "/BBox" in thing)
    for stream in (*groups, *(page.Contents for page in pdf.pages)):
        stream.write(GAP_MARK.sub(lambda mark: paintings.operators[mark[0]], stream.read_bytes()))
    embed_fonts(paintings.painter, pdf, pdf.pages[0].Resources)  # All the pages share these.


def _prepend_operators(page: pikepdf.Page, operators: str) -> None:
    page.Contents.write(operators.encode() + b"\n" + page.Contents.read_bytes())


def _underlay_borders(pdf: pikepdf.Pdf, pages: PdfPages, spec: DocumentSpec, glue_strip: float = 0) -> None:
    """Paint the book's border, if it has one, beneath all else on each page that takes it."""
    painter = PdfPainter()

    @cache
    def paint_border(side: int, scene: Scene | None) -> str:
        operators = painter.paint(page_border(pages.measures, spec, side, scene, glue_strip))
        return f"q 1 0 0 -1 0 {pages.measures.paper.height:.3f} cm\n{operators}\nQ"

    for number, page in enumerate(pdf.pages, pages.first_page):
        if pages.measures.border and number not in pages.borderless:
            _prepend_operators(page, paint_border(number % 2, pages.scenes.get(number, spec.scene)))
    if painter.motifs or painter.images:
        for resources in distinct_resources(pdf):
            embed_pictures(painter, pdf, resources)


def _resolve_page_links(pdf: pikepdf.Pdf) -> None:
    """Turn each link to an address such as `page:12` into a jump to that page."""
    pages = [page.obj for page in pdf.pages]
    for link in (link for page in pages if "/Annots" in page for link in page.Annots.as_list()):
        address = str(link.A.get("/URI", "")) if "/A" in link else ""
        number = address.removeprefix(PAGE_SCHEME)
        if address != number and number.isdecimal() and 1 <= int(number) <= len(pages):
            del link["/A"]
            link.Dest = Array([pages[int(number) - 1], Name.Fit])


def _outline_items(bookmarks: Sequence[Bookmark]) -> Iterator[OutlineItem]:
    for title, page, children in bookmarks:
        item = OutlineItem(title, page - 1)
        item.children.extend(_outline_items(children))
        item.is_closed = True
        yield item
