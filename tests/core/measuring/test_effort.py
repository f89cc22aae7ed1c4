from math import dist
from random import Random
from statistics import mean

import networkx as nx
import pytest

from mazebook.core.measuring.difficulty import (
    LEVELS,
    effort_at,
    level_for_age,
    level_of,
    position_of,
    position_on_ramp,
)
from mazebook.core.measuring.effort import measure_effort
from tests.core.kit import EVERY_GROUND, carved, graph_of


def simulated(maze, start, goal, runs):
    """The solver of the documentation, a step at a time."""
    graph, centres, random = graph_of(maze), maze.grid.centres, Random(5)
    for _ in range(3):
        graph.remove_nodes_from(
            [cell for cell, doors in graph.degree if doors == 1 and cell not in (start, goal)]
        )
    ways, far = nx.to_dict_of_lists(graph), [dist(centre, centres[goal]) for centre in centres]

    def run():
        trail, seen, steps = [start], {start}, 0
        while (here := trail[-1]) != goal:
            steps += 1
            if fresh := [cell for cell in ways[here] if cell not in seen]:
                trail += random.choices(fresh, [3 if far[cell] < far[here] else 1 for cell in fresh])
                seen.add(trail[-1])
            else:
                trail.pop()
        return steps

    return mean(run() for _ in range(runs))


def from_easier_end(maze, runs):
    ends = maze.start, maze.finish
    return min(simulated(maze, *ends, runs), simulated(maze, *ends[::-1], runs))


@pytest.mark.parametrize("keys", [*EVERY_GROUND, {"weave": 1}, {"start": "centre"}], ids=str)
@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal"])
def test_the_formula_agrees_with_a_simulated_solver(keys, algorithm):
    maze = carved(6 if keys.get("grid") == "polar" else "10x12", **keys | {"algorithm": algorithm})
    assert measure_effort(maze) == pytest.approx(from_easier_end(maze, 500), rel=0.05, abs=1)


def test_sampling_with_loops_agrees_with_a_simulated_solver():
    mazes = [
        carved("9x11", seed, braid=share, **ground)
        for seed, ground in enumerate(EVERY_GROUND)
        for share in (0.4, 1)
    ]
    ratios = [measure_effort(maze) / from_easier_end(maze, 200) for maze in mazes]
    assert ratios == pytest.approx([1] * len(ratios), abs=0.25)
    assert mean(ratios) == pytest.approx(1, abs=0.06)


def test_a_corridor_takes_its_length():
    assert measure_effort(carved("1x30")) == 29


def test_positions_and_efforts_convert_both_ways():
    assert [level_of(round(effort_at(level))) for level in LEVELS] == list(LEVELS)
    for effort in (1, 21, 100, 2600, 50_000):
        assert effort_at(position_of(effort)) == pytest.approx(effort)


def test_a_ramp_gives_each_level_its_share_in_either_direction():
    def levels(first, last, count):
        return [
            level_of(round(effort_at(position_on_ramp(first, last, place, count)))) for place in range(count)
        ]

    assert levels(1, 10, 100) == sorted([*LEVELS] * 10)
    assert levels(5, 3, 6) == [5, 5, 4, 4, 3, 3]
    assert levels(2, 8, 3) == [2, 5, 8]


@pytest.mark.parametrize(
    ("age", "size"),
    [(3, "6x7"), (5, "7x8"), (8, "10x14"), (10, "12x18"), (13, "14x20"), (16, "24x30"), (30, "36x42")],
)
def test_ages_match_the_sizes_that_another_maker_offers(age, size):
    usual = mean(measure_effort(carved(size, seed)) for seed in range(30))
    assert position_of(usual) == pytest.approx(level_for_age(age), abs=0.6)
