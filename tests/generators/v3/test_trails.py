"""Trails are checked as graphs by networkx, from what the public API tells of them."""

import networkx as nx
import pytest

import mazebook
from mazebook.core import MazeError
from tests.generators import yardstick
from tests.preflight import kit


def trail(**keys):
    return mazebook.generate(**{"generator": 3, "grid": "trail", **keys})


def graph_of(maze):
    graph = nx.Graph(maze.passages)
    assert set(graph) == set(maze.cells)
    return graph


def forks(maze):
    return sum(degree - 2 for _, degree in graph_of(maze).degree if degree > 2)


@pytest.mark.parametrize("level", range(1, 9))
def test_a_trail_is_a_tree_of_its_level_with_no_stub_and_its_recipe_gives_it_again(level):
    for seed in range(4 if level < 6 else 1):
        maze = trail(difficulty=level, seed=seed)
        graph = graph_of(maze)
        assert nx.is_tree(graph) and maze.level == level
        assert maze.solution == nx.shortest_path(graph, maze.start, maze.finish)
        assert graph.degree[maze.start] == graph.degree[maze.finish] == 1
        tips = {cell for cell, degree in graph.degree if degree == 1} - {maze.start, maze.finish}
        assert len(tips) >= 3 and all(graph.degree[next(iter(graph[tip]))] == 2 for tip in tips)
        assert maze.start[0] < maze.finish[0]
        assert level <= 2 or not yardstick.shortfalls(yardstick.measured(maze))
        again = mazebook.generate(**maze.recipe)
        assert (again.code, again.passages) == (maze.code, maze.passages)


def test_the_youngest_go_from_a_straight_path_to_two_forks_with_no_grid_named(tmp_path):
    document, _ = kit.prepared(tmp_path, "generator: 3\nage: 2..3\ncount: 5")
    mazes = [mazebook.generate(**puzzle.recipe) for puzzle in document.puzzles]
    assert [maze.recipe["algorithm"] for maze in mazes] == [
        "straight",
        "curves",
        "zigzag",
        "one-fork",
        "two-forks",
    ]
    assert [forks(maze) for maze in mazes] == [0, 0, 0, 1, 2]
    assert {maze.level for maze in mazes} == {1}


@pytest.mark.parametrize("course", ["straight", "curves", "zigzag", "one-fork", "two-forks"])
def test_first_mazes_of_one_course_have_codes_of_their_own(course):
    mazes = [mazebook.generate(algorithm=course, seed=seed) for seed in range(8)]
    assert len({maze.code for maze in mazes}) == 8
    assert {forks(maze) for maze in mazes} == {{"one-fork": 1, "two-forks": 2}.get(course, 0)}


def test_the_ends_lie_where_they_are_asked_to():
    maze = trail(age=6, start="bottom-right", finish="centre")
    rows, columns = (1 + max(part) for part in zip(*maze.cells))
    assert maze.start[0] > 0.7 * rows and maze.start[1] > 0.7 * columns
    assert abs(maze.finish[0] - rows / 2) < 2 and abs(maze.finish[1] - columns / 2) < 2


def test_loops_enclose_land():
    graph = graph_of(trail(size="12x14", braid=1))
    assert nx.cycle_basis(graph) and not any(nx.triangles(graph).values())


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"size": 3}, "5 cells or more"),
        ({"size": 200}, "over the limit"),
        ({"shape": "heart"}, "takes no shape"),
        ({"start": [0, 0]}, "name a place"),
        ({"finish": "farthest"}, "name a place"),
        ({"start": "top", "finish": "top"}, "same place"),
        ({"count_by": 2}, "cannot work on the trail grid"),
        ({"floors": 2}, "cannot work on the trail grid"),
        ({"task": "longest"}, "`task: longest` cannot work on the trail grid"),
        ({"weave": 0.5}, "square grids only"),
        ({"grid": "hex", "algorithm": "zigzag"}, "use `grid: trail`"),
        ({"generator": 2}, "generator: 3"),
    ],
)
def test_what_a_trail_cannot_do_is_refused_with_a_remedy(keys, words):
    with pytest.raises((MazeError, mazebook.ContentError), match=words):
        trail(**keys)


def test_a_group_with_a_shape_leaves_the_trails_of_its_book(tmp_path):
    keys = "generator: 3\ngrid: trail\nage: 6\nmazes:\n  - count: 1\n  - shape: heart\n  - sums: add"
    document, _ = kit.prepared(tmp_path, keys)
    assert [puzzle.maze.recipe.grid for puzzle in document.puzzles] == ["trail", "fitted", "square"]
