"""Makes smooth lines: bends from one heading to another, and pieces of line put end to end."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import atan2, cos, dist, inf, sin
from typing import NamedTuple

from mazebook.core import Point, Run, Step, direction, flatten_run, move_point, point_between, straighten_run


class Pose(NamedTuple):
    """Where a pen is, and which way it is going."""

    at: Point
    heading: Point  # A vector of length 1.

    @property
    def back(self) -> "Pose":
        """The pose at the same point that faces the other way."""
        return Pose(self.at, (-self.heading[0], -self.heading[1]))

    def ahead(self, by: float) -> "Pose":
        """Return this pose moved forward, or backward by a negative length."""
        return Pose(move_point(self.at, self.heading, by), self.heading)

    def left(self, by: float) -> "Pose":
        """Return this pose moved sideways to its left, with the same heading."""
        return Pose(move_point(self.at, (self.heading[1], -self.heading[0]), by), self.heading)

    def turn_to(self, target: Point) -> tuple[float, float]:
        """Return the cosine and the sine of the clockwise turn that would face the target."""
        x, y = self.heading
        across, down = direction(self.at, target)
        return x * across + y * down, x * down - y * across

    def arc_to(self, target: Point) -> "Pose":
        """Return the pose in which an arc that starts in this one reaches the target."""
        cosine, sine = self.turn_to(target)
        return Pose(target, rotate(direction(self.at, target), atan2(sine, cosine)))


def rotate(heading: Point, radians: float) -> Point:
    """Return the heading turned clockwise."""
    x, y = heading
    return x * cos(radians) - y * sin(radians), x * sin(radians) + y * cos(radians)


def _step_between(start: Pose, end: Pose) -> Step:
    """Return the step from one pose to another: a line if that fits, or else a curve as round as can be."""
    start_cosine, _ = start.turn_to(end.at)
    end_cosine, _ = end.back.turn_to(start.at)
    if min(start_cosine, end_cosine) > 0.99999:
        return end.at
    reach = 2 / 3 * dist(start.at, end.at)
    return (
        *start.ahead(reach / (1 + max(0, end_cosine))).at,
        *end.ahead(-reach / (1 + max(0, start_cosine))).at,
        *end.at,
    )


def halfway(start: Pose, end: Pose) -> Pose:
    """Return the pose in the middle of the bend between two poses."""
    step = _step_between(start, end)
    if len(step) == 2:
        return Pose(point_between(start.at, end.at, 0.5), start.heading)
    first, second = (step[0], step[1]), (step[2], step[3])  # The curve's control points.
    return Pose(
        at=point_between(point_between(start.at, end.at, 0.5), point_between(first, second, 0.5), 0.75),
        heading=direction(point_between(start.at, first, 0.5), point_between(second, end.at, 0.5)),
    )


def curve_through(*poses: Pose) -> Run:
    """Return the smooth line that passes through each of the poses in turn."""
    return (poses[0].at, *map(_step_between, poses, poses[1:]))


def round_corner(start: Pose, end: Pose) -> Run:
    """Return a line round the corner in which two poses meet. It keeps straight along the longer arm.

    One curve between arms of very different lengths would swing out beyond the longer one.
    """
    _, start_sine = start.turn_to(end.at)
    _, end_sine = end.back.turn_to(start.at)
    corner_sine = abs(start.heading[0] * end.heading[1] - start.heading[1] * end.heading[0])
    # By the law of sines, this is how much longer the first arm is than the second.
    excess = dist(start.at, end.at) * (abs(end_sine) - abs(start_sine)) / (corner_sine or inf)
    if abs(excess) < 1:
        return curve_through(start, end)
    return curve_through(start, start.ahead(excess) if excess > 0 else end.ahead(excess), end)


def evenly_along(run: Run, spacing: float) -> Iterator[Pose]:
    """Yield poses along a run that lie `spacing` apart, the first at half of that from its start."""
    ahead = spacing / 2
    for here, there in pairwise(flatten_run(run, 4)):
        length = dist(here, there)
        while ahead < length:
            yield Pose(point_between(here, there, ahead / length), direction(here, there))
            ahead += spacing
        ahead -= length


def reverse_run(run: Run) -> Run:
    """Return a run of lines and curves, with no arcs, drawn from its end to its start."""
    steps: list[Step] = [run[-1][-2:]]
    for step, before in zip(run[:0:-1], run[-2::-1]):
        if len(step) == 6:  # A curve swaps its control points.
            steps.append((*step[2:4], *step[:2], *before[-2:]))
        else:
            steps.append(before[-2:])
    return tuple(steps)


def join_runs(pieces: Iterable[Run]) -> list[Run]:
    """Put each piece after the one at whose end it starts. They keep their direction, so holes stay holes."""
    starting_at: defaultdict[Point, list[Run]] = defaultdict(list)
    ends = set()
    for piece in pieces:
        starting_at[_rounded_end(piece[0])].append(piece)
        ends.add(_rounded_end(piece[-1]))
    runs = []
    # Begin where no piece ends, so that an open line is not cut in two.
    for origin in sorted(starting_at, key=lambda point: point in ends):
        while starting_at[origin]:
            steps = list(starting_at[origin].pop())
            while following := starting_at.get(_rounded_end(steps[-1])):
                steps += following.pop()[1:]
            runs.append(straighten_run(steps))
    return runs


def _rounded_end(step: Step) -> Point:
    """Return the point at which a step ends, rounded so that two ways of working it out agree."""
    return round(step[-2], 3), round(step[-1], 3)
