"""A page as a PDF reader sees it. This is the one module of preflight that knows PDFium's own interface."""

import ctypes
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from math import hypot, inf, sqrt
from typing import Any

import pypdfium2
from PIL.Image import Image
from pypdfium2 import PdfMatrix, raw

from mazebook.core.geometry import Box, Point, Step, flattened
from mazebook.presets.papers import INCH

Thing = Any
"""PDFium's handle on a path, a text or an image."""
MOST_RULE_SEGMENTS = 24
"""A filled path with more than these is a shape, and not a rule or a box's border."""


@dataclass
class PaintedMaze:
    number: int  # 0 for a figure. No page has both puzzles and answers.
    layers: defaultdict[str, list[tuple[Thing, PdfMatrix]]] = field(default_factory=lambda: defaultdict(list))

    @property
    def to_page(self) -> PdfMatrix:
        """From the grid's coordinates."""
        return self.layers["Walls"][0][1]

    @property
    def scale(self) -> float:
        return _scale(self.to_page)

    def route(self) -> list[list[Point]]:
        """The stretches of the line that shows, in the grid's coordinates. A white one is only its casing."""
        to_grid = _inverse(self.to_page)
        return [
            run
            for thing, matrix in self.layers["Route"]
            if min(_read(raw.FPDFPageObj_GetStrokeColor, thing, ctypes.c_uint, 4)[:3]) < 255
            for run in _runs(thing, matrix.multiply(to_grid))
        ]


class Page:
    """Lengths are in points, and boxes count from the top left. What a page lacks measures infinite."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self.box = Box(0, 0, *page.get_size())
        self._downward = PdfMatrix(1, 0, 0, -1, 0, self.box.height)
        self.thinnest_line = self.smallest_type = self.least_dpi = inf
        self.texts: list[Box] = []  # Outside the mazes.
        self.border: list[Thing] = []
        self._mazes: dict[int, PaintedMaze] = {}
        self._mark_names: dict[int, str] = {}
        count = raw.FPDFPage_CountObjects(page)
        self._note((raw.FPDFPage_GetObject(page, at) for at in range(count)), PdfMatrix())

    @property
    def mazes(self) -> list[PaintedMaze]:
        return [maze for maze in self._mazes.values() if maze.layers["Walls"] and maze.scale]

    def pixels(self, box: Box, zoom: float, within: PaintedMaze | None = None) -> Image:
        """A box of the page, or of a maze's grid, in greys."""
        width, height = round(box.width * zoom), round(box.height * zoom)
        matrix = _inverse(within.to_page.multiply(self._downward)) if within else PdfMatrix()
        matrix = matrix.translate(-box.left, -box.top).scale(zoom, zoom)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_Gray)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), 0)
        image: Image = bitmap.to_pil().copy()
        bitmap.close()
        return image

    def text_in(self, box: Box, within: PaintedMaze) -> str:
        return "".join(self._text.get_text_bounded(*within.to_page.on_rect(*box)).split())

    @contextmanager
    def without(self, things: list[Thing]) -> Iterator[None]:
        for thing in things:
            raw.FPDFPageObj_SetIsActive(thing, False)
        yield
        for thing in things:
            raw.FPDFPageObj_SetIsActive(thing, True)

    @cached_property
    def _text(self) -> pypdfium2.PdfTextPage:
        return self._page.get_textpage()

    def _note(self, things: Iterable[Thing], outer: PdfMatrix) -> None:
        for thing in things:
            raw.FPDFPageObj_GetMatrix(thing, own := raw.FS_MATRIX())
            kind, matrix = raw.FPDFPageObj_GetType(thing), PdfMatrix.from_raw(own).multiply(outer)
            is_in_maze = self._file(thing, matrix)
            if kind == raw.FPDF_PAGEOBJ_FORM:
                count = raw.FPDFFormObj_CountObjects(thing)
                self._note((raw.FPDFFormObj_GetObject(thing, at) for at in range(count)), matrix)
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self.thinnest_line = min(
                    self.thinnest_line, _weight(thing, matrix, may_be_rule=not is_in_maze)
                )
            elif kind == raw.FPDF_PAGEOBJ_TEXT:
                (size,) = _read(raw.FPDFTextObj_GetFontSize, thing, ctypes.c_float)
                self.smallest_type = min(self.smallest_type, size * _scale(matrix))
                bounds = Box(*_read(raw.FPDFPageObj_GetBounds, thing, ctypes.c_float, 4))
                if bounds.width and bounds.height and not is_in_maze:
                    self.texts.append(Box(*outer.multiply(self._downward).on_rect(*bounds)))
            elif kind == raw.FPDF_PAGEOBJ_IMAGE and _scale(matrix):
                across, down = _read(raw.FPDFImageObj_GetImagePixelSize, thing, ctypes.c_uint, 2)
                density = min(across / hypot(matrix.a, matrix.b), down / hypot(matrix.c, matrix.d))
                self.least_dpi = min(self.least_dpi, density * INCH)

    def _file(self, thing: Thing, matrix: PdfMatrix) -> bool:
        """Put it with the border or the maze that it is marked as part of. True if that is a maze."""
        maze = None
        for at in range(raw.FPDFPageObj_CountMarks(thing)):
            mark = raw.FPDFPageObj_GetMark(thing, at)
            if (key := ctypes.addressof(mark.contents)) not in self._mark_names:
                self._mark_names[key] = _name(mark)
                if self._mark_names[key] == "Maze":
                    raw.FPDFPageObjMark_GetParamIntValue(mark, b"Number", number := ctypes.c_int())
                    self._mazes[key] = PaintedMaze(number.value)
            if maze:
                maze.layers[self._mark_names[key]].append((thing, matrix))
            elif self._mark_names[key] == "Border":
                self.border.append(thing)
            maze = maze or self._mazes.get(key)
        return bool(maze)


