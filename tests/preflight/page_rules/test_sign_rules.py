"""Hazards, items, keys and arrows are read from the page, which fails once they are tampered with."""

from dataclasses import replace

import pytest

from mazebook.draw.style import Style
from mazebook.layout.display import paper_style, puzzle_view
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.preflight.expected import ExpectedMaze
from mazebook.preflight.measure import measure_pdf
from mazebook.presets.scenes import SCENES
from mazebook.system.workers import Workers
from tests.preflight import kit

BOOK = "title: T\npaper: a5\nanswers: none\nrule: [avoid, collect, keys, one-way]\n"
LOOKS = {
    "signs": "count: 12\ngrid: [hex, square, polar]\nsize: 7\nink: black",
    "pictures": "count: 4\nsize: 8\nshape: heart\nscene: farm\nwall_style: curved",
}


def flaws(document, context, change=lambda maze: maze):
    """Prints each maze as changed, and holds the page against the maze as it was."""
    chapters = [
        replace(chapter, puzzles=tuple(replace(p, maze=change(p.maze)) for p in chapter.puzzles))
        for chapter in document.chapters
    ]
    pages = set_book(replace(document, chapters=tuple(chapters)), context)
    expected = [
        ExpectedMaze(pages.puzzle_pages[p.number], "Puzzle", p.number, p.maze, puzzle_view(p), style)
        for p in document.puzzles
        for style in [Style(wall_style=document.spec.keys.wall_style)]
    ]
    measured = measure_pdf(assemble_for_reading(pages, document.spec), expected, Workers())
    return [verdict.flaw for page in measured for verdict in page.verdicts]


def tampered(maze):
    """A hazard or an item goes, keys and doors change places, and arrows turn round."""
    signs = {name: dict(list(cells.items())[1:]) for name, cells in maze.signs.items()}
    if "hazard" in signs:
        signs = {"hazard": {}}
    if "key" in signs:
        signs = {"key": maze.signs["door"], "door": maze.signs["key"]}
    return replace(maze, signs=signs, one_way=tuple((to, origin) for origin, to in maze.one_way))


@pytest.mark.parametrize("look", LOOKS)
def test_each_is_solved_from_its_page(tmp_path, look):
    document, context = kit.prepared(tmp_path, BOOK + LOOKS[look])
    assert [flaw or None for flaw in flaws(document, context)] == [None] * len(document.puzzles)


def test_a_picture_that_reaches_into_the_next_cell_is_no_second_hazard(tmp_path):
    keys = "title: T\nseed: 7\nrule: avoid\ndifficulty: 4\nscene: ocean\nshape: fish\nwall_style: road"
    assert not any(flaws(*kit.prepared(tmp_path, keys + "\nanswers: none")))


def test_a_tampered_page_fails(tmp_path):
    document, context = kit.prepared(tmp_path, BOOK + "count: 4\nsize: 7")
    assert [bool(flaw) for flaw in flaws(document, context, tampered)] == [True] * 4


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_lends_pictures_that_are_not_the_start_or_the_finish(tmp_path, scene):
    document, _ = kit.prepared(
        tmp_path, f"title: T\nrule: [avoid, collect]\ncount: 2\nsize: 6\nscene: {scene}"
    )
    for puzzle, sign in zip(document.puzzles, ("hazard", "item")):
        ((name, picture),) = paper_style(document.spec, puzzle).sign_pictures
        assert name == sign and picture not in (puzzle.pair.start, puzzle.pair.finish)
