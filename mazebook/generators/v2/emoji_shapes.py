"""Cuts a maze's outline from an emoji. Its eyes and its thin parts are left out, to show as art."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from mazebook.art import SIDE, Outline, read_shape_picture
from mazebook.core.geometry import Box, Point, Run, area, flattened
from mazebook.core.grids.fitted import outline as fitted
from mazebook.generators.silhouette import Silhouette, fill_outlines, silhouette_of
from mazebook.generators.v2.ink_mask import WIDTH, InkMask
from mazebook.generators.v2.tracing import FINENESS, trace

PIXEL, MARGIN = 2, 50
"""A pixel in units of the picture, and the pixels round its square. No brush is wider than the margin."""
SEAM = 5  # In pixels: half of a gap between two colours that a line hides.
THINNEST, CLEARANCE = 0.36, 0.2
"""In corridors: the radius of the brush that must fit in the body, and the room round an eye."""
LARGEST_EYE, MOST_EYES = 0.26 * SIDE, 0.16
"""The longest side of one, and the share of the picture that they may take together."""
LEAST_PLUMPNESS = 0.33  # A share of the square round an eye.
LEAST_BODY = 0.5  # A share of the picture.
SPACING = 12  # In pixels, between the points that stand for the art.


@cache
def emoji_shape(emoji: str) -> Silhouette:
    return replace(silhouette_of(_whole(emoji).bitmap), emoji=emoji, may_simplify=True)


def outlines_of(emoji: str, columns: int, rows: int) -> Iterator[fitted.Outline]:
    """The one that shows the most comes first."""
    box = Box.around(_drawn_points(emoji))
    corridor = max(box.width / columns, box.height / rows)
    brush = 2 * round(THINNEST * corridor / 2)  # In steps, so that sizes near each other share an outline.
    if brush < MARGIN:
        for with_eyes in (True, False) if _eyes(emoji).area else (False,):
            if outline := _cut(emoji, max(2, brush), with_eyes):
                yield outline


@lru_cache(maxsize=128)
def _cut(emoji: str, brush: int, with_eyes: bool) -> fitted.Outline | None:
    body = whole = _whole(emoji)
    if with_eyes:
        body -= _eyes(emoji).grown(max(10, round(brush * CLEARANCE / THINNEST))).closed(brush)
    body = body.opened(brush).largest_piece()
    if not body.area or body.area < LEAST_BODY * whole.area:
        return None
    hidden = body.grown(SEAM).bitmap
    art = {(x // SPACING, y // SPACING): (x, y) for x, y in _drawn_points(emoji) if not hidden[y][x]}
    corners = [(MARGIN, MARGIN), (WIDTH - MARGIN, WIDTH - MARGIN)]
    (places,) = fitted.written([[(x * FINENESS, y * FINENESS) for x, y in (*corners, *art.values())]])
    return (*fitted.written(trace(body.bitmap)), f"{emoji} {places}")


@lru_cache(maxsize=32)
def _whole(emoji: str) -> InkMask:
    """Its colours, out to the middle of its lines. A line that stands alone is no part of it."""
    bitmap = _painted([outline.runs for outline in read_shape_picture(emoji) if outline.fill])
    for x, y in _drawn_points(emoji):
        bitmap[y][x] = 1
    return InkMask.of(bitmap).grown(1).closed(SEAM).opened(3).shrunk(1)


@lru_cache(maxsize=32)
def _eyes(emoji: str) -> InkMask:
    """Small black rings and dots, such as eyes, a nose or a porthole. A pattern of many is left out."""
    inside = _whole(emoji).shrunk(SEAM)
    dots = _painted(
        [
            [run]
            for outline in read_shape_picture(emoji, line_art=True)
            for run in outline.runs
            if _is_eye(run, outline) and all(_pixel(point) in inside for point in flattened(run))
        ]
    )
    eyes = InkMask.of(dots)
    return eyes if eyes.area <= MOST_EYES * _whole(emoji).area else InkMask(0)


def _is_eye(run: Run, outline: Outline) -> bool:
    ring = list(flattened(run))
    longest = max(Box.around(ring).width, Box.around(ring).height)
    is_ring = outline.stroke == "#000000" and run[0] == run[-1][-2:]
    # Some drawings give their lines as long, thin fills.
    is_plump = abs(area(ring)) >= LEAST_PLUMPNESS * longest * longest
    return (is_ring or outline.fill == "#000000") and is_plump and longest <= LARGEST_EYE


@lru_cache(maxsize=32)
def _drawn_points(emoji: str) -> list[tuple[int, int]]:
    """Along all its lines and edges."""
    lines = (list(flattened(run)) for outline in read_shape_picture(emoji) for run in outline.runs)
    # There and back, since a loop would join the ends of an open line.
    loops = (fitted.Loop([*line, *line[::-1]]) for line in lines if len(set(line)) > 1)
    return [_pixel(point) for loop in loops for point in loop.samples(2 * PIXEL)]


def _pixel(point: Point) -> tuple[int, int]:
    return round(point[0] / PIXEL) + MARGIN, round(point[1] / PIXEL) + MARGIN


def _painted(fills: Sequence[Sequence[Run]]) -> list[bytearray]:
    sheet = Box(0, 0, SIDE, SIDE).grown(MARGIN * PIXEL).corners
    return list(map(bytearray, fill_outlines([([sheet], False), *((runs, True) for runs in fills)], WIDTH)))
