"""Turns the walls of a fitted shape into long, smooth strokes. The shape's own outline stays as it is.

At each post, the two walls that run most nearly straight on become one curve, and any others branch from it.
The posts are first eased a little, to take the zigzags out of the curves and to widen narrow doors.

Only the drawing changes: no cell moves, so the maze stays the same.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import atan2, dist

from mazebook.core import (
    UNIT,
    Border,
    Grid,
    Point,
    Run,
    Step,
    bend,
    direction,
    flatten_run,
    move_point,
    point_between,
    sides_of,
    signed_double_area,
)
from mazebook.draw.geometry.curves import Pose, curve_through, halfway, rotate
from mazebook.draw.geometry.rounding import rim_of

EASINGS = 4
FARTHEST_MOVE_UNITS = 0.27 * UNIT
CENTRE_CLEARANCE_UNITS = 0.42 * UNIT
"""Easing brings no wall nearer than this to the centre of a cell, where a letter or a sign may stand."""
EASY_DOOR_UNITS = 0.92 * UNIT
"""A narrower door pushes its posts apart."""
WIDEST_FILLET_COSINE = 0.8
"""Two walls that run on more nearly straight than this need nothing between them."""
LEAN_LIMITS = (0.6, 0.3, 0)
"""How far a wall may turn to meet another, in radians. The first that leaves its cells room is taken."""
EYE_ROOM_UNITS = 0.14 * UNIT


class SweptSides:
    """Some sides of a fitted grid's cells, as smooth curves. `runs` has the line of each."""

    def __init__(self, grid: Grid, sides: Sequence[Border]) -> None:
        self._outline = set(rim_of(grid))
        self._outline_headings = {
            side.start: direction(side.start, (*side.via, side.end)[0]) for side in self._outline
        }
        # The wall of a nook belongs to two cells.
        inner = {frozenset(side[:2]): side for side in sides if side not in self._outline}
        arms: defaultdict[Point, list[Point]] = defaultdict(list)
        for start, end, _, _ in inner.values():
            arms[start].append(end)
            arms[end].append(start)
        self._arms = {post: others for post, others in arms.items() if post not in self._outline_headings}
        self._walls = dict(arms)
        self._through = {
            post: max(combinations(others, 2), key=lambda pair: bend(pair[0], post, pair[1]))
            for post, others in self._arms.items()
            if len(others) > 1
        }
        self._at = {post: post for _, _, side in grid.borders for post in side[:2]}
        # For each post, the points near it that walls keep clear of, with the room that each needs.
        self._spots: defaultdict[Point, list[tuple[Point, float]]] = defaultdict(list)
        self._ease(grid)
        self.runs = list(map(self.along, inner.values()))
        self._drawn_outline = [self.along(side) for side in sides if side in self._outline]

    def fillets(self, reach: float) -> list[Run]:
        """Return the areas that round off each fork, as far as `reach` from it along each wall."""
        forks = {self._apex(post) for post, others in self._arms.items() if len(others) > 2}
        forks |= self._outline_headings.keys() & self._walls.keys()
        arms: defaultdict[Step, list[Point]] = defaultdict(list)
        for run in (*self.runs, *self._drawn_outline):
            if run[0] in forks or run[-1][-2:] in forks:
                line = list(flatten_run(run, 3))
                for way in (line, line[::-1]):
                    if way[0] in forks:
                        arms[way[0]].append(_point_along(way, reach))
        return [web for (x, y), tips in arms.items() for web in _webs((x, y), tips)]

    def along(self, side: Border) -> Run:
        """Return the line of any side of a cell, drawn or not."""
        if side in self._outline:
            return (side.start, *side.steps)
        start, end = side.start, side.end
        first, last = self._apex(start), self._apex(end)
        if end not in self._walls.get(start, ()) or first == last:
            return first, last
        chord = direction(first, last)
        for limit in LEAN_LIMITS:
            leaving, arriving = self._lean(start, end, limit), self._lean(end, start, limit)
            # A free end carries on the bend with which its wall began.
            leaving = _within(-(arriving or 0), limit) if leaving is None else leaving
            arriving = _within(-leaving, limit) if arriving is None else arriving
            poses = Pose(first, rotate(chord, leaving)), Pose(last, rotate(chord, arriving))
            middle = halfway(*poses).at
            if all(dist(middle, spot) >= room for spot, room in self._spots[start]):
                break
        return curve_through(*poses)

    def _lean(self, post: Point, other: Point, limit: float) -> float | None:
        """Return the angle in radians between a wall and its chord at a post, or None at a free end.

        A wall that branches from another, or from the outline, turns up to `limit` to meet it squarely.
        """
        pose = Pose(self._apex(post), direction(self._apex(post), self._apex(other)))
        if post in self._through:
            before, after = self._through[post]
            x, y = direction(self._at[before], self._at[after])
            if other in (before, after):
                return _angle(pose.heading, (x, y) if other == after else (-x, -y))
        elif post in self._outline_headings:
            x, y = self._outline_headings[post]
        else:
            return None
        return _within(min(_angle(pose.heading, (-y, x)), _angle(pose.heading, (y, -x)), key=abs), limit)

    def _apex(self, post: Point) -> Point:
        """Return where the curve passes a post, whose corner it cuts."""
        if post not in self._through:
            return self._at[post]
        return move_point(self._at[post], self._sag(post), 0.25)

    def _sag(self, post: Point) -> Point:
        """Return the way from a post to the middle of its two neighbours on the curve."""
        before, after = self._through[post]
        (ax, ay), (x, y), (bx, by) = self._at[before], self._at[post], self._at[after]
        return (ax + bx) / 2 - x, (ay + by) / 2 - y

    def _ease(self, grid: Grid) -> None:
        """Move each inner post toward a smoother curve and wider doors, as far as its cells allow."""
        spots = self._spots
        doors: defaultdict[Point, list[Point]] = defaultdict(list)
        for cell, centre in enumerate(grid.centres):
            for _, side in grid.sides(cell):
                spots[side.start].append((centre, CENTRE_CLEARANCE_UNITS))
                if side.end not in self._arms.get(side.start, ()):
                    doors[side.start].append(side.end)
        for eye in grid.tiling.backdrop.eyes if grid.tiling.backdrop else ():
            spot = eye.at(0.5, 0.5), max(eye.width, eye.height) / 2 + EYE_ROOM_UNITS
            for post in self._arms:
                if dist(post, spot[0]) < 1.5 * UNIT:
                    spots[post].append(spot)
        for _ in range(EASINGS):
            for post in self._arms:
                self._move(post, self._pull(post, doors[post]), spots[post])

    def _pull(self, post: Point, doors: Sequence[Point]) -> Point:
        """Return the place to which its curve and its doors would move a post."""
        at = self._at[post]
        if post in self._through:
            at = move_point(at, self._sag(post), 0.3)
        # A neighbour that bends the same way pushes back, so an arc keeps its size and a zigzag goes.
        for other in self._arms[post]:
            if post in self._through.get(other, ()):
                at = move_point(at, self._sag(other), -0.15)
        for other in doors:
            far_post = self._apex(other)
            width = dist(self._apex(post), far_post)
            if 0 < width < EASY_DOOR_UNITS:
                at = point_between(at, far_post, 0.5 * (1 - EASY_DOOR_UNITS / width))
        moved = dist(post, at)
        return at if moved <= FARTHEST_MOVE_UNITS else point_between(post, at, FARTHEST_MOVE_UNITS / moved)

    def _move(self, post: Point, to: Point, spots: Sequence[tuple[Point, float]]) -> None:
        """Move a post, or half as far, unless that brings its walls too near to one of the spots."""
        before = self._at[post]
        crowding = self._crowding(post, spots)
        for at in (to, point_between(before, to, 0.4)):
            self._at[post] = at
            if self._crowding(post, spots) <= crowding:
                return
        self._at[post] = before

    def _crowding(self, post: Point, spots: Sequence[tuple[Point, float]]) -> float:
        """Return how far the walls at a post reach into the room of the nearest spot, or 0."""
        x, y = self._at[post]
        ends = map(self._at.__getitem__, self._arms[post])
        points = [self._apex(post), *(((x + end_x) / 2, (y + end_y) / 2) for end_x, end_y in ends)]
        return max([0, *[room - dist(point, spot) for spot, room in spots for point in points]])


