"""Measures one thing that a page paints, by PDFium's handle on it. A book has tens of thousands."""

import ctypes
from functools import lru_cache
from math import inf, sqrt
from typing import Any

from pypdfium2 import PdfMatrix, raw

from mazebook.core.geometry import Box, Point, Step, area, flattened

PageObject = Any
"""A path, a text, an image or a form."""
LEAST_RULE_LENGTH = 12
"""In points. A shorter fill is a speck in a picture, such as an eye."""
MOST_RULE_SEGMENTS = 24
"""A filled path with more than these is a shape, and not a rule or a box's border."""


def matrix_of(thing: PageObject, outer: PdfMatrix) -> PdfMatrix:
    raw.FPDFPageObj_GetMatrix(thing, own := raw.FS_MATRIX())
    return _product(bytes(own), outer.get())


@lru_cache(maxsize=64)
def _product(own: bytes, outer: tuple[float, ...]) -> PdfMatrix:
    """All the paths of a drawing share one."""
    return PdfMatrix.from_raw(raw.FS_MATRIX.from_buffer_copy(own)).multiply(PdfMatrix(*outer))


def bounds_of(thing: PageObject, matrix: PdfMatrix) -> Box:
    left, bottom, right, top = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    raw.FPDFPageObj_GetBounds(thing, left, bottom, right, top)
    if matrix.b or matrix.c:
        return Box(*matrix.on_rect(left.value, bottom.value, right.value, top.value))
    (x, y), (to_x, to_y) = matrix.on_point(left.value, top.value), matrix.on_point(right.value, bottom.value)
    return Box(min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y))


def corners_of(text: PageObject, matrix: PdfMatrix) -> list[Point]:
    raw.FPDFPageObj_GetRotatedBounds(text, quad := raw.FS_QUADPOINTSF())
    return [matrix.on_point(getattr(quad, f"x{at}"), getattr(quad, f"y{at}")) for at in "1234"]


def clips_of(thing: PageObject, matrix: PdfMatrix) -> list[Box]:
    """Round each of the paths outside which it does not show."""
    clip, boxes = raw.FPDFPageObj_GetClipPath(thing), []
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        segments = (raw.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(count))
        points = (read(raw.FPDFPathSegment_GetPoint, one, ctypes.c_float, 2) for one in segments)
        boxes.append(Box.around(matrix.on_point(*point) for point in points))
    return boxes


def is_panel(path: PageObject) -> bool:
    if raw.FPDFPath_CountSegments(path) != 5 or raw.FPDFPageObj_HasTransparency(path):
        return False
    return bool(read(raw.FPDFPath_GetDrawMode, path, ctypes.c_int, 2)[0])


def weight_of(path: PageObject, matrix: PdfMatrix, bounds: Box, *, may_be_rule: bool) -> float:
    """Of a stroke; or of a rule or a border, which CSS paints as a thin box or as one box inside another."""
    raw.FPDFPath_GetDrawMode(path, ctypes.c_int(), is_stroked := ctypes.c_int())
    if is_stroked:
        raw.FPDFPageObj_GetStrokeWidth(path, width := ctypes.c_float())
        return width.value * scale_of(matrix)
    if max(bounds.width, bounds.height) < LEAST_RULE_LENGTH:
        return inf
    if not may_be_rule or raw.FPDFPath_CountSegments(path) > MOST_RULE_SEGMENTS:
        return inf
    runs = runs_of(path, matrix)
    if not all(map(_is_box, runs)):
        return inf
    match [Box.around(run) for run in runs]:
        case [box] if max(box.width, box.height) > LEAST_RULE_LENGTH:
            widths = [box.width, box.height]
        case [one, other] if _is_border(one, other) or _is_border(other, one):
            widths = [abs(a - b) for a, b in zip(one, other)]
        case _:
            widths = []
    return min((side for side in widths if side > 0.01), default=inf)


def _is_box(run: list[Point]) -> bool:
    """However round its corners, a box fills its bounds as well as a disc does. A sliver of art does not."""
    bounds = Box.around(run)
    return abs(area(run)) >= 0.7 * bounds.width * bounds.height


def _is_border(outer: Box, inner: Box) -> bool:
    gaps = (
        inner.left - outer.left,
        inner.top - outer.top,
        outer.right - inner.right,
        outer.bottom - inner.bottom,
    )
    return min(gaps) > -0.01 and max(outer.width, outer.height) > LEAST_RULE_LENGTH


def runs_of(path: PageObject, matrix: PdfMatrix) -> list[list[Point]]:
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


def read(function: Any, thing: PageObject, kind: Any, count: int = 1) -> list[float]:
    """The numbers that one of PDFium's functions hands back through pointers."""
    function(thing, *(values := [kind() for _ in range(count)]))
    return [value.value for value in values]


def name_of(mark: Any) -> str:
    buffer, length = (ctypes.c_ushort * 32)(), ctypes.c_ulong()
    raw.FPDFPageObjMark_GetName(mark, buffer, ctypes.sizeof(buffer), length)
    return bytes(buffer).decode("utf-16-le").rstrip("\0")


def scale_of(matrix: PdfMatrix) -> float:
    return sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def inverse(matrix: PdfMatrix) -> PdfMatrix:
    a, b, c, d, e, f = matrix.get()
    return PdfMatrix(*(term / (a * d - b * c) for term in (d, -b, -c, a, c * f - d * e, b * e - a * f)))
