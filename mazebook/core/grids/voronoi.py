"""The `voronoi` grid, whose irregular cells look organic."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from mazebook.core.geometry import Point, Run, Step, centroid, point_between, sides_of, squared_distance
from mazebook.core.grids.tiling import Address, Tiling
from mazebook.core.rng import derive_seed

ACROSS, DOWN = 132, 114  # From one column, and from one row, of the honeycomb to the next.
SCATTER = 44  # How far a site may be shaken from its place in the honeycomb, along each axis.
NARROWEST_DOOR = 62
"""A shorter side than this stays a wall. It is about the side of a hexagon on the hex grid."""
NEARBY = sorted(
    ((down, across) for down in range(-2, 3) for across in range(-2, 3) if down or across),
    key=lambda step: abs(step[0]) + abs(step[1]),
)
PERIOD = 24
SHAKES = """
    06000knqi0l60a00a6000000 7o050res0i00w050et000yxz 000000z00n0000c002000cm0 000000000t00000005500000
    f00000000000000002000000 s000000000b0000ah000000q 0a0000000000000t0000000o f0000000000000000000000u
    iz0000000000000000000000 600e00000000000000000000 00000000ye00000000000000 010000002000000000000000
    d0m000000x00000000000000 q000000000d0000000000000 da0000000000000000000000 80000o0000000000m0000000
    p00000w00000000000000000 di00000000000000000h8006 nc000000000000000000r000 h000000000000000000l000h
    md0000000000000000000000 00000000000002i000000000 0000y0000000006l00000000 4000ls1z0000n0000pz00001
""".split()  # noqa: SIM905
"""Which shake each point gets, in a patch that repeats. They were searched for so that every cell is roomy,
has three doors, and has one of them toward the top-left corner: thus a grid of any size is in one piece."""


@lru_cache(maxsize=65_536)
def _site(row: int, column: int) -> Point:
    """Return a cell's site: the centre of a cell of an endless honeycomb, moved by a fixed random shake."""
    down, across = row % PERIOD, column % PERIOD
    shake = derive_seed("voronoi", down, across, SHAKES[down][across])
    x, y = divmod(shake % (2 * SCATTER + 1) ** 2, 2 * SCATTER + 1)
    return (column + 1) * ACROSS + row % 2 * ACROSS // 2 + x - SCATTER, (row + 1) * DOWN + y - SCATTER


def _circumcentre(*sites: Point) -> Point:
    """Return the point that is equally far from three sites, which is a corner of their cells.

    Whole numbers keep it the same from all three cells.
    """
    (ax, ay), (bx, by), (cx, cy) = sites
    a, b, c = ax * ax + ay * ay, bx * bx + by * by, cx * cx + cy * cy
    scale = 2 * (ax * (by - cy) + bx * (cy - ay) + cx * (ay - by))
    x = a * (by - cy) + b * (cy - ay) + c * (ay - by)
    y = a * (cx - bx) + b * (ax - cx) + c * (bx - ax)
    return round(x / scale), round(y / scale)


@lru_cache(maxsize=65_536)
def _neighbours_and_corners(row: int, column: int) -> tuple[list[Address], list[Point]]:
    """Return the neighbours and the corners of a cell, found by walking clockwise round its site."""
    x, y = site = _site(row, column)
    others = {(row + down, column + across): _site(row + down, column + across) for down, across in NEARBY}
    offsets = {address: (ox - x, oy - y) for address, (ox, oy) in others.items()}
    ring = [min(others, key=lambda address: squared_distance(site, others[address]))]
    while len(ring) == 1 or ring[-1] != ring[0]:
        ax, ay = offsets[ring[-1]]
        # The next neighbour is the one whose bisector cuts the present side soonest.
        cuts = [
            ((bx * (bx - ax) + by * (by - ay)) / (ax * by - ay * bx), address)
            for address, (bx, by) in offsets.items()
            if ax * by > ay * bx  # It lies clockwise from the present neighbour.
        ]
        ring.append(min(cuts)[1])
    corners = [_circumcentre(site, others[a], others[b]) for a, b in pairwise(ring)]
    sides = {address: start for address, (start, end) in zip(ring[1:], sides_of(corners)) if start != end}
    return list(sides), list(sides.values())


class Voronoi(Tiling):
    """A Voronoi diagram: each cell is the area nearest to its site, one of many fixed, scattered points."""

    pitch = (ACROSS, DOWN)
    room = 84

    def around(self, row: int, column: int) -> list[Address]:
        return _neighbours_and_corners(row, column)[0]

    def corners(self, row: int, column: int) -> list[Point]:
        return _neighbours_and_corners(row, column)[1]

    def centre(self, row: int, column: int) -> Point:
        """Return the centre of gravity, which is farther from the walls than the site is."""
        x, y = centroid(self.corners(row, column))
        return round(x), round(y)

    def doors(self, row: int, column: int) -> list[Address]:
        sides = zip(self.around(row, column), self.borders(row, column))
        return [other for other, (a, b, *_) in sides if squared_distance(a, b) >= NARROWEST_DOOR**2]

    def line_through(self, path: Sequence[Address]) -> Run:
        """Return a line by way of the doors, because one from centre to centre could graze a corner."""
        steps: list[Step] = [self.centre(*path[0])]
        for here, there in pairwise(path):
            start, end, *_ = self.borders(*here)[self.around(*here).index(there)]
            steps += [point_between(start, end, 0.5), self.centre(*there)]
        return tuple(steps)
