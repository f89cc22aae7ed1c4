"""Draws a maze for the site. This runs in the workers, so it knows nothing of specs or prose."""

import json
from typing import NamedTuple

from mazebook.core.layout import Layout
from mazebook.draw.data import maze_json
from mazebook.draw.sheet import sheet_pdf
from mazebook.draw.style import Style, View
from mazebook.draw.svg import paint_svg, pixel_size
from mazebook.draw.views import draw
from mazebook.presets.papers import Paper
from mazebook.publish.site.play_data import play_data


class Exhibit(NamedTuple):
    layout: Layout
    task: str
    name: str
    footing: str
    puzzle: View
    answer: View | None  # None where answers are kept off the site.
    style: Style
    paper_style: Style
    paper: Paper


class Exhibited(NamedTuple):
    files: dict[str, bytes]  # By their names beside the maze's page.
    svg: str  # The puzzle, to stand in the page.
    data: str
    size: tuple[int, int]


class Figure(NamedTuple):
    layout: Layout
    view: View
    style: Style


def exhibit(maze: Exhibit) -> Exhibited:
    layout, style = maze.layout, maze.style
    puzzle = draw(layout, maze.puzzle, style)
    texts = {"maze.svg": paint_svg(puzzle, maze.name), "maze.json": maze_json(layout, style)}
    if maze.answer:
        distances = View("distances", with_ends=maze.puzzle.with_ends)
        for name, view in (("solution.svg", maze.answer), ("distances.svg", distances)):
            texts[name] = paint_svg(draw(layout, view, style), maze.name)
    else:
        secrets = ("solution",) if maze.puzzle.with_ends else ("solution", "start", "finish")
        facts = {key: value for key, value in json.loads(texts["maze.json"]).items() if key not in secrets}
        texts["maze.json"] = json.dumps(facts, separators=(",", ":")) + "\n"
    files = {name: text.encode() for name, text in texts.items()}
    files["maze.pdf"] = sheet_pdf(layout, maze.puzzle, maze.paper_style, maze.name, maze.footing, maze.paper)
    data = play_data(layout, style, is_longest=maze.task == "longest", has_answer=bool(maze.answer))
    return Exhibited(files, texts["maze.svg"], data, pixel_size(puzzle.frame))


def paint_figure(figure: Figure) -> tuple[bytes, tuple[int, int]]:
    drawing = draw(*figure)
    return paint_svg(drawing).encode(), pixel_size(drawing.frame)
