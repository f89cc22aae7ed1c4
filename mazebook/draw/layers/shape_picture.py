"""Draws the picture that a shape was cut from: pale under the walls, and at full strength round them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path

from mazebook.art import PICTURE_SIDE, PicturePath, read_picture, read_shape_picture
from mazebook.core import Backdrop, Box
from mazebook.draw.colours import to_printable_grey
from mazebook.draw.drawing import Fill, Mark, Motif, Spot, Stamp
from mazebook.draw.layers.paling import pale_motif
from mazebook.draw.pictures import picture_marks
from mazebook.draw.style import Style


def paths_of(backdrop: Backdrop, file: Path | None) -> Sequence[PicturePath]:
    """Return the coloured paths of a shape's picture, in its own units. A file that is not given has none."""
    if backdrop.picture:
        return (read_shape_picture if backdrop.is_openmoji else read_picture)(backdrop.picture)
    from mazebook.generators.v3.shapes.traced_file import traced_file  # It needs Pillow.

    return traced_file(file) if file else ()


def full_picture(backdrop: Backdrop, style: Style, least_line: float) -> Iterator[Mark]:
    """Yield the marks of the picture at full strength. In black ink it is line art, or a file's greys."""
    square = _square_of(backdrop)
    if backdrop.picture:
        spot = Spot(square.at(0.5, 0.5), square.width / 2)
        # The picture turns with its maze, and not on its own as a hero does.
        yield from picture_marks(backdrop.picture, spot, replace(style, is_turned=False), least_line)
        return
    fills = (
        Fill(path.runs, to_printable_grey(path.fill, style.least_tint) if style.is_black else path.fill)
        for path in paths_of(backdrop, style.shape_file)
        if path.fill
    )
    yield Stamp(Motif.of(fills), square, least_line)


def pale_picture(backdrop: Backdrop, style: Style, least_line: float) -> Mark:
    """Return the mark of the picture as a floor. In black ink it has no lines, which would pass for walls."""
    square = _square_of(backdrop)
    zoom = PICTURE_SIDE / square.width
    corners = (square.left, square.top) * 2
    eyes = tuple(Box(*(round((side - at) * zoom) for side, at in zip(eye, corners))) for eye in backdrop.eyes)
    paths = paths_of(backdrop, style.shape_file)
    thinnest = inf if style.is_black else least_line * zoom
    shown = tuple(path if path.width >= thinnest else path._replace(stroke=None) for path in paths)
    return Stamp(pale_motif(shown, eyes, style.least_tint if style.is_black else None), square, least_line)


def _square_of(backdrop: Backdrop) -> Box:
    """Return the square in which the picture lies. A file that is not square fills its top or its left."""
    left, top, _, _ = box = backdrop.square
    side = max(box.width, box.height)
    return Box(left, top, left + side, top + side)
