"""Each kind of maze is proved as it is painted, and fails once its page has been tampered with."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from mazebook.core.geometry import point_between
from mazebook.draw.style import Style
from mazebook.layout.display import answer_view, puzzle_view
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.preflight.expected import ExpectedMaze
from tests.preflight import kit
from tests.preflight.tampering import door, flaw_after, layer, line, painted_over, route

GRIDS = ("square", "hex", "triangle", "polar", "octagon", "voronoi")
WALLED = {grid: f"grid: {grid}" for grid in GRIDS} | {"shape": "shape: ring", "weave": "weave: 1"}
KINDS = WALLED | {
    "braid": "braid: 1",
    "cheapest": "task: cheapest",
    "longest": "task: longest",
    "counting": "count_by: -3",
    "distances": "task: distances",
    "spelling": "spell: Über Ёж",
    "reveal": "reveal_cells: ['....', '.##.', '.##.']",
}


class Book:
    def __init__(self, folder):
        mazes = "".join(
            f"\n- {{size: {'12x12' if 'ring' in keys else '8x8'}, {keys}}}" for keys in KINDS.values()
        )
        keys = "title: T\npaper: a6\nanswers_per_page: 1\nanswers: distances\nroute_style: dotted\nmazes:"
        document, context = kit.prepared(folder, keys + mazes)
        self.pages = set_book(document, context)
        self.pdf = assemble_for_reading(self.pages, document.spec)
        self.puzzles = dict(zip(KINDS, document.puzzles))

    def maze(self, kind):
        return self.puzzles[kind].maze

    def flaw(self, kind, role, change=lambda operators: operators, **recipe):
        puzzle, is_answer = self.puzzles[kind], role == "Answer"
        number = (self.pages.answer_pages if is_answer else self.pages.puzzle_pages)[puzzle.number]
        view = answer_view(puzzle, "distances") if is_answer else puzzle_view(puzzle)
        maze = replace(puzzle.maze, recipe=replace(puzzle.maze.recipe, **recipe))
        return flaw_after(change, self.pdf, ExpectedMaze(number, role, puzzle.number, maze, view, Style()))


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("proofs"))


def knocked_through(maze, one, other):
    centres = maze.grid.centres
    return painted_over(1, 40, centres[one], door(maze, {(one, other)}).middle, centres[other])


@pytest.mark.parametrize("role", ["Puzzle", "Answer"])
@pytest.mark.parametrize("kind", KINDS)
def test_an_untouched_page_is_right(book, kind, role):
    assert book.flaw(kind, role) is None


@pytest.mark.parametrize("kind", WALLED)
def test_a_hairline_across_the_route(book, kind):
    maze = book.maze(kind)
    border = door(maze, set(pairwise(maze.solution[2:])))
    assert book.flaw(kind, "Puzzle", painted_over(0, 1, border.start, border.end)) == "cannot be solved"


@pytest.mark.parametrize("kind", WALLED)
def test_a_wall_painted_out(book, kind):
    maze = book.maze(kind)
    cells = [cell for cell in maze.solution if cell not in maze.tunnels]
    pairs = ((a, b) for a in cells for b in maze.grid.neighbours[a] if b not in maze.tunnels)
    short_cut = next(
        (a, b) for a, b in pairs if b not in maze.links[a] and a in maze.solution[1:] and parts(maze, a, b)
    )
    assert (
        book.flaw(kind, "Puzzle", knocked_through(maze, *short_cut)) == "can be solved in more than one way"
    )


def parts(maze, one, other):
    """Whether the way from one cell to the other runs along the solution."""
    return len(set(maze.flood(one).path_to(other)) & set(maze.solution)) > 1


@pytest.mark.parametrize("kind", [*WALLED, "braid", "cheapest", "counting", "longest"])
def test_a_route_that_stops_short(book, kind):
    def shortened(page):
        return re.sub(
            r"(?s)/Route BMC.*?EMC", lambda found: re.sub(r"( [\d. ]+ [lc]){2} S", " S", found[0]), page
        )

    assert book.flaw(kind, "Answer", shortened) == "does not show the right route"


def test_a_route_through_a_wall(book):
    maze = book.maze("square")
    assert book.flaw("square", "Answer", route(maze, maze.solution)) is None
    assert book.flaw("square", "Answer", route(maze, [*range(8), 63])) == "has a route that crosses a wall"


def test_a_route_with_a_break(book):
    maze = book.maze("square")
    centres = [maze.grid.centres[cell] for cell in maze.solution]
    broken = layer("Route", f"0 G {line(*centres[:3])} {line(*centres[3:])} S")
    assert book.flaw("square", "Answer", broken) == "does not show the right route"


def test_the_shortest_route_is_not_the_cheapest(book):
    maze = book.maze("cheapest")
    assert book.flaw("cheapest", "Answer", route(maze, maze.fewest_steps)) == "does not show the right route"


def test_a_blocked_tunnel(book):
    maze = book.maze("weave")
    bridge, (end, _) = next(iter(maze.tunnels.items()))
    mouth = point_between(maze.grid.centres[end], maze.grid.centres[bridge], 0.38)
    assert book.flaw("weave", "Puzzle", painted_over(0, 12, mouth, mouth))


def test_loops_excuse_no_other_change(book):
    maze = book.maze("braid")
    wall = next((a, b) for a, b, _ in maze.grid.borders if b and b not in maze.links[a])
    assert "has a wall too many or too few, at [" in book.flaw(
        "braid", "Puzzle", knocked_through(maze, *wall)
    )


def test_the_outer_wall(book):
    way_in = book.maze("square").openings[0]
    assert book.flaw("square", "Puzzle", painted_over(0, 5, way_in.start, way_in.end)) == "cannot be solved"
    assert (
        book.flaw("square", "Puzzle", painted_over(1, 40, (0, 430), (0, 470)))
        == "has a gap in its outer wall"
    )


def test_no_ends(book):
    assert book.flaw("square", "Puzzle", layer("Ends", "")) == "has no marks at its start and finish"


def test_a_missing_maze(book):
    assert (
        book.flaw("square", "Puzzle", lambda page: page.replace("/Number 1 ", "/Number 2 ")) == "is missing"
    )


def relabelled(sources):
    """Each cell in `sources` gets the label of another."""

    def change(page):
        before, marker, labels = page.partition("/Labels BMC")
        texts = re.findall(r"Tm (<\w+>) Tj", labels)
        changed = (texts[sources.get(cell, cell)] for cell in range(len(texts)))
        return before + marker + re.sub(r"Tm <\w+> Tj", lambda _: f"Tm {next(changed)} Tj", labels)

    return change


def test_counting_is_proved_from_the_printed_numbers(book):
    maze = book.maze("counting")
    path, beside = maze.solution, maze.grid.touching
    assert book.flaw("counting", "Puzzle", relabelled({path[2]: path[0]})) == "cannot be solved"
    corner = next(
        {cell: middle}
        for before, middle, after in zip(path, path[1:], path[2:])
        for cell in set(beside[before]) & set(beside[after]) - set(path)
    )
    assert book.flaw("counting", "Puzzle", relabelled(corner)) == "can be solved in more than one way"


@pytest.mark.parametrize(("kind", "role"), [("distances", "Answer"), ("spelling", "Puzzle")])
def test_a_wrong_label(book, kind, role):
    def change(page):
        return re.sub(r"Tm <\w+> Tj", "Tm <> Tj", page, count=1)

    assert "has a wrong or missing number or letter, at [0, " in book.flaw(kind, role, change)


@pytest.mark.parametrize("role", ["Puzzle", "Answer"])
def test_the_route_must_spell_the_word_even_where_page_and_generator_agree(book, role):
    flaw = book.flaw("spelling", role, spell="Üebr Ёж")
    assert flaw == "has a route that spells `ÜberЁж`, and not `ÜebrЁж`"


def test_the_route_must_fill_the_picture(book):
    whole = ("####",) * 4
    assert "misses its picture" in book.flaw("reveal", "Puzzle", reveal_cells=whole)


def test_water_must_be_on_the_page(book):
    assert "wrong or missing water" in book.flaw("cheapest", "Puzzle", layer("Cells", ""))
