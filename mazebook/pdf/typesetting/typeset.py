"""Sets HTML on pages with WeasyPrint, each distinct page once, and leaves gaps for the art."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from mimetypes import guess_type
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from PIL.Image import Image

from mazebook.core.geometry import Box
from mazebook.draw.images import encoded, opaque_image
from mazebook.layout.laid_out_pages import PAGE_SCHEME, HtmlPart
from mazebook.layout.placed_art import ArtFrame, Photo
from mazebook.pdf.gaps import Gap
from mazebook.pdf.parts import TypesetPart
from mazebook.pdf.typesetting.font_loading import font_configuration
from mazebook.pdf.typesetting.layout_boxes import is_a
from mazebook.pdf.typesetting.least_type import least_type
from mazebook.pdf.typesetting.overflow import missing_words, overflows
from mazebook.pdf.typesetting.repeats import Repeats
from mazebook.pdf.typesetting.stencil import Repeat, Stencil, shows_only
from mazebook.presets.fonts import Face
from mazebook.readers.pictures.endings import PHOTO_ENDINGS
from mazebook.system import libraries

BASE_URL = "https://project.invalid/"
"""No such host can exist. What a page asks for under it comes from the part, or not at all."""
POINTS_PER_PIXEL = 0.75


def typeset(part: HtmlPart) -> TypesetPart:
    """The PDF is left uncompressed, for binding to work on."""
    misfits: set[int] = set()
    with least_type(part.least_type / POINTS_PER_PIXEL):
        while not (pages := _attempt(part, misfits)):
            pass
    return pages


def _attempt(part: HtmlPart, misfits: set[int]) -> TypesetPart | None:
    """None if it has found more pages that need a layout of their own."""
    repeats, known, refused = Repeats(part, misfits), len(misfits), list[str]()
    images = {address: _Image(address, frame) for address, frame in part.frames.items()}
    html, document = _lay_out(part, repeats.html, images, refused)
    is_overfull = "data-fits" in part.html and overflows(document)
    missing = missing_words(html, document, part.first_page)
    for page in document.pages:
        page.links = [(*link, box) for *link, box in page.links if not _is_within_a_link(box)]
    if repeats.models:
        if missing or not _is_as_planned(html, document.pages, repeats):
            misfits.update(section.page for section in repeats.models)
            return None
        document.pages = _with_repeats(html, document.pages, repeats, images, misfits)
    _link_by_page(document.pages, part.first_page)
    with _clock_stopped():
        pdf = document.write_pdf(uncompressed_pdf=True)
    if len(misfits) > known:
        return None
    gaps = [gap for image in images.values() for gap in image.gaps]
    return TypesetPart(pdf, len(document.pages), gaps, refused, is_overfull, missing)


def _is_as_planned(html: Any, pages: list[Any], repeats: Repeats) -> bool:
    """Whether each section has its own pages. The first page is no model, and may show more."""
    elements = zip(repeats.laid_out, html.etree_element.iter("section"))
    due = [element for section, element in elements for _ in range(section.length)]
    return len(pages) == len(due) and all(map(shows_only, pages[1:], due[1:]))


def _with_repeats(
    html: Any, laid_out: list[Any], repeats: Repeats, images: Mapping[str, "_Image"], misfits: set[int]
) -> list[Any]:
    pages = dict(zip(repeats.page_numbers, laid_out))
    for section, element in zip(repeats.laid_out, html.etree_element.iter("section")):
        if section in repeats.models.values():
            pages[section.page] = Stencil(pages[section.page], section, element, images)
    for section, model in repeats.models.items():
        pages[section.page] = Repeat(pages[model.page], section, misfits)
    return [pages[number] for number in sorted(pages)]


def page_starts(part: HtmlPart) -> dict[str, int]:
    """The page on which each element with an id lies, counted from 0."""
    images = {address: _Image(address, frame) for address, frame in part.frames.items()}
    with least_type(part.least_type / POINTS_PER_PIXEL):
        pages = _lay_out(part, part.html, images, [])[1].pages
    return {anchor: index for index, page in reversed(list(enumerate(pages))) for anchor in page.anchors}


def _lay_out(
    part: HtmlPart, source: str, images: Mapping[str, "_Image"], refused: list[str]
) -> tuple[Any, Any]:
    """The parsed HTML, and its pages."""
    weasyprint = libraries.weasyprint()

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[name-defined, misc]
        """Serves the part's files and nothing else: no other file, and no network."""

        def __init__(self) -> None:
            self._fail_on_errors = False

        def fetch(self, url: str, headers: object = None) -> Any:
            name = unquote(url.removeprefix(BASE_URL))
            if url.startswith("data:"):
                return weasyprint.URLFetcher(allowed_protocols=["data"]).fetch(url)
            if not (file := part.files.get(name)):
                refused.append(name)
                raise ValueError(f"{url} is not in the project")
            media_type = guess_type(name)[0] or ""
            return weasyprint.urls.URLFetcherResponse(url, _contents(file), {"Content-Type": media_type})

    html = weasyprint.HTML(string=source, base_url=BASE_URL, url_fetcher=Fetcher())
    fonts = font_configuration(tuple(name for name in part.files if name.startswith("fonts/")))
    cache = {BASE_URL + address: image for address, image in images.items()}
    return html, html.render(font_config=fonts, cache=cache)


