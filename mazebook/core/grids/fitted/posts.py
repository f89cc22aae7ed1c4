"""Places the posts of a fitted grid, which are the points where walls meet.

They stand a corridor apart along the outline, and in rows that grow inward from it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import sqrt

from mazebook.core.geometry import (
    UNIT,
    Point,
    bend,
    direction,
    distance,
    move_point,
    point_between,
    signed_double_area,
)
from mazebook.core.grids.fitted.outline import Interior, Loop, PointIndex
from mazebook.core.grids.fitted.triangles import Edge

CORNER_COSINE = 0.78
"""The cosine of the least bend that makes a corner, as seen from a third of a corridor on either side."""
LEAST_SPACING = 0.72 * UNIT  # Between an inner post and any other.
LEAST_INSET = 0.64 * UNIT  # Between an inner post and the outline.
LEAST_RIM_SPACING = 0.62 * UNIT
MOST_GUIDES = 240  # The posts on the outline from which the direction of the rows is averaged.
MOST_SPLITS = 8  # How many times an edge of the rim may be halved, to keep it from cutting off a post.


@dataclass
class RimPost:
    """A post on the outline, which may slide along its loop unless it is fixed, as at a corner."""

    loop: Loop
    place: float  # The length along the loop from its first point.
    is_fixed: bool = False

    def __post_init__(self) -> None:
        self.point = self.loop.at(self.place)

    def slide(self, by: float) -> None:
        """Move the post forward along its loop by this length."""
        self.place += by
        self.point = self.loop.at(self.place)

    @property
    def heading(self) -> Point:
        """The direction in which the outline runs at the post."""
        return direction(self.loop.at(self.place - UNIT / 4), self.loop.at(self.place + UNIT / 4))

    @property
    def is_tip(self) -> bool:
        """Whether the outline comes to a point here, which an opening would break off."""
        corner = self.loop.at(self.place - UNIT / 2), self.point, self.loop.at(self.place + UNIT / 2)
        return signed_double_area(*corner) > 0 and bend(*corner) < -0.15

    def length_to(self, other: "RimPost") -> float:
        """Return the length forward along the loop to another post."""
        return (other.place - self.place) % self.loop.length


class Posts:
    """All the posts of a shape. They are numbered by their index in `points`, with those of `rim` first."""

    def __init__(self, loops: Sequence[Loop]) -> None:
        self.outline = PointIndex(0.7 * UNIT, (point for loop in loops for point in loop.samples(UNIT / 5)))
        self._rings = [list(_posts_along(loop)) for loop in loops]
        self.rim: list[RimPost] = []
        self.points: list[Point] = []
        self.untangle()
        self._grow_inward(Interior(loops))

    def untangle(self) -> None:
        """Add posts to the rim wherever the straight line between two would cut across the outline."""
        inner = self.points[len(self.rim) :]
        for _ in range(MOST_SPLITS):
            index = PointIndex(UNIT, (post.point for ring in self._rings for post in ring))
            rings = [list(_split_crossing_edges(ring, index)) for ring in self._rings]
            if rings == self._rings:
                break
            self._rings = rings
        self.rim = [post for ring in self._rings for post in ring]
        self.points = [post.point for post in self.rim] + inner
        self.following: list[int] = []
        for ring in self._rings:
            first = len(self.following)
            self.following += [*range(first + 1, first + len(ring)), first]
        self.preceding = {b: a for a, b in enumerate(self.following)}

    @property
    def rim_edges(self) -> dict[Edge, None]:
        """The edge from each post of the rim to the next, as an ordered set."""
        return dict.fromkeys(enumerate(self.following))

    def move(self, number: int, to: Point) -> None:
        """Move a post toward a point: one on the outline slides along it, and the others keep clear of it."""
        x, y = self.points[number]
        if number >= len(self.rim):
            clearance = self.outline.clearance(to)
            if clearance >= LEAST_INSET or clearance > self.outline.clearance((x, y)):
                self.points[number] = to
        elif not self.rim[number].is_fixed:
            post = self.rim[number]
            before, after = self.preceding[number], self.following[number]
            across, down = direction(self.points[before], self.points[after])
            back = max(0, self.rim[before].length_to(post) - LEAST_RIM_SPACING)
            ahead = max(0, post.length_to(self.rim[after]) - LEAST_RIM_SPACING)
            post.slide(max(-back, min(ahead, (to[0] - x) * across + (to[1] - y) * down)))
            self.points[number] = post.point

    def _grow_inward(self, interior: Interior) -> None:
        """Add the inner posts. From each post, others are placed a corridor away, wherever there is room.

        They are placed along and across the grain, which is the direction of the outline nearby.
        """
        stride = 1 + len(self.rim) // MOST_GUIDES
        guides = [(*post.point, *_quadruple_angle(post.heading)) for post in self.rim[::stride]]
        grain = cache(lambda column, row: _grain_at(column * UNIT, row * UNIT, guides))
        index = PointIndex(LEAST_SPACING, self.points)
        corners_first = sorted(self.rim, key=lambda post: not post.is_fixed)
        spots = [spot for post in corners_first for spot in _first_steps(post) if spot in interior]
        # Later steps cannot leave the shape: they are too short to clear the outline on both sides.
        for spot in spots:
            if index.clearance(spot) >= LEAST_SPACING - 1 and self.outline.clearance(spot) >= LEAST_INSET:
                index.add(spot)
                self.points.append(spot)
                x, y = grain(round(spot[0] / UNIT), round(spot[1] / UNIT))
                spots += [move_point(spot, way, UNIT) for way in ((x, y), (-y, x), (-x, -y), (y, -x))]


def _first_steps(post: RimPost) -> list[Point]:
    """Return the spots a corridor inward from a post, square to the outline.

    A sharp notch has two, and a corner that points outward has none.
    """
    corner = post.loop.at(post.place - UNIT / 3), post.point, post.loop.at(post.place + UNIT / 3)
    if post.is_fixed and signed_double_area(*corner) >= 0:
        return []
    is_sharp_notch = post.is_fixed and bend(*corner) < 0.5
    headings = [direction(a, b) for a, b in pairwise(corner)] if is_sharp_notch else [post.heading]
    return [move_point(post.point, (-y, x), UNIT) for x, y in headings]


def _posts_along(loop: Loop) -> Iterator[RimPost]:
    """Yield a fixed post at each corner of the loop, and sliding posts at even intervals between them."""
    if loop.length < 3 * UNIT:
        yield from (RimPost(loop, loop.length * quarter / 4, is_fixed=True) for quarter in range(4))
        return
    bends = sorted(
        (bend(loop.at(place - UNIT / 3), point, loop.at(place + UNIT / 3)), place)
        for place, point in zip(loop.places, loop.points)
    )
    corners: list[float] = []
    for cosine, place in bends:
        if cosine < CORNER_COSINE and all(
            UNIT / 2 < abs(place - at) < loop.length - UNIT / 2 for at in corners
        ):
            corners.append(place)
    stops = sorted(corners) or [0]
    for first, last in pairwise([*stops, stops[0] + loop.length]):
        count = max(1, round((last - first) / UNIT))
        for step in range(count):
            yield RimPost(loop, first + (last - first) * step / count, is_fixed=bool(corners) and step == 0)


def _split_crossing_edges(ring: list[RimPost], index: PointIndex) -> Iterator[RimPost]:
    """Yield the posts of a ring, with a new one between any two whose straight edge would cut off another."""
    for post, following in pairwise([*ring, ring[0]]):
        yield post
        a, b = post.point, following.point
        middle = point_between(a, b, 0.5)
        radius = distance(a, middle)
        if others := [at for at in index.near(middle) if at not in (a, b) and distance(at, middle) < radius]:
            # A post is cut off if it lies between the straight edge and the outline's bulge.
            bulges = [
                0,
                *(
                    signed_double_area(a, b, at)
                    for at in post.loop.points_between(post.place, following.place)
                ),
            ]
            if any(min(bulges) - 1 <= signed_double_area(a, b, at) <= max(bulges) + 1 for at in others):
                yield RimPost(post.loop, post.place + post.length_to(following) / 2, is_fixed=True)


def _quadruple_angle(heading: Point) -> Point:
    """Return the unit vector at four times the heading's angle.

    Headings that are square to each other then agree, and can be averaged.
    """
    x, y = heading
    x, y = x * x - y * y, 2 * x * y
    return x * x - y * y, 2 * x * y


def _grain_at(x: float, y: float, guides: Sequence[tuple[float, float, float, float]]) -> Point:
    """Return the direction of the rows at a spot: that of the outline, whose nearest parts count most."""
    across = down = 0.0
    for guide_x, guide_y, guide_across, guide_down in guides:
        squared = (guide_x - x) * (guide_x - x) + (guide_y - y) * (guide_y - y) + UNIT
        across += guide_across / (squared * squared)
        down += guide_down / (squared * squared)
    across, down = direction((0, 0), (across, down))
    for _ in range(2):  # Halving the angle twice undoes `_quadruple_angle`.
        across, down = sqrt(max(0, 1 + across) / 2), sqrt(max(0, 1 - across) / 2) * (-1 if down < 0 else 1)
    return across, down
