"""Makes a PDF of one maze on a page of its own. This needs no Pango, and takes milliseconds."""

import pikepdf

from mazebook.core import Box, MazeData
from mazebook.draw import Style, View, draw, frame_of
from mazebook.draw.painters.pdf import PdfPainter
from mazebook.layout.single_maze_sheet import SheetWords, fit_in_middle, lay_out_sheet
from mazebook.pdf.painter_resources import embed_fonts, embed_pictures
from mazebook.pdf.saving import save_to_bytes
from mazebook.presets.papers import Paper


def sheet_pdf(maze: MazeData, view: View, style: Style, words: SheetWords, paper: Paper) -> bytes:
    """Return a page with the words at its top and its foot, and the maze as large as fits between them."""
    painter = PdfPainter()
    layout = lay_out_sheet(words, paper, style)
    operators = [
        f"1 0 0 -1 0 {paper.height:.2f} cm",
        *map(painter.paint_mark, layout.marks),
        _paint_maze(layout.maze_box, painter, maze, view, style),
    ]
    if words.heading.example and layout.example_box:
        operators.append(_paint_maze(layout.example_box, painter, *words.heading.example))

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
    scale, (x, y) = fit_in_middle(frame_of(maze, style), room)
    placing = f"{scale:.7f} 0 0 {scale:.7f} {x:.2f} {y:.2f} cm"
    return f"q {placing}\n{painter.paint(draw(maze, view, style, scale))}\nQ"
