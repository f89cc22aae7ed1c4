"""`finish: room` leaves an open room in the middle, with one door."""

import networkx as nx
import pytest
from shapely import LineString, Point
from shapely.ops import polygonize

import mazebook
from mazebook.core import data_of
from tests.support import faults_of, front, graph_of

GRIDS = [
    *({"grid": grid} for grid in ("square", "hex", "triangle", "polar", "octagon", "voronoi")),
    {"shape": "heart"},
]


@pytest.mark.parametrize("keys", GRIDS, ids=str)
@pytest.mark.parametrize("level", [2, 5])
def test_the_one_route_ends_at_the_door_of_an_empty_room(keys, level):
    maze = mazebook.generate(generator=3, finish="room", difficulty=level, **keys)
    assert nx.is_tree(graph_of(maze))
    assert mazebook.generate(**maze.recipe).code == maze.code

    data = data_of(maze)
    [floor] = polygonize([LineString(wall[:2]) for wall in data.room.walls])
    assert not any(floor.contains(Point(data.grid.centre(cell))) for cell in range(len(data.grid)))
    assert floor.contains(Point(data.room.centre))
    assert data.finish in data.room.doors


def test_a_maze_that_is_too_small_for_a_room_says_so(tmp_path):
    [fault] = faults_of(tmp_path, {"a.md": front("generator: 3\nsize: 3\nfinish: room")})
    assert fault.startswith("a.md:3: there is no space for a room at size 3; use")


def test_an_older_generator_names_the_one_that_has_rooms(tmp_path):
    [fault] = faults_of(tmp_path, {"a.md": front("generator: 2\nfinish: room")})
    assert "generator: 3" in fault
