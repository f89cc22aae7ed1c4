"""A page as a PDF reader sees it. Only this module and `page_objects` know PDFium's own interface."""

import ctypes
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from math import atan2, hypot, inf
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image, frombuffer
from pypdfium2 import PdfMatrix, raw

from mazebook.core.geometry import Box, Point
from mazebook.preflight.page_objects import (
    PageObject,
    bounds_of,
    clips_of,
    corners_of,
    inverse,
    is_panel,
    matrix_of,
    name_of,
    read,
    runs_of,
    scale_of,
    weight_of,
)
from mazebook.presets.papers import INCH


class Line(NamedTuple):
    """A run of text outside the mazes."""

    thing: PageObject
    order: int  # What comes later is painted on top.
    box: Box  # Round its ink.
    corners: list[Point]  # The same, but turned as it is.
    angle: float
    size: float
    clips: list[Box]


class Artwork(NamedTuple):
    things: list[PageObject]
    order: int
    box: Box
    is_maze: bool


@dataclass
class PaintedMaze:
    number: int  # 0 for a figure. No page has both puzzles and answers.
    layers: defaultdict[str, list[tuple[PageObject, PdfMatrix]]] = field(
        default_factory=lambda: defaultdict(list)
    )

    @property
    def to_page(self) -> PdfMatrix:
        """From the grid's coordinates."""
        return self.layers["Walls"][0][1]

    @property
    def scale(self) -> float:
        return scale_of(self.to_page)

    def runs(self, layer: str) -> list[list[Point]]:
        """All the lines and outlines of a layer, in the grid's coordinates."""
        to_grid = inverse(self.to_page)
        return [
            run for thing, matrix in self.layers[layer] for run in runs_of(thing, matrix.multiply(to_grid))
        ]

    def route(self) -> list[list[Point]]:
        """The stretches of the line that shows, in the grid's coordinates. A white one is only its casing."""
        to_grid = inverse(self.to_page)
        return [
            run
            for thing, matrix in self.layers["Route"]
            if min(read(raw.FPDFPageObj_GetStrokeColor, thing, ctypes.c_uint, 4)[:3]) < 255
            for run in runs_of(thing, matrix.multiply(to_grid))
        ]


