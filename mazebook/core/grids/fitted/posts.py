"""Posts, where walls meet: a corridor apart along the outline, and in rows that grow inward from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import sqrt

from mazebook.core.geometry import UNIT, Point, between, direction, distance, moved, turn
from mazebook.core.grids.fitted.outline import Crowd, Interior, Loop
from mazebook.core.grids.fitted.triangles import Edge

CORNER = 0.78
"""The cosine of the least bend that makes a corner, as seen from a third of a corridor on either side."""
APART, OFF_OUTLINE = 0.72 * UNIT, 0.64 * UNIT
CLOSEST_ON_OUTLINE = 0.62 * UNIT
MOST_GUIDES, MOST_SPLITS = 240, 8


@dataclass
class RimPost:
    loop: Loop
    place: float
    is_fixed: bool = False

    def __post_init__(self) -> None:
        self.point = self.loop.at(self.place)

    def slide(self, by: float) -> None:
        self.place += by
        self.point = self.loop.at(self.place)

    @property
    def heading(self) -> Point:
        return direction(self.loop.at(self.place - UNIT / 4), self.loop.at(self.place + UNIT / 4))

    @property
    def is_tip(self) -> bool:
        """Whether the outline comes to a point here, which an opening would break off."""
        corner = self.loop.at(self.place - UNIT / 2), self.point, self.loop.at(self.place + UNIT / 2)
        return turn(*corner) > 0 and bend(*corner) < -0.15

    def way_to(self, other: "RimPost") -> float:
        return (other.place - self.place) % self.loop.length


class Posts:
    """They are numbered, with those on the outline first."""

    def __init__(self, loops: Sequence[Loop]) -> None:
        self.outline = Crowd(0.7 * UNIT, (point for loop in loops for point in loop.samples(UNIT / 5)))
        self._rings = [list(_along(loop)) for loop in loops]
        self.rim, self.points = list[RimPost](), list[Point]()
        self.untangle()
        self.points += self._grown_inward(Interior(loops))

    def untangle(self) -> None:
        """Adds posts where the straight line from one to the next would cut across another part."""
        inner = self.points[len(self.rim) :]
        for _ in range(MOST_SPLITS):
            crowd = Crowd(UNIT, (post.point for ring in self._rings for post in ring))
            before, self._rings = self._rings, [list(_split(ring, crowd)) for ring in self._rings]
            if before == self._rings:
                break
        self.rim = [post for ring in self._rings for post in ring]
        self.points = [post.point for post in self.rim] + inner
        self.following: list[int] = []
        for ring in self._rings:
            first = len(self.following)
            self.following += [*range(first + 1, first + len(ring)), first]
        self.preceding = {b: a for a, b in enumerate(self.following)}

    @property
    def rim_edges(self) -> dict[Edge, None]:
        return dict.fromkeys(enumerate(self.following))

    def move(self, number: int, to: Point) -> None:
        """As far as it may: a post on the outline slides along it, and the others keep clear of it."""
        x, y = self.points[number]
        if number >= len(self.rim):
            clearance = self.outline.clearance(to)
            if clearance >= OFF_OUTLINE or clearance > self.outline.clearance((x, y)):
                self.points[number] = to
        elif not (post := self.rim[number]).is_fixed:
            before, after = self.preceding[number], self.following[number]
            across, down = direction(self.points[before], self.points[after])
            back = max(0, self.rim[before].way_to(post) - CLOSEST_ON_OUTLINE)
            on = max(0, post.way_to(self.rim[after]) - CLOSEST_ON_OUTLINE)
            post.slide(max(-back, min(on, (to[0] - x) * across + (to[1] - y) * down)))
            self.points[number] = post.point

    def _grown_inward(self, interior: Interior) -> list[Point]:
        """Each post puts out others along the grain, wherever there is room for one."""
        guides = [(*post.point, *_fourfold(post.heading)) for post in self.rim]
        guides = guides[:: 1 + len(guides) // MOST_GUIDES]
        grain = cache(lambda column, row: _grain_at(column * UNIT, row * UNIT, guides))
        crowd, found = Crowd(APART, self.points), []
        corners_first = sorted(self.rim, key=lambda post: not post.is_fixed)
        spots = [spot for post in corners_first for spot in self._first_steps(post) if spot in interior]
        # Later steps cannot leave the shape: they are too short to clear the outline on both sides.
        for spot in spots:
            if crowd.clearance(spot) >= APART - 1 and self.outline.clearance(spot) >= OFF_OUTLINE:
                crowd.add(spot)
                found.append(spot)
                x, y = grain(round(spot[0] / UNIT), round(spot[1] / UNIT))
                spots += [moved(spot, way, UNIT) for way in ((x, y), (-y, x), (-x, -y), (y, -x))]
        return found

    def _first_steps(self, post: RimPost) -> Iterator[Point]:
        """Square to the outline, so two ways at a notch."""
        point, loop = post.point, post.loop
        behind, ahead = loop.at(post.place - UNIT / 3), loop.at(post.place + UNIT / 3)
        headings = [post.heading]
        if post.is_fixed:
            is_notch = turn(behind, point, ahead) < 0
            if not is_notch:
                return
            if bend(behind, point, ahead) < 0.5:
                headings = [direction(behind, point), direction(point, ahead)]
        yield from (moved(point, (-y, x), UNIT) for x, y in headings)


def bend(a: Point, b: Point, c: Point) -> float:
    """The cosine of the change of course at `b`: 1 is straight on."""
    (x, y), (next_x, next_y) = direction(a, b), direction(b, c)
    return x * next_x + y * next_y


def _along(loop: Loop) -> Iterator[RimPost]:
    """One at each corner, and others evenly between."""
    if loop.length < 3 * UNIT:
        yield from (RimPost(loop, loop.length * quarter / 4, True) for quarter in range(4))
        return
    bends = sorted(
        (bend(loop.at(place - UNIT / 3), point, loop.at(place + UNIT / 3)), place)
        for place, point in zip(loop.places, loop.points)
    )
    corners: list[float] = []
    for cosine, place in bends:
        if cosine < CORNER and all(UNIT / 2 < abs(place - at) < loop.length - UNIT / 2 for at in corners):
            corners.append(place)
    stops = sorted(corners) or [0]
    for first, last in pairwise([*stops, stops[0] + loop.length]):
        count = max(1, round((last - first) / UNIT))
        for step in range(count):
            yield RimPost(loop, first + (last - first) * step / count, bool(corners) and not step)


def _split(ring: list[RimPost], crowd: Crowd) -> Iterator[RimPost]:
    for post, following in pairwise([*ring, ring[0]]):
        yield post
        a, b = post.point, following.point
        middle = between(a, b, 0.5)
        radius = distance(a, middle)
        if others := [at for at in crowd.near(middle) if at not in (a, b) and distance(at, middle) < radius]:
            bulges = [0, *(turn(a, b, at) for at in post.loop.points_between(post.place, following.place))]
            if any(min(bulges) - 1 <= turn(a, b, at) <= max(bulges) + 1 for at in others):
                yield RimPost(post.loop, post.place + post.way_to(following) / 2, True)


def _fourfold(heading: Point) -> Point:
    """Four times its angle. Headings that are square to each other then agree, and can be averaged."""
    x, y = heading
    x, y = x * x - y * y, 2 * x * y
    return x * x - y * y, 2 * x * y


def _grain_at(x: float, y: float, guides: Sequence[tuple[float, float, float, float]]) -> Point:
    """The way that rows run at a spot: like the outline, of which the nearest parts count most."""
    across = down = 0.0
    for guide_x, guide_y, guide_across, guide_down in guides:
        far = (guide_x - x) * (guide_x - x) + (guide_y - y) * (guide_y - y) + UNIT
        across += guide_across / (far * far)
        down += guide_down / (far * far)
    across, down = direction((0, 0), (across, down))
    for _ in range(2):  # Halves the angle.
        across, down = sqrt(max(0, 1 + across) / 2), sqrt(max(0, 1 - across) / 2) * (-1 if down < 0 else 1)
    return across, down
