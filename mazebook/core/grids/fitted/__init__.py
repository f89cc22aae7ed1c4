"""Cells that follow an outline: a square grid, bent to fit. `posts`, `faces` and `cells` are its stages.

It uses only arithmetic that every platform rounds alike: no `hypot`, no angles, and no `sum` of floats.
"""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil

from mazebook.core.geometry import UNIT, Border, Box, Point, Run, Step, between
from mazebook.core.grids.fitted.cells import Layout, lay_cells
from mazebook.core.grids.fitted.outline import Loop, Outline, emoji_of, points_of
from mazebook.core.grids.fitted.triangles import TangledError
from mazebook.core.grids.tiling import Address, Backdrop, Size, Tiling

FITTED = "fitted"
LONGEST_OUTLINE = 12_000 * UNIT


@dataclass(frozen=True)
class Fitted(Tiling):
    """The outline is made as large as fits in so many columns and rows. Rows differ in length."""

    outline: Outline = ()
    laid: bytes = field(default=b"", compare=False, repr=False)  # Its layout, if another process made that.

    room = 80
    most_cells = 20_000

    def __reduce__(self) -> tuple[type["Fitted"], tuple[object, ...]]:
        """Travel with the layout, which takes far longer to make than to read."""
        return Fitted, (self.columns, self.rows, self.outline, self.laid or self._pickled_layout)

    @cached_property
    def _pickled_layout(self) -> bytes:
        return pickle.dumps(self.layout)

    @classmethod
    def across(cls, columns: int, aspect: float) -> Size:
        return Size(columns, max(2, ceil(columns * aspect)))

    @cached_property
    def _at_size(self) -> dict[str, list[Point]]:
        lines = {text: points_of(text) for text in self.outline}
        box = Box.around(point for text, line in lines.items() for point in line[2 * bool(emoji_of(text)) :])
        scale = UNIT * min(self.columns / max(1, box.width), self.rows / max(1, box.height))
        return {
            text: [((x - box.left) * scale, (y - box.top) * scale) for x, y in line]
            for text, line in lines.items()
        }

    @cached_property
    def lines(self) -> list[list[Point]]:
        """Those of the outline, at this size."""
        return [self._at_size[text] for text in self.outline if not emoji_of(text)]

    @cached_property
    def backdrop(self) -> Backdrop | None:
        if not (text := next(filter(emoji_of, self.outline), None)):
            return None
        points = self._at_size[text]
        return Backdrop(emoji_of(text), Box.around(points[:2]), points[2:], list(map(tuple, self.lines)))

    @property
    def word_ends(self) -> list[Point]:
        return next((line for line in self.lines if len(line) == 2), [])

    @cached_property
    def layout(self) -> Layout:
        return pickle.loads(self.laid) if self.laid else _layout(self)

    @property
    def is_shaped(self) -> bool:
        return True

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

    def corners(self, row: int, column: int) -> list[Point]:
        return [border.start for border in self.borders(row, column)]

    def centre(self, row: int, column: int) -> Point:
        return self.layout.cells[row, column].centre

    def doors(self, row: int, column: int) -> list[Address]:
        return self.layout.cells[row, column].doors

    def line_through(self, path: Sequence[Address]) -> Run:
        """A curve from door to door, drawn toward the centre of each cell."""
        doors = [self.borders(*a)[self.around(*a).index(b)].middle for a, b in pairwise(path)]
        steps: list[Step] = [self.centre(*path[0]), *doors[:1]]
        for address, (way_in, way_out) in zip(path[1:], pairwise(doors)):
            centre = self.centre(*address)
            steps.append((*between(way_in, centre, 0.7), *between(way_out, centre, 0.7), *way_out))
        return (*steps, self.centre(*path[-1]))


@lru_cache(maxsize=128)
def _layout(tiling: Fitted) -> Layout:
    loops = [Loop(line) for line in tiling.lines if len(set(line)) > 2]
    if not 0 < sum(round(loop.length) for loop in loops) <= LONGEST_OUTLINE:
        return Layout({})
    try:
        return lay_cells(loops, tiling.backdrop.art if tiling.backdrop else ())
    except TangledError:
        return Layout({})
