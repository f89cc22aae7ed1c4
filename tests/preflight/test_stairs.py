"""A maze with floors is proved from its page, and fails once its stairs have been tampered with."""

from dataclasses import replace

import pytest

from mazebook.core.grids.grid import Grid
from mazebook.draw.signs import stairs
from mazebook.draw.style import Style
from mazebook.layout.display import answer_view, puzzle_view
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.preflight.expected import ExpectedMaze
from mazebook.preflight.measure import measure_pdf
from mazebook.system.workers import Workers
from tests.preflight import kit

KEYS = "title: T\npaper: a5\nfloors: 3\nsize: 7x4\n"


def flaws(folder, keys="", misprint=lambda maze: maze):
    """Of the puzzle and its answer, if the page shows the misprinted maze."""
    document, context = kit.prepared(folder, KEYS + keys)
    (puzzle,) = document.puzzles
    maze, style = puzzle.maze, Style(wall_style=document.spec.keys.wall_style)
    vars(maze)["signs"], signs = misprint(maze).signs, maze.signs
    pages = set_book(document, context)
    vars(maze)["signs"] = signs
    expected = [
        ExpectedMaze(pages.puzzle_pages[1], "Puzzle", 1, maze, puzzle_view(puzzle), style),
        ExpectedMaze(pages.answer_pages[1], "Answer", 1, maze, answer_view(puzzle, "solution"), style),
    ]
    measured = measure_pdf(assemble_for_reading(pages, document.spec), expected, Workers())
    return [verdict.flaw for page in measured for verdict in page.verdicts]


def with_a_wrong_letter(*, on_route):
    def misprint(maze):
        cell = next(cell for cell in maze.signs["stairs"] if (cell in maze.solution) == on_route)
        return replace(maze, signs={**maze.signs, "stairs": {**maze.signs["stairs"], cell: "Z"}})

    return misprint


@pytest.mark.parametrize("keys", ["ink: black", "wall_style: curved\ngrid: hex", "wall_style: road"])
def test_an_untouched_page_is_right(tmp_path, keys):
    assert flaws(tmp_path, keys) == [None, None]


def test_a_wrong_letter_on_the_route(tmp_path):
    assert flaws(tmp_path, misprint=with_a_wrong_letter(on_route=True))[0] == "cannot be solved"


def test_a_wrong_letter_on_a_decoy(tmp_path):
    assert "stairs that lead nowhere" in flaws(tmp_path, misprint=with_a_wrong_letter(on_route=False))[0]


def test_signs_that_point_the_wrong_way(tmp_path, monkeypatch):
    monkeypatch.setattr(stairs, "UP", stairs.DOWN)
    assert flaws(tmp_path)[0] == "cannot be solved"


def test_an_answer_that_leaves_out_a_floor(tmp_path, monkeypatch):
    whole = Grid.stretches
    monkeypatch.setattr(Grid, "stretches", lambda grid, path: whole(grid, path)[:1] + whole(grid, path)[2:])
    assert flaws(tmp_path) == [None, "does not show the right route"]
