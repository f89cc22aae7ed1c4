"""`avoid`, `collect`, `keys` and `one-way`, solved with networkx from `maze.json` alone."""

import json
from collections import Counter
from itertools import islice, pairwise

import networkx as nx
import pytest

import mazebook
from mazebook.core.maze import data_of
from mazebook.core.puzzles import look_of, rules_of
from mazebook.draw.maze_json import maze_json
from mazebook.draw.style import Style

RULES = ("avoid", "collect", "keys", "one-way")
GRIDS = ("square", "hex", "triangle", "polar", "octagon", "voronoi")
SOLVED = "solved"


def made(**keys):
    return json.loads(mazebook.to_json(mazebook.generate(**keys)))


def marked(data, sign):
    return {number: cell[sign] for number, cell in enumerate(data["cells"]) if sign in cell}


def states_of(data):
    """All four rules at once. A state is a cell and the cells whose keys or items were picked up."""
    ways = nx.Graph(data["passages"]).to_directed()
    ways.remove_edges_from((to, origin) for origin, to in data.get("one_way", ()))
    ways.remove_nodes_from(marked(data, "hazard"))
    keys, doors, items = (marked(data, sign) for sign in ("key", "door", "item"))
    graph, waiting = nx.DiGraph(), [(data["start"], ())]
    for state in waiting:
        here, bag = state
        if here == data["finish"] and set(items) <= set(bag):
            graph.add_edge(state, SOLVED)
            continue
        for cell in ways[here]:
            if cell not in doors or doors[cell] in map(keys.get, bag):
                after = cell, tuple(sorted({*bag, cell})) if cell in keys or cell in items else bag
                waiting += [after] * (after not in graph)
                graph.add_edge(state, after)
    return graph


def assert_is_fair(data):
    graph = states_of(data)
    walks = islice(nx.all_shortest_paths(graph, (data["start"], ()), SOLVED), 2)
    assert [[cell for cell, _ in walk[:-1]] for walk in walks] == [data["solution"]]
    lawless = nx.shortest_path(nx.Graph(data["passages"]), data["start"], data["finish"])
    assert len(lawless) < len(data["solution"])
    assert len(nx.ancestors(graph, SOLVED)) == len(graph) - 1, "the solver can be trapped"
    assert max(Counter(map(frozenset, pairwise(data["solution"]))).values()) <= 3


@pytest.mark.parametrize("rule", RULES)
def test_each_maze_has_one_shortest_solution_and_needs_its_rule(rule):
    for seed in (*range(30), 62, 82):  # Each grid at each size, and two whose first `avoid` maze is unfair.
        grid = GRIDS[seed % len(GRIDS)]
        size = 4 + seed % 5 // 2 if grid == "polar" else 6 + seed % 5
        data = made(rule=rule, seed=seed, grid=grid, size=size)
        assert data["rule"] == rule
        assert_is_fair(data)


@pytest.mark.parametrize("rule", RULES)
def test_a_level_is_met(rule):
    for level in (1, 2, 3, 5):
        maze = mazebook.generate(rule=rule, difficulty=level, seed=level)
        assert maze.level == level
        assert_is_fair(json.loads(mazebook.to_json(maze)))


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("keys", [{"shape": "heart"}, {"algorithm": "wilson"}, {"finish": "farthest"}])
def test_it_goes_with_other_keys(rule, keys):
    assert_is_fair(made(rule=rule, size=11, **keys))


@pytest.mark.parametrize("rule", RULES)
def test_the_example_keeps_the_rule(rule):
    example = look_of(data_of(mazebook.generate(rule=rule, size=6))).example()
    assert rules_of(example).is_fair
    assert_is_fair(json.loads(maze_json(example, Style())))


def test_hard_keys_come_in_no_alphabetical_order_and_some_are_decoys():
    mazes = [made(rule="keys", size=14, seed=seed) for seed in range(6)]
    fetched = [[keys[c] for c in data["solution"] if c in (keys := marked(data, "key"))] for data in mazes]
    assert sum(letters != sorted(letters) for letters in fetched) >= 4
    for data, letters in zip(mazes, fetched):
        assert sorted(marked(data, "key").values()) == sorted(marked(data, "door").values())
        assert 3 <= len(letters) < len(marked(data, "key"))


def test_an_answer_lists_the_keys_in_the_order_of_fetching():
    maze = mazebook.generate(rule="keys", size=9, seed=2)
    data = json.loads(mazebook.to_json(maze))
    fetched = [keys[cell] for cell in data["solution"] if cell in (keys := marked(data, "key"))]
    assert len(fetched) > 1
    assert look_of(data_of(maze)).outcome(lambda _, letters: letters) == ", ".join(fetched)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"rule": "keys", "size": 51}, "limit of 2,500 cells"),
        ({"rule": "collect", "size": 2}, "no room for rule: collect at size 2; use `size: "),
        ({"rule": "avoid", "size": 2, "difficulty": 3}, "no room for rule: avoid"),
        ({"rule": "avoid", "braid": 0.5}, "cannot be combined with braid.*goes with grid, shape"),
    ],
)
def test_what_cannot_work_is_refused(keys, message):
    with pytest.raises(ValueError, match=message):
        mazebook.generate(**keys)


def test_a_level_out_of_reach_is_warned_of():
    with pytest.warns(UserWarning, match="size 5 reaches only"):
        mazebook.generate(rule="one-way", size=5, difficulty=8)


@pytest.mark.parametrize("rule", RULES)
def test_its_recipe_gives_the_maze_again(rule):
    maze = mazebook.generate(rule=rule, age=6, seed=3)
    assert mazebook.to_json(mazebook.generate(**maze.recipe)) == mazebook.to_json(maze)
