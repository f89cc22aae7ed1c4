import networkx as nx
import pytest

import mazebook
from tests.support import graph_of


def read_back(text):
    """The passages and labels that the characters show."""
    lines = text.splitlines()
    step = lines[0].index("+", 1)
    graph, labels = nx.Graph(), {}
    for row in range(len(lines) // 2):
        for column in range(len(lines[0]) // step):
            x = column * step
            labels[row, column] = lines[2 * row + 1][x + 1 : x + step].strip()
            if lines[2 * row + 1][x + step] == " ":
                graph.add_edge((row, column), (row, column + 1))
            if lines[2 * row + 2][x + 1] == " ":
                graph.add_edge((row, column), (row + 1, column))
    return graph, labels


def test_the_text_is_the_maze_with_any_labels():
    maze = mazebook.generate(size="7x5", seed=1, algorithm="wilson")
    text = mazebook.to_text(maze, label=maze.distances((2, 2)).get)
    graph, labels = read_back(text)
    assert text.startswith("+---" * 7 + "+\n")
    assert nx.utils.edges_equal(graph.edges, maze.passages)
    assert labels == {cell: str(d) for cell, d in nx.shortest_path_length(graph, (2, 2)).items()}


def test_the_solution_view_labels_the_path_alone():
    maze = mazebook.generate(size="7x5", seed=1)
    labels = read_back(mazebook.to_text(maze, "solution"))[1]
    path = nx.shortest_path(graph_of(maze), maze.start, maze.finish)
    assert {cell: label for cell, label in labels.items() if label} == {c: str(n) for n, c in enumerate(path)}


def test_cells_widen_so_that_a_long_maze_lines_up():
    text = mazebook.to_text(mazebook.generate(size="2x1500"), "distances")
    assert {len(line) for line in text.splitlines()} == {len("+----+----+")}


def test_a_shape_has_no_walls_outside_it():
    lines = mazebook.to_text(mazebook.generate(size="3x2", cells=[".#.", "###"])).splitlines()
    assert [lines[0], lines[-1]] == ["    +---+", "+---+---+---+"]


def test_other_grids_are_sent_to_other_formats():
    with pytest.raises(mazebook.MazeError, match=r"hex grid; write it as \.svg"):
        mazebook.to_text(mazebook.generate(size=3, grid="hex"))
