"""What the styles without corners share: a route that sweeps from door to door."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, dist

from mazebook.core.geometry import UNIT, Border, Run, direction, moved
from mazebook.core.grids.grid import Grid
from mazebook.draw.curves import Pose, halfway, joined, through, turned
from mazebook.draw.wall_styles.line import Walls

BERTH = 0.4
"""How far a bend keeps from the sides that it passes, as a share of the room in a cell."""


def way_out(side: Border) -> Pose:
    """Square through the middle of a cell's side."""
    return Pose(side.middle, side.outward)


def kept_off(pose: Pose, sides: Iterable[Border], berth: float) -> Pose:
    """Moved into the cell until it is that far from each of the sides that it lies beside."""
    at = pose.at
    for side in sides:
        (x, y), across, down = side.outward, side.middle[0] - at[0], side.middle[1] - at[1]
        depth, aside = across * x + down * y, across * y - down * x
        if depth < berth and abs(aside) < side.length / 2:
            at = moved(at, side.outward, depth - berth)
    return Pose(at, pose.heading)


def middle_of(grid: Grid, cell: int, entry: Pose, leaving: Pose) -> Pose:
    """Of the way through a cell. In a flat cell, a free bend would swing out to the far side."""
    sides = (side for _, side in grid.sides(cell) if side.middle not in (entry.at, leaving.at))
    middle, berth = halfway(entry, leaving), BERTH * grid.tiling.room
    return kept_off(middle, (side for side in sides if dist(side.middle, middle.at) < berth), berth)


class Flowing(Walls):
    stray = 0.25

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        exits = [self._door(here, there, clearance) for here, there in pairwise(path)]
        entries = [self._door(there, here, clearance).back for here, there in pairwise(path)]
        pieces = [
            through(self._arrival(exits[0].back, path[0]).back, exits[0]),
            *map(self.crossing, path[1:], entries, exits[1:]),
            through(entries[-1], self._arrival(entries[-1], path[-1])),
        ]
        return joined(pieces)

    def crossing(self, cell: int, entry: Pose, leaving: Pose) -> Run:
        """The route's way through one cell."""
        middle = self._middle(cell, entry, leaving)
        is_plain = middle == halfway(entry, leaving)
        return through(entry, leaving) if is_plain else through(entry, middle, leaving)

    def _middle(self, cell: int, entry: Pose, leaving: Pose) -> Pose:
        return middle_of(self.maze.grid, cell, entry, leaving)

    def _door(self, here: int, there: int, clearance: float) -> Pose:
        """The way out toward a neighbour. Toward the far end of a tunnel, where the route breaks off."""
        sides = dict(self.maze.grid.sides(here))
        if there in sides:
            return way_out(sides[there])
        bridge = next(over for over in sides if over and there in self.maze.tunnels.get(over, ()))
        return way_out(sides[bridge]).ahead((UNIT - self.corridor) / 2 - 1.3 * clearance)

    def _arrival(self, entry: Pose, cell: int) -> Pose:
        """At the cell's centre, along an arc."""
        centre = self.centres[cell]
        ahead, aside = entry.lean(centre)
        return Pose(centre, turned(direction(entry.at, centre), atan2(aside, ahead)))
