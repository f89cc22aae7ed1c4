"""Makes a PDF of one maze on a page of its own. This needs no Pango, and takes milliseconds."""

from collections.abc import Iterator, Sequence
from math import sqrt
from textwrap import wrap

import pikepdf

from mazebook.core import Box, MazeData, look_of
from mazebook.draw import BLACK, Label, Stroke, Style, View, draw, frame_of
from mazebook.draw.painters.pdf import PdfPainter
from mazebook.draw.typography.label_fonts import font_for_label
from mazebook.draw.typography.label_text import text_for_label
from mazebook.layout.single_maze_heading import HeadingLayout, SheetHeading
from mazebook.pdf.painter_resources import embed_fonts, embed_pictures
from mazebook.pdf.saving import save_to_bytes
from mazebook.presets.papers import PAPERS, Paper

MARGIN_PT = 42
FOOTING_PT = 9
CREDIT_PT = 7
BLANK_PT = 26
"""The room for a letter written by hand."""
NO_HEADING = SheetHeading()
BETWEEN_FACTS = " · "


def sheet_pdf(
    maze: MazeData,
    view: View,
    style: Style,
    heading: SheetHeading = NO_HEADING,
    footing: str = "",
    paper: Paper = PAPERS["letter"],
    credit: str = "",
) -> bytes:
    """Return a page with the heading at its top, the maze as large as fits, and small lines at its foot."""
    painter = PdfPainter()
    room = Box(0, 0, *paper).grown(-MARGIN_PT)
    layout = HeadingLayout(heading, room, style)
    blanks = look_of(maze).blanks if view.name == "puzzle" else []
    answer_lines, foot = _answer_blanks(blanks, paper, room.bottom - 2 * FOOTING_PT)
    small_lines = [
        *_small_line(footing, room.bottom - FOOTING_PT / 2, FOOTING_PT, room, style),
        *_small_line(credit, room.bottom + CREDIT_PT, CREDIT_PT, room, style),
    ]
    operators = [
        f"1 0 0 -1 0 {paper.height:.2f} cm",
        *map(painter.paint_mark, layout.labels + small_lines),
        *map(painter.paint_mark, answer_lines),
        _paint_maze(room._replace(top=layout.bottom, bottom=foot), painter, maze, view, style),
    ]
    if heading.example and layout.example_box:
        operators.append(_paint_maze(layout.example_box, painter, *heading.example))

    with pikepdf.new() as pdf:
        page = pdf.add_blank_page()
        page.MediaBox = pikepdf.Array([0, 0, *paper])
        page.Contents = pdf.make_stream("\n".join(operators).encode())
        page.Resources = pikepdf.Dictionary(Font={}, XObject={})
        embed_fonts(painter, pdf, page.Resources)
        embed_pictures(painter, pdf, page.Resources)
        return save_to_bytes(pdf)


def _paint_maze(room: Box, painter: PdfPainter, maze: MazeData, view: View, style: Style) -> str:
    """Return the operators that draw a maze in the middle of the room, as large as fits."""
    frame = frame_of(maze, style)
    scale = min(room.width / frame.width, room.height / frame.height)
    x, y = (middle - scale * own for middle, own in zip(room.at(0.5, 0.5), frame.at(0.5, 0.5)))
    placing = f"{scale:.7f} 0 0 {scale:.7f} {x:.2f} {y:.2f} cm"
    return f"q {placing}\n{painter.paint(draw(maze, view, style, scale))}\nQ"


def _small_line(facts: str, y: float, size: float, room: Box, style: Style) -> Iterator[Label]:
    """Yield one centred line, with those of the facts that can be lettered."""
    printable = (text_for_label(fact, style.text_font) for fact in facts.split(BETWEEN_FACTS))
    if line := BETWEEN_FACTS.join(filter(None, printable)):
        label = Label(line, (room.at(0.5, 0)[0], y), size, font=style.text_font)
        yield label._replace(size=min(size, room.width / font_for_label(label).width_of(line)))


def _answer_blanks(word_lengths: Sequence[int], paper: Paper, foot: float) -> tuple[list[Stroke], float]:
    """Return a line to write on for each letter of the answer, in centred rows above `foot`, and their top.

    `word_lengths` has the number of letters in each word.
    """
    if not word_lengths:
        return [], foot
    width = paper.width - 2 * MARGIN_PT
    letters = " ".join("_" * length for length in word_lengths)
    # The blanks take no more than about a sixth of the page, so that the maze keeps most of the room.
    pitch = min(BLANK_PT, width / max(word_lengths), sqrt(width * foot / 6 / len(letters)))
    rows = wrap(letters, round(width / pitch - 0.49))  # Rounded down, unless another blank all but fits.
    top = foot - 1.2 * pitch * len(rows)  # A row is a fifth higher than a blank is wide.
    corners = (
        (paper.width / 2 + (across - len(row) / 2) * pitch, top + 1.2 * pitch * down)
        for down, row in enumerate(rows, 1)
        for across, letter in enumerate(row)
        if letter == "_"
    )
    runs = [((x + 0.12 * pitch, y), (x + 0.88 * pitch, y)) for x, y in corners]
    return [Stroke(runs, BLACK, 0.9)], top
