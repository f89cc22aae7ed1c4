"""Measures single objects of a PDF page through PDFium's C interface.

A book has tens of thousands of objects, so they are left as bare handles. Where a function takes a `matrix`,
its result is in the coordinates to which that matrix leads.
"""

import ctypes
from functools import lru_cache
from math import inf, sqrt
from typing import Any

from pypdfium2 import PdfMatrix, PdfPage, raw

from mazebook.core import Box, Point, Step, flatten_run, signed_area
from mazebook.preflight.box_distances import clearance

PageObject = Any
"""PDFium's handle on a path, a text, an image or a form."""
LEAST_RULE_LENGTH_PT = 12
"""A shorter fill is no ruled line, but a speck in a picture, such as an eye."""
MOST_RULE_SEGMENTS = 24
"""A filled path with more than these is a shape, and not a rule or a box's border."""


def objects_of_page(page: PdfPage) -> list[PageObject]:
    return [raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page))]


def objects_of_form(form: PageObject) -> list[PageObject]:
    return [raw.FPDFFormObj_GetObject(form, index) for index in range(raw.FPDFFormObj_CountObjects(form))]


def matrix_of(handle: PageObject, outer: PdfMatrix) -> PdfMatrix:
    """Return the object's own transformation, followed by that of the form that holds it."""
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, own)
    return _multiply(bytes(own), outer.get())


@lru_cache(maxsize=64)
def _multiply(own: bytes, outer: tuple[float, ...]) -> PdfMatrix:
    """Multiply two matrices. The result is cached, as all the paths of a drawing share one."""
    return PdfMatrix.from_raw(raw.FS_MATRIX.from_buffer_copy(own)).multiply(PdfMatrix(*outer))


def bounds_of(handle: PageObject, matrix: PdfMatrix) -> Box:
    """Return the upright box round an object."""
    return Box(*matrix.on_rect(*read_numbers(raw.FPDFPageObj_GetBounds, handle, ctypes.c_float, 4)))


def corners_of(text: PageObject, matrix: PdfMatrix) -> list[Point]:
    """Return the corners of a box round the text that is turned as the text is."""
    quad = raw.FS_QUADPOINTSF()
    raw.FPDFPageObj_GetRotatedBounds(text, quad)
    return [matrix.on_point(getattr(quad, f"x{at}"), getattr(quad, f"y{at}")) for at in "1234"]


def clips_of(handle: PageObject, matrix: PdfMatrix) -> list[Box]:
    """Return a box round each clipping path, outside which the object does not show."""
    clip = raw.FPDFPageObj_GetClipPath(handle)
    boxes = []
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        segments = (
            raw.FPDFClipPath_GetPathSegment(clip, path, at)
            for at in range(raw.FPDFClipPath_CountPathSegments(clip, path))
        )
        points = (read_numbers(raw.FPDFPathSegment_GetPoint, one, ctypes.c_float, 2) for one in segments)
        boxes.append(Box.around(matrix.on_point(*point) for point in points))
    return boxes


def is_opaque_rectangle(path: PageObject) -> bool:
    """Return whether the path is a filled rectangle that hides what lies under it."""
    return (
        raw.FPDFPath_CountSegments(path) == 5  # A move, and four sides.
        and not raw.FPDFPageObj_HasTransparency(path)
        and bool(read_numbers(raw.FPDFPath_GetDrawMode, path, ctypes.c_int, 2)[0])  # The fill's mode.
    )


