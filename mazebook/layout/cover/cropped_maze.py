"""Lays out a maze as a pattern on a cover: it is larger than its box, and is cut off at the edges."""

from dataclasses import replace
from math import hypot
from typing import NamedTuple

from mazebook.core import UNIT, Box, MazeData, squared_distance
from mazebook.draw import Drawing, Style, View, draw, walls_of
from mazebook.layout.cover.design import CoverDesign


class CroppedMaze(NamedTuple):
    """A maze that fills a box to its edges, where it is cut off."""

    box: Box
    maze: MazeData
    scale: float  # Points to a unit of the grid.

    @classmethod
    def filling(cls, box: Box, design: CoverDesign, cell_ems: float) -> "CroppedMaze":
        """Make a maze of the book's kind that covers the box with cells of about this width."""
        cell = cell_ems * design.em
        across = round(box.width / cell) + 2
        maze = design.make_maze("front", across, box.height / cell / across)
        if maze.recipe.grid == "polar":  # A disc must reach the box's corners.
            diagonal = hypot(box.width, box.height)
            maze = design.make_maze("front", round(diagonal / cell), 1)
            return cls(box, maze, diagonal / maze.grid.box.width)
        return cls(
            box,
            maze,
            scale=max(box.width / (maze.grid.box.width - 2 * UNIT), box.height / maze.grid.box.height),
        )

    def cell_at(self, across: float, down: float) -> int:
        """Return the cell that is nearest to these shares of the maze's width and height."""
        point = self.maze.grid.box.at(across, down)
        return min(
            range(len(self.maze.grid)), key=lambda cell: squared_distance(self.maze.grid.centres[cell], point)
        )

    def draw_view(self, view: View, style: Style, wall_share: float) -> Drawing:
        """Draw the part of the maze that is in the box, with walls of this share of a corridor's width."""
        weight = wall_share * walls_of(self.maze, style).corridor * self.scale
        layers = draw(self.maze, view, replace(style, wall_weight=weight, least_line=1), self.scale).layers
        frame = Box.centred(
            self.maze.grid.box.at(0.5, 0.5), self.box.width / self.scale, self.box.height / self.scale
        )
        return Drawing(frame, {name: layers.get(name, []) for name in ("cells", "route", "walls")})

    def draw_distances(self, style: Style, wall_share: float) -> Drawing:
        """Draw the maze with each cell coloured by its distance from the middle one."""
        return self.draw_view(
            View("distances", root=self.maze.grid.address(self.cell_at(0.5, 0.5)), with_ends=False),
            style,
            wall_share,
        )
