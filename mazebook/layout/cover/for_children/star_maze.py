"""Draws the maze on the front of a children's cover, unsolved and in colour, at any size and tilt."""

from dataclasses import replace
from math import cos, radians, sin
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import Box, MazeData, Point
from mazebook.draw import Mark, Placed, Style, View, draw, frame_of, walls_of
from mazebook.layout.cover.cropped_maze import glow_colours
from mazebook.layout.cover.for_children.grounds import pastel
from mazebook.layout.cover.letter_outlines import without_type
from mazebook.layout.cover.shown_puzzles import is_rectangular
from mazebook.layout.display import puzzle_view

WALL_SHARE = 0.16
"""The weight of the walls as a share of a corridor, so that they show in a shop's small picture."""
MOST_WALL_PT = 10


class StarMaze(NamedTuple):
    """One of a book's mazes, with the view and the style that it has on the cover."""

    maze: MazeData
    view: View
    style: Style

    @classmethod
    def of(
        cls, maze: MazeData, puzzle: Puzzle | None, style: Style, palette: tuple[str, ...], wall_colour: str
    ) -> "StarMaze":
        """Give a maze dark walls and a bright floor, unless that has a meaning. Its hero is left out."""
        view = puzzle_view(puzzle) if puzzle else View()
        is_bare = not (maze.recipe.outline or maze.signs or maze.costs or maze.questions)
        if is_bare and style.wall_style == "line":
            view = replace(view, colour=glow_colours(maze, tuple(map(pastel, palette))).get)
        return cls(
            maze, view, replace(style, wall_colour=wall_colour, rounded=True, pictures=None, end_labels=None)
        )

    @property
    def frame(self) -> Box:
        return frame_of(self.maze, self.style)

    def scale_within(self, box: Box) -> float:
        return min(box.width / self.frame.width, box.height / self.frame.height)

    def marks(self, centre: Point, scale: float) -> list[Mark]:
        """Return the maze with the middle of its frame on a point, at `scale` points to a unit."""
        weight = min(WALL_SHARE * walls_of(self.maze, self.style).corridor * scale, MOST_WALL_PT)
        drawing = without_type(draw(self.maze, self.view, replace(self.style, wall_weight=weight), scale))
        x, y = drawing.frame.at(0.5, 0.5)
        marks = [mark for layer in drawing.layers.values() for mark in layer]
        return [Placed(marks, scale, (centre[0] - scale * x, centre[1] - scale * y))]

    def marks_covering(self, box: Box, stage: Box) -> list[Mark]:
        """Return the maze running off every side of the box or, if it has a shape, whole on the stage."""
        if not is_rectangular(self.maze) or self.maze.questions:
            return self.marks(stage.at(0.5, 0.5), self.scale_within(stage))
        cells = self.maze.grid.box
        return self.marks(box.at(0.5, 0.5), max(box.width / cells.width, box.height / cells.height))


def tilted(marks: list[Mark], centre: Point, degrees: float) -> list[Mark]:
    """Return marks turned clockwise about a point."""
    x, y = centre
    across, down = cos(radians(degrees)), sin(radians(degrees))
    return [Placed(marks, 1, (x - x * across + y * down, y - x * down - y * across), degrees)]