def _weight(path: Thing, matrix: PdfMatrix, *, may_be_rule: bool) -> float:
    """Of a stroke; or of a rule or a border, which CSS paints as a thin box or as one box inside another."""
    if _read(raw.FPDFPath_GetDrawMode, path, ctypes.c_int, 2)[1]:
        return _read(raw.FPDFPageObj_GetStrokeWidth, path, ctypes.c_float)[0] * _scale(matrix)
    if not may_be_rule or raw.FPDFPath_CountSegments(path) > MOST_RULE_SEGMENTS:
        return inf
    match [Box.around(run) for run in _runs(path, matrix)]:
        case [box]:
            widths = [box.width, box.height]
        case [one, other]:
            widths = [abs(a - b) for a, b in zip(one, other)]
        case _:
            widths = []
    return min((width for width in widths if width > 0.01), default=inf)


def _runs(path: Thing, matrix: PdfMatrix) -> list[list[Point]]:
    runs: list[list[Step]] = []
    x, y, curve = ctypes.c_float(), ctypes.c_float(), list[float]()
    for at in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, at)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            runs.append([])
        curve += matrix.on_point(x.value, y.value)
        if kind != raw.FPDF_SEGMENT_BEZIERTO or len(curve) == 6:
            runs[-1].append(tuple(curve))
            curve.clear()
    return [list(flattened(tuple(run))) for run in runs]


def _read(function: Any, thing: Thing, kind: Any, count: int = 1) -> list[float]:
    """The numbers that one of PDFium's functions hands back through pointers."""
    function(thing, *(values := [kind() for _ in range(count)]))
    return [value.value for value in values]


def _name(mark: Any) -> str:
    buffer, length = (ctypes.c_ushort * 32)(), ctypes.c_ulong()
    raw.FPDFPageObjMark_GetName(mark, buffer, ctypes.sizeof(buffer), length)
    return bytes(buffer).decode("utf-16-le").rstrip("\0")


def _scale(matrix: PdfMatrix) -> float:
    return sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def _inverse(matrix: PdfMatrix) -> PdfMatrix:
    a, b, c, d, e, f = matrix.get()
    return PdfMatrix(*(term / (a * d - b * c) for term in (d, -b, -c, a, c * f - d * e, b * e - a * f)))
