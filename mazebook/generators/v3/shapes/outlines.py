"""Finds the outline of a picture's shape at a size, with the place of the picture under it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from mazebook.core import Box, Point, Size, grid_of
from mazebook.core.grids.fitted import Fitted
from mazebook.core.grids.fitted.outline import EYE_TAG, PICTURE_TAG, Outline, encode_outline, points_of
from mazebook.generators.silhouette import ShapePicture, Silhouette, silhouette_of
from mazebook.generators.v2.generate import has_choices
from mazebook.generators.v2.shapes import outlines as v2
from mazebook.generators.v2.shapes.tracing import FINENESS, in_outline_numbers
from mazebook.generators.v3.shapes.sticker import Sticker

ROOMY_SQUARES = 18  # With less room than this, no lattice would have enough cells.
LEAST_BODY = 0.7  # The share of the figure that must lie within the maze.
BAYS_CORRIDORS = (0.55, 1.3)
"""The least radius of a sticker's inward bends. The second serves a figure that is scattered or spindly."""
PLUMPER_COLUMNS = (32, 16, 8)
MOST_HOLES = 2
"""More holes than this in a user's file are markings, which the picture shows better than walls would."""


@lru_cache(maxsize=512)
def outline_for(shape: Silhouette, size: Size) -> Outline | None:
    """Return the outline of a shape that has a picture, or None if the shape is too fine for this size."""
    columns, rows = size.sides
    if not shape.picture or columns * rows > Fitted.most_cells:
        return None
    if (columns + 1) * (rows + 1) * shape.fullness < ROOMY_SQUARES:
        return None
    outlines = _possible_outlines(shape, shape.picture, Size(columns, rows))
    return next((outline for outline in outlines if v2.shows_shape(Fitted(columns, rows, outline))), None)


def plumper_versions(shape: Silhouette) -> Iterator[Silhouette]:
    """Yield a shape and then ever plumper stickers of it, for the grids that are cut from a pattern."""
    yield shape
    yield from filter(None, (_sticker_silhouette(shape, columns) for columns in PLUMPER_COLUMNS))


@lru_cache(maxsize=64)
def _sticker_silhouette(shape: Silhouette, columns: int) -> Silhouette | None:
    sticker = next(_stickers(shape, Size(columns)), None)
    return silhouette_of(sticker.body.bitmap) if sticker else None


def _possible_outlines(shape: Silhouette, picture: ShapePicture, size: Size) -> Iterator[Outline]:
    """Yield outlines from the most faithful to the boldest. A user's file keeps its own edge if it can."""
    is_file = not picture.name
    is_simple = sum(part > 0 for part in shape.parts) == 1 and len(shape.parts) <= 1 + MOST_HOLES
    if is_file and is_simple:
        for outline in _own_edge(shape, picture, size):
            if has_choices(grid_of(Fitted(*size.sides, outline), None)):
                yield outline
    for sticker in _stickers(shape, size):
        for area in dict.fromkeys((sticker.without_eyes(), sticker.body)):
            place = _tagged(PICTURE_TAG + picture.name, sticker.placed(picture.box), sticker.art(area))
            eyes = [_tagged(EYE_TAG, eye) for eye in sticker.eyes if _pixel_at(eye) in area]
            yield (*encode_outline(map(in_outline_numbers, sticker.loops(area))), place, *eyes)
    if is_file:
        yield from _own_edge(shape, picture, size)


def _stickers(shape: Silhouette, size: Size) -> Iterator[Sticker]:
    """Yield the stickers of this size that hold most of the figure, the closest first."""
    for bay in BAYS_CORRIDORS:
        sticker = Sticker(shape, *size.sides, bay)
        if (sticker.figure & sticker.body).area > LEAST_BODY * sticker.figure.area:
            yield sticker


def _own_edge(shape: Silhouette, picture: ShapePicture, size: Size) -> Iterator[Outline]:
    """Yield the outline that generator 2 traces, with its corners, holes and bridges, if it has one."""
    if outline := v2.outline_for(shape, size):
        edge = Box.around(point for text in outline for point in points_of(text))
        corners = (edge.at(x / shape.width, y / shape.height) for x, y in picture.box.corners)
        yield (*outline, _tagged(PICTURE_TAG, Box.around((x / FINENESS, y / FINENESS) for x, y in corners)))


def _tagged(tag: str, box: Box, points: Iterable[Point] = ()) -> str:
    """Return the string of an outline that has a tag, two corners of a box, and any further points."""
    (numbers,) = encode_outline([in_outline_numbers([*box.corners[::2], *points])])
    return f"{tag} {numbers}"


def _pixel_at(box: Box) -> tuple[int, int]:
    x, y = box.at(0.5, 0.5)
    return round(x), round(y)
