"""Draws a maze for the site. This runs in the workers, so it knows nothing of specs or prose."""

import json
from dataclasses import replace
from typing import NamedTuple

from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import rules_of
from mazebook.draw.maze_json import maze_json
from mazebook.draw.style import Style, View
from mazebook.draw.svg import paint_svg, pixel_size
from mazebook.draw.views import draw
from mazebook.layout.single_maze_heading import Heading
from mazebook.pdf.single_maze import sheet_pdf
from mazebook.presets.papers import Paper
from mazebook.site.play_data import play_data

EXAMPLE = "example.svg"


class MazeJob(NamedTuple):
    maze: MazeData
    name: str
    footing: str
    puzzle: View
    answer: View | None  # None where answers are kept off the site.
    style: Style
    paper_style: Style
    paper: Paper
    credit: str = ""
    example: tuple[MazeData, View, Style] | None = None
    example_caption: str = ""
    story: str = ""
    story_ems: float = 1
    prompt: str = ""


class MazeAssets(NamedTuple):
    files: dict[str, bytes]  # By their names beside the maze's page.
    svg: str  # The puzzle, to stand in the page.
    data: str
    size: tuple[int, int]


class Figure(NamedTuple):
    maze: MazeData
    view: View
    style: Style


def make_assets(job: MazeJob) -> MazeAssets:
    maze, style = job.maze, job.style
    puzzle = draw(maze, job.puzzle, style)
    texts = {"maze.svg": paint_svg(puzzle, job.name), "maze.json": maze_json(maze, style)}
    if job.answer:
        views = {"solution.svg": job.answer}
        if rules_of(maze).has_distances:
            views["distances.svg"] = View("distances", with_ends=job.puzzle.with_ends)
        for name, view in views.items():
            texts[name] = paint_svg(draw(maze, view, style), job.name)
    else:
        secrets = ("solution",) if job.puzzle.with_ends else ("solution", "start", "finish")
        facts = {key: value for key, value in json.loads(texts["maze.json"]).items() if key not in secrets}
        texts["maze.json"] = json.dumps(facts, separators=(",", ":")) + "\n"
    if job.example:
        texts[EXAMPLE] = paint_svg(draw(*job.example))
    files = {name: text.encode() for name, text in texts.items()}
    files["maze.pdf"] = _sheet(job)
    data = play_data(maze, style, puzzle, has_answer=bool(job.answer))
    return MazeAssets(files, texts["maze.svg"], data, pixel_size(puzzle.frame))


def _sheet(job: MazeJob) -> bytes:
    example = None
    if job.example:
        maze, view, style = job.example
        example = maze, view, replace(style, is_black=job.paper_style.is_black)
    heading = Heading(job.name, job.story, job.story_ems, job.prompt, example, job.example_caption)
    return sheet_pdf(job.maze, job.puzzle, job.paper_style, heading, job.footing, job.paper, job.credit)


def paint_figure(figure: Figure) -> tuple[bytes, tuple[int, int]]:
    drawing = draw(*figure)
    return paint_svg(drawing).encode(), pixel_size(drawing.frame)
