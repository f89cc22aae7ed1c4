import networkx as nx
import pytest

from mazebook.generators.shared.word_filter import RUDE
from tests.core.kit import EVERY_GROUND, PATTERNS, chosen, graph_of


def reading(maze, path):
    return "".join(maze.labels.get(cell, "") for cell in path)


@pytest.mark.parametrize("keys", [*EVERY_GROUND, {"weave": 1}], ids=str)
@pytest.mark.parametrize("message", ["PHOTOSYNTHESIS", "Où est le chat?"])
def test_only_the_route_spells_the_message(keys, message):
    maze = chosen(7 if keys.get("grid") == "polar" else 10, spell=message, **keys).maze
    graph, letters = graph_of(maze), "".join(filter(str.isalpha, message))
    routes = nx.all_simple_paths(graph, maze.start, maze.finish)
    assert [reading(maze, route) for route in routes] == [letters]
    assert maze.labels.keys() - set(maze.solution)
    assert not maze.labels.keys() & {maze.start, maze.finish, *maze.tunnels}


@pytest.mark.parametrize("seed", range(6))
def test_no_walk_reads_rudely_through_a_decoy(seed):
    # Decoys are drawn largely from the message, and these letters invite trouble.
    maze = chosen(9, spell="SAUSAGESOUPISTOPSATSUPPERTIME", algorithm="hunt-and-kill", seed=seed).maze
    decoys = maze.labels.keys() - set(maze.solution)
    for _, paths in nx.all_pairs_shortest_path(graph_of(maze)):
        for path in paths.values():
            assert reading(maze, path) not in RUDE or decoys.isdisjoint(path)


@pytest.mark.parametrize("grid", PATTERNS)
@pytest.mark.parametrize(
    ("step", "first"), [(1, None), (2, 7), (3, None), (-1, None), (-5, 500), (10**9, -4)]
)
def test_exactly_one_route_obeys_the_count(grid, step, first):
    tempted = 0
    for seed in range(5):
        size = 4 if grid == "polar" else 7
        maze = chosen(size, grid=grid, count_by=step, count_from=first, seed=seed).maze
        numbers = [int(maze.labels[cell]) for cell in range(len(maze.grid))]
        sides = [(a, b) for a, b, _ in maze.grid.borders if b is not None]
        moves = nx.DiGraph(
            (a, b) for side in sides for a, b in (side, side[::-1]) if numbers[b] - numbers[a] == step
        )
        assert list(nx.all_simple_paths(moves, maze.start, maze.finish)) == [maze.solution]
        assert first in (None, numbers[maze.start])
        assert min(numbers) >= min(0, first or 0)
        tempted += len(nx.descendants(moves, maze.start)) + 1 - len(maze.solution)
    assert tempted >= 5
