"""Draws `wall_style: road`, and `wall_style: curved` for a woven maze."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import dist
from statistics import fmean

from mazebook.core import UNIT, Point, Run, direction
from mazebook.draw.drawing import WHITE, Fill, Mark, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through, halfway, join_runs
from mazebook.draw.geometry.doorways import middle_of_crossing, way_out
from mazebook.draw.geometry.regions import Region
from mazebook.draw.geometry.rounding import RoundedSides, rim_of
from mazebook.draw.wall_styles.flowing import FlowingWalls
from mazebook.draw.wall_styles.line import Pen

STONE_SHARE = 0.9
"""The share of a cell that a stepping stone takes, in a maze without walls."""
PARAPET_KERBS = 2.2
"""The weight of a bridge's sides, as a multiple of a kerb's."""
FULL_TURN = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 0))


class Road(FlowingWalls):
    """Passages drawn as winding white roads on an island of land.

    A kerb is the line along one edge of a road. A door is the pose in which a road leaves a cell.
    """

    weight = 0.8  # Each road has two kerbs, where two corridors would share a wall.
    least_corridor_lines = 5
    simpler_style = "curved"
    has_streets = True
    verge = 12
    approach = verge + 6
    """The length of the road outside an opening."""

    @cached_property
    def corridor(self) -> float:
        """The width of the road, which leaves some land in every cell and every door."""
        if not self.has_walls:
            return STONE_SHARE * self.maze.grid.tiling.room
        return min(0.66 * UNIT, 0.8 * self.maze.grid.tiling.room, 0.86 * self._narrowest_door)

    @cached_property
    def centres(self) -> Sequence[Point]:
        """The middle of the road in each cell. Where a road bends, it cuts the cell's corner."""
        centres = list(self.maze.grid.centres)
        for cell, doors in enumerate(self._doors):
            if pairs := list(combinations(doors.values(), 2)):
                # A road that goes straight through is the main one.
                main = [(a, b) for a, b in pairs if _faces(a, b) and _faces(b, a)] or pairs
                xs, ys = zip(*(middle_of_crossing(self.maze.grid, cell, a.back, b).at for a, b in main))
                centres[cell] = round(fmean(xs)), round(fmean(ys))
        return centres

    def centre(self, cell: int) -> Point:
        return self.centres[cell]

    def floor(self, cell: int) -> list[Run]:
        return [tuple(step for kerb in self._cell_kerbs[cell] for step in kerb)]

    def patches(self, cells: Iterable[int]) -> list[Run]:
        # Closing joins the floors of neighbouring cells into one stretch.
        stretches = Region.inside(super().patches(cells)).closed(1).pieces()
        return [run for stretch in stretches for run in _round_off(stretch, self.corridor / 2).runs]

    def cell_lines(self) -> list[Run]:
        return [
            self._line_across(door, 0)
            for cell, doors in enumerate(self._doors)
            for other, door in doors.items()
            if other > cell
        ]

    def ground(self, land: str, coast: str, coast_width: float) -> Iterator[Mark]:
        if self.verge:
            yield Stroke(self._island, coast, 2 * (self.verge + coast_width))
            yield Fill(self._island, land, 2 * self.verge)
            yield Fill(self.paving, WHITE)

    def marks(self, pen: Pen) -> Iterator[Mark]:
        yield Stroke(self._kerbs, pen.colour, pen.width if self.has_walls else pen.finest)
        if parapets := [line for bridge in self.maze.tunnels for line in self._parapets(bridge)]:
            yield Stroke(
                parapets, pen.colour, min(PARAPET_KERBS * pen.width, max(pen.width, 0.2 * self.corridor))
            )

    @cached_property
    def _island(self) -> list[Run]:
        """The outlines of the land, without its verge."""
        return join_runs(RoundedSides(self.maze.grid, rim_of(self.maze.grid)).runs)

    @cached_property
    def paving(self) -> list[Run]:
        """The edges of the whole road, closed across its ends so that it can be filled."""
        ends = (self._line_across(door, length) for stubs in self._stubs for door, length in stubs.items())
        return join_runs([*self._kerbs, *ends])

    @cached_property
    def _kerbs(self) -> list[Run]:
        """The kerbs of the whole road, which lies open at its ends."""
        return join_runs(kerb for kerbs in self._cell_kerbs for kerb in kerbs)

    @cached_property
    def _doors(self) -> list[dict[int, Pose]]:
        """Each cell's doors, clockwise, by the cell beyond. An opening has a negative key."""
        return [dict(self._doors_of(cell)) for cell in range(len(self.maze.grid))]

    def _doors_of(self, cell: int) -> Iterator[tuple[int, Pose]]:
        for number, (other, side) in enumerate(self.maze.grid.sides(cell), 1):
            if other is None:
                if side in self.openings:
                    yield -number, way_out(side)
            elif self.has_walls and (
                other in self.maze.links[cell] or cell in self.maze.tunnels.get(other, ())
            ):
                yield other, way_out(side)

    @cached_property
    def _stubs(self) -> list[dict[Pose, float]]:
        """How far each cell's roads go on beyond it: to the edge of the land, or up to a bridge."""
        return [
            {
                door: self.approach if other < 0 else (UNIT - self.corridor) / 2
                for other, door in doors.items()
                if other < 0 or cell in self.maze.tunnels.get(other, ())
            }
            for cell, doors in enumerate(self._doors)
        ]

    @cached_property
    def _cell_kerbs(self) -> list[list[Run]]:
        return [list(self._kerbs_of(cell)) for cell in range(len(self.maze.grid))]

    def _kerbs_of(self, cell: int) -> Iterator[Run]:
        """Yield a cell's kerbs clockwise, each from one door to the next. With no doors, yield a circle."""
        doors = list(self._doors[cell].values())
        stubs = self._stubs[cell]
        if not doors:
            yield curve_through(
                *(self._left_edge(Pose(self.maze.grid.centres[cell], way)) for way in FULL_TURN)
            )
        for entry, leaving in zip(doors, doors[1:] + doors[:1]):
            poses = (
                self._dead_end(cell, entry) if entry is leaving else self._kerb_between(cell, entry, leaving)
            )
            before = [poses[0].ahead(-stubs[entry])] if stubs.get(entry) else []
            after = [poses[-1].ahead(stubs[leaving])] if stubs.get(leaving) else []
            yield curve_through(*before, *poses, *after)

    def _left_edge(self, pose: Pose) -> Pose:
        """Move a pose from the middle of the road to its left kerb."""
        return pose.left(self.corridor / 2)

    def _kerb_between(self, cell: int, entry: Pose, leaving: Pose) -> list[Pose]:
        """Return the poses along the left kerb of the road from one door of a cell to another."""
        start, end = self._left_edge(entry.back), self._left_edge(leaving)
        if dist(start.at, end.at) < 0.55 * dist(entry.at, leaving.at):  # It is the inside of a tight bend.
            return [start, end]
        middle = self._left_edge(middle_of_crossing(self.maze.grid, cell, entry.back, leaving))
        # Only a line or an arc keeps its width by itself.
        return [start, end] if dist(middle.at, halfway(start, end).at) < 1 else [start, middle, end]

    def _dead_end(self, cell: int, door: Pose) -> list[Pose]:
        """Return the poses along the kerb that comes in at a door, turns round the centre and goes back."""
        centre = self.maze.grid.centres[cell]
        x, y = direction(door.at, centre)
        half_turn = (Pose(centre, heading) for heading in ((x, y), (-y, x), (-x, -y)))
        return [self._left_edge(pose) for pose in (door.back, *half_turn, door)]

    def _line_across(self, door: Pose, beyond: float) -> Run:
        """Return a line from kerb to kerb, at this distance beyond a door."""
        return self._left_edge(door).ahead(beyond).at, self._left_edge(door.back).ahead(-beyond).at

    def _parapets(self, bridge: int) -> Iterator[Run]:
        """Yield the line along each side of a bridge."""
        for door in self._doors[bridge].values():
            side = self._left_edge(Pose(self.centres[bridge], door.heading))
            yield side.ahead(-0.48 * UNIT).at, side.ahead(0.48 * UNIT).at


class CurvedTubes(Road):
    """A woven maze in the style `curved`: the same roads and bridges, with no land round them."""

    weight = 1
    least_corridor_lines = 0
    verge = 0
    approach = 0


def _faces(door: Pose, other: Pose) -> bool:
    """Tell whether a road that comes in at a door is heading straight for another door."""
    return door.back.turn_to(other.at)[0] > 0.99


def _round_off(stretch: Region, half_width: float) -> Region:
    """Round the ends of a stretch of road with the largest brush that leaves most of the stretch."""
    for share in (0.9, 0.7, 0.5, 0.3):
        rounded = stretch.opened(share * half_width)
        if rounded.area > 0.75 * stretch.area:
            break
    return rounded
