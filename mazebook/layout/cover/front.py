"""The pieces from which the designs lay out a front."""

from dataclasses import replace
from math import hypot
from typing import NamedTuple

from mazebook.core.geometry import UNIT, Box, Point, squared_distance
from mazebook.core.maze_data import MazeData
from mazebook.draw.drawing import Drawing
from mazebook.draw.style import Style, View
from mazebook.draw.views import draw
from mazebook.draw.wall_styles import walls_of
from mazebook.layout.cover.design import LEAST_TYPE, Badge, Design, Image, Text, top_of
from mazebook.layout.display import span
from mazebook.layout.text.fitting import Type, capitals

BADGE = 10.6
"""Its width in ems."""


class Words(NamedTuple):
    title: Text
    subtitle: Text
    author: Text


def words_in(
    room: Box,
    design: Design,
    subtitle_type: Type,
    subtitle_size: float,
    *,
    title_share: float = 0.27,
    beside_author: float = 0,
) -> tuple[Words, Box]:
    """The title at the top and the author at the foot, and the room that they leave between them."""
    em, keys = design.em, design.spec.keys
    top = top_of(room, title_share * room.height)
    title = design.text("title", design.title, design.display, top, 8.4, 1.4)
    below = top_of(room._replace(top=title.box.bottom + design.subtitle_gap * em), 3.6 * em)
    subtitle = design.text("subtitle", keys.subtitle, subtitle_type, below, subtitle_size, 0.7)
    foot = Box(room.left, room.bottom - 2.1 * em, room.right - beside_author, room.bottom)
    author = design.text("author", keys.author, design.strong, foot, 1.7, 0.7)
    bottom = foot.top - 1.3 * em if keys.author else room.bottom
    return Words(title, subtitle, author), Box(room.left, subtitle.box.bottom + 1.5 * em, room.right, bottom)


def band(design: Design, room: Box) -> Box:
    """From the fold to the edge of the bleed, and to its foot too if there is no author's name to stop at."""
    panel, sheet = design.measures.front, design.measures.sheet
    return Box(panel.left, room.top, sheet.right, room.bottom if design.spec.keys.author else sheet.bottom)


class Field(NamedTuple):
    """A maze that fills a box to its edges, where it is cut off."""

    box: Box
    maze: MazeData
    scale: float

    @classmethod
    def of(cls, design: Design, box: Box, cell: float) -> "Field":
        """`cell` is the width of one, in ems."""
        cell *= design.em
        across = round(box.width / cell) + 2
        maze = design.maze("front", across, box.height / cell / across)
        if maze.recipe.grid == "polar":
            diagonal = hypot(box.width, box.height)
            maze = design.maze("front", round(diagonal / cell), 1)
            return cls(box, maze, diagonal / maze.grid.box.width)
        whole = maze.grid.box
        return cls(box, maze, max(box.width / (whole.width - 2 * UNIT), box.height / whole.height))

    def lit(self, style: Style, wall: float) -> Drawing:
        """Coloured by distance from the cell in its middle."""
        root = self.maze.grid.address(self.cell_at(0.5, 0.5))
        return self.drawn(View("distances", root=root, with_ends=False), style, wall)

    def cell_at(self, across: float, down: float) -> int:
        """The nearest to these shares of the maze's width and height."""
        grid, spot = self.maze.grid, self.maze.grid.box.at(across, down)
        return min(range(len(grid)), key=lambda at: squared_distance(grid.centres[at], spot))

    def drawn(self, view: View, style: Style, wall: float) -> Drawing:
        """`wall` is the share of a corridor's width that a wall takes."""
        box, maze, scale = self
        weight = wall * walls_of(maze, style).corridor * scale
        layers = draw(maze, view, replace(style, wall_weight=weight, least_line=1), scale).layers
        frame = Box.centred(maze.grid.box.at(0.5, 0.5), box.width / scale, box.height / scale)
        return Drawing(frame, {name: layers.get(name, []) for name in ("cells", "route", "walls")})


def badge_at(centre: Point, design: Design, face: Drawing, width: float = BADGE) -> Badge | None:
    """How many mazes there are, and how hard."""
    if not design.puzzles:
        return None
    side, levels = width * design.em, span([puzzle.level for puzzle in design.puzzles])

    def line(text: str, height: float, width: float) -> tuple[str, float]:
        """Within these shares of the badge."""
        return text, design.display.line_size(text, width * side, height * side, LEAST_TYPE)

    lines = (
        line(str(len(design.puzzles)), 0.4, 0.6),
        line(capitals(design.noun), 0.15, 0.72),
        line(f"{design.spec.look.labels['levels' if '–' in levels else 'level']} {levels}", 0.085, 0.56),
    )
    address = design.page_context.place(face)
    return Badge(Image(Box.centred(centre, side, side), address), lines)
