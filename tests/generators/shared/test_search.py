import re
from itertools import pairwise
from statistics import median

import networkx as nx
import pytest

from mazebook.core import Recipe, Size
from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.errors import MazeError
from mazebook.core.fingerprint import code_of
from mazebook.core.measuring.difficulty import LEVELS, level_of, position_on_ramp
from mazebook.core.measuring.effort import measure_effort
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest
from mazebook.generators.shared import sizes as sizing
from mazebook.generators.v1.generate import generate_maze
from tests.core.kit import PATTERNS, carved, chosen, graph_of, toll_of

KINDS = [
    *({"grid": grid} for grid in PATTERNS),
    *({"algorithm": algorithm} for algorithm in ALGORITHMS if algorithm != "backtracker"),
    {"shape": "ring"},
    {"shape": "cross", "grid": "hex", "algorithm": "prim"},
    {"braid": 0.5},
    {"weave": 0.8},
    {"reveal": "disc"},
    {"spell": "MAZES"},
    {"task": "longest"},
]


def size_named_in(message):
    return re.search(r"use `size: (\w+)`", str(message))[1]


@pytest.mark.parametrize("keys", KINDS, ids=str)
@pytest.mark.parametrize("level", [3, 5])
def test_mazes_measure_at_their_level_and_close_together(keys, level):
    level += "reveal" in keys  # The least picture is a little harder than level 3.
    choices = [chosen(difficulty=level, seed=seed, **keys) for seed in range(3)]
    efforts = [choice.effort for choice in choices]
    assert {(level_of(choice.effort), choice.warning) for choice in choices} == {(level, None)}
    assert efforts == pytest.approx([median(efforts)] * 3, rel=0.1)
    again = generate_maze(choices[0].maze.recipe)
    assert (code_of(again), measure_effort(again)) == (code_of(choices[0].maze), efforts[0])


@pytest.mark.parametrize("keys", [*({"grid": grid} for grid in PATTERNS), {"algorithm": "prim"}], ids=str)
def test_both_ends_of_the_scale_are_reached(keys):
    assert [level_of(chosen(difficulty=level, **keys).effort) for level in (1, 10)] == [1, 10]


def test_the_cells_of_a_level_are_foreseen_for_the_limit_of_a_document():
    request = MazeRequest(Recipe(Size(1)), None, 7)
    assert GENERATORS[1].likely_cells(request) == pytest.approx(len(chosen(difficulty=7).maze.grid), rel=0.25)


def test_a_ramp_over_a_hundred_mazes_rises_steadily():
    efforts = [
        chosen(difficulty=position_on_ramp(1, 10, place, 100), seed=place).effort for place in range(100)
    ]
    assert list(map(level_of, efforts)) == sorted([*LEVELS] * 10)
    assert all(later > 0.95 * earlier for earlier, later in pairwise(efforts))
    assert all(later > earlier for earlier, later in zip(efforts, efforts[3:]))


def test_a_size_alone_keeps_its_seed():
    assert chosen("9x7", seed=12).maze == carved("9x7", 12)


def test_the_choice_does_not_depend_on_what_came_before():
    def forget():
        sizing.size_range_of.cache_clear()
        sizing.sample_efforts.cache_clear()

    orders = [(None, 4, 1), ("6x6", 9, 2), (None, 2, 3), ("6x6", 1, 4)]
    forget()
    forward = [chosen(size, level, seed=seed) for size, level, seed in orders]
    forget()
    assert [chosen(size, level, seed=seed) for size, level, seed in orders[::-1]] == forward[::-1]


def test_a_size_that_cannot_reach_the_level_names_its_range_in_one_text():
    choices = [chosen("10x10", level, seed=seed) for level in (8, 9) for seed in range(4)]
    (warning,) = {choice.warning for choice in choices}
    _, high = re.search(r"size 10x10 reaches only levels (\d) to (\d)", warning).groups()
    assert {level_of(choice.effort) for choice in choices} == {int(high)}
    assert chosen("10x10", 9, insists=False).warning is None
    assert "reaches only" in chosen("30x30", 1).warning
    assert "reaches only level 1 " in chosen("1x1", 5).warning


def test_a_shape_that_is_harder_than_asked_says_so():
    assert "this shape needs size" in chosen(difficulty=1, reveal="ring").warning


def test_an_address_need_only_fit_the_chosen_size():
    assert chosen(difficulty=8, start=(25, 25)).maze.recipe.start == (25, 25)


