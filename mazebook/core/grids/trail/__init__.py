"""The `trail` grid: places that winding paths may join, round clearings that stay free for pictures.

The start and the finish are cells too. Each is a large clearing with one neighbour, in which a figure stands.
The centres say only roughly where the cells lie, since a drawing lets its paths settle into curves.

Like every grid, it uses only arithmetic that all platforms round alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from mazebook.core.errors import MazeError
from mazebook.core.geometry import Box, Point, direction, move_point, point_between, sides_of
from mazebook.core.grids.border import Border
from mazebook.core.grids.tiling import Address, Tiling
from mazebook.core.grids.trail.honeycomb import PITCH, lay_honeycomb
from mazebook.core.grids.trail.layout import EndPlaces, TrailLayout
from mazebook.core.grids.trail.ruled import lay_ruled
from mazebook.core.rng import Rng, derive_seed

TRAIL = "trail"
RULED_COURSES = ("straight", "zigzag")
FIRST_COURSES = ("straight", "curves", "zigzag", "one-fork", "two-forks")
"""The values of `algorithm` that make a small child's first mazes, from the easiest up."""
LEAST_SIDE_CELLS = 5


@dataclass(frozen=True)
class Trail(Tiling):
    """The cells of one trail maze. Its seed places the clearings, so no two mazes share a tiling."""

    seed: int | None = None  # With None, the tiling stands for its size alone, and lays no cells.
    end_places: EndPlaces = (None, None)
    course: str = ""  # One of `FIRST_COURSES`, or nothing for a trail that fills the grid.

    pitch = PITCH
    room = PITCH[0]
    most_cells = 10_000

    @cached_property
    def layout(self) -> TrailLayout:
        return _layout(self)

    @property
    def is_ruled(self) -> bool:
        """Whether the cells lie on straight lines, which a drawing must not bend."""
        return self.course in RULED_COURSES

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.extent)

    @property
    def trimmings(self) -> Sequence[Border]:
        """The edge of the land, as a trail has no outer wall."""
        return [Border(start, end) for start, end in sides_of(self.box.corners)]

    @property
    def particulars(self) -> Sequence[object]:
        return [self.course, *self.layout.centres.values()]

    @property
    def cell_count(self) -> int:
        """The number of cells or, where none are laid, that of the rows and columns."""
        whole = super().cell_count
        is_within_limits = min(self.columns, self.rows) >= LEAST_SIDE_CELLS and whole <= self.most_cells
        return len(self.layout.centres) if self.seed is not None and is_within_limits else whole

    def addresses(self) -> list[Address]:
        return sorted(self.layout.centres)

    def around(self, row: int, column: int) -> Sequence[Address]:
        return self.layout.neighbours[row, column]

    def centre(self, row: int, column: int) -> Point:
        return self.layout.centres[row, column]

    def borders(self, row: int, column: int) -> list[Border]:
        """Return a line across the way to each neighbour. These do not enclose the cell."""
        here = self.centre(row, column)
        return [_line_across(here, self.centre(*other)) for other in self.around(row, column)]


@lru_cache(maxsize=64)
def _layout(tiling: Trail) -> TrailLayout:
    if min(tiling.columns, tiling.rows) < LEAST_SIDE_CELLS:
        raise MazeError(
            f"a trail needs {LEAST_SIDE_CELLS} cells or more each way; "
            "use a larger size, or `age: 2` for the very easiest",
            "size",
        )
    rng = Rng(derive_seed(TRAIL, tiling.seed))
    if tiling.is_ruled:
        return lay_ruled(tiling.box, tiling.end_places, rng, is_straight=tiling.course == "straight")
    return lay_honeycomb(tiling.columns, tiling.rows, tiling.end_places, rng, is_first=bool(tiling.course))


def _line_across(here: Point, there: Point) -> Border:
    middle = point_between(here, there, 0.5)
    x, y = direction(here, there)
    return Border(move_point(middle, (y, -x), PITCH[0] / 4), move_point(middle, (-y, x), PITCH[0] / 4))
