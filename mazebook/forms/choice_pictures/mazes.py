"""Draws the choices that change a maze, or the way in which it is drawn, each as one small maze."""

from dataclasses import replace

from mazebook.core import FIRST_COURSES, Box, level_for_age
from mazebook.draw import Clipped, Drawing, Style
from mazebook.draw.stations.layout import stations_of
from mazebook.forms.choice_pictures.tile import IS_ON, TILE_POINTS, draw_maze, sample_maze
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.presets.looks import SHAPE_FLOORS
from mazebook.presets.themes import PICTURE_PAIRS, TRAIL_PAIRS
from mazebook.spec import values
from mazebook.spec.files.project import Project

SIZE_AT_LEVEL = (3, 4, 6, 7, 9, 12, 15, 19, 24, 30)
"""A maze of each size gives a hint of its level, without the slow search for a maze of that very level."""
SIZE_OF_PUZZLE = {"sums": "3x3", "questions": "3x3", "floors": "3x6", "reveal": "16", "jump": "4"}
KEYS_OF_GRID: dict[str, dict[str, object]] = {
    "trail": {"generator": 3, "algorithm": "designed", "size": "7x8"},
    "polar": {"size": "4"},
    "triangle": {"size": "11x6"},
    "fitted": {"size": "8", "shape": "heart"},
}
FIRST_TRAIL_AT_AGE = {2: {"algorithm": "curves", "size": "5x6"}, 3: {"algorithm": "one-fork", "size": "5x7"}}
"""These are the keys of a typical trail for each age that generator 3 gives no maze of walls."""


def draw_puzzle(name: str, _: Project) -> Drawing:
    """Draw a small maze of one kind of puzzle."""
    maze = sample_maze(**PUZZLES[name].asking, size=SIZE_OF_PUZZLE.get(name, "6"))
    if maze.questions:  # Only a corner of the page is shown, so that the words can be read.
        frame, layers = draw_maze(maze, points=4 * TILE_POINTS)
        side = 0.64 * frame.width
        return Drawing(Box(frame.left, frame.top, frame.left + side, frame.top + side), layers)
    return draw_maze(maze, view="solution" if name == "reveal" else "puzzle")


def draw_algorithm(name: str, _: Project) -> Drawing:
    """Draw a maze that an algorithm has made."""
    keys = {"generator": 3, "size": "6x7"} if name in FIRST_COURSES else {"size": 10}
    return draw_maze(sample_maze(algorithm=name, **keys))


def draw_level(level: str, _: Project) -> Drawing:
    """Draw a maze whose size hints at a level."""
    return draw_maze(sample_maze(size=SIZE_AT_LEVEL[values.level(level) - 1]))


def draw_age(age: str, project: Project) -> Drawing:
    """Draw a first trail for a toddler, and a maze of the age's level for anyone older."""
    if keys := FIRST_TRAIL_AT_AGE.get(int(age)):
        return draw_maze(sample_maze(generator=3, **keys), Style(pictures=TRAIL_PAIRS[0]))
    return draw_level(str(level_for_age(int(age))), project)


def draw_grid(name: str, _: Project) -> Drawing:
    """Draw a small maze on one kind of grid."""
    return draw_maze(sample_maze(grid=name, **KEYS_OF_GRID.get(name, {})))


def draw_wall_style(name: str, _: Project) -> Drawing:
    """Draw a small maze with one style of walls."""
    return draw_maze(sample_maze(size=5), Style(wall_style=name))


def draw_route_style(name: str, _: Project) -> Drawing:
    """Draw a small solved maze with one style of route."""
    return draw_maze(sample_maze(size=4), Style(route_style=name), "solution")


def draw_shape_floor(name: str, _: Project) -> Drawing:
    """Draw a maze in the shape of a fox's head, with one kind of floor under its walls."""
    maze = sample_maze(generator=3, shape="🦊", size=11)
    return draw_maze(maze, Style(shape_floor=values.one_of(SHAPE_FLOORS)(name)))


def draw_end_labels(value: str, _: Project) -> Drawing:
    """Draw the start of a maze from close by, with its hero, and with or without its arrow and its tag."""
    maze = sample_maze(size=13, start="top", finish="bottom")
    labelled = Style(pictures=PICTURE_PAIRS[0], picture_size=1.3, end_labels=("Start", "Finish"))
    # Both values show the same square, which just holds the hero, the arrow and the tag.
    start = stations_of(maze, labelled)[0]
    assert start
    station = Box.holding(start.boxes).grown(20)
    window = station._replace(bottom=station.top + station.width)
    style = labelled if IS_ON[value] else replace(labelled, end_labels=None)
    marks = draw_maze(maze, style, points=2 * TILE_POINTS).marks
    return Drawing(window, {"start": [Clipped([window.corners], marks)]})