@pytest.mark.parametrize(
    ("size", "keys", "key"),
    [
        ("3x3", {"shape": "ring"}, "size"),
        ("3", {"shape": "islands", "grid": "polar"}, "size"),
        ("40x4", {"shape": "cross"}, "size"),
        ("9x9", {"reveal": "cross"}, "size"),
        ("4x4", {"spell": "PHOTOSYNTHESIS IN PLANTS"}, "spell"),
        ("4x4", {"spell": "PHOTOSYNTHESIS IN PLANTS", "algorithm": "prim"}, "spell"),
        ("1x2", {"count_by": 3}, "count_by"),
        ("2x2", {"task": "cheapest"}, "size"),
    ],
    ids=str,
)
def test_what_does_not_fit_names_a_size_that_works(size, keys, key):
    with pytest.raises(MazeError) as caught:
        chosen(size, **keys)
    assert caught.value.key == key
    for seed in range(5):
        chosen(size_named_in(caught.value), seed=seed, **keys)


def test_the_size_grows_until_the_message_fits():
    choice = chosen(difficulty=1, spell="A" * 80)
    assert len(choice.maze.solution) >= 82
    assert "this message needs size" in choice.warning


def test_counting_back_stays_above_zero_or_names_a_size_that_would():
    def lowest(choice):
        return min(map(int, choice.maze.labels.values()))

    keys = {"count_by": -2, "count_from": 30}
    too_large = chosen("10x10", **keys)
    assert lowest(too_large) < 0
    for seed in range(5):
        given, open_ended = (size_named_in(too_large.warning), None), (None, 5)
        for choice in (chosen(*asked, seed=seed, insists=False, **keys) for asked in (given, open_ended)):
            assert (lowest(choice) >= 0, choice.warning) == (True, None)


@pytest.mark.parametrize("asked", [("8x8", None), (None, 2), (None, 4)])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_cheapest_route_is_not_a_shortest_one(asked, grid):
    for seed in range(2):
        maze = chosen(*asked, task="cheapest", grid=grid, seed=seed).maze
        ends = graph_of(maze), maze.start, maze.finish
        cheapest = nx.dijkstra_path_length(*ends, weight=toll_of(maze))
        assert maze.cost(maze.solution) == cheapest < min(map(maze.cost, nx.all_shortest_paths(*ends)))
        assert len(maze.solution) > len(maze.fewest_steps)
        assert generate_maze(maze.recipe).solution == maze.solution


def test_the_longest_task_puts_the_ends_on_the_longest_path():
    maze = chosen(8, task="longest").maze
    assert len(maze.solution) - 1 == nx.diameter(graph_of(maze))
    assert chosen(8, task="longest", start="top-left").maze.start == 0


@pytest.mark.parametrize("grid", PATTERNS)
def test_cells_to_write_in_stay_large(grid):
    for level in (2, 9):
        cells = chosen(difficulty=level, task="distances", grid=grid).maze.grid
        assert cells.box.width / cells.tiling.room < 14
        assert cells.box.height / cells.tiling.room < 11.5
    assert len(chosen(difficulty=5, count_by=3, grid=grid, insists=False).maze.grid) <= 120


@pytest.mark.parametrize(
    ("size", "keys", "key", "words"),
    [
        ("1001x1000", {}, "size", "limit of 1,000,000 cells"),
        ("999999", {"grid": "polar", "shape": "disc"}, "size", "limit of 1,000,000 cells"),
        ("900x900", {"reveal": "disc"}, "size", "limit of 40,000 cells"),
        (9, {"grid": "hex", "algorithm": "eller"}, "algorithm", "use one of: backtracker, wilson"),
        (9, {"shape": "disc", "algorithm": "division"}, "algorithm", "cannot work in a shape"),
        (9, {"grid": "hex", "weave": 1}, "weave", "square grids only"),
        (9, {"spell": "A", "braid": 1}, "spell", "cannot be combined with braid"),
        (9, {"spell": "A", "task": "cheapest"}, "spell", "`task: cheapest`"),
        (9, {"task": "cheapest", "weights": 1}, "size", "change `braid` or `weights`"),
        (9, {"spell": "?!"}, "spell", "nothing to spell"),
        (9, {"count_from": 3}, "count_from", "add `count_by: 1`"),
        (9, {"start": (9, 0)}, "start", "there is no cell (9, 0)"),
        (9, {"start": (1, 1), "finish": (1, 1)}, "finish", "the same cell"),
        (3, {"cells": ("#.#",)}, "cells", "not all in one piece"),
        ("1x5", {"grid": "triangle"}, "size", "make it wider"),
        (20, {"reveal": "disc", "finish": "centre"}, "reveal", "outside the picture"),
    ],
    ids=str,
)
def test_a_refusal_says_what_is_wrong_and_how_to_mend_it(size, keys, key, words):
    with pytest.raises(MazeError, match=re.escape(words)) as caught:
        chosen(size, **keys)
    assert caught.value.key == key
    assert "; " in str(caught.value)
