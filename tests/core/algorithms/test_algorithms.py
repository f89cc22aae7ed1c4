from collections import Counter
from statistics import mean

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.square import Square
from mazebook.core.rng import Rng
from tests.core.kit import ANYWHERE, PATTERNS, SHAPES, TRAIL, carved, chosen, graph_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=3)
seeds, shares = st.integers(0, 2**48), st.floats(0.05, 1)


def assert_perfect(maze):
    assert nx.is_tree(graph_of(maze))
    assert len(list(maze.passages)) == len(maze.grid) - 1
    assert all(b in maze.grid.neighbours[a] for a, b in maze.passages)


def dead_ends(maze):
    return sum(degree == 1 for _, degree in graph_of(maze).degree)


@pytest.mark.parametrize("shape", [None, *SHAPES])
@pytest.mark.parametrize("grid", PATTERNS)
def test_every_grid_algorithm_and_shape_gives_one_piece_without_loops(grid, shape):
    for seed, algorithm in enumerate(ANYWHERE if shape or grid != "square" else ALGORITHMS):
        size = "24x18" if seed % 2 else "23x19"
        maze = chosen(size, shape=shape, grid=grid, algorithm=algorithm, seed=seed).maze
        assert_perfect(maze)
        assert maze.start != maze.finish
        assert maze.openings[0]
        assert maze.openings[1] or (grid == "polar" and not shape)


@pytest.mark.parametrize("size", ["1x1", "1x2", "1x9", "9x1", "2x2"])
def test_the_thinnest_mazes_work(size):
    for algorithm in ALGORITHMS:
        assert_perfect(carved(size, algorithm=algorithm))
    for grid in set(PATTERNS) - ({"triangle"} if size == "1x9" else set()):
        maze = chosen(size, grid=grid, braid=1, weights=0.5, start="farthest").maze
        assert nx.is_connected(graph_of(maze))
        assert maze.solution[0] == maze.start
        assert maze.longest
        assert maze.openings


@pytest.mark.parametrize("grid", PATTERNS)
@seeded
@given(seed=seeds, share=shares)
def test_braid_opens_its_share_of_the_dead_ends(grid, seed, share):
    plain, braided = carved(12, seed, grid=grid), carved(12, seed, grid=grid, braid=share)
    assert set(plain.passages) < set(braided.passages)
    assert braided.has_loops
    assert graph_of(braided).number_of_edges() == len(list(braided.passages))
    assert dead_ends(braided) == pytest.approx((1 - share) * dead_ends(plain), abs=2.5)


@pytest.mark.parametrize("algorithm", ["designed", "backtracker", "kruskal"])
def test_a_trail_is_in_one_piece_and_has_loops_only_with_braid(algorithm):
    keys = TRAIL | {"algorithm": algorithm}
    plain, braided = carved(10, **keys), carved(10, braid=1, **keys)
    assert_perfect(plain)
    assert nx.is_connected(graph_of(braided)) and nx.cycle_basis(graph_of(braided))
    assert dead_ends(braided) < dead_ends(plain)


@pytest.mark.parametrize("shape", [None, "ring"])
@pytest.mark.parametrize("braid", [0, 1])
@settings(seeded, max_examples=10)
@given(seed=seeds, share=shares, algorithm=st.sampled_from(ANYWHERE))
def test_a_crossing_is_one_straight_passage_over_another(shape, braid, seed, share, algorithm):
    maze = chosen(18, shape=shape, seed=seed, weave=share, braid=braid, algorithm=algorithm).maze
    graph = graph_of(maze)
    assert nx.is_connected(graph) if braid else nx.is_tree(graph)
    assert maze.tunnels
    assert not maze.tunnels.keys() & {maze.start, maze.finish}
    for cell, under in maze.tunnels.items():
        north, east, south, west = maze.grid.neighbours[cell]
        assert [set(graph[cell]), set(under)] in (
            [{north, south}, {east, west}],
            [{east, west}, {north, south}],
        )


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    {
        "backtracker": 10.0,
        "hunt-and-kill": 10.2,
        "binary-tree": 25.0,
        "sidewinder": 27.6,
        "wilson": 29.3,
        "aldous-broder": 29.3,
        "kruskal": 30.4,
        "prim": 35.4,
    }.items(),
)
def test_dead_ends_match_the_shares_counted_in_daedalus(algorithm, percent):
    doors = (Counter(carved(100, seed, algorithm=algorithm).packed) for seed in range(3))
    found = mean(list(counts.values()).count(1) / 100 for counts in doors)
    # Hunt-and-kill depends a little on the order of the hunt.
    assert found == pytest.approx(percent, abs=1 if algorithm == "hunt-and-kill" else 0.5)


@pytest.mark.parametrize(
    ("algorithm", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("prim", False)]
)
def test_all_192_mazes_of_three_by_three_are_equally_likely(algorithm, is_uniform):
    grid, rng, each = Grid(Square(3, 3)), Rng(1), 50
    trees = (ALGORITHMS[algorithm].carve(grid, rng) for _ in range(192 * each))
    counts = Counter(frozenset(map(frozenset, tree)) for tree in trees)
    chi_square = sum((count - each) ** 2 / each for count in counts.values()) + (192 - len(counts)) * each
    assert (chi_square < 257) == is_uniform  # Passed 999 times in 1,000, at 191 degrees of freedom.
