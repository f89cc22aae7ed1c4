"""Draws a maze for the site. This runs in the workers and in browsers, so it needs no specs and no PDF."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from mazebook.core import Box, MazeData, rules_of
from mazebook.draw import Drawing, Style, View, draw
from mazebook.draw.drawing import Mark, Placed
from mazebook.draw.maze_json import maze_json
from mazebook.draw.painters import svg
from mazebook.layout.display import ShownMaze
from mazebook.layout.single_maze_sheet import SheetWords, fit_in_middle, lay_out_sheet
from mazebook.presets.papers import Paper
from mazebook.site.play_data import play_data

EXAMPLE_FILE = "example.svg"
PUZZLE = "maze"
"""The stem of the puzzle's files. Those of the other views are `solution` and `distances`."""
UNITS_PER_PT = 96 / 72 / svg.PIXELS_PER_UNIT
"""At this scale a sheet's SVG asks for about the size of its paper."""


class MazeJob(NamedTuple):
    """All that a worker needs to make the files of one maze's page."""

    maze: MazeData
    sheets: Mapping[str, SheetWords]  # The words round each view when it is downloaded, by its files' stem.
    puzzle_view: View
    answer_view: View | None  # None where answers are kept off the site.
    style: Style
    paper_style: Style
    paper: Paper


class MazeAssets(NamedTuple):
    """What a worker has made for one maze's page."""

    files: dict[str, bytes]  # By their names beside the maze's page.
    play_data: str  # The JSON for the page's scripts.
    size_px: tuple[int, int]


def draw_views(job: MazeJob) -> dict[str, Drawing]:
    """Return each view of a maze that the site may show, by the stem of its files."""
    views = {PUZZLE: job.puzzle_view}
    if job.answer_view:
        views["solution"] = job.answer_view
        if rules_of(job.maze).has_distances:
            views["distances"] = View("distances", with_ends=job.puzzle_view.with_ends)
    return {stem: draw(job.maze, view, job.style) for stem, view in views.items()}


def make_assets(job: MazeJob, drawings: Mapping[str, Drawing]) -> MazeAssets:
    """Return a maze's bare drawings and its JSON. With no answer view, none of them gives the answer.

    `drawings` holds the puzzle and any other views of `draw_views`.
    """
    heading = job.sheets[PUZZLE].heading
    texts = {f"{stem}.svg": svg.paint_svg(drawing, heading.title) for stem, drawing in drawings.items()}
    texts["maze.json"] = maze_json(job.maze, job.style)
    if not job.answer_view:
        secrets = ("solution",) if job.puzzle_view.with_ends else ("solution", "start", "finish")
        facts = {key: value for key, value in json.loads(texts["maze.json"]).items() if key not in secrets}
        texts["maze.json"] = json.dumps(facts, separators=(",", ":")) + "\n"
    if heading.example:
        texts[EXAMPLE_FILE] = svg.paint_svg(draw(*heading.example))
    return MazeAssets(
        {name: text.encode() for name, text in texts.items()},
        play_data(job.maze, job.style, drawings[PUZZLE], has_answer=bool(job.answer_view)),
        svg.pixel_size(drawings[PUZZLE].frame),
    )


def download_svg(job: MazeJob) -> str:
    """Return the puzzle as one SVG, with its title, story, rule, example, blanks and the site's name."""
    return paint_sheet(job, PUZZLE, draw(job.maze, job.puzzle_view, job.style))


def paint_sheet(job: MazeJob, stem: str, drawing: Drawing) -> str:
    """Return the SVG of a sheet that holds one of the drawings of `draw_views`, with the words round it."""
    words = job.sheets[stem]
    layout = lay_out_sheet(words, job.paper, job.paper_style)
    layers: dict[str, list[Mark]] = {
        name: [Placed(marks, *fit_in_middle(drawing.frame, layout.maze_box))]
        for name, marks in drawing.layers.items()
        if marks
    }
    layers["words"] = list(layout.marks)
    if words.heading.example and layout.example_box:
        example = draw(*words.heading.example)
        layers["example"] = [Placed(example.marks, *fit_in_middle(example.frame, layout.example_box))]
    sheet = Drawing(
        Box(0, 0, UNITS_PER_PT * job.paper.width, UNITS_PER_PT * job.paper.height),
        {name: [Placed(marks, UNITS_PER_PT, (0, 0))] for name, marks in layers.items()},
    )
    return svg.paint_svg(sheet, words.heading.title)


def paint_figure(figure: ShownMaze) -> tuple[bytes, tuple[int, int]]:
    """Return a figure's SVG, and its size in pixels."""
    drawing = draw(*figure)
    return svg.paint_svg(drawing).encode(), svg.pixel_size(drawing.frame)
