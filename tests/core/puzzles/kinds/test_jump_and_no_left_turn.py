"""Both rules, solved from `maze.json` alone with networkx."""

import json
from itertools import islice, pairwise, permutations

import networkx as nx
import pytest

import mazebook
from mazebook.core.maze import data_of
from mazebook.core.puzzles import look_of
from mazebook.draw.maze_json import maze_json
from mazebook.draw.style import Style

RULES = ("jump", "no-left-turn")
every_rule = pytest.mark.parametrize("rule", RULES)


def printed(maze):
    return json.loads(maze_json(maze, Style()))


def made(rule, **keys):
    return data_of(mazebook.generate(rule=rule, **keys))


def jumps(data):
    """A state is a cell, in a tuple."""
    for (one, here), (other, there) in permutations(enumerate(data["cells"]), 2):
        if sorted(abs(a - b) for a, b in zip(here["at"], there["at"])) == [0, here.get("jump")]:
            yield (one,), (other,)


def drives(data):
    """A state is the cell before and the cell itself."""
    streets, at = nx.Graph(data["passages"]), [complex(*cell["at"][::-1]) for cell in data["cells"]]
    yield from (((data["start"],), (data["start"], cell)) for cell in streets[data["start"]])
    for here in streets:
        for before, after in permutations(streets[here], 2):
            if (at[after] - at[here]) / (at[here] - at[before]) in (1, 1j):  # Rows count downward.
                yield (before, here), (here, after)


def shortest(data):
    """No more than two."""
    graph = nx.DiGraph({"jump": jumps, "no-left-turn": drives}[data["rule"]](data))
    graph.add_edges_from([(state, "solved") for state in graph if state[-1] == data["finish"]])
    paths = islice(nx.all_shortest_paths(graph, (data["start"],), "solved"), 2)
    return [[state[-1] for state in path[:-1]] for path in paths]


def check(data):
    assert shortest(data) == [data["solution"]]
    plain = nx.Graph(data["passages"])
    assert nx.is_connected(plain) and len(plain) == len(data["cells"])
    assert data["solution"] not in nx.all_shortest_paths(plain, data["start"], data["finish"])


@every_rule
def test_each_maze_has_one_shortest_solution_that_needs_the_rule(rule):
    sizes, solutions = ["4x4", "4x5", "5x5", "5x4"] * 3 + ["6x6", "6x7", "7x7", "9x8"], set()
    for seed, size in enumerate(sizes):
        check(data := printed(made(rule, seed=seed, size=size)))
        solutions.add(tuple(data["solution"]))
    assert len(solutions) > 0.6 * len(sizes)


@every_rule
def test_levels_are_met_by_ever_larger_boards(rule):
    levels = (1, 2, 4, 6, 8)
    mazes = [mazebook.generate(rule=rule, difficulty=level, seed=level) for level in levels]
    assert tuple(maze.level for maze in mazes) == levels
    found = [printed(data_of(maze)) for maze in mazes]
    assert all(len(easier["cells"]) < len(harder["cells"]) for easier, harder in pairwise(found))
    assert len(found[-1]["solution"]) > 25
    check(found[-1])


@every_rule
def test_a_level_out_of_reach_is_warned_of(rule):
    with pytest.warns(UserWarning, match="size 4x4 reaches only level"):
        made(rule, size="4x4", difficulty=8)


@every_rule
def test_the_example_is_right(rule):
    example = look_of(made(rule, size="4x4")).example()
    check(data := printed(example))
    assert data["rule"] == rule and data["cells"][-1]["at"][0] in (1, 2)


def test_every_number_leads_somewhere_and_the_finish_has_none():
    data = printed(made("jump", size="7x6"))
    assert {here for (here,), _ in jumps(data)} == set(range(42)) - {data["finish"]}


def test_streets_never_widen_into_a_square():
    streets = nx.Graph(printed(made("no-left-turn", size="7x7"))["passages"])
    assert nx.girth(streets) > 4


def test_the_first_step_is_explained_only_where_the_arrow_would_mislead():
    def prompt(start):
        return look_of(made("no-left-turn", size="5x5", start=start)).prompt(lambda label: label)

    assert prompt("top") == "prompt_no_left_turn"
    assert prompt("top-left") == prompt("centre") == "prompt_no_left_turn prompt_first_step"


@every_rule
@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"grid": "hex"}, "use `grid: square`, or a rule that works there: .*keys"),
        ({"shape": "heart"}, "cannot be combined with shape.*` goes with size"),
        ({"size": "2x9"}, "no room .* use `size: [34]x"),
        ({"size": "50x50"}, "has a limit of"),
    ],
)
def test_what_cannot_work_is_refused(rule, keys, message):
    with pytest.raises(mazebook.MazeError, match=message):
        made(rule, **keys)


@every_rule
def test_distances_that_ignore_the_rule_are_refused(rule):
    maze = mazebook.generate(rule=rule, size="4x4")
    views = [{"view": view} for view in ("distances", "numbers", "longest")] + [{"path_to": (1, 1)}]
    for ask in (maze.distances, maze.longest_path, *(lambda v=v: mazebook.to_svg(maze, **v) for v in views)):
        with pytest.raises(mazebook.MazeError, match=f"says nothing with rule: {rule}"):
            ask()