def _contents(file: Path | Photo | Face) -> bytes:
    if isinstance(file, Face):
        return file.data
    if isinstance(file, Path):
        return file.read_bytes()
    return encoded(_opaque(file), "JPEG" if file.file.suffix.lower() in PHOTO_ENDINGS else "PNG")


def _opaque(photo: Photo) -> Image:
    if isinstance(photo.file, Path):
        return opaque_image(photo.file, is_grey=photo.is_grey, most_pixels=photo.most_pixels)
    from mazebook.readers.pictures.pixels import on_white, pixels

    image = on_white(pixels(photo.file.name, photo.file.data, photo.most_pixels))
    return image.convert("L" if photo.is_grey else "RGB")


class _Image:
    """What WeasyPrint takes for the picture behind an `<img>`."""

    def __init__(self, address: str, frame: ArtFrame) -> None:
        self.address, self.frame, self.size = address, frame, frame.size
        self.gaps: list[tuple[Gap, Box]] = []

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.size[0], self.size[1], self.size[0] / self.size[1]

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        zoom, (middle_x, middle_y) = self.frame.scale_to_fit(width, height), self.frame.box.at(0.5, 0.5)
        cos, sin = (0, zoom) if self.frame.is_turned else (zoom, 0)
        left, top = width / 2 - middle_x * cos - middle_y * sin, height / 2 + middle_x * sin - middle_y * cos
        across, down = (side * zoom / 2 for side in self.size)
        corners = ((width / 2 + way * across, height / 2 + way * down) for way in (-1, 1))
        gap = Gap.of(self.address, self.frame, zoom * POINTS_PER_PIXEL)
        self.gaps.append((gap, Box.around(stream.ctm.transform_point(*corner) for corner in corners)))
        turn = " ".join(f"{term:.8f}" if term else "0" for term in (cos, -sin, sin, cos))
        stream.stream.append(f"{turn} {left:.4f} {top:.4f} cm\n".encode() + gap.mark)


def _is_within_a_link(box: Any) -> bool:
    """Such words lie in the link's area, and need none of their own."""
    return is_a(box, "InlineBox") and box.element_tag != "a"


def _link_by_page(pages: list[Any], first_page: int) -> None:
    """Named destinations would not survive the binding of parts, so links to them become links to pages."""
    holders = defaultdict(list)
    for index, page in enumerate(pages):
        for anchor in page.anchors:
            holders[anchor].append(index)
    for index, page in enumerate(pages):
        links = []
        for kind, target, *place in page.links:
            if kind == "internal" and target in holders:
                nearest = min(reversed(holders[target]), key=lambda number: abs(number - index))
                links.append(("external", f"{PAGE_SCHEME}{first_page + nearest}", *place))
            elif kind == "external" and not target.startswith(BASE_URL):
                links.append((kind, target, *place))
        page.links = links
    for page in pages:
        page.anchors = {}


@contextmanager
def _clock_stopped() -> Iterator[None]:
    """fontTools stamps each subset with the time, unless this variable gives it one."""
    if is_ours := "SOURCE_DATE_EPOCH" not in os.environ:
        os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        if is_ours:
            del os.environ["SOURCE_DATE_EPOCH"]
