"""Lays a route that sweeps from door to door, for the wall styles that have no corners."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2

from mazebook.core import UNIT, Run, direction
from mazebook.draw.geometry.curves import Pose, curve_through, halfway, join_runs, rotate
from mazebook.draw.geometry.doorways import middle_of_crossing, way_out
from mazebook.draw.wall_styles.line import Walls


class FlowingWalls(Walls):
    """The base of the wall styles whose route is a smooth curve, and not a line from centre to centre."""

    overhang_corridors = 0.25

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        exits = [self._exit(here, there, clearance) for here, there in pairwise(path)]
        entries = [self._exit(there, here, clearance).back for here, there in pairwise(path)]
        return join_runs(
            [
                curve_through(self._arrival(exits[0].back, path[0]).back, exits[0]),
                *map(self.crossing, path[1:], entries, exits[1:]),
                curve_through(entries[-1], self._arrival(entries[-1], path[-1])),
            ]
        )

    def crossing(self, cell: int, entry: Pose, leaving: Pose) -> Run:
        """Return the route's line through one cell."""
        middle = middle_of_crossing(self.maze.grid, cell, entry, leaving)
        return (
            curve_through(entry, leaving)
            if middle == halfway(entry, leaving)
            else curve_through(entry, middle, leaving)
        )

    def _exit(self, here: int, there: int, clearance: float) -> Pose:
        """Return where a route leaves a cell for the next, or breaks off if it goes under a bridge."""
        sides = dict(self.maze.grid.sides(here))
        if there in sides:
            return way_out(sides[there])
        bridge = next(over for over in sides if over and there in self.maze.tunnels.get(over, ()))
        return way_out(sides[bridge]).ahead((UNIT - self.corridor) / 2 - 1.3 * clearance)

    def _arrival(self, entry: Pose, cell: int) -> Pose:
        """Return the pose in which an arc from the entry reaches the cell's centre."""
        cosine, sine = entry.turn_to(self.centres[cell])
        return Pose(self.centres[cell], rotate(direction(entry.at, self.centres[cell]), atan2(sine, cosine)))
