"""Reads a page as a PDF viewer sees it. Only this module and `page_objects` use PDFium's C interface."""

import ctypes
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from math import atan2, ceil, hypot, inf
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image, frombuffer
from pypdfium2 import PdfMatrix, raw

from mazebook.core import Box, Point
from mazebook.draw.drawing import MOTIF_PREFIX
from mazebook.preflight.page_objects import (
    MotifLines,
    PageObject,
    bounds_of,
    clips_of,
    corners_of,
    inverse,
    is_opaque_rectangle,
    line_weight_of,
    mark_name,
    matrix_of,
    objects_of_form,
    objects_of_page,
    read_numbers,
    runs_of,
    scale_of,
)
from mazebook.presets.papers import INCH

# Each range of pages takes a copy of the file to its worker, so there are few ranges.
LEAST_PAGES_PER_RANGE = 8
MOST_RANGES = 12


class PaintedText(NamedTuple):
    """A run of text that a page paints outside its mazes."""

    handle: PageObject
    order: int  # What comes later is painted on top.
    box: Box  # Round its ink.
    corners: list[Point]  # Of a box round its ink that is turned as the text is.
    angle: float  # In radians.
    font_size: float
    clips: list[Box]  # The text shows only within all of these.


@dataclass
class PaintedArt:
    """A maze or a picture on a page, as something that words should not lie on."""

    handles: list[PageObject]
    order: int  # Of its first object.
    box: Box
    is_maze: bool


@dataclass
class PaintedMaze:
    """The objects that paint one maze on a page, by layer, each with its matrix to the page."""

    number: int  # 0 for a figure. No page has both puzzles and answers.
    layers: defaultdict[str, list[tuple[PageObject, PdfMatrix]]] = field(
        default_factory=lambda: defaultdict(list)
    )

    @property
    def to_page(self) -> PdfMatrix:
        """The matrix from the grid's coordinates to the page's."""
        return self.layers["Walls"][0][1]

    @property
    def scale(self) -> float:
        """The number of points to a unit of the grid."""
        return scale_of(self.to_page)

    def runs(self, layer: str) -> list[list[Point]]:
        """Return all the lines and outlines of a layer, in the grid's coordinates."""
        return [
            run
            for handle, matrix in self.layers[layer]
            for run in runs_of(handle, matrix.multiply(inverse(self.to_page)))
        ]

    @cached_property
    def route(self) -> list[list[Point]]:
        """The unbroken parts of the route, in the grid's coordinates, without its white casing."""
        return [
            run
            for handle, matrix in self.layers["Route"]
            if min(read_numbers(raw.FPDFPageObj_GetStrokeColor, handle, ctypes.c_uint, 4)[:3]) < 255
            for run in runs_of(handle, matrix.multiply(inverse(self.to_page)))
        ]


