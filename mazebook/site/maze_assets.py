"""Draws a maze for the site. This runs in the workers, so it knows nothing of specs or prose."""

import json
from dataclasses import replace
from typing import NamedTuple

from mazebook.core import MazeData, rules_of
from mazebook.draw import Style, View, draw
from mazebook.draw.maze_json import maze_json
from mazebook.draw.painters import svg
from mazebook.layout.display import ShownMaze
from mazebook.layout.single_maze_heading import SheetHeading
from mazebook.pdf.single_maze import sheet_pdf
from mazebook.presets.papers import Paper
from mazebook.site.play_data import play_data

EXAMPLE_FILE = "example.svg"


class MazeJob(NamedTuple):
    """All that a worker needs to make the files of one maze's page."""

    maze: MazeData
    heading: SheetHeading  # The name, story, prompt and example, as they are on the screen.
    footing: str  # The line at the foot of the PDF.
    puzzle_view: View
    answer_view: View | None  # None where answers are kept off the site.
    style: Style
    paper_style: Style
    paper: Paper
    credit: str


class MazeAssets(NamedTuple):
    """What a worker has made for one maze's page."""

    files: dict[str, bytes]  # By their names beside the maze's page.
    play_data: str  # The JSON for the page's scripts.
    size_px: tuple[int, int]


def make_assets(job: MazeJob) -> MazeAssets:
    """Return a maze's drawings, JSON and PDF. With no answer view, none of them gives the answer."""
    puzzle = draw(job.maze, job.puzzle_view, job.style)
    texts = {
        "maze.svg": svg.paint_svg(puzzle, job.heading.title),
        "maze.json": maze_json(job.maze, job.style),
    }
    if job.answer_view:
        texts["solution.svg"] = svg.paint_svg(draw(job.maze, job.answer_view, job.style), job.heading.title)
        if rules_of(job.maze).has_distances:
            texts["distances.svg"] = svg.paint_svg(
                draw(job.maze, View("distances", with_ends=job.puzzle_view.with_ends), job.style),
                job.heading.title,
            )
    else:
        secrets = ("solution",) if job.puzzle_view.with_ends else ("solution", "start", "finish")
        facts = {key: value for key, value in json.loads(texts["maze.json"]).items() if key not in secrets}
        texts["maze.json"] = json.dumps(facts, separators=(",", ":")) + "\n"
    if job.heading.example:
        texts[EXAMPLE_FILE] = svg.paint_svg(draw(*job.heading.example))
    return MazeAssets(
        {name: text.encode() for name, text in texts.items()} | {"maze.pdf": _print_sheet(job)},
        play_data(job.maze, job.style, puzzle, has_answer=bool(job.answer_view)),
        svg.pixel_size(puzzle.frame),
    )


def _print_sheet(job: MazeJob) -> bytes:
    """Return the PDF of the maze on a sheet of its own. Its example is black if the maze is."""
    heading = job.heading
    if heading.example:
        style = replace(heading.example.style, is_black=job.paper_style.is_black)
        heading = heading._replace(example=heading.example._replace(style=style))
    return sheet_pdf(job.maze, job.puzzle_view, job.paper_style, heading, job.footing, job.paper, job.credit)


def paint_figure(figure: ShownMaze) -> tuple[bytes, tuple[int, int]]:
    """Return a figure's SVG, and its size in pixels."""
    drawing = draw(*figure)
    return svg.paint_svg(drawing).encode(), svg.pixel_size(drawing.frame)