def line_weight_of(path: PageObject, matrix: PdfMatrix, bounds: Box, *, may_be_rule: bool) -> float:
    """Return the weight of the line that a path paints, or infinity if it paints no line.

    A line is a stroke or, if `may_be_rule`, a rule or a border of CSS. Those are painted as a thin filled
    box, or as one box inside another.
    """
    if (width := _stroke_width(path)) < inf:
        return width * scale_of(matrix)
    is_speck = max(bounds.width, bounds.height) < LEAST_RULE_LENGTH_PT
    if is_speck or not may_be_rule or raw.FPDFPath_CountSegments(path) > MOST_RULE_SEGMENTS:
        return inf
    runs = runs_of(path, matrix)
    if not all(map(_is_box, runs)):
        return inf
    match [Box.around(run) for run in runs]:
        case [box] if max(box.width, box.height) > LEAST_RULE_LENGTH_PT:
            widths = [box.width, box.height]
        case [one, other] if _is_border(one, other) or _is_border(other, one):
            widths = [abs(a - b) for a, b in zip(one, other)]
        case _:
            widths = []
    return min((side for side in widths if side > 0.01), default=inf)


class MotifLines:
    """Measures the lines of the motifs of one file, and looks through each motif only once."""

    def __init__(self) -> None:
        self._samples: dict[str, list[int]] = {}  # The index of one stroke of each width, by motif.

    def thinnest(self, name: str, form: PageObject) -> float:
        """Return the thinnest stroke in one copy of a motif, in the motif's units. Each copy has its own."""
        if name not in self._samples:
            index_by_width = {_stroke_width(path): at for at, path in enumerate(objects_of_form(form))}
            self._samples[name] = list(index_by_width.values())
        paths = (raw.FPDFFormObj_GetObject(form, index) for index in self._samples[name])
        return min(map(_stroke_width, paths), default=inf)


def _stroke_width(path: PageObject) -> float:
    """Return the width of a path's stroke in its own units, or infinity if it is only filled."""
    _, is_stroked = read_numbers(raw.FPDFPath_GetDrawMode, path, ctypes.c_int, 2)
    return read_numbers(raw.FPDFPageObj_GetStrokeWidth, path, ctypes.c_float)[0] if is_stroked else inf


def _is_box(run: list[Point]) -> bool:
    """Return whether an outline is a box, however round its corners, and not a sliver of a picture.

    A box fills its bounds at least as well as a disc does.
    """
    bounds = Box.around(run)
    return abs(signed_area(run)) >= 0.7 * bounds.width * bounds.height


def _is_border(outer: Box, inner: Box) -> bool:
    return clearance(inner, outer) > -0.01 and max(outer.width, outer.height) > LEAST_RULE_LENGTH_PT


def runs_of(path: PageObject, matrix: PdfMatrix) -> list[list[Point]]:
    """Return each unbroken part of a path as a list of points, with its curves made of short lines."""
    runs: list[list[Step]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    step: list[float] = []  # PDFium gives the three points of a curve as three segments.
    for at in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, at)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            runs.append([])
        step += matrix.on_point(x.value, y.value)
        if kind != raw.FPDF_SEGMENT_BEZIERTO or len(step) == 6:
            runs[-1].append(tuple(step))
            step.clear()
    return [list(flatten_run(tuple(run))) for run in runs]


def read_numbers(function: Any, handle: PageObject, c_type: Any, count: int = 1) -> list[float]:
    """Call one of PDFium's functions, and return the numbers that it hands back through pointers."""
    values = [c_type() for _ in range(count)]
    function(handle, *values)
    return [value.value for value in values]


def mark_name(mark: Any) -> str:
    """Return the name of a content mark, with which the PDF painter tags a maze or one of its layers."""
    buffer = (ctypes.c_ushort * 32)()
    raw.FPDFPageObjMark_GetName(mark, buffer, ctypes.sizeof(buffer), ctypes.c_ulong())
    return bytes(buffer).decode("utf-16-le").rstrip("\0")


def scale_of(matrix: PdfMatrix) -> float:
    """Return the factor by which the matrix enlarges lengths."""
    return sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def inverse(matrix: PdfMatrix) -> PdfMatrix:
    a, b, c, d, e, f = matrix.get()
    return PdfMatrix(*(term / (a * d - b * c) for term in (d, -b, -c, a, c * f - d * e, b * e - a * f)))
