"""Smooth lines: bends from one heading to another, and pieces of line put end to end."""

from collections import defaultdict
from collections.abc import Iterable
from math import cos, dist, sin
from typing import NamedTuple

from mazebook.core.geometry import Point, Run, Step, between, direction, moved, straightened


class Pose(NamedTuple):
    """Where a pen is, and which way it is going."""

    at: Point
    heading: Point

    @property
    def back(self) -> "Pose":
        return Pose(self.at, (-self.heading[0], -self.heading[1]))

    def ahead(self, by: float) -> "Pose":
        return Pose(moved(self.at, self.heading, by), self.heading)

    def left(self, by: float) -> "Pose":
        return Pose(moved(self.at, (self.heading[1], -self.heading[0]), by), self.heading)

    def lean(self, target: Point) -> tuple[float, float]:
        """The cosine and the sine of the clockwise turn that would face the target."""
        (x, y), (across, down) = self.heading, direction(self.at, target)
        return x * across + y * down, x * down - y * across


def turned(heading: Point, angle: float) -> Point:
    x, y = heading
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def bend(start: Pose, end: Pose) -> Step:
    """The step from one pose to the other: a line or an arc of a circle if one fits, or else close to it."""
    leaving, arriving = start.lean(end.at)[0], end.back.lean(start.at)[0]
    if min(leaving, arriving) > 0.99999:
        return end.at
    reach = 2 / 3 * dist(start.at, end.at)
    first, second = start.ahead(reach / (1 + max(0, arriving))), end.ahead(-reach / (1 + max(0, leaving)))
    return (*first.at, *second.at, *end.at)


def halfway(start: Pose, end: Pose) -> Pose:
    """The middle of the bend between two poses."""
    step = bend(start, end)
    if len(step) == 2:
        return Pose(between(start.at, end.at, 0.5), start.heading)
    first, second = (step[0], step[1]), (step[2], step[3])
    at = between(between(start.at, end.at, 0.5), between(first, second, 0.5), 0.75)
    return Pose(at, direction(between(start.at, first, 0.5), between(second, end.at, 0.5)))


def through(*poses: Pose) -> Run:
    return (poses[0].at, *map(bend, poses, poses[1:]))


def backward(run: Run) -> Run:
    steps: list[Step] = [run[-1][-2:]]
    for step, before in zip(run[:0:-1], run[-2::-1]):
        way = (-step[0],) if len(step) == 3 else (*step[2:4], *step[:2]) if len(step) == 6 else ()
        steps.append((*way, *before[-2:]))
    return tuple(steps)


def joined(pieces: Iterable[Run]) -> list[Run]:
    """Each piece after the one at whose end it starts. They keep their direction, so holes stay holes."""
    starting: defaultdict[Point, list[Run]] = defaultdict(list)
    ends = set()
    for piece in pieces:
        starting[_place(piece[0])].append(piece)
        ends.add(_place(piece[-1]))
    runs = []
    for origin in sorted(starting, key=ends.__contains__):
        while starting[origin]:
            steps = list(starting[origin].pop())
            while following := starting.get(_place(steps[-1])):
                steps += following.pop()[1:]
            runs.append(straightened(steps))
    return runs


def _place(step: Step) -> Point:
    return round(step[-2], 3), round(step[-1], 3)
