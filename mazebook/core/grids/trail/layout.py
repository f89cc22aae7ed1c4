"""Defines where a trail's cells and clearings lie, and places the clearings."""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from mazebook.core.geometry import Box, Point, distance
from mazebook.core.grids.tiling import Address
from mazebook.core.rng import Rng

EndPlaces = tuple[Point | None, Point | None]
"""Where the start and the finish are asked to lie, as shares of the width and the height."""

# Radii are shares of the side of a square with the trail's area.
START_RADIUS_SHARE = 0.12
FIRST_START_RADIUS_SHARE = 0.165
FINISH_TO_START = 0.88
LANDMARK_RADIUS_SHARES = (0.095, 0.085, 0.07, 0.05, 0.05)
LEAST_LANDMARK_RADIUS = 66
"""A smaller clearing would be no more than the usual gap between two paths."""
SIDE_OF_LARGE_TRAIL = 1800
"""Beyond this side, clearings grow more slowly than the trail does, as its solvers want paths."""
PLACES_TRIED = 8


class Clearing(NamedTuple):
    """A round place that no path crosses."""

    centre: Point
    radius: int


class TrailLayout(NamedTuple):
    """The cells of a trail by their addresses, and its clearings."""

    centres: Mapping[Address, Point]
    neighbours: Mapping[Address, Sequence[Address]]
    ends: Mapping[Address, Clearing]  # The start, and then the finish.
    landmarks: Sequence[Clearing] = ()


def end_clearings(box: Box, places: EndPlaces, rng: Rng, *, is_first: bool) -> tuple[Clearing, Clearing]:
    """Return the clearings of the start and the finish. Unless asked otherwise, they are top and bottom."""
    side = int(rng.random() < 0.38)  # Most often the start is on the left, where reading begins.
    start = places[0] or (side if rng.random() < 0.8 else 0.3 + 0.4 * side, 0)
    finish = places[1] or (1 - side if rng.random() < 0.6 else rng.pick((side, 0.35, 0.65)), 1)
    if places[0] and not places[1]:
        finish = _opposite(start, finish)
    elif places[1] and not places[0]:
        start = _opposite(finish, start)
    share = FIRST_START_RADIUS_SHARE if is_first else START_RADIUS_SHARE
    radius = min(share * _side(box), 0.18 * min(box.width, box.height))
    return _within(box, start, radius), _within(box, finish, FINISH_TO_START * radius)


def landmark_clearings(box: Box, ends: Sequence[Clearing], rng: Rng) -> Iterator[Clearing]:
    """Yield clearings for large pictures, the largest first, and each well away from the others."""
    taken = list(ends)

    def room_round(clearing: Clearing) -> float:
        return min(distance(clearing.centre, other.centre) - other.radius for other in taken)

    for share in LANDMARK_RADIUS_SHARES:
        radius = min(share * _side(box), 0.14 * min(box.width, box.height))
        if radius >= LEAST_LANDMARK_RADIUS:
            tried = [_within(box, (rng.random(), rng.random()), radius) for _ in range(PLACES_TRIED)]
            taken.append(max(tried, key=room_round))
            yield taken[-1]


def _side(box: Box) -> float:
    side = sqrt(box.width * box.height)
    return min(side, (side + SIDE_OF_LARGE_TRAIL) / 2)


def _opposite(place: Point, otherwise: Point) -> Point:
    """Return the place across the middle from this one, or `otherwise` if this one is the middle."""
    return otherwise if place == (0.5, 0.5) else (1 - place[0], 1 - place[1])


def _within(box: Box, shares: Point, radius: float) -> Clearing:
    """Return a clearing that lies wholly in the box, at these shares of the room that it has there."""
    x, y = box.grown(-radius).at(*shares)
    return Clearing((round(x), round(y)), round(radius))
