import networkx as nx
import pytest

from mazebook.core.grids import TILINGS
from mazebook.core.spelling import RUDE
from tests.core.kit import chosen, graph_of


def reading(layout, path):
    return "".join(layout.labels.get(cell, "") for cell in path)


@pytest.mark.parametrize("keys", [*({"grid": grid} for grid in TILINGS), {"weave": 1}], ids=str)
@pytest.mark.parametrize("message", ["PHOTOSYNTHESIS", "Où est le chat?"])
def test_only_the_route_spells_the_message(keys, message):
    layout = chosen(7 if keys.get("grid") == "polar" else 10, spell=message, **keys).layout
    graph, letters = graph_of(layout), "".join(filter(str.isalpha, message))
    routes = nx.all_simple_paths(graph, layout.start, layout.finish)
    assert [reading(layout, route) for route in routes] == [letters]
    assert layout.labels.keys() - set(layout.solution)
    assert not layout.labels.keys() & {layout.start, layout.finish, *layout.tunnels}


@pytest.mark.parametrize("seed", range(6))
def test_no_walk_reads_rudely_through_a_decoy(seed):
    # Decoys are drawn largely from the message, and these letters invite trouble.
    layout = chosen(9, spell="SAUSAGESOUPISTOPSATSUPPERTIME", algorithm="hunt-and-kill", seed=seed).layout
    decoys = layout.labels.keys() - set(layout.solution)
    for _, paths in nx.all_pairs_shortest_path(graph_of(layout)):
        for path in paths.values():
            assert reading(layout, path) not in RUDE or decoys.isdisjoint(path)


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize(
    ("step", "first"), [(1, None), (2, 7), (3, None), (-1, None), (-5, 500), (10**9, -4)]
)
def test_exactly_one_route_obeys_the_count(grid, step, first):
    tempted = 0
    for seed in range(5):
        size = 4 if grid == "polar" else 7
        layout = chosen(size, grid=grid, count_by=step, count_from=first, seed=seed).layout
        numbers = [int(layout.labels[cell]) for cell in range(len(layout.grid))]
        sides = [(a, b) for a, b, _ in layout.grid.borders if b is not None]
        moves = nx.DiGraph(
            (a, b) for side in sides for a, b in (side, side[::-1]) if numbers[b] - numbers[a] == step
        )
        assert list(nx.all_simple_paths(moves, layout.start, layout.finish)) == [layout.solution]
        assert first in (None, numbers[layout.start])
        assert min(numbers) >= min(0, first or 0)
        tempted += len(nx.descendants(moves, layout.start)) + 1 - len(layout.solution)
    assert tempted >= 5
