"""All that follows from a kind's moves, against networkx."""

import re

import networkx as nx
import pytest

from mazebook.core.puzzles import kind_of
from mazebook.core.puzzles.kind import PuzzleKind
from tests.core.kit import PATTERNS, carved, chosen, graph_of, toll_of
from tests.support import REPOSITORY


class Fetch(PuzzleKind):
    """A kind whose states are more than cells: the top right corner must be visited first."""

    def first_state(self):
        return self.maze.start, False

    def moves(self, state):
        return [(cell, state[1] or cell == 6) for cell in self.maze.links[state[0]]]

    def is_solved(self, state):
        return state == (self.maze.finish, True)

    def cell_of(self, state):
        return state[0]


@pytest.mark.parametrize("seed", range(10))
def test_a_new_kind_is_solved_from_its_moves_alone(seed):
    maze = carved("7x6", seed, braid=0.5, weights=0.2)
    graph, route = graph_of(maze), Fetch(maze).solution
    legs = (
        nx.dijkstra_path_length(graph, *leg, toll_of(maze)) for leg in ((maze.start, 6), (6, maze.finish))
    )
    assert nx.is_path(graph, route) and 6 in route
    assert (route[0], route[-1], maze.cost(route)) == (maze.start, maze.finish, sum(legs))


@pytest.mark.parametrize("keys", [{}, {"braid": 1, "weights": 0.3}, {"weave": 1}, {"spell": "Hi"}])
def test_the_short_cuts_of_a_plain_maze_agree_with_its_moves(keys):
    kind = kind_of(maze := carved("9x8", 3, **keys))
    explored = kind.explore()
    assert maze.cost(explored.solution(maze.costs)) == maze.cost(kind.solution)
    for states in (explored, kind.states):
        assert sorted(map(sorted, states.steps())) == sorted(map(sorted, maze.passages))


@pytest.mark.parametrize("grid", PATTERNS)
def test_counting_leads_along_the_carved_route_and_no_other(grid):
    maze = chosen("6x6", grid=grid, count_by=3).maze
    kind = kind_of(maze)
    assert list(nx.all_simple_paths(nx.DiGraph(kind.states.steps()), maze.start, maze.finish)) == [
        maze.solution
    ]
    assert kind.solution == maze.solution


def test_a_task_leaves_the_rest_to_the_kind_that_it_is_set_on():
    kind = kind_of(chosen("8x8", spell="Big cat", task="longest").maze)
    assert (kind.prompt(lambda label: label), kind.blanks, kind.shows_ends) == (
        "prompt_longest",
        [3, 3],
        False,
    )


def test_no_other_module_asks_which_kind_it_holds():
    asking = re.compile(r"recipe\.(spell|count_by|count_from)|\.task (==|!=|in) |isinstance\(\S*kind")
    files = [*(REPOSITORY / "mazebook").rglob("*.py"), *(REPOSITORY / "templates").rglob("*.html")]
    askers = {
        file.name
        for file in files
        if file.parent.name != "puzzles" and asking.search(file.read_text("utf-8"))
    }
    assert askers == {"plain_rules.py"}  # The second opinion.
