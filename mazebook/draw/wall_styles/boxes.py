"""A page of boxes has no walls, and so looks the same in every style."""

from collections.abc import Sequence

from mazebook.core.geometry import Box, Point, Run
from mazebook.core.graph import Passage
from mazebook.core.maze_data import MazeData
from mazebook.draw.boxes.plan import EM, LEAST_TYPE, plan_of
from mazebook.draw.style import Style
from mazebook.draw.symbols import rounded_box
from mazebook.draw.wall_styles.line import Walls


class BoxWalls(Walls):
    def __init__(self, maze: MazeData, style: Style) -> None:
        super().__init__(maze)
        self.plan = plan_of(maze, style)

    @property
    def corridor(self) -> float:
        return EM * min(*self.plan.across.sides, *self.plan.down.sides)

    @property
    def box(self) -> Box:
        return self.plan.box

    @property
    def centres(self) -> Sequence[Point]:
        return self.plan.centres

    def is_legible(self, scale: float, least_type: float) -> bool:
        return self.plan.largest_type * scale >= max(LEAST_TYPE, least_type)

    def centre(self, cell: int) -> Point:
        return self.plan.centres[cell]

    def tabs(self) -> dict[Passage, Box]:
        return {(way.origin, way.to): way.tab for way in self.plan.ways()}

    def floor(self, cell: int) -> list[Run]:
        return [rounded_box(self.plan.boxes[cell], EM / 2)]
