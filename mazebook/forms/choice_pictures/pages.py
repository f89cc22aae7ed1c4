"""Draws the choices that change a page, each as an upright sheet of paper with tiny mazes on it."""

from mazebook.core import Box
from mazebook.draw import BLACK, WHITE, Drawing, Fill, Mark, Placed, Stroke, Style, View, draw, rounded_box
from mazebook.forms.choice_pictures.tile import IS_ON, placed_in, sample_maze
from mazebook.layout.decoration.page_drawings import draw_border
from mazebook.layout.page_measures import COLUMNS_AND_ROWS
from mazebook.spec.files.project import Project

PAGE = Box(0, 0, 850, 1100)
"""The sheet is Letter paper, in hundredths of an inch."""
EDGE_COLOUR = "#a89f90"
MARGIN = 75
GAP = 80
WALL_WIDTH = 13
"""Walls are far heavier than on a real page, so that they still show in the smallest tile."""
FLOOR_COLOUR = "#f3e6c8"
"""Each maze has a tinted floor, so that the mazes can be counted where their walls blur."""
ROUTE_WIDTH = 28
ROUTE_COLOUR = "#e0401f"
SIZE_AT_COUNT = {1: "7x9", 2: "8x5", 4: "4x6", 6: "5x4", 9: "3x4"}
"""The mazes of each page nearly fill their slots, with cells that are large enough to be seen."""
BORDER_ZOOM = 4.2
"""The border is drawn for a page this many times as small, so that its stars can be made out."""
BORDER_BAND = 110
BORDER_ACCENT = "#0b6fb8"


def draw_puzzle_page(count: str, _: Project) -> Drawing:
    """Draw a page with this many mazes."""
    return _draw_page(_maze_marks(int(count), PAGE.grown(-MARGIN)))


def draw_answer_page(count: str, _: Project) -> Drawing:
    """Draw a page with this many solved mazes."""
    return _draw_page(_maze_marks(int(count), PAGE.grown(-MARGIN), is_solved=True))


def draw_page_border(value: str, _: Project) -> Drawing:
    """Draw a page with one maze, and with or without the border of stars round it."""
    maze = _maze_marks(1, PAGE.grown(-BORDER_BAND - 70))
    if not IS_ON[value]:
        return _draw_page(maze)
    outer = Box(*(side / BORDER_ZOOM for side in PAGE))
    border = draw_border(outer, outer.grown(-BORDER_BAND / BORDER_ZOOM), Style(BORDER_ACCENT), bleeds=True)
    return _draw_page([Placed(border.marks, BORDER_ZOOM, (0, 0)), *maze])


def _draw_page(marks: list[Mark]) -> Drawing:
    """Draw the marks on a sheet, whose edge sets it off from the white of the tile."""
    edge = Stroke([rounded_box(PAGE, 14)], EDGE_COLOUR, 16)
    return Drawing(PAGE.grown(20), {"page": [Fill([PAGE.corners], WHITE), *marks, edge]})


def _maze_marks(count: int, room: Box, *, is_solved: bool = False) -> list[Mark]:
    """Return so many different mazes, in the columns and rows that a real upright page has."""
    columns, rows = COLUMNS_AND_ROWS[count]
    across = (room.width + GAP) / columns
    down = (room.height + GAP) / rows
    marks = []
    for number in range(count):
        row, column = divmod(number, columns)
        left, top = room.left + column * across, room.top + row * down
        slot = Box(left, top, left + across - GAP, top + down - GAP)
        marks.append(_tiny_maze(slot, SIZE_AT_COUNT[count], number, is_solved=is_solved))
    return marks


def _tiny_maze(slot: Box, size: str, seed: int, *, is_solved: bool) -> Mark:
    """Return a maze that fills the slot. It has no arrows at its ends, as they would be mere specks."""
    maze = sample_maze(size=size, seed=seed, start="top", finish="bottom")
    box = maze.grid.box
    scale = min(slot.width / box.width, slot.height / box.height)
    layers = draw(maze, View("solution"), Style(), scale).layers
    walls = _redrawn(layers["walls"], BLACK, WALL_WIDTH / scale)
    route = _redrawn(layers["route"], ROUTE_COLOUR, ROUTE_WIDTH / scale) if is_solved else []
    return placed_in(slot, [Fill([box.corners], FLOOR_COLOUR), *route, *walls], box)


def _redrawn(marks: list[Mark], colour: str, width: float) -> list[Mark]:
    """Return the lines among the marks, in another colour and width."""
    return [mark._replace(colour=colour, width=width) for mark in marks if isinstance(mark, Stroke)]
