"""Outlines the paths of a trail. Its kerbs take the place of other mazes' walls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import asin, atan2, dist, tau

from mazebook.core import Box, Point, Run, direction, move_point, point_between
from mazebook.draw.colours import mix_colours
from mazebook.draw.drawing import BLACK, Mark, Spot, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through, halfway, join_runs, rotate, round_corner
from mazebook.draw.style import Style
from mazebook.draw.trail.frame import landscape_of
from mazebook.draw.trail.materials import MATERIALS
from mazebook.draw.trail.measures import end_clearings, path_width, trail_box, trail_of
from mazebook.draw.trail.plan import TrailPlan, plan_of
from mazebook.draw.wall_styles.line import Pen, Walls

FLARE = 24
"""The radius with which a path's kerb turns into the rim of a clearing."""
RIM_PIECES = 5
PICTURE_CORRIDORS = 0.8
"""The radius of a picture on a path, which is wider than the path so that nobody squeezes past."""


@dataclass
class TrailWalls(Walls):
    """The winding paths of a trail, of even width, with round corners at forks and a clearing at each end.

    A kerb is the line along one edge of a path. A door is the pose in which a path leaves a cell.
    """

    style: Style = field(default_factory=Style)

    weight = 0.62  # Each path has two kerbs, and its colour shows it too.
    has_streets = True
    keeps_to_grid = False
    letter_corridors = 0.66

    @cached_property
    def corridor(self) -> float:
        return path_width(trail_of(self.maze))

    @property
    def narrowest_gap(self) -> float:
        return self.corridor

    @cached_property
    def box(self) -> Box:
        return trail_box(trail_of(self.maze), self.style.aspect)

    @cached_property
    def plan(self) -> TrailPlan:
        return plan_of(self.maze, self.box)

    @cached_property
    def clearings(self) -> dict[int, Spot]:
        """The clearings of the start and the finish, by their cells."""
        return end_clearings(self.maze, self.box)

    @property
    def centres(self) -> Sequence[Point]:
        return self.plan.centres

    def centre(self, cell: int) -> Point:
        return self.plan.centres[cell]

    def door(self, cell: int, other: int) -> Pose:
        """Return a passage's door. Neighbours with no passage between them are given one halfway."""
        here, there = self.centres[cell], self.centres[other]
        return self.plan.doors.get((cell, other)) or Pose(
            point_between(here, there, 0.5), direction(here, there)
        )

    def door_width(self, cell: int, other: int) -> float:
        return self.corridor

    def crossing_middle(self, before: int, cell: int, after: int) -> Pose:
        entry, leaving = self.door(before, cell), self.door(cell, after)
        is_through = {before, after} == set(self.plan.through[cell])
        return self._bend(cell, entry, leaving)[0] if is_through else halfway(entry, leaving)

    def ways_round(self, cell: int) -> list[int | None]:
        return [*self._doors_round(cell)]

    def picture_radius(self, cell: int) -> float:
        return PICTURE_CORRIDORS * self.corridor

    def floor(self, cell: int) -> list[Run]:
        return [tuple(step for kerb in self._cell_kerbs[cell] for step in kerb)]

    def cell_lines(self) -> list[Run]:
        doors = (self.plan.doors[passage] for passage in self.maze.passages)
        return [(self._left_edge(door).at, self._left_edge(door.back).at) for door in doors]

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        return [curve_through(*self.poses_along(path))]

    def marks(self, pen: Pen) -> Iterator[Mark]:
        is_own_colour = pen.colour == BLACK and not self.style.is_black
        kerb = MATERIALS[landscape_of(self.style).path].kerb
        if self.style.is_answer:  # So fine a line needs a darker colour.
            kerb = mix_colours(kerb, BLACK, 0.6)
        # On white ground, the kerbs alone have to stand out from the scenery's lines.
        is_alone = self.style.spares_ink and not (self.style.is_answer or self.style.wall_weight)
        width = pen.width / self.weight if is_alone else pen.width
        yield Stroke(self.outline, kerb if is_own_colour else pen.colour, width)

    @cached_property
    def outline(self) -> list[Run]:
        """The kerbs of the whole trail, as closed runs."""
        return join_runs(kerb for kerbs in self._cell_kerbs for kerb in kerbs)

    @cached_property
    def strands(self) -> list[list[int]]:
        """The cells of each line that runs without a corner, from a tip or a fork to another."""
        unused = dict.fromkeys(self.plan.doors)
        beginnings = [(cell, to) for cell, to in unused if to not in self.plan.through.get(cell, ())]
        strands = []
        for step in (*beginnings, *unused):  # What is left after the beginnings lies on a ring.
            strand = [step[0]]
            while step in unused:
                before, cell = step
                del unused[before, cell], unused[cell, before]
                strand.append(cell)
                if before in (pair := self.plan.through.get(cell, ())):
                    step = cell, sum(pair) - before
            strands.append(strand)
        return [strand for strand in strands if len(strand) > 1]

    def poses_along(self, path: Sequence[int]) -> list[Pose]:
        """Return the poses of the line along the middle of a path, from its first centre to its last."""
        doors = [self.plan.doors[step] for step in pairwise(path)]
        poses = [doors[0].back.arc_to(self.centres[path[0]]).back, doors[0]]
        for before, cell, after, entry, leaving in zip(path, path[1:], path[2:], doors, doors[1:]):
            is_through = {before, after} == set(self.plan.through[cell])
            poses += [*self._bend(cell, entry, leaving), leaving] if is_through else [leaving]
        return [*poses, doors[-1].arc_to(self.centres[path[-1]])]

    @cached_property
    def _cell_kerbs(self) -> list[list[Run]]:
        return [list(self._kerbs_of(cell)) for cell in range(len(self.maze.grid))]

    def _doors_round(self, cell: int) -> dict[int, Pose]:
        """Return a cell's doors clockwise, by the cell beyond each."""
        x, y = self.centres[cell]
        doors = ((other, self.plan.doors[cell, other]) for other in self.maze.links[cell])
        return dict(sorted(doors, key=lambda door: atan2(door[1].at[1] - y, door[1].at[0] - x)))

    def _kerbs_of(self, cell: int) -> Iterator[Run]:
        """Yield a cell's kerbs clockwise, each from one door to the next."""
        doors = self._doors_round(cell)
        others = list(doors)
        for before, after in pairwise([*others, others[0]]):
            entry, leaving = doors[before].back, doors[after]
            if cell in self.clearings:
                yield self._rim(self.clearings[cell], leaving)
            elif before == after:
                tip = entry.arc_to(self.centres[cell])
                half_turn = (Pose(tip.at, rotate(tip.heading, share * tau)) for share in (0, 0.25, 0.5))
                yield curve_through(*map(self._left_edge, (entry, *half_turn, leaving)))
            else:
                yield self._kerb_between(
                    cell, entry, leaving, {before, after} == set(self.plan.through[cell])
                )

    def _kerb_between(self, cell: int, entry: Pose, leaving: Pose, is_through: bool) -> Run:
        start, end = self._left_edge(entry), self._left_edge(leaving)
        tightest = 0.99 if trail_of(self.maze).is_ruled else 0.55
        is_tight_inside = dist(start.at, end.at) < tightest * dist(entry.at, leaving.at)
        if is_through and not is_tight_inside:
            bend = list(map(self._left_edge, self._bend(cell, entry, leaving)))
            # Only a line or an arc keeps its width by itself.
            if dist(bend[0].at, halfway(start, end).at) > 1:
                return curve_through(start, *bend, end)
        if trail_of(self.maze).is_ruled and is_tight_inside:
            return round_corner(start, end)
        return curve_through(start, end)

    def _rim(self, clearing: Spot, door: Pose) -> Run:
        """Return the kerb that comes in at the door, flares, goes round the clearing and leaves again."""
        opening = asin(min(0.9, (self.corridor / 2 + FLARE) / (clearing.radius + FLARE)))
        turns = (opening + (tau - 2 * opening) * piece / RIM_PIECES for piece in range(RIM_PIECES + 1))
        outward = (rotate(door.heading, turn) for turn in turns)
        rim = (Pose(move_point(clearing.centre, (x, y), clearing.radius), (-y, x)) for x, y in outward)
        return curve_through(self._left_edge(door.back), *rim, self._left_edge(door))

    def _bend(self, cell: int, entry: Pose, leaving: Pose) -> list[Pose]:
        """Return the poses in which a path passes a cell's centre. A ruled path turns there on the spot."""
        if trail_of(self.maze).is_ruled and dist(entry.heading, leaving.heading) > 0.1:
            between = direction(entry.back.heading, leaving.heading)
            return [
                Pose(self.centres[cell], heading) for heading in (entry.heading, between, leaving.heading)
            ]
        return [Pose(self.centres[cell], direction(entry.at, leaving.at))]

    def _left_edge(self, pose: Pose) -> Pose:
        return pose.left(self.corridor / 2)
