"""Black-and-white bitmaps, and how to paint outlines into them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook.art import read_svg_paths
from mazebook.core import Box, MazeError, Point, Run, flatten_run, sides_of

if TYPE_CHECKING:
    from PIL.Image import Image

RESOLUTION = 400
"""The usual number of pixels along the longer side of a shape."""
MAX_TEXT_ART = 1000
"""The most lines, and the most characters to a line, in a shape that is drawn as text."""

Bitmap = Sequence[bytes | bytearray]
"""Rows of bytes, with 1 for ink and 0 for paper."""


def fill_outlines(layers: Iterable[tuple[Sequence[Run], bool]], resolution: int = RESOLUTION) -> Bitmap:
    """Paint layers of closed outlines in turn, each as ink if its flag is true and otherwise as an eraser.

    The longer side gets `resolution` pixels. The arithmetic is plain, so that all platforms agree.
    """
    polygons = [([list(flatten_run(run)) for run in runs], is_ink) for runs, is_ink in layers]
    box = Box.around(point for contours, _ in polygons for contour in contours for point in contour)
    scale = resolution / max(box.width, box.height)
    bitmap = [bytearray(ceil(box.width * scale) + 1) for _ in range(ceil(box.height * scale) + 1)]
    for contours, is_ink in polygons:
        scaled = [[((x - box.left) * scale, (y - box.top) * scale) for x, y in ring] for ring in contours]
        for y, crossings in _row_crossings(scaled).items():
            winding = 0
            for (left, sign), (right, _) in pairwise(sorted(crossings)):
                winding += sign
                if winding:  # The non-zero rule, as in SVG and in fonts.
                    bitmap[y][round(left) : round(right)] = bytes([is_ink]) * (round(right) - round(left))
    return bitmap


def _row_crossings(contours: list[list[Point]]) -> dict[int, list[tuple[float, int]]]:
    """Return where the contours cross the middle of each row of pixels, with 1 for down and -1 for up."""
    crossings: dict[int, list[tuple[float, int]]] = {}
    for (ax, ay), (bx, by) in (side for contour in contours for side in sides_of(contour)):
        for y in range(ceil(min(ay, by) - 0.5), ceil(max(ay, by) - 0.5)):
            x = ax + (y + 0.5 - ay) * (bx - ax) / (by - ay)
            crossings.setdefault(y, []).append((x, 1 if by > ay else -1))
    return crossings


def paint_drawing(file: Path, resolution: int = RESOLUTION) -> Bitmap:
    """Paint the SVG file of a built-in shape, in which white paths erase and all others are ink."""
    layers = ((outline.runs, outline.fill != "#ffffff") for outline in read_svg_paths(file))
    return fill_outlines(layers, resolution)


def bitmap_of(image: "Image") -> Bitmap:
    """Return a greyscale mask as a bitmap, with ink where the mask is nearer to 255 than to 0."""
    pixels = image.point(lambda value: int(value > 127)).tobytes()
    return [pixels[start : start + image.width] for start in range(0, len(pixels), image.width)]


def bitmap_of_text_art(name: str, lines: Sequence[str]) -> Bitmap:
    """Return a pixel for each character of the file `name`, which is ink unless it is a space or a dot."""
    width = max(map(len, lines), default=0)
    if max(width, len(lines)) > MAX_TEXT_ART:
        raise MazeError(
            f"the shape `{name}` is over the limit of {MAX_TEXT_ART:,} lines or columns; draw it smaller",
            "shape",
        )
    return [bytes(not (mark.isspace() or mark in ".·") for mark in line.ljust(width)) for line in lines]


def add_margin(bitmap: Bitmap) -> Bitmap:
    """Return the bitmap with one pixel of paper all round it."""
    blank = bytes(len(bitmap[0]) + 2 if bitmap else 2)
    return [blank, *(b"\0" + row + b"\0" for row in bitmap), blank]
