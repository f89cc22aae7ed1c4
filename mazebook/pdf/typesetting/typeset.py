"""Sets the HTML of one part on pages, each distinct page once, and leaves gaps for the art."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from mazebook.layout.laid_out_pages import HtmlPart
from mazebook.pdf.parts import TypesetPart
from mazebook.pdf.typesetting.font_loading import font_configuration
from mazebook.pdf.typesetting.links import drop_nested_links, link_by_page
from mazebook.pdf.typesetting.overflow import missing_words, overflows
from mazebook.pdf.typesetting.part_sources import BASE_URL, POINTS_PER_PIXEL, PartSources
from mazebook.pdf.typesetting.repeats import Repeats
from mazebook.pdf.typesetting.stencil import insert_repeats, is_as_planned, knows_weasyprint
from mazebook.system import libraries

_LEAST_PIXELS = ContextVar("least_pixels", default=0.0)


def typeset(part: HtmlPart) -> TypesetPart:
    """Set a part on pages. The PDF is left uncompressed, for binding to work on."""
    misfits: set[int] = set()
    if not knows_weasyprint():
        misfits.update(range(part.first_page, part.first_page + sum(part.section_lengths)))
    with _least_font_size(part.least_type):
        while True:
            if result := _try_to_typeset(part, misfits):
                return result


def page_starts(part: HtmlPart) -> dict[str, int]:
    """Return the page on which each element with an id starts, by that id. The first page is 0."""
    with _least_font_size(part.least_type):
        _, document = _lay_out(part.html, PartSources(part))
    last_page_first = reversed(list(enumerate(document.pages)))
    return {anchor: index for index, page in last_page_first for anchor in page.anchors}


def _try_to_typeset(part: HtmlPart, misfits: set[int]) -> TypesetPart | None:
    """Set a part, or else add to `misfits` the pages that cannot be repeats after all, and return None."""
    known_misfits = len(misfits)
    repeats = Repeats(part, misfits)
    sources = PartSources(part)
    html, document = _lay_out(repeats.html, sources)
    is_overfull = "data-fits" in part.html and overflows(document)
    missing = missing_words(html, document, part.first_page)
    drop_nested_links(document.pages)
    if repeats.models:
        elements = dict(zip(repeats.laid_out, html.etree_element.iter("section")))
        if missing or not is_as_planned(document.pages, elements):
            misfits.update(section.page for section in repeats.models)
            return None
        document.pages = insert_repeats(document.pages, elements, repeats, sources.images, misfits)
    link_by_page(document.pages, part.first_page)
    with _stopped_clock():
        pdf = document.write_pdf(uncompressed_pdf=True)  # This paints the repeats, and so finds misfits.
    if len(misfits) > known_misfits:
        return None
    gaps = [gap for image in sources.images.values() for gap in image.gaps]
    return TypesetPart(pdf, len(document.pages), gaps, sources.refused, is_overfull, missing)


def _lay_out(source: str, sources: PartSources) -> tuple[Any, Any]:
    """Return WeasyPrint's parsed HTML, and its document of pages."""
    html = libraries.weasyprint().HTML(string=source, base_url=BASE_URL, url_fetcher=sources)
    fonts = font_configuration(tuple(name for name in sources.files if name.startswith("fonts/")))
    image_cache = {BASE_URL + address: image for address, image in sources.images.items()}
    return html, html.render(font_config=fonts, cache=image_cache)


@contextmanager
def _stopped_clock() -> Iterator[None]:
    """Keep fontTools from stamping each subset of a font with the time, by giving it one."""
    if is_ours := "SOURCE_DATE_EPOCH" not in os.environ:
        os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        if is_ours:
            del os.environ["SOURCE_DATE_EPOCH"]


@contextmanager
def _least_font_size(points: float) -> Iterator[None]:
    """Raise every smaller font size to `points` within a `with` block. CSS has no way to ask for that.

    This is how large print reaches every page, with no case of its own in any template.
    Styles are computed when they are first needed, so this must last until the PDF is written.
    """
    _wrap_font_size()
    token = _LEAST_PIXELS.set(points / POINTS_PER_PIXEL)
    try:
        yield
    finally:
        _LEAST_PIXELS.reset(token)


@cache
def _wrap_font_size() -> None:
    """Replace the function with which WeasyPrint computes `font-size`, once in each process."""
    computers = libraries.weasyprint().css.computed_values.COMPUTER_FUNCTIONS
    original = computers["font_size"]

    def font_size(*declaration: Any) -> Any:
        size = original(*declaration)
        # A size of 0 hides its text, and a formula comes back here once it is solved.
        return max(size, _LEAST_PIXELS.get()) if size and isinstance(size, int | float) else size

    computers["font_size"] = font_size
