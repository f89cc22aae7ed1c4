"""Lays a route that sweeps from door to door, for the wall styles that have no corners."""

from collections.abc import Sequence
from itertools import pairwise

from mazebook.core import UNIT, Run
from mazebook.draw.geometry.curves import Pose, curve_through, halfway, join_runs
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
                curve_through(exits[0].back.arc_to(self.centres[path[0]]).back, exits[0]),
                *map(self.crossing, path[1:], entries, exits[1:]),
                curve_through(entries[-1], entries[-1].arc_to(self.centres[path[-1]])),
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