def _angle(heading: Point, other: Point) -> float:
    """Return the clockwise angle from one heading to another, in radians."""
    return atan2(signed_double_area((0, 0), heading, other), heading[0] * other[0] + heading[1] * other[1])


def _within(angle: float, limit: float) -> float:
    return max(-limit, min(limit, angle))


def _point_along(line: Sequence[Point], length: float) -> Point:
    """Return the point at this length along a polyline, or its end."""
    for here, there in pairwise(line):
        if length < dist(here, there):
            return point_between(here, there, length / dist(here, there))
        length -= dist(here, there)
    return line[-1]


def _webs(fork: Point, tips: Sequence[Point]) -> Iterator[Run]:
    """Yield the curved area in each angle between the walls that run from a fork to these points."""
    clockwise = sorted(tips, key=lambda tip: atan2(tip[1] - fork[1], tip[0] - fork[0]))
    for one, other in sides_of(clockwise):
        if signed_double_area(fork, one, other) > 0 and bend(one, fork, other) < WIDEST_FILLET_COSINE:
            yield fork, one, _parabola(one, fork, other), fork


def _parabola(start: Point, control: Point, end: Point) -> Step:
    """Return the cubic step that draws a quadratic curve."""
    return (*point_between(start, control, 2 / 3), *point_between(end, control, 2 / 3), *end)
