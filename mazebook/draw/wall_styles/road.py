"""`wall_style: road`: the passages are winding roads, with land between them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import dist
from statistics import fmean

from mazebook.core.geometry import UNIT, Point, Run, direction
from mazebook.draw.curves import Pose, halfway, joined, through
from mazebook.draw.drawing import WHITE, Fill, Mark, Stroke
from mazebook.draw.regions import Region
from mazebook.draw.rounding import RoundedSides, rim_of
from mazebook.draw.wall_styles.flowing import Flowing, way_out
from mazebook.draw.wall_styles.line import Pen, narrowest_door

WIDEST, OF_A_CELL, OF_A_DOOR = 0.66 * UNIT, 0.8, 0.86
"""The most that a road takes. The rest is land."""
STONE = 0.9
"""The share of a cell that a stepping stone takes, in a maze without walls."""
VERGE = 12
"""How far the land reaches beyond the cells."""
PARAPET = 2.2
"""The weight of a bridge's sides, in kerbs."""


class Road(Flowing):
    weight = 0.8  # Each road has two kerbs, where two corridors share a wall.
    least_corridor = 5
    when_small = "curved"
    has_streets = True
    verge = VERGE
    approach = VERGE + 6  # The length of road outside an opening.

    @cached_property
    def corridor(self) -> float:
        room = self.maze.grid.tiling.room
        if not self.has_walls:
            return STONE * room
        return min(WIDEST, OF_A_CELL * room, OF_A_DOOR * narrowest_door(self.maze))

    @cached_property
    def centres(self) -> Sequence[Point]:
        """A road cuts the corner of a cell in which it bends."""
        centres = list(self.maze.grid.centres)
        for cell, doors in enumerate(self._doors):
            if pairs := list(combinations(doors.values(), 2)):
                straight = [(a, b) for a, b in pairs if a.back.lean(b.at)[0] > 0.99 < b.back.lean(a.at)[0]]
                main = [self._middle(cell, a.back, b).at for a, b in straight or pairs]
                centres[cell] = round(fmean(x for x, _ in main)), round(fmean(y for _, y in main))
        return centres

    def centre(self, cell: int) -> Point:
        return self.centres[cell]

    def floor(self, cell: int) -> list[Run]:
        return [tuple(step for kerb in self._kerbs[cell] for step in kerb)]

    def patches(self, cells: Iterable[int]) -> list[Run]:
        pieces = Region.inside(super().patches(cells)).closed(1).pieces()
        return [run for piece in pieces for run in _with_round_ends(piece, self.corridor / 2).runs]

    def cell_lines(self) -> list[Run]:
        doors = ((cell, *door) for cell, own in enumerate(self._doors) for door in own.items())
        return [self._across(door, 0) for cell, other, door in doors if other > cell]

    def ground(self, land: str, coast: str, line: float) -> Iterator[Mark]:
        yield Stroke(self._island, coast, 2 * (VERGE + line))
        yield Fill(self._island, land, 2 * VERGE)
        yield Fill(self._paving, WHITE)

    def marks(self, pen: Pen) -> Iterator[Mark]:
        yield Stroke(self._outline, pen.colour, pen.width if self.has_walls else pen.finest)
        if parapets := [kerb for bridge in self.maze.tunnels for kerb in self._parapets(bridge)]:
            yield Stroke(parapets, pen.colour, min(PARAPET * pen.width, max(pen.width, 0.2 * self.corridor)))

    @cached_property
    def _island(self) -> list[Run]:
        return joined(RoundedSides(self.maze.grid, rim_of(self.maze.grid)).runs.values())

    @cached_property
    def _paving(self) -> list[Run]:
        """The edges of the whole road, closed across its ends."""
        ends = (self._across(door, beyond) for doors in self._stubs for door, beyond in doors.items())
        return joined([*self._outline, *ends])

    @cached_property
    def _doors(self) -> list[dict[int, Pose]]:
        """Each cell's ways out, clockwise, by the cell beyond. The ways out of the maze count from -1."""
        maze, doors = self.maze, []
        for cell in range(len(maze.grid)):
            own = {}
            for at, (other, side) in enumerate(maze.grid.sides(cell)):
                if other is None:
                    if side in self.openings:
                        own[-1 - at] = way_out(side)
                elif self.has_walls and (other in maze.links[cell] or cell in maze.tunnels.get(other, ())):
                    own[other] = way_out(side)
            doors.append(own)
        return doors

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
    def _kerbs(self) -> list[list[Run]]:
        """Clockwise round each cell, from one door to the next."""
        half, kerbs = self.corridor / 2, []
        for cell, (centre, doors, stubs) in enumerate(zip(self.maze.grid.centres, self._doors, self._stubs)):
            ways, own = list(doors.values()), list[Run]()
            for entry, leaving in zip(ways, ways[1:] + ways[:1]):
                poses = self._dead_end(cell, entry) if entry is leaving else self._kerb(cell, entry, leaving)
                before = [poses[0].ahead(-stubs[entry])] if stubs.get(entry) else []
                after = [poses[-1].ahead(stubs[leaving])] if stubs.get(leaving) else []
                own.append(through(*before, *poses, *after))
            kerbs.append(own or [through(*(Pose(centre, way).left(half) for way in _ROUND))])
        return kerbs

    @cached_property
    def _outline(self) -> list[Run]:
        return joined(kerb for own in self._kerbs for kerb in own)

    def _left_of(self, door: Pose) -> Pose:
        return door.left(self.corridor / 2)

    def _kerb(self, cell: int, entry: Pose, leaving: Pose) -> list[Pose]:
        """The left edge of the road that comes in at one door and goes out at another."""
        start, end = self._left_of(entry.back), self._left_of(leaving)
        if dist(start.at, end.at) < 0.55 * dist(entry.at, leaving.at):
            return [start, end]
        middle = self._middle(cell, entry.back, leaving).left(self.corridor / 2)
        # Only a line or an arc keeps its width by itself.
        return [start, end] if dist(middle.at, halfway(start, end).at) < 1 else [start, middle, end]

    def _dead_end(self, cell: int, door: Pose) -> list[Pose]:
        centre = self.maze.grid.centres[cell]
        x, y = direction(door.at, centre)
        cap = (self._left_of(Pose(centre, way)) for way in ((x, y), (-y, x), (-x, -y)))
        return [self._left_of(door.back), *cap, self._left_of(door)]

    def _across(self, door: Pose, beyond: float) -> Run:
        return self._left_of(door).ahead(beyond).at, self._left_of(door.back).ahead(-beyond).at

    def _parapets(self, bridge: int) -> Iterator[Run]:
        for door in self._doors[bridge].values():
            side = Pose(self.centres[bridge], door.heading).left(self.corridor / 2)
            yield side.ahead(-0.48 * UNIT).at, side.ahead(0.48 * UNIT).at


class CurvedTubes(Road):
    """`curved` with weave: the same roads, with no land."""

    weight = 1
    least_corridor = 0
    verge = 0
    approach = 0

    def ground(self, land: str, coast: str, line: float) -> Iterator[Mark]:
        return iter(())


_ROUND = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 0))


def _with_round_ends(patch: Region, half_width: float) -> Region:
    """Round a stretch of road off with the largest brush that leaves most of it."""
    for share in (0.9, 0.7, 0.5, 0.3):
        rounded = patch.opened(share * half_width)
        if rounded.area > 0.75 * patch.area:
            break
    return rounded
