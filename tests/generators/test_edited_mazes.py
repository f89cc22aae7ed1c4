"""Edits are made again on a networkx graph, which says what the edited maze must be."""

import json
import warnings

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazebook
from mazebook.core import data_of, edges
from tests.support import graph_of

MAZES = {
    "square": {"size": "6x5"},
    "hex": {"grid": "hex", "size": 5},
    "triangle": {"grid": "triangle", "size": "7x5"},
    "polar": {"grid": "polar", "size": 4},
    "octagon": {"grid": "octagon", "size": 4},
    "voronoi": {"grid": "voronoi", "size": 5},
    "fitted": {"shape": "heart", "size": 8},
    "trail": {"grid": "trail", "size": "7x8"},
    "braided": {"size": 6, "braid": 0.5},
    "woven": {"size": 7, "weave": 0.6},
    "room": {"size": 8, "finish": "room"},
    "generator 1": {"size": 6, "generator": 1},
}
ROOMS_DOORS = [(2, 3), (3, 2), (4, 5), (5, 4)]
LIMITS_OF_A_TRAIL = ("enclose no land", "second way into a clearing", "not the tip of a path")


def generated(**keys):
    """The maze and its warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        maze = mazebook.generate(**keys)
    return maze, " ".join(str(warning.message) for warning in caught)


def editable_walls(maze):
    data = data_of(maze)
    pairs = (pair for pair in edges(data.grid.neighbours) if data.tunnels.keys().isdisjoint(pair))
    return [tuple(map(data.grid.address, pair)) for pair in pairs]


def cells_for_an_end(maze):
    if maze.recipe.get("grid") == "trail":
        return maze.dead_ends
    return sorted({cell for wall in editable_walls(maze) for cell in wall})


def passages_of(graph):
    return set(map(frozenset, graph.edges))


def has_second_route(graph, start, finish):
    bridges = set(map(frozenset, nx.bridges(graph)))
    route = nx.shortest_path(graph, start, finish)
    return any(frozenset(step) not in bridges for step in nx.utils.pairwise(route))


@pytest.mark.parametrize("name", MAZES)
@settings(max_examples=40)
@given(seed=st.integers(0, 2), data=st.data())
def test_an_edited_maze_is_the_graph_with_the_same_edits(name, seed, data):
    keys = {"generator": 3, "seed": seed} | MAZES[name]
    before, _ = generated(**keys)
    walls = data.draw(st.lists(st.sampled_from(editable_walls(before)), max_size=4, unique=True))
    places = st.none() | st.sampled_from(cells_for_an_end(before))
    doors = st.none() | st.sampled_from(ROOMS_DOORS) if name == "room" else places
    ends = {"move_start": data.draw(places), "move_finish": data.draw(doors)}
    start, finish = ends["move_start"] or before.start, ends["move_finish"] or before.finish

    graph = graph_of(before)
    edits = {"open": [], "close": []} | {key: list(cell) for key, cell in ends.items() if cell}
    for one, other in walls:
        is_open = graph.has_edge(one, other)
        edits["close" if is_open else "open"].append([*one, *other])
        (graph.remove_edge if is_open else graph.add_edge)(one, other)

    is_solvable = start != finish and nx.has_path(graph, start, finish)
    try:
        after, said = generated(**keys, **edits)
    except mazebook.MazeError as error:
        reasons = [] if is_solvable else ["same cell", "no way through"]
        reasons += LIMITS_OF_A_TRAIL if name == "trail" else []
        assert any(reason in str(error) for reason in reasons)
        return

    assert is_solvable
    assert passages_of(graph_of(after)) == passages_of(graph)
    assert (after.start, after.finish) == (start, finish)
    assert nx.is_path(graph, after.solution)
    assert len(after.solution) - 1 == nx.shortest_path_length(graph, start, finish)
    assert dict(after.distances()) == nx.single_source_shortest_path_length(graph, start)

    is_changed = bool(walls) or (start, finish) != (before.start, before.finish)
    assert (after.code != before.code) == is_changed
    drawn = graph.subgraph(after.cells)  # A trail does not draw a cell that has lost its last path.
    assert ("nobody can reach" in said) == (not nx.is_connected(drawn))
    if name != "braided":
        assert ("more than one route" in said) == has_second_route(graph, start, finish)

    again, _ = generated(**json.loads(json.dumps(after.recipe)))
    assert (again.code, again.passages, again.solution) == (after.code, after.passages, after.solution)
    assert mazebook.to_svg(after, "solution") != mazebook.to_svg(after, "distances")


@pytest.mark.parametrize(
    "keys",
    [
        {"rule": "keys"},
        {"rule": "one-way"},
        {"rule": "avoid"},
        {"sums": "add"},
        {"count_by": 3},
        {"spell": "cat"},
        {"floors": 2},
        {"task": "cheapest"},
    ],
    ids=str,
)
def test_a_puzzle_that_rests_on_its_walls_refuses_an_edit(keys):
    with pytest.raises(mazebook.MazeError, match="an edit could spoil"):
        generated(generator=3, difficulty=3, move_start="left", **keys)


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({"open": [0, 0, 1, 1]}, "does not exist; pair [0, 0] with one of: [0, 1], [1, 0]"),
        ({"open": [0, 4, 0, 5]}, "no cell (0, 5)"),
        ({"open": [0, 0, 1]}, "is not a wall"),
        ({"open": [0, 0, 0, 1], "close": [0, 1, 0, 0]}, "both opened and closed"),
        ({"move_start": [9, 9]}, "no cell (9, 9)"),
    ],
    ids=str,
)
def test_a_wrong_wall_or_place_is_named(edits, words):
    with pytest.raises(mazebook.MazeError) as refusal:
        generated(size=5, **edits)
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "typed", ["[1, 1, 1, 2]", [1, 2, 1, 1], [[1, 1], [1, 2]], [[[1, 1], [1, 2]]], "(1,1) (1,2)"], ids=str
)
def test_a_wall_is_read_however_it_is_bracketed(typed):
    keys = {"generator": 3, "size": 4, "algorithm": "wilson", "seed": 2}
    is_open = graph_of(generated(**keys)[0]).has_edge((1, 1), (1, 2))
    assert not is_open
    assert graph_of(generated(**keys, open=typed)[0]).has_edge((1, 1), (1, 2))


def test_farthest_is_measured_in_the_edited_maze():
    maze, _ = generated(size=9, move_start="centre", move_finish="farthest")
    assert maze.start == (4, 4)
    assert len(maze.solution) - 1 == nx.eccentricity(graph_of(maze), maze.start)


def test_the_finish_of_a_room_stays_at_its_door():
    keys = {"generator": 3} | MAZES["room"]
    with pytest.raises(mazebook.MazeError, match="cannot open into the room"):
        generated(**keys, move_finish=[7, 7])
    assert generated(**keys, move_finish="left")[0].finish in {(3, 2), (4, 2)}
