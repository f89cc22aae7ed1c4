"""One maze on a page of its own, as a whole PDF. It needs no Pango, and takes milliseconds."""

from collections.abc import Sequence
from math import sqrt
from textwrap import wrap

import pikepdf

from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_of
from mazebook.draw.drawing import BLACK, Label, Stroke
from mazebook.draw.ends import frame_of
from mazebook.draw.lettering import built_in
from mazebook.draw.pdf import PdfPainter
from mazebook.draw.pdf_resources import embed
from mazebook.draw.pdf_saving import saved
from mazebook.draw.style import Style, View
from mazebook.draw.views import draw
from mazebook.presets.papers import PAPERS, Paper

MARGIN, HEADING, FOOTING, CREDIT = 42, 18, 9, 7
BLANK = 26
"""The room for a letter written by hand."""


def sheet_pdf(
    maze: MazeData,
    view: View,
    style: Style,
    heading: str = "",
    footing: str = "",
    paper: Paper = PAPERS["letter"],
    credit: str = "",
) -> bytes:
    frame, painter = frame_of(maze, style), PdfPainter()
    width, top, bottom = paper.width - 2 * MARGIN, MARGIN + 2 * HEADING * bool(heading), paper.height - MARGIN
    blanks = kind_of(maze).blanks if view.name == "puzzle" else []
    rules, foot = _blanks(blanks, paper, bottom - 2 * FOOTING)
    scale = min(width / frame.width, (foot - top) / frame.height)
    middle_x, middle_y = frame.at(0.5, 0.5)
    origin = paper.width / 2 - middle_x * scale, (top + foot) / 2 - middle_y * scale
    lines = (
        (heading, MARGIN + HEADING / 2, HEADING),
        (footing, bottom - FOOTING / 2, FOOTING),
        (credit, bottom + CREDIT, CREDIT),
    )
    labels = (
        Label(t, (paper.width / 2, y), min(size, width / built_in().width_of(t))) for t, y, size in lines if t
    )
    operators = [
        f"1 0 0 -1 0 {paper.height:.2f} cm",
        *map(painter.mark, labels),
        *map(painter.mark, rules),
        f"{scale:.7f} 0 0 {scale:.7f} {origin[0]:.2f} {origin[1]:.2f} cm",
        painter.paint(draw(maze, view, style, scale)),
    ]

    with pikepdf.new() as pdf:
        page = pdf.add_blank_page()
        page.MediaBox = pikepdf.Array([0, 0, *paper])
        page.Contents = pdf.make_stream("\n".join(operators).encode())
        page.Resources = pikepdf.Dictionary(Font={}, XObject={})
        embed(painter, pdf, page.Resources)
        return saved(pdf)


def _blanks(words: Sequence[int], paper: Paper, foot: float) -> tuple[list[Stroke], float]:
    """A rule for each letter, in centred rows above the foot; and where they leave the maze to end."""
    if not words:
        return [], foot
    width, letters = paper.width - 2 * MARGIN, " ".join("_" * length for length in words)
    pitch = min(BLANK, width / max(words), sqrt(width * foot / 6 / len(letters)))  # The maze keeps most room.
    rows = wrap(letters, round(width / pitch - 0.49))
    top = foot - 1.2 * pitch * len(rows)
    runs = [
        ((x + 0.12 * pitch, y), (x + 0.88 * pitch, y))
        for down, row in enumerate(rows, 1)
        for across, letter in enumerate(row)
        if letter == "_"
        for x, y in [(paper.width / 2 + (across - len(row) / 2) * pitch, top + 1.2 * pitch * down)]
    ]
    return [Stroke(runs, BLACK, 0.9)], top
