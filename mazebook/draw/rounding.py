"""Rounds off the corners at which the sides of cells meet. A shape's true outline stays as it is."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise
from math import asin, atan2, dist, pi, sin, tau
from typing import NamedTuple

from mazebook.core.geometry import Border, Point, Run, between, direction
from mazebook.core.grids.grid import Grid
from mazebook.draw.curves import Pose, backward, halfway, joined, through, turned

BEND, FORK = 0.75, 0.45
"""How far from a corner the rounding starts, in corridors. It never passes the middle of a side."""
STUB = 0.4
"""A side shorter than this, in corridors, would be a kink. Its two corners become one."""


class _Arm(NamedTuple):
    """A side, as it leaves a corner."""

    angle: float
    side: Border
    is_outline: bool


class RoundedSides:
    def __init__(self, grid: Grid, sides: Iterable[Border]) -> None:
        self.forks: list[Run] = []  # The webs where walls branch, to be filled.
        self._moved: dict[Point, Point] = {}
        self._tips: dict[Border, Run] = {}  # From the start of a side to where it is itself again.
        room, once = grid.tiling.room, dict[Border, None]()
        for side in sides:
            if _flipped(side) not in once:
                once[side] = None
        outline = set(rim_of(grid)) if grid.tiling.is_shaped else set()
        self._merged = _merged_corners(once, STUB * room, {at for side in outline for at in side[:2]})
        kept = [side for side in map(self._shifted, once) if side.length or side.via]

        meeting = defaultdict[Point, list[_Arm]](list)
        for side in kept:
            for arm in (side, _flipped(side)):
                across, down = _along(arm, 0).heading
                meeting[arm.start].append(_Arm(atan2(down, across), arm, side in outline))
        for corner, arms in meeting.items():
            if len(arms) > 1:
                self._round(corner, sorted(arms), room)
        self.runs = {side: self._run(side) for side in kept}

    def along(self, side: Border) -> Run:
        """Any side of a cell, drawn or not, as it now lies."""
        return self._run(self._shifted(side))

    def _shifted(self, side: Border) -> Border:
        start, end, radius, via = side
        return Border(self._merged.get(start, start), self._merged.get(end, end), radius, via)

    def _round(self, corner: Point, arms: list[_Arm], room: float) -> None:
        is_fixed = any(arm.is_outline for arm in arms)
        reach = room * (FORK if is_fixed or len(arms) > 2 else BEND)
        poses = [_along(arm.side, min(reach, arm.side.length / 2)) for arm in arms]
        gaps = [(arm.angle - arms[at - 1].angle) % tau for at, arm in enumerate(arms)]
        if is_fixed:
            self.forks += [
                (*_web(poses[at - 1], poses[at], corner), corner)
                for at, arm in enumerate(arms)
                if gaps[at] < pi and not (arm.is_outline and arms[at - 1].is_outline)
            ]
            return
        if len(arms) > 2:
            self.forks += joined(
                _web(poses[at - 1], pose, corner)
                if gaps[at] < 0.8 * pi
                else through(poses[at - 1].back, pose)
                for at, pose in enumerate(poses)
            )
        widest = gaps.index(max(gaps))
        if gaps[widest] > pi + 0.02:  # It has an outside, so the corner itself is cut off.
            apex = halfway(poses[widest - 1].back, poses[widest])
            self._moved[corner] = apex.at
            for arm, pose in zip(arms, poses):
                pull = pose.ahead(-0.6 * dist(apex.at, pose.at)).at
                self._tips[arm.side] = apex.at, (*pull, *pull, *pose.at)
            for at, origin in ((widest, apex), (widest - 1, apex.back)):
                self._tips[arms[at].side] = through(origin, poses[at])

    def _run(self, side: Border) -> Run:
        first, last = (
            self._tips.get(arm) or (self._moved.get(arm.start, arm.start),) for arm in (side, _flipped(side))
        )
        onward, *rest = backward(last)
        if dist(first[-1][-2:], onward) < 0.01 and not side.via:
            return (*first, *rest)
        return (*first, *side.via, (side.radius, *onward) if side.radius else onward, *rest)


def rim_of(grid: Grid) -> list[Border]:
    """The sides with no cell across them, but for the wall of a nook, which two cells both have."""
    sides = dict.fromkeys(side for _, other, side in grid.borders if other is None)
    return [side for side in sides if _flipped(side) not in sides]


def _flipped(side: Border) -> Border:
    return Border(side.end, side.start, -side.radius, side.via[::-1])


def _web(one: Pose, other: Pose, corner: Point) -> Run:
    """It keeps closer to the corner than an arc would, so that a fork tapers and is no blot."""
    first, second = (pose.ahead(-0.85 * dist(pose.at, corner)).at for pose in (one, other))
    return one.at, (*first, *second, *other.at)


def _merged_corners(sides: Collection[Border], shortest: float, fixed: set[Point]) -> dict[Point, Point]:
    """Where the ends of each short side meet. The free end of a wall stays where it is."""
    merged: dict[Point, Point] = {}
    arms = Counter(corner for side in sides for corner in (side.start, side.end))
    for start, end, *_ in (side for side in sides if side.length < shortest):
        if all(arms[corner] > 1 and corner not in merged and corner not in fixed for corner in (start, end)):
            merged[start] = merged[end] = between(start, end, 0.5)
    return merged


def _along(side: Border, far: float) -> Pose:
    """On a side, about so far from its start."""
    if side.radius:
        share, chord = far / side.length, direction(side.start, side.end)
        half_turn = asin(side.length / 2 / side.radius)
        leap = Pose(side.start, turned(chord, half_turn * (share - 1)))
        at = leap.ahead(2 * side.radius * sin(half_turn * share)).at
        return Pose(at, turned(chord, half_turn * (2 * share - 1)))
    for here, there in pairwise((side.start, *side.via, side.end)):
        if far <= dist(here, there):
            break
        far -= dist(here, there)
    return Pose(here, direction(here, there)).ahead(far)
