"""Signs leave no doubt of where to start, or of what is shut."""

import pytest

import mazebook
from mazebook.core.geometry import point_between
from mazebook.core.maze import data_of
from mazebook.draw.frame import frame_of
from mazebook.draw.maze_drawing import draw
from mazebook.draw.painters.svg import paint_svg, to_svg_point
from mazebook.draw.style import Style, View
from tests.support import svg_image


def greys(maze, style, points):
    image = svg_image(paint_svg(draw(maze, View(), style)), 1).convert("L")
    return [image.getpixel(tuple(map(round, to_svg_point(at, frame_of(maze, style))))) for at in points]


@pytest.mark.parametrize(("rule", "sign"), [("keys", "door"), ("avoid", "hazard")])
def test_there_is_no_white_way_past_a_door_or_a_hazard(rule, sign):
    maze = data_of(mazebook.generate(rule=rule, size=5, grid="hex"))
    grid = maze.grid
    corners = [
        point_between(grid.centre(cell), side.start, 0.85)
        for cell in maze.signs[sign]
        for _, side in grid.sides(cell)
    ]
    assert max(greys(maze, Style(is_black=True), corners)) < 200


@pytest.mark.parametrize(("keys", "grey"), [({"rule": "one-way"}, 0), ({"floors": 2}, 0), ({}, 255)], ids=str)
def test_a_puzzle_keeps_its_dot_and_its_star_beside_pictures(keys, grey):
    maze, style = data_of(mazebook.generate(size=5, **keys)), Style(is_black=True, pictures=("🐭", "🧀"))
    assert greys(maze, style, map(maze.grid.centre, (maze.start, maze.finish))) == [grey, grey]
