"""The separate pieces of a shape, and a canvas on which to join them by bridges."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from math import ceil

from mazebook.core import (
    Box,
    Point,
    UnionFind,
    direction,
    distance,
    move_point,
    point_between,
    signed_double_area,
    squared_distance,
)
from mazebook.generators.shared.bitmaps import Bitmap
from mazebook.generators.silhouette import Silhouette

Piece = dict[int, list[tuple[int, int]]]
"""One connected island of ink: for each y, the x at which each of its stretches starts and ends."""

LEAST_BRIDGED = 0.04
"""A piece with less than this share of the largest gets no bridge, and stays as outline."""
MOST_SAMPLES = 1000


class BridgeCanvas:
    """A bitmap with the pieces of a shape painted on it, to which bridges can be added."""

    def __init__(self, pieces: Sequence[Piece], margin: int = 0) -> None:
        box = Box.holding(map(box_of, pieces))
        self.margin = margin
        self.rows = [bytearray(int(box.right) + 2 * margin) for _ in range(int(box.bottom) + 2 * margin)]
        for piece in pieces:
            for y, stretches in piece.items():
                for start, end in stretches:
                    self.fill_box(start, y, end, y + 1)

    def fill_box(self, left: int, top: int, right: int, bottom: int) -> None:
        left, right = max(0, left + self.margin), right + self.margin
        for row in self.rows[max(0, top + self.margin) : bottom + self.margin]:
            row[left:right] = b"\1" * len(row[left:right])

    def bridge(self, a: Point, b: Point, width: float) -> None:
        """Paint a bar from `a` to `b`, and a little beyond, so that it meets a curve with its whole width."""
        middle = point_between(a, b, 0.5)
        across, down = direction(a, b)
        ahead, aside = move_point(middle, (across, down), 1), move_point(middle, (down, -across), 1)
        reach = (distance(a, b) + 1.5 * width) / 2
        box = Box.around((a, b)).grown(width)
        for y, x in product(range(int(box.top), int(box.bottom)), range(int(box.left), int(box.right))):
            if (
                abs(signed_double_area(middle, ahead, (x, y))) < width / 2
                and abs(signed_double_area(middle, aside, (x, y))) < reach
            ):
                self.fill_box(x, y, x + 1, y + 1)


def join_pieces(shape: Silhouette, width: float) -> Bitmap:
    """Return the shape as a bitmap, with its pieces joined by bridges of this width."""
    canvas = BridgeCanvas(pieces_of(shape), ceil(width))
    for a, b in bridge_ends(shape):
        canvas.bridge(a, b, width)
    return canvas.rows


@lru_cache(maxsize=32)
def bridge_ends(shape: Silhouette) -> list[tuple[Point, Point]]:
    """Return the two ends of each bridge, for the shortest bridges that make the shape one piece."""
    pieces = pieces_of(shape)
    least = LEAST_BRIDGED * max(map(area_of, pieces))
    pieces = [piece for piece in pieces if area_of(piece) >= least]
    edges = [_edge_points(piece, max(8, MOST_SAMPLES // max(4, len(pieces)))) for piece in pieces]
    middles = [box_of(piece).at(0.5, 0.5) for piece in pieces]

    def span(a: int, b: int) -> tuple[Point, Point]:
        # Between two sides that face each other, the bridge goes in the middle and not at a corner.
        middle = point_between(middles[a], middles[b], 0.5)
        return min(
            product(edges[a], edges[b]), key=lambda ends: 4 * distance(*ends) + distance(ends[0], middle)
        )

    spans = {pair: span(*pair) for pair in combinations(range(len(pieces)), 2)}
    shortest_first = sorted(spans, key=lambda pair: distance(*spans[pair]))
    return [spans[pair] for pair in UnionFind(len(pieces)).join_without_loops(shortest_first)]


def pieces_of(shape: Silhouette) -> list[Piece]:
    """Return the shape's islands of ink."""
    pieces: dict[int, Piece] = {}
    for y, row in enumerate(shape.rows):
        for start, end, part in row:
            if part > 0:
                pieces.setdefault(part, {}).setdefault(y, []).append((start, end))
    return list(pieces.values())


def area_of(piece: Piece) -> int:
    return sum(end - start for row in piece.values() for start, end in row)


def box_of(piece: Piece) -> Box:
    left, right = min(row[0][0] for row in piece.values()), max(row[-1][1] for row in piece.values())
    return Box(left, min(piece), right, max(piece) + 1)


def shift_piece(piece: Piece, across: int, down: int) -> Piece:
    return {y + down: [(start + across, end + across) for start, end in row] for y, row in piece.items()}


def nearest_edge_point(piece: Piece, target: Point) -> Point:
    """Return the point on the piece's edge that is nearest to the target."""
    return min(_edge_points(piece, MOST_SAMPLES), key=lambda point: squared_distance(point, target))


def _edge_points(piece: Piece, most: int) -> list[Point]:
    """Return about `most` points on a piece's edge: ends of rows, and middles of the top and bottom."""
    ends: list[Point] = [(x, y) for y, row in piece.items() for stretch in row for x in stretch]
    caps = [((start + end) // 2, y) for y in (min(piece), max(piece)) for start, end in piece[y]]
    return [*caps[:most], *ends[:: len(ends) // most | 1]]
