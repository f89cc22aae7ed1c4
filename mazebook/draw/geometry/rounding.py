"""Rounds off the corners at which the sides of cells meet. A shape's true outline stays as it is."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise
from math import asin, atan2, dist, pi, sin, tau
from typing import NamedTuple

from mazebook.core import Border, Grid, Point, Run, direction, point_between
from mazebook.draw.geometry.curves import Pose, curve_through, halfway, join_runs, reverse_run, rotate

BEND_CORRIDORS = 0.75
"""How far from a corner of two sides the rounding starts. It never passes the middle of a side."""
FORK_CORRIDORS = 0.45
"""How far the rounding starts from a corner where walls branch, or meet a shape's outline."""
SHORTEST_SIDE_CORRIDORS = 0.4
"""A shorter side would be a kink, so its two corners become one."""


class _Arm(NamedTuple):
    """A side as it leaves a corner. Sorting arms puts them in clockwise order."""

    angle: float
    side: Border
    is_outline: bool


class RoundedSides:
    """Some sides of a grid's cells, with the corners between them rounded off.

    `runs` has the line of each side. `forks` has the webs that are to be filled in where walls branch.
    """

    def __init__(self, grid: Grid, sides: Iterable[Border]) -> None:
        self.forks: list[Run] = []
        self._tips: dict[Border, Run] = {}  # The curve with which a side now starts, if its corner is cut.
        self._cut_corners: dict[Point, Point] = {}  # Where each such corner has moved to.
        distinct: dict[Border, None] = {}
        for side in sides:
            if _flip(side) not in distinct:
                distinct[side] = None
        outline = set(rim_of(grid)) if grid.tiling.is_shaped else set()
        self._merged_corners = _merge_corners(distinct, SHORTEST_SIDE_CORRIDORS * grid.tiling.room, outline)
        kept = [side for side in map(self._with_merged_corners, distinct) if side.length or side.via]

        arms_at = defaultdict(list)
        for side in kept:
            for arm in (side, _flip(side)):
                across, down = _pose_along(arm, 0).heading
                arms_at[arm.start].append(_Arm(atan2(down, across), arm, side in outline))
        for corner, arms in arms_at.items():
            if len(arms) > 1:
                self._round_corner(corner, sorted(arms), grid.tiling.room)
        self.runs = list(map(self._run_of, kept))

    def along(self, side: Border) -> Run:
        """Return the line of any side of a cell, drawn or not, as it lies after the rounding."""
        return self._run_of(self._with_merged_corners(side))

    def _with_merged_corners(self, side: Border) -> Border:
        return side._replace(
            start=self._merged_corners.get(side.start, side.start),
            end=self._merged_corners.get(side.end, side.end),
        )

    def _round_corner(self, corner: Point, arms: list[_Arm], corridor: float) -> None:
        """Add the webs between the arms of a corner, and cut the corner off if it juts out."""
        is_on_outline = any(arm.is_outline for arm in arms)
        reach = corridor * (FORK_CORRIDORS if is_on_outline or len(arms) > 2 else BEND_CORRIDORS)
        poses = [_pose_along(arm.side, min(reach, arm.side.length / 2)) for arm in arms]
        gaps = [(arm.angle - arms[at - 1].angle) % tau for at, arm in enumerate(arms)]  # Before each arm.
        if is_on_outline:
            self.forks += [
                (*_web(poses[at - 1], poses[at], corner), corner)
                for at, arm in enumerate(arms)
                if gaps[at] < pi and not (arm.is_outline and arms[at - 1].is_outline)
            ]
            return
        if len(arms) > 2:
            self.forks += join_runs(
                _web(poses[at - 1], pose, corner)
                if gaps[at] < 0.8 * pi
                else curve_through(poses[at - 1].back, pose)
                for at, pose in enumerate(poses)
            )
        widest = gaps.index(max(gaps))
        if gaps[widest] > pi + 0.02:
            # The two arms beside the widest gap become one bend. Any others curve in to its apex.
            apex = halfway(poses[widest - 1].back, poses[widest])
            self._cut_corners[corner] = apex.at
            for arm, pose in zip(arms, poses):
                control = pose.ahead(-0.6 * dist(apex.at, pose.at)).at
                self._tips[arm.side] = apex.at, (*control, *control, *pose.at)
            self._tips[arms[widest].side] = curve_through(apex, poses[widest])
            self._tips[arms[widest - 1].side] = curve_through(apex.back, poses[widest - 1])

    def _run_of(self, side: Border) -> Run:
        """Return the line of a side: its first tip, what is left of its middle, and its last tip."""
        first, last = (
            self._tips.get(arm) or (self._cut_corners.get(arm.start, arm.start),)
            for arm in (side, _flip(side))
        )
        middle_end, *rest = reverse_run(last)
        if dist(first[-1][-2:], middle_end) < 0.01 and not side.via:
            return (*first, *rest)
        return (*first, *side.via, (side.radius, *middle_end) if side.radius else middle_end, *rest)


def rim_of(grid: Grid) -> list[Border]:
    """Return the sides with no cell across them, but for the wall of a nook, which two cells both have."""
    sides = dict.fromkeys(side for _, other, side in grid.borders if other is None)
    return [side for side in sides if _flip(side) not in sides]


def _flip(side: Border) -> Border:
    return Border(side.end, side.start, -side.radius, side.via[::-1])


def _web(one: Pose, other: Pose, corner: Point) -> Run:
    """Return a curve between two arms. It keeps closer to the corner than an arc, so that a fork tapers."""
    first, second = (pose.ahead(-0.85 * dist(pose.at, corner)).at for pose in (one, other))
    return one.at, (*first, *second, *other.at)


def _merge_corners(sides: Collection[Border], shortest: float, outline: set[Border]) -> dict[Point, Point]:
    """Map both corners of each short side to its middle. The outline and the free end of a wall stay put."""
    merged: dict[Point, Point] = {}
    arms = Counter(corner for side in sides for corner in (side.start, side.end))
    fixed = {corner for side in outline for corner in (side.start, side.end)}
    for side in sides:
        is_movable = (arms[at] > 1 and at not in merged and at not in fixed for at in (side.start, side.end))
        if side.length < shortest and all(is_movable):
            merged[side.start] = merged[side.end] = point_between(side.start, side.end, 0.5)
    return merged


def _pose_along(side: Border, distance: float) -> Pose:
    """Return the pose on a side at about this distance from its start."""
    if side.radius:
        share = distance / side.length
        chord = direction(side.start, side.end)
        half_turn = asin(side.length / 2 / side.radius)
        aim = Pose(side.start, rotate(chord, half_turn * (share - 1)))
        return Pose(
            at=aim.ahead(2 * side.radius * sin(half_turn * share)).at,
            heading=rotate(chord, half_turn * (2 * share - 1)),
        )
    for here, there in pairwise((side.start, *side.via, side.end)):
        if distance <= dist(here, there):
            break
        distance -= dist(here, there)
    return Pose(here, direction(here, there)).ahead(distance)