class PaintedPage:
    """One page of a PDF, with its objects sorted into texts, mazes and pictures, and measured.

    Lengths are in points, and boxes count from the top left. If the page has no line, no type or no picture,
    then `thinnest_line`, `smallest_type` or `least_dpi` is infinite.
    """

    def __init__(self, page: pypdfium2.PdfPage, motif_lines: MotifLines | None = None) -> None:
        self._page = page
        self._motif_lines = motif_lines or MotifLines()
        self.box = Box(0, 0, *page.get_size())
        self._flip = PdfMatrix(1, 0, 0, -1, 0, self.box.height)  # A PDF counts from the bottom.
        self.thinnest_line = self.smallest_type = self.least_dpi = inf
        self.coarsest_picture = 0, 0  # The pixels across and down of the picture with the least dpi.
        self.texts: list[PaintedText] = []
        self.opaque_rectangles: list[tuple[int, Box]] = []  # Each with its order of painting.
        self._order = 0
        self.artwork: dict[int, PaintedArt] = {}  # The mazes and pictures, each by a key of its own.
        self.border: list[PageObject] = []  # The decorative one round the page.
        self._mazes: dict[int, PaintedMaze] = {}  # By the address of the mark that tags each.
        self._mark_names: dict[int, str] = {}
        boxes = self._record_objects(objects_of_page(page), PdfMatrix())
        self.bounds = Box.holding(boxes) if boxes else Box(0, 0, 0, 0)  # No ink lies beyond them.

    @property
    def mazes(self) -> list[PaintedMaze]:
        """The mazes that the page paints with walls, and at some size."""
        return [maze for maze in self._mazes.values() if maze.layers["Walls"] and maze.scale]

    def shows(self, handles: list[PageObject], box: Box) -> bool:
        """Return whether any ink of these objects can be seen in the box."""
        zoom = max(2, 2 / min(box.width, box.height))
        with self.without(handles):
            bare = self.pixels(box, zoom)
        return bare.tobytes() != self.pixels(box, zoom).tobytes()

    def texts_of(self, maze: PaintedMaze, layer: str) -> list[tuple[str, Point]]:
        """Return the texts in a layer of a maze, each with the point of the grid at which it begins."""
        return [
            (self.words_of(handle), matrix.multiply(inverse(maze.to_page)).on_point(0, 0))
            for handle, matrix in maze.layers[layer]
            if raw.FPDFPageObj_GetType(handle) == raw.FPDF_PAGEOBJ_TEXT
        ]

    def words_of(self, text: PageObject) -> str:
        """Return the characters of a text object."""
        buffer = (ctypes.c_ushort * (raw.FPDFTextObj_GetText(text, self._text_page, None, 0) // 2))()
        raw.FPDFTextObj_GetText(text, self._text_page, buffer, ctypes.sizeof(buffer))
        return bytes(buffer).decode("utf-16-le", "ignore").strip("\0 ")

    def pixels(self, box: Box, zoom: float, within: PaintedMaze | None = None) -> Image:
        """Paint a box of the page in greys, at `zoom` pixels to a unit.

        With `within`, the box is in the coordinates of that maze's grid.
        """
        width, height = round(box.width * zoom), round(box.height * zoom)
        matrix = inverse(within.to_page.multiply(self._flip)) if within else PdfMatrix()
        matrix = matrix.translate(-box.left, -box.top).scale(zoom, zoom)
        greys = bytearray(b"\xff") * (width * height)
        buffer = (ctypes.c_ubyte * len(greys)).from_buffer(greys)
        bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_Gray, buffer, width)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), 0)
        raw.FPDFBitmap_Destroy(bitmap)
        return frombuffer("L", (width, height), greys, "raw", "L", 0, 1)

    def pixels_of_layer(self, maze: PaintedMaze, layer: str, box: Box, zoom: float) -> Image:
        """Paint a box of a maze's grid with all its other layers hidden. The rest of the page still shows."""
        with self.without(
            [handle for name in maze.layers.keys() - {layer} for handle, _ in maze.layers[name]]
        ):
            return self.pixels(box, zoom, maze)

    def text_in(self, box: Box, within: PaintedMaze) -> str:
        """Return the characters in a box of a maze's grid, without spaces."""
        return "".join(self._text_page.get_text_bounded(*within.to_page.on_rect(*box)).split())

    @contextmanager
    def without(self, handles: list[PageObject]) -> Iterator[None]:
        """Hide these objects from `pixels` for the length of a `with` block."""
        for handle in handles:
            raw.FPDFPageObj_SetIsActive(handle, False)
        yield
        for handle in handles:
            raw.FPDFPageObj_SetIsActive(handle, True)

    @cached_property
    def _text_page(self) -> pypdfium2.PdfTextPage:
        return self._page.get_textpage()

    def _record_objects(self, handles: Iterable[PageObject], outer: PdfMatrix) -> list[Box]:
        """Sort and measure the objects of the page, or of a form at `outer`. Return their boxes."""
        to_top = outer.multiply(self._flip)
        boxes = []
        for handle in handles:
            self._order += 1
            box = bounds_of(handle, to_top)
            boxes.append(box)
            kind = raw.FPDFPageObj_GetType(handle)
            matrix = matrix_of(handle, outer)
            owner, motif = self._record_marks(handle, matrix)
            is_in_maze = owner in self._mazes
            if owner or kind == raw.FPDF_PAGEOBJ_IMAGE:
                art = self.artwork.setdefault(
                    owner or self._order, PaintedArt([], self._order, box, is_in_maze)
                )
                art.handles.append(handle)
                art.box = Box.holding([art.box, box])
            if kind == raw.FPDF_PAGEOBJ_PATH:
                weight = line_weight_of(handle, matrix, box, may_be_rule=not is_in_maze)
                self.thinnest_line = min(self.thinnest_line, weight)
                if not owner and is_opaque_rectangle(handle):
                    self.opaque_rectangles.append((self._order, box))
            elif kind == raw.FPDF_PAGEOBJ_FORM and motif:
                weight = self._motif_lines.thinnest(motif, handle) * scale_of(matrix)
                self.thinnest_line = min(self.thinnest_line, weight)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                self._record_objects(objects_of_form(handle), matrix)
            elif kind == raw.FPDF_PAGEOBJ_TEXT:
                self._record_text(handle, matrix, to_top, box, is_in_maze=is_in_maze)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE and scale_of(matrix):
                self._record_image(handle, matrix)
        return boxes

    def _record_text(
        self, handle: PageObject, matrix: PdfMatrix, to_top: PdfMatrix, box: Box, *, is_in_maze: bool
    ) -> None:
        """Note the size of a text, and list the text if it has ink and is no label in a maze."""
        (stated_size,) = read_numbers(raw.FPDFTextObj_GetFontSize, handle, ctypes.c_float)
        font_size = stated_size * scale_of(matrix)
        self.smallest_type = min(self.smallest_type, font_size)
        if box.width and box.height and not is_in_maze:
            self.texts.append(
                PaintedText(
                    handle,
                    self._order,
                    box,
                    corners=corners_of(handle, to_top),
                    angle=atan2(-matrix.b, matrix.a),
                    font_size=font_size,
                    clips=clips_of(handle, to_top),
                )
            )

    def _record_image(self, handle: PageObject, matrix: PdfMatrix) -> None:
        """Note an image's resolution, if it is the coarsest so far."""
        across, down = read_numbers(raw.FPDFImageObj_GetImagePixelSize, handle, ctypes.c_uint, 2)
        dpi = INCH * min(across / hypot(matrix.a, matrix.b), down / hypot(matrix.c, matrix.d))
        if dpi < self.least_dpi:
            self.least_dpi = dpi
            self.coarsest_picture = int(across), int(down)

    def _record_marks(self, handle: PageObject, matrix: PdfMatrix) -> tuple[int | None, str]:
        """Add the object to the border, or to the layer of a maze, that its content marks name.

        Return the key of the maze or the picture that it is part of, if any, and the name of its motif, if it
        is one. The marks come outermost first.
        """
        maze = owner = None
        for at in range(raw.FPDFPageObj_CountMarks(handle)):
            mark = raw.FPDFPageObj_GetMark(handle, at)
            key = ctypes.addressof(mark.contents)
            if key not in self._mark_names:
                self._mark_names[key] = mark_name(mark)
                if self._mark_names[key] == "Maze":
                    number = ctypes.c_int()
                    raw.FPDFPageObjMark_GetParamIntValue(mark, b"Number", number)
                    self._mazes[key] = PaintedMaze(number.value)
            if self._mark_names[key].startswith(MOTIF_PREFIX):
                return owner, self._mark_names[key]
            if maze:
                maze.layers[self._mark_names[key]].append((handle, matrix))
            elif self._mark_names[key] == "Border":
                self.border.append(handle)
            maze = maze or self._mazes.get(key)
            owner = owner or (key if self._mark_names[key] in ("Maze", "Picture") else None)
        return owner, ""


def read_pages(pdf: bytes, numbers: Iterable[int]) -> Iterator[tuple[int, PaintedPage]]:
    """Yield these pages of a PDF with their numbers. Each can be used only until the next is asked for."""
    motif_lines = MotifLines()
    with pypdfium2.PdfDocument(pdf) as document:
        for number in numbers:
            with closing(document[number - 1]) as page:
                yield number, PaintedPage(page, motif_lines)


def split_into_ranges(page_count: int) -> list[range]:
    """Split the page numbers from 1 to `page_count` into consecutive ranges, for the workers."""
    length = max(LEAST_PAGES_PER_RANGE, ceil(page_count / MOST_RANGES))
    return [range(first, min(first + length, page_count + 1)) for first in range(1, page_count + 1, length)]
