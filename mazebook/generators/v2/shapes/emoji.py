"""Cuts a maze's outline from an emoji. Its eyes and its thin parts are left out, and show as art.

The work is done on pixels, with a round brush: the maze's body is wherever the brush fits.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from mazebook.art import PICTURE_SIDE, PicturePath, read_shape_picture
from mazebook.core import Box, Point, Run, flatten_run, signed_area
from mazebook.core.grids.fitted import outline as fitted
from mazebook.generators.shared.bitmaps import fill_outlines
from mazebook.generators.shared.ink_mask import InkMask
from mazebook.generators.silhouette import Silhouette, silhouette_of
from mazebook.generators.v2.shapes.tracing import FINENESS, trace

WIDTH = 600  # The side of the sheet, in pixels.
PIXEL = 2  # The side of a pixel, in units of the picture.
MARGIN_PIXELS = 50  # The pixels round the picture's square. No brush is wider.
SEAM_PIXELS = 5  # Half of the widest gap between two colours that a line hides.
BRUSH_CORRIDORS = 0.36  # The radius of the brush that must fit in the body.
EYE_ROOM_CORRIDORS = 0.2  # The room that is left round an eye.
LARGEST_EYE = 0.26 * PICTURE_SIDE  # The longer side of an eye.
MOST_EYES = 0.16  # The share of the picture that the eyes may take together.
LEAST_PLUMPNESS = 0.33  # The share of the square round an eye that the eye must fill.
LEAST_BODY = 0.5  # The share of the picture that the maze must fill.
ART_SPACING_PIXELS = 12  # Between the points that stand for the art.


@cache
def emoji_shape(emoji: str) -> Silhouette:
    """Return the silhouette of an emoji's coloured area."""
    return replace(silhouette_of(_coloured_area(emoji).bitmap), emoji=emoji, may_simplify=True)


def emoji_outlines(emoji: str, columns: int, rows: int) -> Iterator[fitted.Outline]:
    """Yield the emoji's possible outlines at this size: first with holes for its eyes, then without."""
    box = Box.around(_drawn_points(emoji))
    corridor = max(box.width / columns, box.height / rows)
    # The radius goes up in steps, so that sizes near each other share an outline.
    brush = 2 * round(BRUSH_CORRIDORS * corridor / 2)
    if brush < MARGIN_PIXELS:
        choices = (True, False) if _eyes(emoji).area else (False,)
        yield from filter(None, (_cut_outline(emoji, max(2, brush), with_eyes) for with_eyes in choices))


@lru_cache(maxsize=128)
def _cut_outline(emoji: str, brush: int, with_eyes: bool) -> fitted.Outline | None:
    """Return the outline of the largest piece that the brush fits in, or None if that is too little."""
    body = whole = _coloured_area(emoji)
    if with_eyes:
        body -= (
            _eyes(emoji).dilate(max(10, round(brush * EYE_ROOM_CORRIDORS / BRUSH_CORRIDORS))).fill_gaps(brush)
        )
    body = body.remove_thin_parts(brush).largest_piece()
    if not body.area or body.area < LEAST_BODY * whole.area:
        return None
    hidden = body.dilate(SEAM_PIXELS).bitmap
    art = {
        (x // ART_SPACING_PIXELS, y // ART_SPACING_PIXELS): (x, y)
        for x, y in _drawn_points(emoji)
        if not hidden[y][x]
    }
    corners = [(MARGIN_PIXELS, MARGIN_PIXELS), (WIDTH - MARGIN_PIXELS, WIDTH - MARGIN_PIXELS)]
    (places,) = fitted.encode_outline([[(x * FINENESS, y * FINENESS) for x, y in (*corners, *art.values())]])
    return (*fitted.encode_outline(trace(body.bitmap)), f"{emoji} {places}")


@lru_cache(maxsize=32)
def _coloured_area(emoji: str) -> InkMask:
    """Return the emoji's colours, out to the middle of its lines. A line that stands alone is left out."""
    bitmap = _paint([outline.runs for outline in read_shape_picture(emoji) if outline.fill])
    for x, y in _drawn_points(emoji):
        bitmap[y][x] = 1
    return InkMask.of(bitmap, WIDTH).dilate(1).fill_gaps(SEAM_PIXELS).remove_thin_parts(3).erode(1)


@lru_cache(maxsize=32)
def _eyes(emoji: str) -> InkMask:
    """Return the small black rings and dots, such as eyes, a nose or a porthole, unless they are many."""
    inside = _coloured_area(emoji).erode(SEAM_PIXELS)
    dots = [
        [run]
        for outline in read_shape_picture(emoji, line_art=True)
        for run in outline.runs
        if _is_eye(run, outline) and all(_pixel(point) in inside for point in flatten_run(run))
    ]
    eyes = InkMask.of(_paint(dots), WIDTH)
    return eyes if eyes.area <= MOST_EYES * _coloured_area(emoji).area else InkMask(0, WIDTH)


def _is_eye(run: Run, outline: PicturePath) -> bool:
    """Return whether one run of an outline is a small, plump ring or dot in black."""
    ring = list(flatten_run(run))
    longest = max(Box.around(ring).width, Box.around(ring).height)
    is_ring = outline.stroke == "#000000" and run[0] == run[-1][-2:]
    # Some drawings give their lines as long, thin fills.
    is_plump = abs(signed_area(ring)) >= LEAST_PLUMPNESS * longest * longest
    return (is_ring or outline.fill == "#000000") and is_plump and longest <= LARGEST_EYE


@lru_cache(maxsize=32)
def _drawn_points(emoji: str) -> list[tuple[int, int]]:
    """Return pixels along all the emoji's lines and edges."""
    lines = (list(flatten_run(run)) for outline in read_shape_picture(emoji) for run in outline.runs)
    # There and back, since a loop would join the ends of an open line.
    loops = (fitted.Loop([*line, *line[::-1]]) for line in lines if len(set(line)) > 1)
    return [_pixel(point) for loop in loops for point in loop.samples(2 * PIXEL)]


def _pixel(point: Point) -> tuple[int, int]:
    return round(point[0] / PIXEL) + MARGIN_PIXELS, round(point[1] / PIXEL) + MARGIN_PIXELS


def _paint(fills: Sequence[Sequence[Run]]) -> list[bytearray]:
    """Paint filled areas on a blank sheet of the picture's square and its margin."""
    sheet = Box(0, 0, PICTURE_SIDE, PICTURE_SIDE).grown(MARGIN_PIXELS * PIXEL).corners
    return list(map(bytearray, fill_outlines([([sheet], False), *((runs, True) for runs in fills)], WIDTH)))
