"""The `fitted` grid, whose cells follow the outline of a shape like a square grid that is bent to fit.

An outline goes in, and cells come out, in three stages:

1. `posts` places the points where walls will meet, along the outline and in rows inside it.
2. `faces` joins the posts into triangles, pairs those into four-sided faces, and evens them out.
   `eye_rooms` then joins those that an eye of the picture lies across.
3. `cells` keeps the faces that are roomy enough, and decides which of their sides may be doors.

It uses only arithmetic that every platform rounds alike: no `hypot`, no angles, and no `sum` of floats.
"""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil

from mazebook.core.geometry import UNIT, Box, Point, Run, Step, move_point, point_between
from mazebook.core.grids.border import Border
from mazebook.core.grids.fitted.cells import FittedLayout, lay_cells
from mazebook.core.grids.fitted.outline import (
    EYE_TAG,
    PICTURE_TAG,
    Loop,
    Outline,
    encode_outline,
    points_of,
    tag_of,
)
from mazebook.core.grids.fitted.triangles import TangledError
from mazebook.core.grids.tiling import Address, Backdrop, Size, Tiling

FITTED = "fitted"
LONGEST_OUTLINE = 12_000 * UNIT
HOLE_QUARTER_POINTS = 14


@dataclass(frozen=True)
class Fitted(Tiling):
    """Cells that fill an outline, which is scaled to fit the columns and rows. Rows differ in length."""

    outline: Outline = ()
    received_layout: bytes = field(default=b"", compare=False, repr=False)  # Pickled by another process.

    room = 80
    is_shaped = True
    most_cells = 20_000

    def __reduce__(self) -> tuple[type["Fitted"], tuple[object, ...]]:
        """Pickle the layout too, because it takes far longer to make than to read."""
        return Fitted, (self.columns, self.rows, self.outline, self.received_layout or self._pickled_layout)

    @cached_property
    def _pickled_layout(self) -> bytes:
        return pickle.dumps(self.layout)

    @classmethod
    def across(cls, columns: int, aspect: float) -> Size:
        return Size(columns, max(2, ceil(columns * aspect)))

    @cached_property
    def _scaled_lines(self) -> dict[str, list[Point]]:
        """The points of each string of the outline, scaled to fit the columns and rows."""
        box, scale = self._placing
        return {
            text: [((x - box.left) * scale, (y - box.top) * scale) for x, y in points_of(text)]
            for text in self.outline
        }

    @cached_property
    def _placing(self) -> tuple[Box, float]:
        """The box round the outline in its own numbers, and the units of the grid to one of those."""
        # The two points after a tag are corners of a box, which need not fit.
        box = Box.around(
            point for text in self.outline for point in points_of(text)[2 * bool(tag_of(text)) :]
        )
        return box, UNIT * min(self.columns / max(1, box.width), self.rows / max(1, box.height))

    def with_round_hole(self, centre: Point, radius: float) -> "Fitted":
        """Return the tiling of the same shape with a hole, which its cells follow as they do the outline."""
        box, scale = self._placing
        # These are points of a circle without any angle: a quarter of it, and then that turned three times.
        slopes = (step / HOLE_QUARTER_POINTS for step in range(HOLE_QUARTER_POINTS))
        quarter = [((1 - t * t) / (1 + t * t), -2 * t / (1 + t * t)) for t in slopes]
        circle = [*quarter, *((y, -x) for x, y in quarter)]
        circle += [(-x, -y) for x, y in circle]
        points = (move_point(centre, heading, radius) for heading in circle)
        loop = [(round(box.left + x / scale), round(box.top + y / scale)) for x, y in points]
        return Fitted(self.columns, self.rows, (*self.outline, *encode_outline([loop])))

    @cached_property
    def lines(self) -> list[list[Point]]:
        """The outline's loops, and the two ends of a word if it is one, at this size."""
        return [self._scaled_lines[text] for text in self.outline if not tag_of(text)]

    @cached_property
    def backdrop(self) -> Backdrop | None:
        tagged = [(tag_of(text), points) for text, points in self._scaled_lines.items() if tag_of(text)]
        for tag, points in tagged:
            if tag != EYE_TAG:
                return Backdrop(
                    picture=tag.removeprefix(PICTURE_TAG),
                    is_openmoji=not tag.startswith(PICTURE_TAG),
                    square=Box.around(points[:2]),
                    art=points[2:],
                    floor=[tuple(line) for line in self.lines if len(line) > 2],
                    eyes=[Box.around(corners) for other, corners in tagged if other == EYE_TAG],
                )
        return None

    @property
    def word_ends(self) -> list[Point]:
        """The points where a word begins and ends, or an empty list if the shape is no word."""
        return next((line for line in self.lines if len(line) == 2), [])

    @cached_property
    def layout(self) -> FittedLayout:
        return pickle.loads(self.received_layout) if self.received_layout else _layout(self)

    @property
    def trimmings(self) -> Sequence[Border]:
        return self.layout.trimmings

    @property
    def cell_count(self) -> int:
        return len(self.layout.cells) if self.outline else super().cell_count

    def addresses(self) -> list[Address]:
        return list(self.layout.cells)

    def around(self, row: int, column: int) -> list[Address]:
        return self.layout.cells[row, column].around

    def borders(self, row: int, column: int) -> list[Border]:
        return self.layout.cells[row, column].borders

    def centre(self, row: int, column: int) -> Point:
        return self.layout.cells[row, column].centre

    def doors(self, row: int, column: int) -> list[Address]:
        return self.layout.cells[row, column].doors

    def line_through(self, path: Sequence[Address]) -> Run:
        """Return a curve from door to door, which is pulled toward the centre of each cell."""
        doors = [self.borders(*a)[self.around(*a).index(b)].middle for a, b in pairwise(path)]
        steps: list[Step] = [self.centre(*path[0]), *doors[:1]]
        for address, (way_in, way_out) in zip(path[1:], pairwise(doors)):
            centre = self.centre(*address)
            steps.append(
                (*point_between(way_in, centre, 0.7), *point_between(way_out, centre, 0.7), *way_out)
            )
        return (*steps, self.centre(*path[-1]))


@lru_cache(maxsize=128)
def _layout(tiling: Fitted) -> FittedLayout:
    """Lay the cells in the outline. An outline that is tangled, empty or too long gets no cells."""
    loops = [Loop(line) for line in tiling.lines if len(set(line)) > 2]
    if not 0 < sum(round(loop.length) for loop in loops) <= LONGEST_OUTLINE:
        return FittedLayout({})
    try:
        backdrop = tiling.backdrop
        return lay_cells(loops, backdrop.art, backdrop.eyes) if backdrop else lay_cells(loops)
    except TangledError:
        return FittedLayout({})
