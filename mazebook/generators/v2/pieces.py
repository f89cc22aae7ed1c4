"""The separate pieces of a shape, and a canvas on which to join them by bridges."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from math import ceil

from mazebook.core.geometry import Box, Point, between, direction, distance, moved, squared_distance, turn
from mazebook.core.graph import UnionFind
from mazebook.generators.silhouette import Bitmap, Silhouette

Piece = dict[int, list[tuple[int, int]]]
"""For each row, where its stretches of ink start and end."""

TRIMMING = 0.04
"""A piece with less than this share of the largest gets no bridge, and stays as outline."""
MOST_SAMPLES = 1000


class Canvas:
    def __init__(self, pieces: Sequence[Piece], margin: int = 0) -> None:
        box = Box.around(corner for piece in pieces for corner in box_of(piece).corners)
        self.margin = margin
        self.rows = [bytearray(int(box.right) + 2 * margin) for _ in range(int(box.bottom) + 2 * margin)]
        for piece in pieces:
            for y, stretches in piece.items():
                for start, end in stretches:
                    self.block(start, y, end, y + 1)

    def block(self, left: int, top: int, right: int, bottom: int) -> None:
        left, right = max(0, left + self.margin), right + self.margin
        for row in self.rows[max(0, top + self.margin) : bottom + self.margin]:
            row[left:right] = b"\1" * len(row[left:right])

    def bridge(self, a: Point, b: Point, width: float) -> None:
        """It reaches a little into both pieces, so that it meets a curved one with its whole width."""
        middle, (across, down) = between(a, b, 0.5), direction(a, b)
        ahead, aside = moved(middle, (across, down), 1), moved(middle, (down, -across), 1)
        reach, box = (distance(a, b) + 1.5 * width) / 2, Box.around((a, b)).grown(width)
        for y, x in product(range(int(box.top), int(box.bottom)), range(int(box.left), int(box.right))):
            if abs(turn(middle, ahead, (x, y))) < width / 2 and abs(turn(middle, aside, (x, y))) < reach:
                self.block(x, y, x + 1, y + 1)


def bridged(shape: Silhouette, width: float) -> Bitmap:
    canvas = Canvas(pieces_of(shape), ceil(width))
    for a, b in spans_of(shape):
        canvas.bridge(a, b, width)
    return canvas.rows


@lru_cache(maxsize=32)
def spans_of(shape: Silhouette) -> list[tuple[Point, Point]]:
    """The ends of the shortest bridges that make it one piece."""
    pieces = pieces_of(shape)
    least = TRIMMING * max(map(ink_of, pieces))
    pieces = [piece for piece in pieces if ink_of(piece) >= least]
    edges = [_edge(piece, max(8, MOST_SAMPLES // max(4, len(pieces)))) for piece in pieces]
    middles = [box_of(piece).at(0.5, 0.5) for piece in pieces]

    def span(a: int, b: int) -> tuple[Point, Point]:
        # Between two sides that face each other, the bridge goes in the middle and not at a corner.
        middle = between(middles[a], middles[b], 0.5)
        return min(
            product(edges[a], edges[b]), key=lambda ends: 4 * distance(*ends) + distance(ends[0], middle)
        )

    spans = {pair: span(*pair) for pair in combinations(range(len(pieces)), 2)}
    shortest_first = sorted(spans, key=lambda pair: distance(*spans[pair]))
    return [spans[pair] for pair in UnionFind(len(pieces)).joining(shortest_first)]


def pieces_of(shape: Silhouette) -> list[Piece]:
    pieces: dict[int, Piece] = {}
    for y, row in enumerate(shape.rows):
        for start, end, part in row:
            if part > 0:
                pieces.setdefault(part, {}).setdefault(y, []).append((start, end))
    return list(pieces.values())


def ink_of(piece: Piece) -> int:
    return sum(end - start for row in piece.values() for start, end in row)


def box_of(piece: Piece) -> Box:
    left, right = min(row[0][0] for row in piece.values()), max(row[-1][1] for row in piece.values())
    return Box(left, min(piece), right, max(piece) + 1)


def shifted(piece: Piece, across: int, down: int) -> Piece:
    return {y + down: [(start + across, end + across) for start, end in row] for y, row in piece.items()}


def nearest(piece: Piece, target: Point) -> Point:
    return min(_edge(piece, MOST_SAMPLES), key=lambda point: squared_distance(point, target))


def _edge(piece: Piece, most: int) -> list[Point]:
    """Some points round it: the ends of its rows, and the middles of the first and the last."""
    ends: list[Point] = [(x, y) for y, row in piece.items() for stretch in row for x in stretch]
    caps = [((start + end) // 2, y) for y in (min(piece), max(piece)) for start, end in piece[y]]
    return [*caps[:most], *ends[:: len(ends) // most | 1]]
