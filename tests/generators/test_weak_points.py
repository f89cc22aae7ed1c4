from itertools import islice

import networkx as nx
import pytest

import mazebook
from tests.core.kit import graph_of, toll_of
from tests.support import composed, front


def test_a_maze_of_one_cell_gets_a_warning(tmp_path):
    (warning,) = composed(tmp_path, {"a.md": front("grid: polar\nsize: 3x3")})[1]
    assert "a.md:3: warning: size 1 gives a maze of one cell" in warning


def test_ends_side_by_side_get_a_real_route_or_a_warning(tmp_path):
    keys = "mazes: [{start: [0, 0], finish: [0, 1], size: 30x40, algorithm: binary-tree}]"
    assert "the route has only 2 of the maze's 1,200 cells" in composed(tmp_path, {"a.md": front(keys)})[1][0]
    assert mazebook.generate(generator=2, start=[0, 0], finish=[1, 1]).level == 5


def test_generator_1_says_when_several_routes_are_the_cheapest(tmp_path):
    verdicts = set()
    for seed in range(12):
        documents, warnings = composed(tmp_path, {"a.md": front(f"task: cheapest\nsize: 8x9\nseed: {seed}")})
        maze = documents["a"].puzzles[0].maze
        routes = nx.all_shortest_paths(graph_of(maze), maze.start, maze.finish, toll_of(maze))
        verdicts.add((len([*islice(routes, 2)]), len(warnings)))
    assert verdicts == {(1, 0), (2, 1)}


def test_a_message_past_the_limit_is_refused_before_any_search():
    with pytest.raises(mazebook.MazeError, match="20,000 letters are over the limit"):
        mazebook.generate(spell="ab" * 10_000)
