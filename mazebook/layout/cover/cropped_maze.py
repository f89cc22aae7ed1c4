"""Lays out a book's hardest maze as the pattern on its cover, cut off at the edges if it is large enough."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mazebook.core import UNIT, Box, MazeData, flood, squared_distance
from mazebook.draw import WHITE, Drawing, Fill, Style, View, draw, frame_of, gradient, walls_of
from mazebook.layout.cover.design import CoverDesign
from mazebook.layout.cover.letter_outlines import without_type
from mazebook.layout.cover.shown_puzzles import hardest_puzzle, is_rectangular
from mazebook.layout.display import puzzle_view

SAMPLE_CELLS_ACROSS = 20
LEAST_CELLS_TO_CROP = 9
"""A maze with fewer cells along a side is shown whole, as a part of it would not look like a maze."""
LEAST_CELL_PT = 5.5
"""Finer cells run together in a shop's small picture, so less of such a maze is shown."""
LEAST_LINE_PT = 0.8
SHADES = 48
BARE = View(with_ends=False)
WHOLE_MAZE_SHARE = 0.92
"""The share of its box that a maze takes if it is not cut off."""


class CroppedMaze(NamedTuple):
    """A maze in a box, at whose edges it is cut off."""

    box: Box
    maze: MazeData
    scale: float  # Points to a unit of the grid.

    @classmethod
    def filling(cls, box: Box, maze: MazeData, *, must_fill: bool) -> "CroppedMaze":
        """Lay a maze over the box. A shape is shown whole, as is a small maze unless it `must_fill`."""
        width, height = maze.grid.box.width, maze.grid.box.height
        is_large = min(width, height) >= LEAST_CELLS_TO_CROP * UNIT
        if is_rectangular(maze) and (is_large or must_fill):
            rim = UNIT if is_large else 0  # The ragged edge of hexagons and triangles is cut off too.
            scale = max(box.width / (width - rim), box.height / (height - rim))
        elif maze.recipe.grid == "polar" and is_large:
            scale = max(box.width, box.height) / width
        else:
            scale = WHOLE_MAZE_SHARE * min(box.width / width, box.height / height)
        return cls(box, maze, max(scale, LEAST_CELL_PT / UNIT))

    @property
    def frame(self) -> Box:
        """The part of the grid that lies in the box."""
        middle = self.maze.grid.box.at(0.5, 0.5)
        return Box.centred(middle, self.box.width / self.scale, self.box.height / self.scale)

    def wrong_turn(self) -> list[int]:
        """Return a long path within the box that has less than a tenth of the way through the maze."""
        solution = self.maze.solution
        inner = self.frame.grown(-UNIT / 2)
        free = {
            cell
            for cell, (x, y) in enumerate(self.maze.grid.centres)
            if inner.left < x < inner.right and inner.top < y < inner.bottom
        }.difference(solution[:: max(1, len(solution) // 10)])
        links = [[other for other in others if other in free] for others in self.maze.links]
        longest: list[int] = []
        while len(free) > len(longest):
            reached = flood(links, min(free)).order
            from_tip = flood(links, reached[-1])
            longest = max(longest, from_tip.path_to(from_tip.order[-1]), key=len)
            free = free.difference(reached)
        return longest

    def draw_walls(self, style: Style, wall_share: float, view: View = BARE) -> Drawing:
        """Draw the part that is in the box, with walls of this share of a corridor's width."""
        weight = wall_share * walls_of(self.maze, style).corridor * self.scale
        style = replace(style, wall_weight=weight, least_line=LEAST_LINE_PT)
        layers = draw(self.maze, view, style, self.scale).layers
        return Drawing(self.frame, {name: layers.get(name, []) for name in ("cells", "walls")})

    def draw_glowing(self, style: Style, wall_share: float) -> Drawing:
        """Draw the part that is in the box, with its cells in the colours of the style's palette."""
        return self.draw_walls(
            style, wall_share, replace(BARE, colour=glow_colours(self.maze, style.palette).get)
        )


def glow_colours(maze: MazeData, palette: tuple[str, ...]) -> dict[int, str]:
    """Return each cell's colour by its distance from the middle. That from the start would tell the way."""
    centres = maze.grid.centres
    middle = maze.grid.box.at(0.5, 0.5)
    root = min(range(len(centres)), key=lambda cell: squared_distance(centres[cell], middle))
    nearest_first = flood(maze.links, root).order
    # By rank, so that each colour has an equal share of the maze.
    shades = gradient(palette, SHADES - 1)
    return {cell: shades[SHADES * rank // len(nearest_first)] for rank, cell in enumerate(nearest_first)}


def draw_hardest(
    design: CoverDesign, box: Box, draw_pattern: Callable[[CroppedMaze], Drawing], *, must_fill: bool = False
) -> Drawing:
    """Draw the book's hardest puzzle in a box: as a pattern or, if it has no walls, as it is printed."""
    puzzle = hardest_puzzle(design.page_context.document)
    if not puzzle or puzzle.rules.has_walls:
        maze = puzzle.maze if puzzle else design.make_maze(SAMPLE_CELLS_ACROSS, box.height / box.width)
        return draw_pattern(CroppedMaze.filling(box, maze, must_fill=must_fill))
    style = design.style_of(puzzle)
    whole = frame_of(puzzle.maze, style)
    scale = WHOLE_MAZE_SHARE * min(box.width / whole.width, box.height / whole.height)
    frame = Box.centred(whole.at(0.5, 0.5), box.width / scale, box.height / scale)
    layers = without_type(draw(puzzle.maze, puzzle_view(puzzle), style, scale)).layers
    return Drawing(frame, {"paper": [Fill([frame.corners], WHITE)], **layers})
