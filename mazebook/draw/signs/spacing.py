"""Keeps signs off each other, off the marks of the ends, and inside the frame."""

from collections.abc import Mapping
from math import copysign

from mazebook.core import Box, Point, move_point
from mazebook.draw.drawing import Spot
from mazebook.draw.frame import frame_of
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.end_spots import end_spots
from mazebook.draw.stations.layout import stations_of

MOST_SHIFT_CORRIDORS = 0.35
"""How far a sign in an answer may move from the middle of its cell, across and down, in corridors."""
LEAST_IN_PUZZLE, LEAST_IN_ANSWER = 0.86, 0.3
"""The share of its size that a sign keeps. In a puzzle it must be read, and it cannot move."""
GAP_CORRIDORS = 0.06
"""The least room between two signs, in corridors."""
ROUNDS = 4


def spaced(canvas: Canvas, radii: Mapping[int, float], reach: float) -> dict[int, Spot]:
    """Return a spot for the sign in each cell. Crowded signs move apart, and shrink if that is not enough.

    A sign is taken to fill a square that stretches `reach` times its radius from its centre.
    """
    if not radii:
        return {}
    is_puzzle = canvas.view.name == "puzzle"
    gap = GAP_CORRIDORS * canvas.walls.corridor
    ends = _room_of_ends(canvas) if canvas.view.with_ends else []
    squares = {cell: Spot(canvas.walls.centre(cell), reach * radius) for cell, radius in radii.items()}
    if not is_puzzle:
        squares = _moved_apart(canvas, squares, ends, gap)
    spots = {}
    for cell, square in squares.items():
        limits = [_distance(square, end) - gap - end.radius for end in ends]
        for other in _others(squares, cell):
            # Two signs give way alike.
            share = square.radius / (square.radius + other.radius)
            limits.append(share * (_distance(square, other) - gap))
        least = square.radius * (LEAST_IN_PUZZLE if is_puzzle else LEAST_IN_ANSWER)
        spots[cell] = Spot(square.centre, max(least, min([square.radius, *limits])) / reach)
    return spots


def _room_of_ends(canvas: Canvas) -> list[Spot]:
    """Return the room that the start and the finish take, in their cells and outside their openings."""
    figures = (station.figure for station in stations_of(canvas.maze, canvas.style) if station)
    outside = (Spot(box.at(0.5, 0.5), min(box.width, box.height) / 2) for box in figures)
    return [*end_spots(canvas.walls, canvas.style), *outside]


def _moved_apart(
    canvas: Canvas, squares: Mapping[int, Spot], ends: list[Spot], gap: float
) -> dict[int, Spot]:
    frame = frame_of(canvas.maze, canvas.style)
    parted = dict(squares)
    for _ in range(ROUNDS):
        for cell, square in parted.items():
            for other in (*_others(parted, cell), *ends):
                square = _stepped_away(square, other, gap)
            own_cell = Spot(squares[cell].centre, MOST_SHIFT_CORRIDORS * canvas.walls.corridor).box
            centre = _within(_within(square.centre, own_cell), frame.grown(-square.radius))
            parted[cell] = Spot(centre, square.radius)
    return parted


def _others(squares: Mapping[int, Spot], cell: int) -> list[Spot]:
    return [square for other, square in squares.items() if other != cell]


def _distance(one: Spot, other: Spot) -> float:
    """Return how far apart the centres of two spots are, across or down, whichever is more."""
    return max(abs(a - b) for a, b in zip(one.centre, other.centre))


def _stepped_away(square: Spot, other: Spot, gap: float) -> Spot:
    """Return the square, moved half of the way to being clear of the other."""
    overlap = square.radius + other.radius + gap - _distance(square, other)
    if overlap <= 0:
        return square
    across, down = (a - b for a, b in zip(square.centre, other.centre))
    heading = (copysign(1, across), 0.0) if abs(across) > abs(down) else (0.0, copysign(1, down))
    # A little more than half, so that a few rounds part them wholly.
    return Spot(move_point(square.centre, heading, overlap / 2 + gap / 2), square.radius)


def _within(point: Point, box: Box) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)
