"""`wall_style: road` in a fitted shape, whose cells are too uneven for kerbs to be laid one by one."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from mazebook.core.geometry import UNIT, Box, Run, chained, flattened, moved
from mazebook.draw.curves import joined, through
from mazebook.draw.regions import Region
from mazebook.draw.wall_styles.road import Road

OF_A_CELL = 0.99
"""Most cells have far more than the least room. The road narrows in those that have not."""
SHOULDER = 8
"""The least land between the middle of a kerb and a wall of the maze."""
TIGHTEST_BEND = 15
"""The least radius of a kerb on the outside of a bend. It must fit through the narrowest door."""
POINT = SHOULDER - 1
"""The radius of a point of land. With more, the road would close over a wall."""
PIECES_OF_A_BEND, PIECES_OF_A_WALL = 7, 3
"""Curves become so many straight lines. The time that a large maze takes grows with them."""


class FittedRoad(Road):
    """The road is what a broad pen covers on its way through every door, less a strip along every wall."""

    @cached_property
    def corridor(self) -> float:
        return OF_A_CELL * self.maze.grid.tiling.room if self.has_walls else super().corridor

    def floor(self, cell: int) -> list[Run]:
        outline = self.maze.grid.outlines[cell]
        box = Box.around(flattened(outline))
        rows = range(int(box.top // UNIT), int(box.bottom // UNIT) + 1)
        own = Region.inside([outline])
        return Region.union(self._rows[row] & own for row in rows if row in self._rows).runs

    def cell_lines(self) -> list[Run]:
        links = self.maze.links
        doors = [side for cell, other, side in self.maze.grid.borders if other in links[cell]]
        return self._surface.lines_within((side.start, *side.steps) for side in doors)

    @cached_property
    def _island(self) -> list[Run]:
        grid = self.maze.grid
        # The verge would leave only a speck of a smaller gap.
        cells = Region.inside(grid.outlines).closed(self.verge + SHOULDER / 2)
        return [*cells.runs, *chained(grid.tiling.trimmings)]

    @cached_property
    def _paving(self) -> list[Run]:
        return (self._surface - self._beyond_ends).runs

    @cached_property
    def _outline(self) -> list[Run]:
        page = Region.inside([self.box.grown(UNIT).corners])
        return (page - self._beyond_ends).lines_within(self._surface.runs)

    @cached_property
    def _surface(self) -> Region:
        lines = [tuple(flattened(run, PIECES_OF_A_BEND)) for run in joined(self._centre_lines())]
        walls = [tuple(flattened(run, PIECES_OF_A_WALL)) for run in self._standing_walls()]
        middle = Region.along(lines, self.corridor - 2 * TIGHTEST_BEND)
        middle -= Region.along(walls, 2 * (SHOULDER + TIGHTEST_BEND))
        # Growing it rounds off the corners of the road, and shrinking it again the points of the land.
        return middle.grown(TIGHTEST_BEND + POINT).grown(-POINT)

    @cached_property
    def _rows(self) -> dict[int, Region]:
        """The road in strips, so that a cell's part of it is found without the cost of the whole."""
        left, top, right, bottom = self.box
        rows = range(int(top // UNIT), int(bottom // UNIT) + 1)
        strips = {row: Box(left, row * UNIT, right, (row + 1) * UNIT) for row in rows}
        return {row: self._surface & Region.inside([strip.corners]) for row, strip in strips.items()}

    @cached_property
    def _beyond_ends(self) -> Region:
        """Where the round tip of the pen is cut off, so that the road lies open."""
        boxes = []
        for side in self.openings:
            depth = self.approach + (side.middle[0] - side.start[0]) * side.outward[0]
            depth += (side.middle[1] - side.start[1]) * side.outward[1]
            near = [moved(post, side.outward, depth) for post in (side.start, side.end)]
            far = [moved(corner, side.outward, self.corridor) for corner in reversed(near)]
            boxes.append(Region.inside([(*near, *far)]))
        return Region.union(boxes) - Region.inside(self._island)

    def _centre_lines(self) -> Iterator[Run]:
        for cell, doors in enumerate(self._doors):
            centre = self.centres[cell]
            if len(doors) < 2:
                yield centre, centre
                yield from (through(door.back, self._arrival(door.back, cell)) for door in doors.values())
            yield from (self.crossing(cell, a.back, b) for a, b in combinations(doors.values(), 2))
            yield from ((door.at, door.ahead(by).at) for door, by in self._stubs[cell].items())

    def _standing_walls(self) -> Iterator[Run]:
        """Yield the sides that no road crosses, and a post on each side of the roads out."""
        yield from chained(
            [
                side
                for cell, other, side in self.maze.grid.borders
                if side not in self.openings and other not in self._doors[cell]
            ]
        )
        for side in self.openings:
            yield from ((post, moved(post, side.outward, self.corridor)) for post in (side.start, side.end))
