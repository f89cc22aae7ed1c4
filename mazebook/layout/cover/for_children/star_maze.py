"""Draws the maze on the front of a children's cover, unsolved and in colour, at any size and tilt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import cos, radians, sin
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import UNIT, Box, MazeData, Point, Run, look_of
from mazebook.draw import WHITE, Drawing, Fill, Mark, Placed, Stamp, Style, View, draw, frame_of, walls_of
from mazebook.layout.cover.cropped_maze import glow_colours
from mazebook.layout.cover.for_children.grounds import pastel
from mazebook.layout.cover.letter_outlines import without_type
from mazebook.layout.cover.shown_puzzles import is_rectangular
from mazebook.layout.display import puzzle_view

WALL_SHARE = 0.16
"""The weight of the walls as a share of a corridor, so that they show in a shop's small picture."""
MOST_WALL_PT = 10
LEAST_CELLS_TO_COVER = 11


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
        is_bare = not (maze.recipe.outline or maze.costs or maze.questions or look_of(maze).barring_sign)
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

    def cut_out(self, box: Box, rim: float) -> list[Mark]:
        """Return the maze as large as the box allows, like a sticker: with a white rim and a dark shadow."""
        scale = self.scale_within(box.grown(-rim))
        drawing = self._draw(scale)
        areas = [[drawing.frame.corners]] if self.maze.questions else list(self._areas(drawing))
        width = 2 * rim / scale
        paper = [Fill(runs, WHITE, width) for runs in areas]
        shadow = Placed(
            [Fill(runs, self.style.wall_colour, 1.3 * width) for runs in areas], 1, (0, 0.2 * width)
        )
        return _centred(drawing, [shadow, *paper], box.at(0.5, 0.5), scale)

    def covering(self, box: Box) -> list[Mark]:
        """Return the maze running off every side of the box."""
        cells = self.maze.grid.box.grown(-UNIT / 2)
        scale = max(box.width / cells.width, box.height / cells.height)
        return _centred(self._draw(scale), [Fill([self.frame.corners], WHITE)], box.at(0.5, 0.5), scale)

    @property
    def can_cover(self) -> bool:
        """Whether a part of the maze still looks like a maze."""
        cells = self.maze.grid.box
        is_fine = min(cells.width, cells.height) >= LEAST_CELLS_TO_COVER * UNIT
        return is_fine and is_rectangular(self.maze) and not self.maze.questions

    def _draw(self, scale: float) -> Drawing:
        weight = min(WALL_SHARE * walls_of(self.maze, self.style).corridor * scale, MOST_WALL_PT)
        return without_type(draw(self.maze, self.view, replace(self.style, wall_weight=weight), scale))

    def _areas(self, drawing: Drawing) -> Iterator[Sequence[Run]]:
        """Yield the runs of each area that the drawing covers: cells, land, pictures and arrows."""
        yield self.maze.grid.outlines
        for mark in (*drawing.layers["land"], *drawing.layers["ends"]):
            for part in mark.placed_marks() if isinstance(mark, Stamp) else [mark]:
                if isinstance(part, Fill):
                    yield part.runs


def _centred(drawing: Drawing, below: list[Mark], centre: Point, scale: float) -> list[Mark]:
    """Return a drawing over some marks, with the middle of its frame on a point."""
    x, y = drawing.frame.at(0.5, 0.5)
    marks = [*below, *(mark for layer in drawing.layers.values() for mark in layer)]
    return [Placed(marks, scale, (centre[0] - scale * x, centre[1] - scale * y))]


def tilted(marks: list[Mark], centre: Point, degrees: float) -> list[Mark]:
    """Return marks turned clockwise about a point."""
    x, y = centre
    across, down = cos(radians(degrees)), sin(radians(degrees))
    return [Placed(marks, 1, (x - x * across + y * down, y - x * down - y * across), degrees)]
