"""All that follows from a kind's moves, against networkx."""

import re
import tomllib

import networkx as nx
import pytest

import mazebook
from mazebook.core.maze import data_of
from mazebook.core.puzzles import KINDS, kind_for, look_of, rules_of
from mazebook.core.puzzles.rules import Rules
from mazebook.core.puzzles.tasks import TASKS
from mazebook.draw.maze_drawing import draw
from mazebook.draw.style import Style, View
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.generators import GENERATORS
from mazebook.generators.makers import maker_of
from mazebook.preflight.page_rules import page_rules_reader
from mazebook.preflight.plain_rules import PLAIN_KINDS
from tests.core.kit import PATTERNS, carved, chosen, graph_of, toll_of
from tests.site.sample import PUZZLES as SITE_PUZZLES
from tests.support import REPOSITORY


class Fetch(Rules):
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
    rules = rules_of(maze := carved("9x8", 3, **keys))
    explored = rules.explore()
    assert maze.cost(explored.solution(maze.costs)) == maze.cost(rules.solution)
    for states in (explored, rules.states):
        assert sorted(map(sorted, states.steps())) == sorted(map(sorted, maze.passages))


@pytest.mark.parametrize("grid", PATTERNS)
def test_counting_leads_along_the_carved_route_and_no_other(grid):
    maze = chosen("6x6", grid=grid, count_by=3).maze
    rules = rules_of(maze)
    assert list(nx.all_simple_paths(nx.DiGraph(rules.states.steps()), maze.start, maze.finish)) == [
        maze.solution
    ]
    assert rules.solution == maze.solution


def test_a_task_leaves_the_rest_to_the_kind_that_it_is_set_on():
    look = look_of(chosen("8x8", spell="Big cat", task="longest").maze)
    assert (look.prompt(lambda label: label), look.blanks) == ("prompt_longest", [3, 3])
    assert not look.shows_ends and look.rules.finds


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_no_part_of_a_kind_is_missing(kind):
    assert all(maker_of(kind, number, task).kind is kind for number in GENERATORS for task in TASKS)
    assert kind.name in PLAIN_KINDS or callable(page_rules_reader(kind))
    questions = [{"ask": f"{n} + 0", "answer": str(n)} for n in range(12)]
    keys = {"questions": questions} if kind.key == "questions" else PUZZLES[kind.name].asking
    maze = data_of(mazebook.generate(**keys))
    assert kind_for(maze.recipe) is kind

    labels = tomllib.loads((REPOSITORY / "templates/labels/en.toml").read_text("utf-8"))
    look = look_of(maze)
    assert labels[f"kind_{kind.name}"] and look.prompt(lambda label, **_: labels[label])
    if kind.key == "rule":
        assert labels[f"refused_{kind.identifier}"]
        assert f"| `{kind.name}` |" in (REPOSITORY / "docs/puzzles.md").read_text("utf-8")
        assert kind.name in SITE_PUZZLES, "add it to PUZZLES in the site's sample, so that it is played"
    if maze.signs:
        assert look.text_signs, "the text view would leave its signs out"
        assert draw(maze, View(), Style(), 1).layers["signs"], "add its sign to draw/signs/"


def test_no_other_module_asks_which_kind_it_holds():
    asking = re.compile(
        r"recipe\.(spell|count_by|count_from)\b|\.task (==|!=|in) |isinstance\(\S*(kind|rules|maker)"
    )
    files = [*(REPOSITORY / "mazebook").rglob("*.py"), *(REPOSITORY / "templates").rglob("*.html")]
    outside = (file for file in files if {"puzzles", "makers"}.isdisjoint(file.relative_to(REPOSITORY).parts))
    askers = {file.name for file in outside if asking.search(file.read_text("utf-8"))}
    assert askers == {"plain_rules.py"}  # The second opinion.
