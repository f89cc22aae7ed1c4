"""Gives the measures of a page of boxes to code that asks for a maze's `Walls`."""

from collections.abc import Sequence

from mazebook.core import Box, MazeData, Passage, Point, Run
from mazebook.draw.boxes.layout import EM_UNITS, LEAST_BOX_TYPE_PT, box_layout_of
from mazebook.draw.geometry.symbols import rounded_box
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.line import Walls


class BoxWalls(Walls):
    """A page of boxes, seen as a maze whose cells are the boxes. It looks the same in every wall style."""

    keeps_to_grid = False

    def __init__(self, maze: MazeData, style: Style) -> None:
        super().__init__(maze)
        self._layout = box_layout_of(maze, style)

    @property
    def corridor(self) -> float:
        """The shortest side of any box."""
        return EM_UNITS * min(*self._layout.across.sides, *self._layout.down.sides)

    @property
    def box(self) -> Box:
        return self._layout.bounds

    @property
    def centres(self) -> Sequence[Point]:
        return self._layout.centres

    def centre(self, cell: int) -> Point:
        return self._layout.centres[cell]

    def is_legible(self, scale: float, least_type: float) -> bool:
        return self._layout.largest_type * scale >= max(LEAST_BOX_TYPE_PT, least_type)

    def tabs(self) -> dict[Passage, Box]:
        return {box_exit.passage: box_exit.tab for box_exit in self._layout.exits()}

    def floor(self, cell: int) -> list[Run]:
        return [rounded_box(self._layout.boxes[cell], EM_UNITS / 2)]
