"""Sets HTML on pages with WeasyPrint, and has the PDF painter draw the mazes.

This is the one module that knows WeasyPrint, including its image protocol, which is not public.
"""

import os
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from mimetypes import guess_type
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any
from urllib.parse import unquote

from mazebook import libraries
from mazebook.draw.drawing import Drawing
from mazebook.draw.ends import frame_of
from mazebook.draw.images import encoded, opaque_image
from mazebook.draw.pdf import PdfPainter
from mazebook.draw.pdf_resources import embed
from mazebook.draw.views import draw
from mazebook.publish.pdf.jobs import BASE_URL, PAGE_SCHEME, Job, MazeArt, Part, Photo, Placement

POINTS_PER_PIXEL = 0.75


def typeset(job: Job) -> Part:
    """The PDF is left uncompressed, for binding to work on."""
    painter, placements, refused = PdfPainter(), list[Placement](), list[str]()
    document = _lay_out(job, painter, placements, refused)
    _link_by_page(document.pages, job.first_page)

    def add_resources(_: Any, pdf: Any) -> None:
        def found(reference: bytes) -> Any:
            return pdf.objects[int(reference.split()[0])]

        resources = found(found(pdf.page_references[0])["Resources"])
        fonts, images = embed(painter, pdf)
        found(resources["Font"]).update(fonts)
        resources["XObject"].update(images)

    with _clock_stopped():
        pdf = document.write_pdf(finisher=add_resources, uncompressed_pdf=True)
    return Part(
        pdf, len(document.pages), placements, refused, "data-fits" in job.html and _overflows(document)
    )


def page_starts(job: Job) -> dict[str, int]:
    """The page on which each element with an id lies, counted from 0."""
    pages = _lay_out(job, PdfPainter(), [], []).pages
    return {anchor: index for index, page in reversed(list(enumerate(pages))) for anchor in page.anchors}


def _lay_out(job: Job, painter: PdfPainter, placements: list[Placement], refused: list[str]) -> Any:
    weasyprint = libraries.weasyprint()

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[name-defined, misc]
        """Serves the job's files and nothing else: no other file, and no network."""

        def __init__(self) -> None:
            self._fail_on_errors = False

        def fetch(self, url: str, headers: object = None) -> Any:
            name = unquote(url.removeprefix(BASE_URL))
            if url.startswith("data:"):
                return weasyprint.URLFetcher(allowed_protocols=["data"]).fetch(url)
            if not (file := job.files.get(name)):
                refused.append(name)
                raise ValueError(f"{url} is not in the project")
            return weasyprint.urls.URLFetcherResponse(
                url, _contents(file), {"Content-Type": guess_type(name)[0] or ""}
            )

    images = {BASE_URL + name: _Image(art, painter, placements) for name, art in job.art.items()}
    html = weasyprint.HTML(string=job.html, base_url=BASE_URL, url_fetcher=Fetcher())
    fonts = _font_configuration(tuple(name for name in job.files if name.startswith("fonts/")))
    return html.render(font_config=fonts, cache=images)


def _contents(file: Path | Photo) -> bytes:
    if isinstance(file, Path):
        return file.read_bytes()
    image = opaque_image(file.file, is_grey=file.is_grey, most_pixels=file.most_pixels)
    return encoded(image, "JPEG" if file.file.suffix.lower() in (".jpg", ".jpeg") else "PNG")


@lru_cache(maxsize=4)
def _font_configuration(fonts: tuple[str, ...]) -> Any:
    """Slow to make, so jobs with the same fonts share one."""

    class Fonts(libraries.weasyprint().text.fonts.FontConfiguration):  # type: ignore[misc]
        def __del__(self) -> None:
            """WeasyPrint clears up here, too late for an object that lives until the exit."""

    configuration = Fonts()
    configuration._folder = Path(mkdtemp(prefix="mazebook-"))
    weakref.finalize(configuration, rmtree, configuration._folder, ignore_errors=True)
    return configuration


class _Image:
    """What WeasyPrint takes for the picture behind an `<img>`."""

    def __init__(self, art: MazeArt | Drawing, painter: PdfPainter, placements: list[Placement]) -> None:
        self.art, self.painter, self.placements = art, painter, placements
        self.frame = art.frame if isinstance(art, Drawing) else frame_of(art.layout, art.style)

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.frame.width, self.frame.height, self.frame.width / self.frame.height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        art, zoom = self.art, min(width / self.frame.width, height / self.frame.height)
        middle_x, middle_y = self.frame.at(0.5, 0.5)
        left, top = width / 2 - middle_x * zoom, height / 2 - middle_y * zoom
        if isinstance(art, Drawing):
            operators = self.painter.paint(art)
        else:
            scale = zoom * POINTS_PER_PIXEL
            self.placements.append(Placement(art.role, art.number, scale))
            painted = self.painter.paint(draw(art.layout, art.view, art.style, scale))
            operators = f"/Maze << /Role /{art.role} /Number {art.number} >> BDC\n{painted}\nEMC"
        stream.stream.append(f"{zoom:.8f} 0 0 {zoom:.8f} {left:.4f} {top:.4f} cm\n{operators}".encode())


def _overflows(document: Any) -> bool:
    def bottom(box: Any) -> float:
        return float(box.border_box_y() + box.border_height())

    boxes = (box for page in document.pages for box in page._page_box.descendants(placeholders=True))
    holders = (box for box in boxes if box.element is not None and "data-fits" in box.element.attrib)
    return any(bottom(child) > bottom(holder) + 1 for holder in holders for child in holder.children)


def _link_by_page(pages: list[Any], first_page: int) -> None:
    """Named destinations would not survive the binding of parts, so links to them become links to pages."""
    for index, page in enumerate(pages):
        links = []
        for kind, target, *place in page.links:
            holders = [
                number for number, other in enumerate(pages) if kind == "internal" and target in other.anchors
            ]
            if holders:
                nearest = min(reversed(holders), key=lambda number: abs(number - index))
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
