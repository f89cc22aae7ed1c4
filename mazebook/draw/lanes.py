"""A route that comes to a cell twice: one smooth line, in lanes where it shares a corridor."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, cmp_to_key
from itertools import pairwise
from math import dist

from mazebook.core.geometry import Border, Run, between, direction, placed, straightened
from mazebook.core.graph import Passage
from mazebook.draw.curves import Pose, through
from mazebook.draw.drawing import Fill, Mark, Stroke
from mazebook.draw.signs.canvas import Canvas
from mazebook.draw.symbols import arrowhead
from mazebook.draw.wall_styles.flowing import middle_of, way_out

WIDEST_LINE, HEAVIEST_LINE = 0.15, 2.6
"""In corridors, and in points."""
WIDEST_LANE = 0.38  # In corridors.
VERGE = 0.6  # In lanes: what is kept clear beside the walls, on both sides together.
STEPS_TO_AN_ARROW = 3


@dataclass
class Lanes:
    """Steps are numbered by the place in the route from which they lead."""

    canvas: Canvas

    def line(self) -> Iterator[Mark]:
        route, doors, centre = self.canvas.route, self._doors, self.canvas.walls.centre
        poses = [Pose(centre(route[0]), direction(centre(route[0]), doors[0].at)), doors[0]]
        for step in range(1, len(doors)):
            poses += [*self._within(step), doors[step]]
        poses.append(Pose(centre(route[-1]), direction(doors[-1].at, centre(route[-1]))))
        yield Stroke([straightened(through(*poses))], self.canvas.style.highlight, self._width)

    def guides(self) -> Iterator[Mark]:
        """Arrowheads. They stand in doors, where no sign hides them, and never two abreast."""
        heads, taken, due = list[Run](), set[Passage](), 1
        for step, (pose, door) in enumerate(zip(self._doors, self._passages[:-1])):
            if step >= due and door not in taken:
                lane = self._lane(door) if len(self._traffic[door]) > 1 else 0.5 * self._clear(door)
                size = max(1.25 * self._width, min(0.64 * lane, 1.9 * self._width))
                heads.append(placed(arrowhead(pose.heading), size, pose.at))
                taken.add(door)
                due = step + STEPS_TO_AN_ARROW
        yield Fill(heads, self.canvas.style.highlight)

    def _within(self, step: int) -> list[Pose]:
        """Between the door before this step and its own."""
        before, cell, after = self.canvas.route[step - 1 : step + 2]
        entry, leaving = self._doors[step - 1 : step + 1]
        if before != after:
            ways = way_out(self._side(cell, before)).back, way_out(self._side(cell, after))
            aside = (self._offsets[step - 1] + self._offsets[step]) / 2
            return [middle_of(self.canvas.maze.grid, cell, *ways).left(aside)]
        # A hairpin, which reaches the middle of the cell.
        gap, middle = dist(entry.at, leaving.at), between(entry.at, leaving.at, 0.5)
        depth = max(1, dist(middle, self.canvas.walls.centre(cell)) - 0.25 * gap)
        tip = Pose(Pose(middle, entry.heading).ahead(depth + gap / 2).at, direction(entry.at, leaving.at))
        return [entry.ahead(depth), tip, leaving.ahead(-depth)]

    @cached_property
    def _doors(self) -> list[Pose]:
        sides = (self._side(here, there) for here, there in pairwise(self.canvas.route))
        return [way_out(side).left(offset) for side, offset in zip(sides, self._offsets)]

    @cached_property
    def _passages(self) -> list[Passage]:
        return [(min(step), max(step)) for step in pairwise(self.canvas.route)]

    @cached_property
    def _traffic(self) -> dict[Passage, list[int]]:
        """The steps through each door."""
        traffic = defaultdict(list)
        for step, door in enumerate(self._passages):
            traffic[door].append(step)
        return traffic

    @cached_property
    def _offsets(self) -> list[float]:
        """How far each step keeps to its own left."""
        route, offsets = self.canvas.route, [0.0] * len(self._passages)
        for door, steps in self._traffic.items():
            for lane, step in enumerate(self._from_the_left(steps)):
                aside = ((len(steps) - 1) / 2 - lane) * self._lane(door)
                offsets[step] = aside if route[step] == route[steps[0]] else -aside
        return offsets

    def _from_the_left(self, steps: list[int]) -> list[int]:
        """As the first of them goes. Of two, the one that turns off to the left need not cross the other."""
        route = self.canvas.route

        def compare(one: int, other: int) -> int:
            # Looking along the earlier of the two gives the same answer at every door that they share.
            near, far = route[min(one, other) : min(one, other) + 2]
            order = self._parting(one, other, near) or -self._parting(one, other, far)
            return (order if near == route[steps[0]] else -order) or one - other

        return sorted(steps, key=cmp_to_key(compare))

    def _parting(self, one: int, other: int, origin: int) -> int:
        """Followed away from this side of their door: less than 0 if the one leaves the other to the left."""
        route = self.canvas.route
        own, its = (route[at:] if route[at] == origin else route[at + 1 :: -1] for at in (one, other))
        for before, cell, own_next, its_next in zip(own, own[1:], own[2:], its[2:]):
            if before in (own_next, its_next):
                break
            if own_next != its_next:
                around = _clockwise_from(before, [to for to, _ in self.canvas.maze.grid.sides(cell)])
                return around.index(own_next) - around.index(its_next)
        return 0

    def _side(self, cell: int, toward: int) -> Border:
        return next(side for other, side in self.canvas.maze.grid.sides(cell) if other == toward)

    def _clear(self, door: Passage) -> float:
        return max(1, min(self.canvas.walls.corridor, self._side(*door).length) - self.canvas.line)

    def _lane(self, door: Passage) -> float:
        return min(
            WIDEST_LANE * self.canvas.walls.corridor, self._clear(door) / (len(self._traffic[door]) + VERGE)
        )

    @cached_property
    def _width(self) -> float:
        canvas = self.canvas
        lanes = sorted(self._lane(door) for door, steps in self._traffic.items() if len(steps) > 1)
        # One narrow door does not thin the whole line.
        room = [0.42 * lane for lane in lanes[len(lanes) // 10 :][:1]]
        width = min(WIDEST_LINE * canvas.walls.corridor, HEAVIEST_LINE / canvas.scale, *room)
        return max(width, canvas.style.least_line / canvas.scale)


def _clockwise_from(cell: int, around: Sequence[int | None]) -> list[int | None]:
    first = around.index(cell)
    return [*around[first:], *around[:first]]
