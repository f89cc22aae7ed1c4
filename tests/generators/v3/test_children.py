"""Generator 3's mazes for children run from the top down, and leave each age its corridor on real pages."""

import json
import warnings

import networkx as nx
import pytest

import mazebook
from mazebook.pdf.documents import set_book
from mazebook.preflight.puzzle_checks import check_maze_sizes
from tests.preflight import kit

SQUARE = {"grid": "square"}


def heights_of_ends(maze):
    """Where the start and the finish lie, from 0 for the highest cell to 1 for the lowest."""
    data = json.loads(mazebook.to_json(maze))
    ys = [cell["centre"][1] for cell in data["cells"]]
    return [(ys[data[end]] - min(ys)) / (max(ys) - min(ys)) for end in ("start", "finish")]


def mazes(count, **keys):
    return [mazebook.generate(generator=3, seed=seed, **keys) for seed in range(count)]


@pytest.mark.parametrize(
    "keys",
    [
        *({"grid": grid} for grid in ("square", "hex", "triangle", "voronoi", "octagon")),
        {"rule": "avoid"},
        {"rule": "collect"},
        {"spell": "DINO"},
        {"algorithm": "wilson"},
        {"shape": "heart"},
        {"text": "HI"},
    ],
    ids=str,
)
def test_a_childs_maze_runs_from_the_top_down(keys):
    for maze in mazes(3, age=6, **keys):
        start, finish = heights_of_ends(maze)
        assert start < 0.3 and finish > 0.6
        assert mazebook.generate(**maze.recipe).code == maze.code


def test_the_ends_vary_across_the_page_and_a_round_maze_keeps_its_centre():
    found = mazes(12, age=5, **SQUARE)
    assert len({maze.start for maze in found}) > 3 and len({maze.finish[1] for maze in found}) > 3
    for maze in mazes(5, age=5, grid="polar"):
        assert maze.finish == (0, 0) and heights_of_ends(maze)[0] < 0.2


def test_a_count_with_an_end_never_runs_upward():
    assert all(
        start <= finish for start, finish in map(heights_of_ends, mazes(8, age=3, count_by=1, up_to=12))
    )


@pytest.mark.parametrize(
    "keys", [{"difficulty": 5}, {"age": 5, "start": "random"}, {"age": 5, "finish": "top"}]
)
def test_other_mazes_may_start_elsewhere(keys):
    assert any(heights_of_ends(maze)[0] > 0.5 for maze in mazes(10, **keys))


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "polar", "voronoi"])
def test_a_toddlers_maze_of_walls_is_small_and_yet_has_a_choice(grid):
    with warnings.catch_warnings(action="error"):
        found = mazes(3, age=2, grid=grid) + mazes(3, age=3, grid=grid)
    for maze in found:
        graph = nx.Graph(maze.passages)
        assert maze.level == 1 and len(graph) <= 30
        assert any(graph.degree(cell) > 2 for cell in nx.shortest_path(graph, maze.start, maze.finish))


@pytest.mark.parametrize("keys", [{"sums": "add"}, {"count_by": 1}, {"rule": "keys"}, {"floors": 2}], ids=str)
def test_other_kinds_work_for_toddlers(keys):
    with warnings.catch_warnings(action="error"):
        assert mazebook.generate(generator=3, age=2, **keys).level == 1


def test_a_size_that_is_far_too_large_for_the_age_is_kept_and_reported():
    with pytest.warns(UserWarning, match="harder than you asked for"):
        assert len(mazebook.generate(generator=3, age=3, size=20, **SQUARE).cells) == 400


def test_a_long_name_keeps_its_level_and_a_short_one_its_corridor():
    with warnings.catch_warnings(action="error"):
        long, short = (mazebook.generate(generator=3, age=8, text=name) for name in ("Olivia", "MIA"))
    assert (long.level, short.level) == (4, 3)


def test_a_trail_that_falls_short_of_its_level_does_not_outgrow_its_age(tmp_path):
    keys = "generator: 3\ntheme: kids\nscene: fairy-tale\ngrid: trail\nage: 4..8\ncount: 30\nseed: 206"
    document, _ = kit.prepared(tmp_path, keys)
    columns, rows = document.puzzles[-1].maze.recipe.size
    assert (document.puzzles[-1].level, columns * rows <= 13 * 16) == (4, True)


@pytest.mark.parametrize(("generator", "is_narrow"), [(2, True), (3, False)])
def test_each_age_has_its_corridor_on_a_real_page(generator, is_narrow, tmp_path):
    keys = "theme: kids\nscene: dinosaurs\nborder: true\npaper: a4\nanswers: none\nage: 3..8"
    groups = "mazes: [{shape: 🦕, count: 3}, {grid: octagon, age: 3}, {shape: star, age: 3, count: 2}]"
    document, context = kit.prepared(tmp_path, f"generator: {generator}\n{keys}\n{groups}")
    pages = set_book(document, context)
    check_maze_sizes(pages, pages.scales, document, context.faults)
    messages = [fault.message for fault in context.faults]
    assert any("corridors" in message for message in messages) if is_narrow else messages == []
