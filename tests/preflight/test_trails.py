"""Printed trails are read back from their pages, and a spoilt one is caught."""

import pytest

from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.preflight.expected import expected_mazes
from tests.preflight import kit, tampering

KINDS = """
generator: 3
seed: 2
grid: trail
scene: ocean
kind: handout
mazes:
  - {age: 5, rule: avoid}
  - {age: 6, rule: collect}
  - {age: 7, spell: DEEP SEA}
  - {age: 7, rule: keys}
  - {age: 7, rule: one-way}
"""


def test_a_handout_of_every_kind_of_trail_is_solved_from_its_pages(tmp_path):
    built = kit.build(tmp_path, KINDS, strict=True)
    assert "puzzles 5 of 5 solved, answers 5 of 5 right" in str(built.report.summary)


def test_a_path_that_a_square_page_pulls_straight_is_no_second_route(tmp_path):
    recipe = "generator: 3\ngrid: trail\nsize: 8x10\neffort: 38\nmazes: [seed: 56629152250019]"
    document, context = kit.prepared(tmp_path, f"{recipe}\ntheme: kids\nscene: dinosaurs\npaper: 8.5x8.5in")
    pages = set_book(document, context)
    puzzle, _ = expected_mazes(pages, document)
    assert tampering.flaw_after(lambda page: page, assemble_for_reading(pages, document.spec), puzzle) is None


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    keys = "generator: 3\nseed: 1\ngrid: trail\nscene: dinosaurs\nage: 6\nanswers_per_page: 1"
    document, context = kit.prepared(tmp_path_factory.mktemp("trail"), keys)
    pages = set_book(document, context)
    puzzle, answer = expected_mazes(pages, document)
    return assemble_for_reading(pages, document.spec), puzzle, answer


def test_a_line_across_the_route_is_caught(printed):
    pdf, puzzle, _ = printed
    door = puzzle.walls(1).door(*puzzle.maze.solution[5:7])
    assert tampering.flaw_after(lambda page: page, pdf, puzzle) is None
    barred = f"/Walls BMC 0 G 6 w {tampering.line(door.left(40).at, door.left(-40).at)} S"
    assert (
        tampering.flaw_after(lambda page: page.replace("/Walls BMC", barred), pdf, puzzle)
        == "cannot be solved"
    )


def test_an_answer_without_its_kerbs_or_with_half_its_route_is_caught(printed):
    pdf, _, answer = printed
    walls = answer.walls(1)
    assert tampering.flaw_after(lambda page: page, pdf, answer) is None
    no_kerbs = tampering.layer("Walls", f"0 G 1 w {tampering.line((0, 0), (1, 1))} S")
    assert tampering.flaw_after(no_kerbs, pdf, answer) == "can be solved in more than one way"
    half = tampering.line(*(pose.at for pose in walls.poses_along(answer.maze.solution[:9])))
    assert (
        tampering.flaw_after(tampering.layer("Route", f"0 G 9 w {half} S"), pdf, answer)
        == "does not show the right route"
    )
