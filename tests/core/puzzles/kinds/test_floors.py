"""Mazes with floors, judged from their JSON by networkx."""

import json
from itertools import pairwise, product

import networkx as nx
import pytest

import mazebook
from tests.support import composed, faults_of, front

SIZES = {"square": "6x5", "hex": "5x4", "triangle": "9x4", "polar": "4", "octagon": "5x5", "voronoi": "5x4"}


def exported(**keys):
    return json.loads(mazebook.to_json(mazebook.generate(**keys)))


def solved(data):
    """As a reader would: by the passages on each floor, and from a letter to its twin."""
    cells, flights = data["cells"], {}
    graph = nx.Graph((a, b) for a, b in data["passages"] if cells[a]["floor"] == cells[b]["floor"])
    for number, cell in enumerate(cells):
        if "stairs" in cell:
            assert graph.degree(number) == 1, "no corridor runs through stairs"
            flights.setdefault(cell["stairs"], []).append(number)
    rows = (cells[-1]["at"][0] + 1) // cells[-1]["floor"]
    for foot, head in flights.values():
        assert cells[head]["floor"] == cells[foot]["floor"] + 1
        assert cells[head]["at"] == [cells[foot]["at"][0] + rows, cells[foot]["at"][1]]
        graph.add_edge(foot, head)
    assert sorted(map(sorted, graph.edges)) == data["passages"]
    assert len(graph) == len(cells)
    assert nx.is_tree(graph)
    return nx.shortest_path(graph, data["start"], data["finish"]), len(flights)


def check(data, floors):
    route, flights = solved(data)
    heights = [data["cells"][cell]["floor"] for cell in route]
    changes = [after - before for before, after in pairwise(heights) if after != before]
    assert route == data["solution"]
    assert (heights[0], heights[-1]) == (1, floors)
    assert -1 in changes, "it goes back down"
    assert len(changes) < flights, "some stairs lead astray"


def test_every_grid_and_height_has_one_way_that_goes_back_down():
    for seed, (grid, floors) in enumerate(product(SIZES, range(2, 7))):
        check(exported(floors=floors, grid=grid, size=SIZES[grid], seed=seed), floors)


@pytest.mark.parametrize("keys", [{"algorithm": "sidewinder"}, {"start": [2, 0]}, {"finish": "centre"}])
def test_other_keys(keys):
    check(exported(floors=2, size="7x5", **keys), 2)


def test_every_floor_has_the_shape():
    data = exported(floors=2, size=12, shape="diamond")
    places = [[(c["at"][0] % 12, c["at"][1]) for c in data["cells"] if c["floor"] == n] for n in (1, 2)]
    assert places[0] == places[1]
    assert 40 < len(places[0]) < 100


def test_a_recipe_gives_its_maze_again():
    maze = mazebook.generate(floors=2, difficulty=3)
    assert mazebook.generate(**maze.recipe).code == maze.code


def test_levels_ramp(tmp_path):
    documents, warnings = composed(
        tmp_path, {"a.md": front("title: A\nfloors: 2\ncount: 5\ndifficulty: 2..6")}
    )
    assert [puzzle.level for puzzle in documents["a"].puzzles] == [2, 3, 4, 5, 6]
    assert warnings == []


@pytest.mark.parametrize(("typed", "due"), [("2..4", [2, 2, 3, 3, 4, 4]), ("[1, 3]", [None, 3] * 3)])
def test_floors_ramp_or_cycle(tmp_path, typed, due):
    documents, _ = composed(tmp_path, {"a.md": front(f"title: A\nfloors: {typed}\ncount: 6\nsize: 5")})
    assert [puzzle.maze.recipe.floors for puzzle in documents["a"].puzzles] == due


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("size: 2", "no room for their stairs at size 2; use `size: "),
        ("size: 200", "over the limit"),
        ("braid: 0.5", "floors cannot be combined with braid"),
        ("spell: CAT", "floors cannot be combined with spell"),
        ("shape: cat\ngrid: fitted", "use `grid: square`"),
        ("finish: farthest", "name a side"),
        ("task: longest", "remove `task: longest`"),
        ("size: 5\nfinish: [0, 0]", "must be on floor 2; give a row from 5 to 9"),
    ],
)
def test_what_cannot_work_is_refused(tmp_path, keys, words):
    (fault,) = faults_of(tmp_path, {"a.md": front(f"title: A\nfloors: 2\n{keys}")})
    assert words in fault


def test_text_shows_each_floor_with_its_stairs():
    keys = {"floors": 2, "size": "6x4"}
    upper, lower = (part.splitlines() for part in mazebook.to_text(mazebook.generate(**keys)).split("\n\n"))
    assert (upper[0], lower[0]) == ("Floor 2", "Floor 1")
    for cell in (cell for cell in exported(**keys)["cells"] if "stairs" in cell):
        (row, column), is_foot = cell["at"], cell["floor"] == 1
        shown = (lower if is_foot else upper)[2 + row % 4 * 2][4 * column + 1 : 4 * column + 4]
        assert shown.strip() == cell["stairs"] + ("^" if is_foot else "v")


def test_a_shape_with_no_room_for_stairs_at_middling_sizes_takes_another():
    check(exported(generator=2, shape="🐢", floors=2, grid="triangle", start="right", finish="left"), 2)


def test_a_level_with_no_room_for_stairs_is_refused_with_a_size_that_has():
    keys = {"generator": 2, "shape": "moon", "floors": 3, "grid": "voronoi", "algorithm": "wilson"}
    keys |= {"start": "left", "finish": "bottom-right"}
    with pytest.raises(mazebook.MazeError, match="stairs at this level; use `size: 5x6`"):
        mazebook.generate(difficulty=4, **keys)
    check(exported(size="5x6", **keys), 3)
