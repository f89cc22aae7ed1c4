"""Draws a route that comes to a cell twice, as one smooth line that keeps in lanes where it doubles back."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, cmp_to_key
from itertools import pairwise
from math import dist, inf

from mazebook.core import Passage, direction, place_run, point_between, straighten_run
from mazebook.draw.drawing import Fill, Mark, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through
from mazebook.draw.geometry.symbols import arrowhead
from mazebook.draw.layers.canvas import Canvas

WIDEST_LINE_CORRIDORS = 0.15
HEAVIEST_LINE_PT = 2.6
WIDEST_LANE_CORRIDORS = 0.38
VERGE_LANES = 0.6
"""The room that is kept clear beside the walls, on both sides together."""
STEPS_PER_ARROW = 3


@dataclass
class Lanes:
    """The line and the arrowheads of a route that passes through some doors more than once.

    Step number `n` leads from `route[n]` through a door to `route[n + 1]`. Each step through one door has a
    lane of its own.
    """

    canvas: Canvas

    def line(self) -> Iterator[Mark]:
        """Yield the route's line, from the centre of its first cell to the centre of its last."""
        first = self.canvas.walls.centre(self.canvas.route[0])
        last = self.canvas.walls.centre(self.canvas.route[-1])
        poses = [Pose(first, direction(first, self._door_poses[0].at)), self._door_poses[0]]
        for step in range(1, len(self._door_poses)):
            poses += [*self._poses_before(step), self._door_poses[step]]
        poses.append(Pose(last, direction(self._door_poses[-1].at, last)))
        yield Stroke([straighten_run(curve_through(*poses))], self.canvas.style.highlight, self._line_width)

    def guides(self) -> Iterator[Mark]:
        """Yield the arrowheads. They stand in doors, where no sign hides them, and never two abreast."""
        heads = {}
        next_step = 1
        for step, (pose, door) in enumerate(zip(self._door_poses, self._doors[:-1])):
            if step >= next_step and door not in heads:
                is_shared = len(self._steps_through[door]) > 1
                room = self._lane_width(door) if is_shared else 0.5 * self._clear_width(door)
                size = max(1.25 * self._line_width, min(0.64 * room, 1.9 * self._line_width))
                heads[door] = place_run(arrowhead(pose.heading), size, pose.at)
                next_step = step + STEPS_PER_ARROW
        yield Fill(list(heads.values()), self.canvas.style.highlight)

    def _poses_before(self, step: int) -> list[Pose]:
        """Return the poses by which the line crosses the cell that this step leaves."""
        before, cell, after = self.canvas.route[step - 1 : step + 2]
        if before != after:
            middle = self.canvas.walls.crossing_middle(before, cell, after)
            return [middle.left((self._offsets[step - 1] + self._offsets[step]) / 2)]
        # The route turns back, in a hairpin that reaches the middle of the cell.
        entry, leaving = self._door_poses[step - 1 : step + 1]
        gap = dist(entry.at, leaving.at)
        mouth = Pose(point_between(entry.at, leaving.at, 0.5), entry.heading)
        depth = max(1, dist(mouth.at, self.canvas.walls.centre(cell)) - 0.25 * gap)
        tip = Pose(mouth.ahead(depth + gap / 2).at, direction(entry.at, leaving.at))
        return [entry.ahead(depth), tip, leaving.ahead(-depth)]

    @cached_property
    def _doors(self) -> list[Passage]:
        """The door of each step, as its two cells with the lower number first."""
        return [(min(cells), max(cells)) for cells in pairwise(self.canvas.route)]

    @cached_property
    def _door_poses(self) -> list[Pose]:
        """Where each step passes through its door, in its own lane."""
        doors = (self.canvas.walls.door(*cells) for cells in pairwise(self.canvas.route))
        return [door.left(offset) for door, offset in zip(doors, self._offsets)]

    @cached_property
    def _steps_through(self) -> dict[Passage, list[int]]:
        """The steps that pass through each door."""
        steps = defaultdict(list)
        for step, door in enumerate(self._doors):
            steps[door].append(step)
        return steps

    @cached_property
    def _offsets(self) -> list[float]:
        """How far each step keeps to its own left of the middle of its door."""
        offsets = [0.0] * len(self._doors)
        for door, steps in self._steps_through.items():
            for lane, step in enumerate(self._sort_from_left(steps)):
                aside = ((len(steps) - 1) / 2 - lane) * self._lane_width(door)
                offsets[step] = aside if self.canvas.route[step] == self.canvas.route[steps[0]] else -aside
        return offsets

    def _sort_from_left(self, steps: list[int]) -> list[int]:
        """Return the steps through one door from left to right, as the first of them faces.

        Of two steps, the one that later turns off to the left goes on the left, so that they need not cross.
        """

        def compare(one: int, other: int) -> int:
            # Looking along the earlier of the two gives the same answer at every door that they share.
            near, far = self.canvas.route[min(one, other) : min(one, other) + 2]
            order = self._order_at_fork(one, other, near) or -self._order_at_fork(one, other, far)
            return (order if near == self.canvas.route[steps[0]] else -order) or one - other

        return sorted(steps, key=cmp_to_key(compare))

    def _order_at_fork(self, one: int, other: int, origin: int) -> int:
        """Follow two steps from the cell `origin` through their door, and on until they part.

        The result is negative if `one` then goes to the left, positive if `other` does, and 0 if they never
        part at a fork.
        """
        route = self.canvas.route
        first, second = (route[at:] if route[at] == origin else route[at + 1 :: -1] for at in (one, other))
        for before, cell, first_next, second_next in zip(first, first[1:], first[2:], second[2:]):
            if before in (first_next, second_next):
                break
            if first_next != second_next:
                around = self.canvas.walls.ways_round(cell)
                clockwise = around[around.index(before) :] + around[: around.index(before)]
                return clockwise.index(first_next) - clockwise.index(second_next)
        return 0

    def _clear_width(self, door: Passage) -> float:
        """Return the width of a door between the edges of its walls."""
        return max(1, self.canvas.walls.door_width(*door) - self.canvas.wall_width)

    def _lane_width(self, door: Passage) -> float:
        return min(
            WIDEST_LANE_CORRIDORS * self.canvas.walls.corridor,
            self._clear_width(door) / (len(self._steps_through[door]) + VERGE_LANES),
        )

    @cached_property
    def _line_width(self) -> float:
        lanes = sorted(
            self._lane_width(door) for door, steps in self._steps_through.items() if len(steps) > 1
        )
        width = min(
            WIDEST_LINE_CORRIDORS * self.canvas.walls.corridor,
            HEAVIEST_LINE_PT / self.canvas.scale,
            # The narrowest tenth is passed over, so that one narrow door does not thin the whole line.
            0.42 * lanes[len(lanes) // 10] if lanes else inf,
        )
        return max(width, self.canvas.least_line)
