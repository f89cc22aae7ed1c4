"""One maze on a page of its own, as a whole PDF. It needs no Pango, and takes milliseconds."""

from collections.abc import Iterator, Sequence
from math import sqrt
from textwrap import wrap

import pikepdf

from mazebook.core.geometry import Box
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_of
from mazebook.draw.drawing import BLACK, Label, Stroke
from mazebook.draw.ends import frame_of
from mazebook.draw.letterable import letterable
from mazebook.draw.lettering import lettering_for
from mazebook.draw.pdf import PdfPainter
from mazebook.draw.style import Style, View
from mazebook.draw.views import draw
from mazebook.layout.single_maze_heading import Figure, Heading, HeadingLayout
from mazebook.pdf.resources import embed
from mazebook.pdf.saving import saved
from mazebook.presets.papers import PAPERS, Paper

MARGIN, FOOTING, CREDIT = 42, 9, 7
BLANK = 26
"""The room for a letter written by hand."""
NO_HEADING = Heading()
BETWEEN_FACTS = " · "


def sheet_pdf(
    maze: MazeData,
    view: View,
    style: Style,
    heading: Heading = NO_HEADING,
    footing: str = "",
    paper: Paper = PAPERS["letter"],
    credit: str = "",
) -> bytes:
    """Return a page with the heading at its top, the maze as large as fits, and small lines at its foot."""
    painter = PdfPainter()
    room = Box(0, 0, *paper).grown(-MARGIN)
    layout = HeadingLayout(heading, room, style)
    blanks = kind_of(maze).blanks if view.name == "puzzle" else []
    rules, foot = _blanks(blanks, paper, room.bottom - 2 * FOOTING)
    small_lines = [
        *_small_line(footing, room.bottom - FOOTING / 2, FOOTING, room, style),
        *_small_line(credit, room.bottom + CREDIT, CREDIT, room, style),
    ]
    operators = [
        f"1 0 0 -1 0 {paper.height:.2f} cm",
        *map(painter.mark, layout.labels + small_lines),
        *map(painter.mark, rules),
        _painted_in(room._replace(top=layout.bottom, bottom=foot), (maze, view, style), painter),
    ]
    if heading.example and layout.example_box:
        operators.append(_painted_in(layout.example_box, heading.example, painter))

    with pikepdf.new() as pdf:
        page = pdf.add_blank_page()
        page.MediaBox = pikepdf.Array([0, 0, *paper])
        page.Contents = pdf.make_stream("\n".join(operators).encode())
        page.Resources = pikepdf.Dictionary(Font={}, XObject={})
        embed(painter, pdf, page.Resources)
        return saved(pdf)


def _painted_in(room: Box, figure: Figure, painter: PdfPainter) -> str:
    """Return the operators that draw a maze in the middle of the room, as large as fits."""
    maze, view, style = figure
    frame = frame_of(maze, style)
    scale = min(room.width / frame.width, room.height / frame.height)
    x, y = (middle - scale * own for middle, own in zip(room.at(0.5, 0.5), frame.at(0.5, 0.5)))
    placing = f"{scale:.7f} 0 0 {scale:.7f} {x:.2f} {y:.2f} cm"
    return f"q {placing}\n{painter.paint(draw(maze, view, style, scale))}\nQ"


def _small_line(facts: str, y: float, size: float, room: Box, style: Style) -> Iterator[Label]:
    """Yield one centred line, with those of the facts that can be lettered."""
    shown = (letterable(fact, style.text_font) for fact in facts.split(BETWEEN_FACTS))
    if line := BETWEEN_FACTS.join(filter(None, shown)):
        label = Label(line, (room.at(0.5, 0)[0], y), size, font=style.text_font)
        yield label._replace(size=min(size, room.width / lettering_for(label).width_of(line)))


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
