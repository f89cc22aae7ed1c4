"""Lays a soft edge round a figure, like a sticker's, that is plump enough for the corridors of one size.

Limbs that are nearly a corridor wide are fattened to take one. Thinner parts stay outside, as art.
"""

from functools import cached_property, reduce
from itertools import accumulate
from math import ceil, sqrt
from operator import or_

from mazebook.core import Box, Point, distance, signed_double_area
from mazebook.generators.shared.ink_mask import InkMask
from mazebook.generators.silhouette import Silhouette
from mazebook.generators.v2.shapes.tracing import pixel_loops

SHEET_PIXELS = 260  # The figure's longer side, as far as `CORRIDOR_PIXELS` allows.
CORRIDOR_PIXELS = (8, 32)  # The least and the most.
MARGIN_CORRIDORS = 1.2  # The paper round the figure, beyond what a bay needs.
BORDER_CORRIDORS = 0.2  # How far the edge stands off from the figure.
LIMB_CORRIDORS = 0.21  # Half the width of the thinnest part that is fattened.
CAPE_CORRIDORS = 0.5  # The least radius of the edge where it bends outward.
STUB_CORRIDORS = 0.6  # A part that would stick out no farther than this is taken in.
BLUR_CORRIDORS = 0.28
LARGEST_UNFENCED_EYE_CORRIDORS = 1.9  # A larger eye would not fit in a room, and gets a wall round it.
EYE_ROOM_CORRIDORS = 0.1  # The room between an eye and that wall.
ART_SPACING_PIXELS = 8  # Between the points that stand for the art.
TOLERANCE_PIXELS = 0.05  # A point that is nearer than this to the line between two others is left out.


class Sticker:
    """A figure with its soft edge, on a sheet of pixels whose scale suits so many columns and rows.

    `bay` is the least radius of the edge where it bends inward, in corridors.
    """

    def __init__(self, shape: Silhouette, columns: int, rows: int, bay: float) -> None:
        self._shape = shape
        self._bay = bay
        least, most = CORRIDOR_PIXELS
        self._corridor = max(least, min(most, SHEET_PIXELS // max(columns, rows)))
        borders = 2 * BORDER_CORRIDORS
        self._zoom = self._corridor * min((columns - borders) / shape.width, (rows - borders) / shape.height)
        self._margin = self._pixels(MARGIN_CORRIDORS + bay)
        self._width = ceil(self._zoom * max(shape.width, shape.height)) + 2 * self._margin

    def placed(self, box: Box) -> Box:
        """Return where a box of the silhouette lies on the sheet."""
        return Box(*(side * self._zoom + self._margin for side in box))

    @cached_property
    def figure(self) -> InkMask:
        """The silhouette at the sheet's scale."""
        rows = [bytearray(self._width) for _ in range(self._width)]
        for y in range(round(self._shape.height * self._zoom)):
            for start, end, part in self._shape.rows[
                min(int((y + 0.5) / self._zoom), self._shape.height - 1)
            ]:
                left, right = (round(x * self._zoom) + self._margin for x in (start, end))
                rows[y + self._margin][left:right] = bytes([part > 0]) * (right - left)
        return InkMask.of(rows, self._width)

    @cached_property
    def body(self) -> InkMask:
        """The area within the soft edge. It is one piece, and has no holes."""
        limb = self._pixels(LIMB_CORRIDORS)
        cape = self._pixels(CAPE_CORRIDORS)
        border = self._pixels(BORDER_CORRIDORS)
        spine = self.figure.fill_gaps(self._pixels(self._bay / 2)).fill_holes().erode(limb)
        body = self._rounded(spine.dilate(limb + border) | self._fattened(spine, limb + border, cape))
        outside = self.figure - body
        far = outside - body.dilate(self._pixels(STUB_CORRIDORS))
        stubs = outside - outside.pieces_under(far)
        return self._rounded(body | stubs.dilate(border + border // 2), keeps_capes=True)

    @property
    def eyes(self) -> list[Box]:
        return list(map(self.placed, self._shape.picture.eyes if self._shape.picture else ()))

    def without_eyes(self) -> InkMask:
        """Return the body with a hole for each eye, if all are too large for rooms and lie well inside."""
        lengths = [max(eye.width, eye.height) for eye in self.eyes]
        if min(lengths, default=0) <= LARGEST_UNFENCED_EYE_CORRIDORS * self._corridor:
            return self.body
        ovals = (self._oval(eye.grown(EYE_ROOM_CORRIDORS * self._corridor)) for eye in self.eyes)
        holes = reduce(or_, ovals).fill_gaps(self._pixels(CAPE_CORRIDORS / 2))
        has_room = not (holes - self.body.erode(self._pixels(CAPE_CORRIDORS))).area
        return self.body - holes if has_room else self.body

    def loops(self, area: InkMask) -> list[list[Point]]:
        """Return the smooth edge of an area and of its holes."""
        reach = max(2, self._pixels(BLUR_CORRIDORS))
        return [
            _thinned([*zip(*(_blur(values, reach) for values in zip(*loop)))])
            for loop in pixel_loops(area.bitmap)
            if len(loop) > 4 * reach
        ]

    def art(self, area: InkMask) -> list[Point]:
        """Return points round the parts of the figure that lie outside an area."""
        outside = self.figure - area.dilate(1)
        return [point for loop in pixel_loops(outside.bitmap) for point in loop[::ART_SPACING_PIXELS]]

    def _fattened(self, spine: InkMask, reach: int, cape: int) -> InkMask:
        """Return the limbs that are thinner than a corridor, grown until they are as wide as one."""
        wide = spine.remove_thin_parts(max(1, cape - reach))
        return (spine - wide.dilate(1)).dilate(cape)

    def _rounded(self, area: InkMask, *, keeps_capes: bool = False) -> InkMask:
        area = area.fill_gaps(self._pixels(self._bay)).fill_holes()
        if not keeps_capes:
            area = area.remove_thin_parts(self._pixels(CAPE_CORRIDORS) - 1)
        return area.largest_piece()

    def _oval(self, box: Box) -> InkMask:
        """Return the ellipse that fills a box."""
        centre_x, centre_y = box.at(0.5, 0.5)
        bits = 0
        for y in range(ceil(box.top), ceil(box.bottom)):
            height = 2 * (y - centre_y) / box.height
            reach = box.width / 2 * sqrt(max(0, 1 - height * height))
            left, right = round(centre_x - reach), round(centre_x + reach)
            bits |= ((1 << right - left) - 1) << y * self._width + left
        return InkMask(bits, self._width)

    def _pixels(self, corridors: float) -> int:
        return round(corridors * self._corridor)


def _blur(values: tuple[float, ...], reach: int) -> list[float]:
    """Return running means round a loop, taken three times."""
    means = list(values)
    span = 2 * reach + 1
    for _ in range(3):
        totals = list(accumulate(means[-reach:] + means + means[:reach], initial=0.0))
        means = [(last - first) / span for first, last in zip(totals, totals[span:])]
    return means


def _thinned(loop: list[Point]) -> list[Point]:
    """Return a smooth loop without the points that it hardly needs."""
    kept = [0]
    for at in range(2, len(loop)):
        first, middle, last = loop[kept[-1]], loop[(kept[-1] + at) // 2], loop[at]
        length = distance(first, last)
        if abs(signed_double_area(first, middle, last)) > TOLERANCE_PIXELS * length or at - kept[-1] > 16:
            kept.append(at - 1)
    return [loop[at] for at in kept]
