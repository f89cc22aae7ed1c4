"""Curved walls and roads are proved from their pixels too, and fail once tampered with."""

from itertools import pairwise

import pytest

from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.preflight.expected import expected_mazes
from mazebook.preflight.measure import measure_pdf
from mazebook.system.workers import Workers
from tests.preflight import kit
from tests.preflight.tampering import door, flaw_after, layer, painted_over
from tests.preflight.test_second_opinion import KINDS, WALLED


class Book:
    def __init__(self, folder, style):
        mazes = (f"\n- {{size: {12 if 'ring' in keys else 8}, {keys}}}" for keys in KINDS.values())
        keys = f"title: T\npaper: a6\nink: black\nanswers_per_page: 1\ngenerator: 2\nwall_style: {style}"
        document, context = kit.prepared(folder, f"{keys}\nmazes:{''.join(mazes)}")
        pages = set_book(document, context)
        self.pdf = assemble_for_reading(pages, document.spec)
        kinds = list(KINDS)
        self.expected = {(kinds[e.number - 1], e.role): e for e in expected_mazes(pages, document)}

    def flaw(self, expected, change):
        return flaw_after(change, self.pdf, expected)


@pytest.fixture(scope="module", params=["curved", "road"])
def book(request, tmp_path_factory):
    return Book(tmp_path_factory.mktemp("styles"), request.param)


def test_untouched_pages_are_right(book):
    pages = measure_pdf(book.pdf, list(book.expected.values()), Workers())
    assert [verdict.flaw for page in pages for verdict in page.verdicts] == [None] * 2 * len(KINDS)


@pytest.mark.parametrize("kind", WALLED)
def test_a_hairline_across_the_route(book, kind):
    expected = book.expected[kind, "Puzzle"]
    side = door(expected.maze, set(pairwise(expected.maze.solution[2:])))
    assert book.flaw(expected, painted_over(0, 1, side.start, side.end)) == "cannot be solved"


@pytest.mark.parametrize("kind", WALLED)
def test_a_wall_painted_out(book, kind):
    expected = book.expected[kind, "Puzzle"]
    maze, centres = expected.maze, expected.walls(1).centres
    one, other, side = next(
        (a, b, side)
        for a, b, side in maze.grid.borders
        if b in maze.grid.neighbours[a] and b not in maze.links[a] and not {a, b} & maze.tunnels.keys()
    )
    assert book.flaw(expected, painted_over(1, 30, centres[one], side.middle, centres[other]))


def test_a_route_over_grey_walls(book):
    straight_across = layer("Route", "0 G 20 w 50 50 m 550 550 l S")
    assert book.flaw(book.expected["square", "Answer"], straight_across) == "has a route that crosses a wall"


def test_the_corridor_check_measures_the_road(tmp_path):
    def warnings(style):
        keys = f"title: T\npaper: a6\nanswers: none\nwall_style: {style}\nmazes: [{{size: 26x36}}]"
        return [text for text in kit.build(tmp_path / style, keys).warnings if "corridors" in text]

    assert warnings("road") and not warnings("curved")


AWKWARD = [
    "{shape: fish, size: 12x12, effort: 54, seed: 82829211667650}",  # A lopsided junction.
    "{shape: dinosaur, size: 11x12, effort: 40, seed: 158320222526960}",  # Another, on the route.
    "{shape: car, size: 10x9, effort: 32, seed: 259274387984455}",  # The route passes close by a door.
]


@pytest.mark.parametrize("style", ["curved", "road"])
def test_awkward_cells_of_fitted_shapes_raise_no_alarm(tmp_path, style):
    keys = f"title: T\ngenerator: 2\nink: black\nanswers_per_page: 4\nwall_style: {style}"
    document, context = kit.prepared(tmp_path, f"{keys}\nmazes: [{', '.join(AWKWARD)}]")
    pages = set_book(document, context)
    pdf, expected = assemble_for_reading(pages, document.spec), expected_mazes(pages, document)
    verdicts = [verdict for page in measure_pdf(pdf, expected, Workers()) for verdict in page.verdicts]
    assert [verdict.flaw for verdict in verdicts] == [None] * 2 * len(AWKWARD)


@pytest.mark.parametrize(("size", "is_wide"), [("60x20", True), ("60x60", False)])
def test_the_corridor_warning_names_the_maze_and_turns_the_paper_for_a_wide_one(tmp_path, size, is_wide):
    keys = f"title: T\npaper: a6\nanswers: none\nmazes: [{{size: 5}}, {{size: {size}}}]"
    (warning,) = (text for text in kit.build(tmp_path, keys).warnings if "corridors" in text)
    assert "for maze 2, " in warning
    assert ("`landscape`" in warning) == is_wide
