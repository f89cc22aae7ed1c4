"""Finds the outline of a picture's shape at a size, with the place of the picture under it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from mazebook.core import Box, Point, Size
from mazebook.core.grids.fitted import Fitted
from mazebook.core.grids.fitted.outline import EYE_TAG, PICTURE_TAG, Outline, encode_outline
from mazebook.generators.silhouette import ShapePicture, Silhouette
from mazebook.generators.v2.shapes.outlines import FEWEST_CELLS, shows_shape
from mazebook.generators.v2.shapes.tracing import FINENESS
from mazebook.generators.v3.shapes.sticker import Sticker

LEAST_BODY = 0.6  # The share of the figure that must lie within the maze.


@lru_cache(maxsize=512)
def outline_for(shape: Silhouette, picture: ShapePicture, size: Size) -> Outline | None:
    """Return the shape's outline for a fitted grid, or None if the shape is too fine for this size."""
    columns, rows = size.columns, size.rows or size.columns
    if not FEWEST_CELLS < columns * rows <= Fitted.most_cells:
        return None
    outlines = _sticker_outlines(Sticker(shape, columns, rows), picture)
    return next((outline for outline in outlines if shows_shape(Fitted(columns, rows, outline))), None)


def _sticker_outlines(sticker: Sticker, picture: ShapePicture) -> Iterator[Outline]:
    """Yield the sticker's possible outlines: first with holes for its large eyes, then without."""
    if (sticker.figure & sticker.body).area <= LEAST_BODY * sticker.figure.area:
        return
    for area in dict.fromkeys((sticker.without_eyes(), sticker.body)):
        place = _tagged(PICTURE_TAG + picture.name, sticker.placed(picture.box), sticker.art(area))
        eyes = [_tagged(EYE_TAG, eye) for eye in sticker.eyes if _pixel_at(eye) in area]
        yield (*encode_outline(map(_whole_numbers, sticker.loops(area))), place, *eyes)


def _tagged(tag: str, box: Box, points: Iterable[Point] = ()) -> str:
    """Return the string of an outline that has a tag, two corners of a box, and any further points."""
    (numbers,) = encode_outline([_whole_numbers([*box.corners[::2], *points])])
    return f"{tag} {numbers}"


def _pixel_at(box: Box) -> tuple[int, int]:
    x, y = box.at(0.5, 0.5)
    return round(x), round(y)


def _whole_numbers(points: Iterable[Point]) -> list[Point]:
    return [(round(x * FINENESS), round(y * FINENESS)) for x, y in points]