class Page:
    """Lengths are in points, and boxes count from the top left. What a page lacks measures infinite."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self.box = Box(0, 0, *page.get_size())
        self._downward = PdfMatrix(1, 0, 0, -1, 0, self.box.height)
        self.thinnest_line = self.smallest_type = self.least_dpi = inf
        self.lines: list[Line] = []
        self.panels: list[tuple[int, Box]] = []  # Opaque rectangles, each after its order.
        self._order = 0
        self._art: defaultdict[tuple[int, bool], list[tuple[PageObject, int, Box]]] = defaultdict(list)
        self.border: list[PageObject] = []
        self._mazes: dict[int, PaintedMaze] = {}
        self._mark_names: dict[int, str] = {}
        count = raw.FPDFPage_CountObjects(page)
        boxes = self._note((raw.FPDFPage_GetObject(page, at) for at in range(count)), PdfMatrix())
        self.bounds = Box.holding(boxes) if boxes else Box(0, 0, 0, 0)  # No ink lies beyond them.

    @property
    def mazes(self) -> list[PaintedMaze]:
        return [maze for maze in self._mazes.values() if maze.layers["Walls"] and maze.scale]

    @cached_property
    def artwork(self) -> list[Artwork]:
        """The mazes and the pictures."""
        found = []
        for (_, is_maze), parts in self._art.items():
            things, orders, boxes = zip(*parts)
            found.append(Artwork(list(things), orders[0], Box.holding(boxes), is_maze))
        return found

    def shows(self, things: list[PageObject], box: Box) -> bool:
        """Whether any of their ink is to be seen in the box."""
        zoom = max(2, 2 / min(box.width, box.height))
        with self.without(things):
            bare = self.pixels(box, zoom)
        return bare.tobytes() != self.pixels(box, zoom).tobytes()

    def words_of(self, line: Line) -> str:
        return self._words(line.thing)

    def texts_of(self, maze: PaintedMaze, layer: str) -> list[tuple[str, Point]]:
        """Each with the point of the grid at which it begins."""
        to_grid = inverse(maze.to_page)
        return [
            (self._words(thing), matrix.multiply(to_grid).on_point(0, 0))
            for thing, matrix in maze.layers[layer]
            if raw.FPDFPageObj_GetType(thing) == raw.FPDF_PAGEOBJ_TEXT
        ]

    def _words(self, text: PageObject) -> str:
        buffer = (ctypes.c_ushort * (raw.FPDFTextObj_GetText(text, self._text, None, 0) // 2))()
        raw.FPDFTextObj_GetText(text, self._text, buffer, ctypes.sizeof(buffer))
        return bytes(buffer).decode("utf-16-le", "ignore").strip("\0 ")

    def pixels(self, box: Box, zoom: float, within: PaintedMaze | None = None) -> Image:
        """A box of the page, or of a maze's grid, in greys."""
        width, height = round(box.width * zoom), round(box.height * zoom)
        matrix = inverse(within.to_page.multiply(self._downward)) if within else PdfMatrix()
        matrix = matrix.translate(-box.left, -box.top).scale(zoom, zoom)
        greys = bytearray(b"\xff") * (width * height)
        buffer = (ctypes.c_ubyte * len(greys)).from_buffer(greys)
        bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_Gray, buffer, width)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), 0)
        raw.FPDFBitmap_Destroy(bitmap)
        return frombuffer("L", (width, height), greys, "raw", "L", 0, 1)

    def text_in(self, box: Box, within: PaintedMaze) -> str:
        return "".join(self._text.get_text_bounded(*within.to_page.on_rect(*box)).split())

    @contextmanager
    def without(self, things: list[PageObject]) -> Iterator[None]:
        for thing in things:
            raw.FPDFPageObj_SetIsActive(thing, False)
        yield
        for thing in things:
            raw.FPDFPageObj_SetIsActive(thing, True)

    @cached_property
    def _text(self) -> pypdfium2.PdfTextPage:
        return self._page.get_textpage()

    def _note(self, things: Iterable[PageObject], outer: PdfMatrix) -> list[Box]:
        """Files and measures them, and gives their bounds."""
        to_top, boxes = outer.multiply(self._downward), []
        for thing in things:
            self._order += 1
            boxes.append(box := bounds_of(thing, to_top))
            kind, matrix = raw.FPDFPageObj_GetType(thing), matrix_of(thing, outer)
            owner = self._file(thing, matrix)
            is_in_maze = owner in self._mazes
            if owner or kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._art[owner or self._order, is_in_maze].append((thing, self._order, box))
            if kind == raw.FPDF_PAGEOBJ_PATH:
                weight = weight_of(thing, matrix, box, may_be_rule=not is_in_maze)
                self.thinnest_line = min(self.thinnest_line, weight)
                if not owner and is_panel(thing):
                    self.panels.append((self._order, box))
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                count = raw.FPDFFormObj_CountObjects(thing)
                self._note((raw.FPDFFormObj_GetObject(thing, at) for at in range(count)), matrix)
            elif kind == raw.FPDF_PAGEOBJ_TEXT:
                (size,) = read(raw.FPDFTextObj_GetFontSize, thing, ctypes.c_float)
                self.smallest_type = min(self.smallest_type, size * scale_of(matrix))
                if box.width and box.height and not is_in_maze:
                    corners, clips = corners_of(thing, to_top), clips_of(thing, to_top)
                    angle, size = atan2(-matrix.b, matrix.a), size * scale_of(matrix)
                    self.lines.append(Line(thing, self._order, box, corners, angle, size, clips))
            elif kind == raw.FPDF_PAGEOBJ_IMAGE and scale_of(matrix):
                across, down = read(raw.FPDFImageObj_GetImagePixelSize, thing, ctypes.c_uint, 2)
                density = min(across / hypot(matrix.a, matrix.b), down / hypot(matrix.c, matrix.d))
                self.least_dpi = min(self.least_dpi, density * INCH)
        return boxes

    def _file(self, thing: PageObject, matrix: PdfMatrix) -> int | None:
        """Put it with the border or the maze that it is marked as part of. The key of its maze or picture."""
        maze = owner = None
        for at in range(raw.FPDFPageObj_CountMarks(thing)):
            mark = raw.FPDFPageObj_GetMark(thing, at)
            if (key := ctypes.addressof(mark.contents)) not in self._mark_names:
                self._mark_names[key] = name_of(mark)
                if self._mark_names[key] == "Maze":
                    raw.FPDFPageObjMark_GetParamIntValue(mark, b"Number", number := ctypes.c_int())
                    self._mazes[key] = PaintedMaze(number.value)
            if maze:
                maze.layers[self._mark_names[key]].append((thing, matrix))
            elif self._mark_names[key] == "Border":
                self.border.append(thing)
            maze = maze or self._mazes.get(key)
            owner = owner or (key if self._mark_names[key] in ("Maze", "Picture") else None)
        return owner
