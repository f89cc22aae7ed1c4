"""Draws `wall_style: road` in a fitted shape, whose cells are too uneven for kerbs to be laid one by one."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from mazebook.core import UNIT, Box, Run, chain_borders, flatten_run, move_point
from mazebook.draw.geometry.curves import curve_through, join_runs
from mazebook.draw.geometry.regions import Region
from mazebook.draw.wall_styles.road import Road

ROAD_SHARE = 0.99
"""The road's share of the least room in a cell. Most cells have far more, and it narrows in the others."""
SHOULDER_UNITS = 8
"""The least land between the middle of a kerb and a wall of the maze."""
TIGHTEST_BEND_UNITS = 15
"""The least radius of a kerb on the outside of a bend. It must fit through the narrowest door."""
LAND_TIP_UNITS = SHOULDER_UNITS - 1
"""The radius of a tip of land. With more, the road would close over a wall."""


class FittedRoad(Road):
    """The road that a broad pen covers on its way through every door, less a strip along every wall."""

    overhang_corridors = 0  # Its land covers every wall.

    @cached_property
    def corridor(self) -> float:
        return ROAD_SHARE * self.maze.grid.tiling.room if self.has_walls else super().corridor

    def floor(self, cell: int) -> list[Run]:
        outline = self.maze.grid.outlines[cell]
        inside = Region.inside([outline])
        return Region.union(
            self._strips[row] & inside
            for row in _rows_under(Box.around(flatten_run(outline)))
            if row in self._strips
        ).runs

    def cell_lines(self) -> list[Run]:
        doors = [side for cell, other, side in self.maze.grid.borders if other in self.maze.links[cell]]
        return self._surface.lines_within((side.start, *side.steps) for side in doors)

    @cached_property
    def _island(self) -> list[Run]:
        # The verge would leave only a speck of a smaller gap.
        cells = Region.inside(self.maze.grid.outlines).closed(self.verge + SHOULDER_UNITS / 2)
        return [*cells.runs, *chain_borders(self.maze.grid.tiling.trimmings)]

    @cached_property
    def paving(self) -> list[Run]:
        return (self._surface - self._beyond_ends).runs

    @cached_property
    def _kerbs(self) -> list[Run]:
        everywhere_else = Region.inside([self.box.grown(UNIT).corners]) - self._beyond_ends
        return everywhere_else.lines_within(self._surface.runs)

    @cached_property
    def _surface(self) -> Region:
        """The area of the whole road, with a round tip at each end."""
        # Curves become only a few straight lines, as the time that a large maze takes grows with them.
        lines = [tuple(flatten_run(run, 7)) for run in join_runs(self._centre_lines())]
        walls = [tuple(flatten_run(run, 3)) for run in self._wall_lines()]
        middle = Region.along(lines, self.corridor - 2 * TIGHTEST_BEND_UNITS)
        middle -= Region.along(walls, 2 * (SHOULDER_UNITS + TIGHTEST_BEND_UNITS))
        # Growing it rounds off the corners of the road, and shrinking it again the tips of the land.
        return middle.grown(TIGHTEST_BEND_UNITS + LAND_TIP_UNITS).grown(-LAND_TIP_UNITS)

    @cached_property
    def _strips(self) -> dict[int, Region]:
        """The road in rows, so that a cell's part of it is found without the cost of the whole."""
        boxes = {
            row: self.box._replace(top=row * UNIT, bottom=(row + 1) * UNIT) for row in _rows_under(self.box)
        }
        return {row: self._surface & Region.inside([box.corners]) for row, box in boxes.items()}

    @cached_property
    def _beyond_ends(self) -> Region:
        """The areas in which the road's round tips are cut off, so that it lies open."""
        boxes = []
        for side in self.openings:
            # The side may bulge beyond the line between its posts.
            depth = (
                self.approach
                + (side.middle[0] - side.start[0]) * side.outward[0]
                + (side.middle[1] - side.start[1]) * side.outward[1]
            )
            near = [move_point(post, side.outward, depth) for post in (side.start, side.end)]
            far = [move_point(corner, side.outward, self.corridor) for corner in reversed(near)]
            boxes.append(Region.inside([(*near, *far)]))
        return Region.union(boxes) - Region.inside(self._island)

    def _centre_lines(self) -> Iterator[Run]:
        """Yield the lines along the middle of the road: into dead ends, between doors, and outside."""
        for cell, doors in enumerate(self._doors):
            if len(doors) < 2:
                yield self.centres[cell], self.centres[cell]
                yield from (
                    curve_through(door.back, door.back.arc_to(self.centres[cell])) for door in doors.values()
                )
            yield from (self.crossing(cell, a.back, b) for a, b in combinations(doors.values(), 2))
            yield from ((door.at, door.ahead(length).at) for door, length in self._stubs[cell].items())

    def _wall_lines(self) -> Iterator[Run]:
        """Yield the sides that no road crosses, and a line on each side of the roads out of the maze."""
        yield from chain_borders(
            [
                side
                for cell, other, side in self.maze.grid.borders
                if side not in self.openings and other not in self._doors[cell]
            ]
        )
        for side in self.openings:
            yield from (
                (post, move_point(post, side.outward, self.corridor)) for post in (side.start, side.end)
            )


def _rows_under(box: Box) -> range:
    """Return the numbers of the strips, each one `UNIT` high, that the box touches."""
    return range(int(box.top // UNIT), int(box.bottom // UNIT) + 1)
