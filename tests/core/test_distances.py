import pickle

import networkx as nx
import pytest

from mazebook.core.errors import MazeError
from mazebook.core.maze import Maze
from mazebook.core.view_paths import path_asked_for
from tests.core.kit import EVERY_GROUND, carved, graph_of, toll_of

TWISTS = [{}, {"braid": 0.6}, {"weights": 0.3}, {"braid": 1, "weights": 0.3}]
KINDS = [ground | twist for ground in EVERY_GROUND for twist in TWISTS] + [{"weave": 1, "braid": 0.5}]


@pytest.mark.parametrize("keys", KINDS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_distances_paths_and_the_diameter_agree_with_networkx(keys, seed):
    data = carved(5 if keys.get("grid") == "polar" else "7x9", seed, **keys)
    maze, graph = Maze(data), graph_of(data)
    cells = maze.cells
    truth = dict(nx.all_pairs_dijkstra_path_length(graph, weight=toll_of(data)))

    def assert_shortest(addresses, first, last):
        path = list(map(cells.index, addresses))
        assert (path[0], path[-1]) == (first, last)
        assert nx.is_path(graph, path)
        assert data.cost(path) == truth[first][last]

    for root in (data.start, 17):
        distances, greatest = maze.distances(cells[root]), max(truth[root].values())
        assert dict(distances) == {cells[cell]: far for cell, far in truth[root].items()}
        assert list(distances.values()) == sorted(distances.values())
        assert distances.max == greatest
        assert distances.farthest == sorted(
            cells[cell] for cell, far in truth[root].items() if far == greatest
        )
        assert_shortest(distances.path_to(cells[30]), root, 30)
        assert distances.path_from(cells[30]) == distances.path_to(cells[30])[::-1]
    assert_shortest(maze.solution, data.start, data.finish)
    assert_shortest(maze.longest_path(), data.longest[0], data.longest[-1])
    assert data.cost(data.longest) == max(max(row.values()) for row in truth.values())
    assert len(data.fewest_steps) == len(nx.shortest_path(graph, data.start, data.finish))


def test_farthest_ends():
    both = carved(9, start="farthest", finish="farthest")
    assert len(both.solution) - 1 == nx.diameter(graph_of(both))
    one = carved(9, start="centre", finish="farthest")
    assert Maze(one).start == (4, 4)
    assert len(one.solution) - 1 == nx.eccentricity(graph_of(one), one.start)


def test_a_view_can_start_anywhere():
    data = carved(9)
    graph = graph_of(data)
    assert path_asked_for(data, "puzzle", None, None) == []
    assert path_asked_for(data, "solution", (1, 1), None) == nx.shortest_path(graph, 10, 80)
    assert path_asked_for(data, "numbers", "centre", "top-right") == nx.shortest_path(graph, 40, 8)
    assert len(path_asked_for(data, "longest", "centre", None)) - 1 == nx.eccentricity(graph, 40)


@pytest.mark.parametrize("cell", [(3, 0), (0, -1), (0.5, 0), "top"])
def test_a_missing_cell_is_named(cell):
    distances = Maze(carved(3)).distances()
    with pytest.raises(MazeError) as caught:
        distances.path_to(cell)
    assert f"there is no cell {cell}" in str(caught.value)
    assert distances.get(cell) is None


def test_one_cell_is_its_own_solution():
    maze = Maze(carved(1))
    assert maze.solution == maze.longest_path() == maze.distances().farthest == [(0, 0)]
    assert (maze.distances().max, maze.effort, maze.level) == (0, 0, 1)


def test_a_layout_travels_between_processes():
    data = carved(8, braid=0.5, weights=0.2)
    copy = pickle.loads(pickle.dumps(data))
    assert (copy, copy.solution, copy.costs) == (data, data.solution, data.costs)
