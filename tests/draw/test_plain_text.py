import json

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


@pytest.mark.parametrize("rule", ["avoid", "collect", "keys"])
def test_the_text_shows_the_signs_in_cells(rule):
    maze = mazebook.generate(rule=rule, size=8)
    _, labels = read_back(mazebook.to_text(maze))
    for cell in json.loads(mazebook.to_json(maze))["cells"]:
        due = "X" * ("hazard" in cell) + "*" * ("item" in cell) + cell.get("key", "").lower()
        assert labels[tuple(cell["at"])].strip("SF") == (f"[{cell['door']}]" if "door" in cell else due)


def test_the_text_shows_arrows_in_their_doorways():
    maze = mazebook.generate(rule="one-way", size=9)
    lines, data = mazebook.to_text(maze).splitlines(), json.loads(mazebook.to_json(maze))
    for ends in data["one_way"]:
        (row, column), (to_row, to_column) = (data["cells"][cell]["at"] for cell in ends)
        due = {(0, 1): ">", (0, -1): "<", (1, 0): "v", (-1, 0): "^"}[to_row - row, to_column - column]
        assert lines[row + to_row + 1][2 * (column + to_column + 1)] == due


def test_the_text_numbers_every_step_of_an_answer_that_doubles_back():
    maze = mazebook.generate(rule="collect", size=6)
    data, (_, labels) = json.loads(mazebook.to_json(maze)), read_back(mazebook.to_text(maze, "solution"))
    steps = {int(step): list(at) for at, label in labels.items() if label for step in label.split(",")}
    assert steps == {step: data["cells"][cell]["at"] for step, cell in enumerate(data["solution"])}
