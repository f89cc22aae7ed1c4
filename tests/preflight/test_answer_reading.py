"""`jump`, `no-left-turn` and answers that double back are proved as painted, and fail when tampered with."""

import re
from itertools import pairwise

import pytest

from mazebook.draw.signs.leaps import FEW_LEAPS
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.preflight.expected import expected_mazes
from tests.preflight import kit
from tests.preflight.tampering import door, flaw_after, layer, painted_over, route

KINDS = {
    "jump": "rule: jump, size: 5x5",
    "hops": "rule: jump, size: 3x3, seed: 1",
    "streets": "rule: no-left-turn, size: 6x6",
} | {grid: f"rule: collect, size: 6, grid: {grid}" for grid in ("triangle", "polar", "voronoi")}
WRONG_ROUTE = "does not show the right route"


class Book:
    def __init__(self, folder):
        keys = "title: T\npaper: a6\nanswers_per_page: 1\nanswers: distances\nmazes:"
        document, context = kit.prepared(folder, keys + "".join(f"\n- {{{own}}}" for own in KINDS.values()))
        pages = set_book(document, context)
        self.pdf, self.puzzles = (
            assemble_for_reading(pages, document.spec),
            dict(zip(KINDS, document.puzzles)),
        )
        self.expected = {(maze.number, maze.role): maze for maze in expected_mazes(pages, document)}

    def flaw(self, kind, role, change=str):
        return flaw_after(change, self.pdf, self.expected[self.puzzles[kind].number, role])


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("rules"))


def texts_changed(name, change):
    """The glyphs of each text in the last such layer, which is the maze's and not the example's."""

    def changed(page):
        head, mark, tail = page.rpartition(f"/{name} BMC")
        own, end, rest = tail.partition("EMC")
        texts = iter(change(re.findall(r"<\w+>", own)))
        return head + mark + re.sub(r"<\w+>", lambda _: next(texts), own) + end + rest

    return changed


@pytest.mark.parametrize("role", ["Puzzle", "Answer"])
@pytest.mark.parametrize("kind", KINDS)
def test_an_untouched_page_is_right(book, kind, role):
    assert book.flaw(kind, role) is None


@pytest.mark.parametrize("kind", ["triangle", "polar", "voronoi"])
def test_the_book_has_errands_that_double_back(book, kind):
    route = book.puzzles[kind].rules.solution
    assert len(set(route)) < len(route)


def test_distances_are_left_out_of_the_answers(book):
    assert {maze.view.name for maze in book.expected.values()} == {"puzzle", "solution"}


def test_numbers_in_other_cells(book):
    assert "sol" in book.flaw("jump", "Puzzle", texts_changed("Signs", lambda texts: texts[1:] + texts[:1]))


def test_a_wall_across_a_street(book):
    puzzle = book.puzzles["streets"]
    side = door(puzzle.maze, set(list(pairwise(puzzle.rules.solution))[3:4]))
    assert "sol" in book.flaw("streets", "Puzzle", painted_over(0, 2, side.start, side.end))


def test_two_steps_swapped(book):
    swapped = texts_changed("Guides", lambda texts: [texts[1], texts[0], *texts[2:]])
    assert book.flaw("jump", "Answer", swapped) == WRONG_ROUTE


@pytest.mark.parametrize("kind", ["jump", "hops"])
def test_an_answer_without_its_leaps(book, kind):
    assert (
        book.flaw(kind, "Answer", lambda page: layer("Guides", "")(layer("Route", "")(page))) == WRONG_ROUTE
    )


def test_a_route_that_turns_left_or_runs_backwards(book):
    puzzle = book.puzzles["streets"]
    assert book.flaw("streets", "Answer", route(puzzle.maze, puzzle.rules.solution)) is None
    for cells in (puzzle.maze.solution, puzzle.rules.solution[::-1]):
        assert book.flaw("streets", "Answer", route(puzzle.maze, cells)) == WRONG_ROUTE


def test_a_route_that_skips_an_errand(book):
    maze = book.puzzles["triangle"].maze
    assert book.flaw("triangle", "Answer", route(maze, maze.solution)) == WRONG_ROUTE


def test_lanes_without_arrows(book):
    assert "no arrows" in book.flaw("streets", "Answer", layer("Guides", ""))


def test_the_book_has_an_answer_of_arrows_and_one_of_numbers(book):
    assert (
        len(book.puzzles["hops"].rules.solution) - 1
        <= FEW_LEAPS
        < len(book.puzzles["jump"].rules.solution) - 1
    )


def test_a_wall_across_an_answers_route(book):
    puzzle = book.puzzles["streets"]
    side = door(puzzle.maze, {tuple(puzzle.rules.solution[3:5])})
    assert "crosses a wall" in book.flaw("streets", "Answer", painted_over(0, 2, side.start, side.end))


def test_an_answer_too_small_for_its_steps_is_warned_of(tmp_path):
    keys = "title: T\npaper: a5\nlarge_print: true\nanswers_per_page: 4\nrule: jump\nsize: 10x10"
    assert any("answer's cells" in warning for warning in kit.build(tmp_path, keys, jobs=1).warnings)
