"""Edits that a file makes to one of its mazes, by that maze's code."""

import json

import networkx as nx
import pytest

import mazebook
from tests.support import built, codes, composed, faults_of, front, graph_of, invoke, page_texts

BOOK = "generator: 3\nseed: 1\nsize: 5\ncount: 3\npaper: a6"


def book(more=""):
    return {"a.md": front(f"{BOOK}\n{more}")}


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    """The second of the book's three mazes."""
    puzzle = composed(tmp_path_factory.mktemp("plain"), book())[0]["a"].puzzles[1]
    return mazebook.generate(**puzzle.recipe)


def a_wall_across_the_route(maze):
    """A closed wall between two cells of the route, and a passage that it would bypass."""
    graph, route = graph_of(maze), maze.solution
    beside = nx.grid_2d_graph(5, 5).subgraph(route).edges
    one, other = next(pair for pair in beside if not graph.has_edge(*pair))
    bypassed = nx.shortest_path(graph, one, other)[:2]
    return [*one, *other], [*bypassed[0], *bypassed[1]]


def test_one_maze_changes_and_its_recipe_makes_it_again(tmp_path, second):
    before = codes(tmp_path, book())
    opened, closed = a_wall_across_the_route(second)
    edits = f"edits:\n  {second.code.lower()}: {{open: [{opened}], close: [{closed}], move_start: [0, 4]}}"
    mazes = built(tmp_path, book(edits), strict=True)["a"]["mazes"]
    assert [maze["code"] == code for maze, code in zip(mazes, before)] == [True, False, True]

    edited = mazebook.generate(**mazes[1]["recipe"])
    assert (edited.code, edited.start, edited.level) == (mazes[1]["code"], (0, 4), mazes[1]["level"])
    assert nx.symmetric_difference(graph_of(edited), graph_of(second)).number_of_edges() == 2
    assert edited.code in page_texts(tmp_path / "output/pdf/a.pdf")[mazes[1]["page"] - 1]
    played = json.loads((tmp_path / "output" / mazes[1]["html"]).with_name("maze.json").read_text())
    assert [tuple(played["cells"][cell]["at"]) for cell in played["solution"]] == edited.solution
    assert "3 of 3 solved" in invoke("check", tmp_path / "content", "-j1").stdout


def test_a_second_route_is_said_at_the_line_of_the_edit(tmp_path, second):
    opened, _ = a_wall_across_the_route(second)
    edits = f"edits:\n  {second.code}:\n    open: {opened}"
    [warning] = composed(tmp_path, book(edits))[1]
    assert "a.md:8: warning" in warning and "more than one route" in warning
    assert composed(tmp_path, book(f"{edits}\nas_meant: true"))[1] == []


def test_a_wall_that_leaves_no_way_through_is_refused_at_its_line(tmp_path, second):
    _, closed = a_wall_across_the_route(second)
    [fault] = faults_of(tmp_path, book(f"edits:\n  {second.code}:\n    move_start: ~\n    close: {closed}"))
    assert fault.startswith("a.md:10: closing the wall") and "no way through" in fault


def test_a_mistyped_code_gets_the_nearest(tmp_path, second):
    typed = second.code[:-1] + ("2" if second.code[-1] != "2" else "3")
    [warning] = composed(tmp_path, book(f"edits:\n  {typed}: {{move_start: left}}"))[1]
    assert "a.md:8:" in warning and f"did you mean `{second.code}`" in warning


def test_the_code_of_an_edited_maze_leads_back_to_its_edits(tmp_path, second):
    edits = f"edits:\n  {second.code}: {{move_start: right}}"
    printed = codes(tmp_path, book(edits))[1]
    [fault] = faults_of(tmp_path, book(f"{edits}\n  {printed}: {{move_finish: left}}"))
    assert f"is the code that `{second.code}` has got from its edits" in fault
    assert f"reroll `{second.code}`" in faults_of(tmp_path, book(f"{edits}\nreroll: {printed}"))[-1]


def test_edits_stay_with_their_maze_when_the_book_grows(tmp_path, second):
    edits = f"edits:\n  {second.code}: {{move_start: right}}"
    longer = {"a.md": book(edits)["a.md"].replace("count: 3", "count: 6")}
    assert set(codes(tmp_path, book(edits))) < set(codes(tmp_path, longer))


def test_moving_the_start_of_a_whole_group_moves_no_wall(tmp_path):
    plain, moved = (composed(tmp_path, book(more))[0]["a"].puzzles for more in ("", "move_start: [2, 0]"))
    for one, other in zip(plain, moved, strict=True):
        assert set(map(frozenset, one.maze.passages)) == set(map(frozenset, other.maze.passages))
    assert {mazebook.generate(**puzzle.recipe).start for puzzle in moved} == {(2, 0)}
