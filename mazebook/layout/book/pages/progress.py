"""Lays out a chart with a numbered star or ring for each maze, to mark when the maze is solved."""

from math import ceil

from mazebook.core import Box, place_run
from mazebook.draw import DISC, Drawing, Stroke, Style
from mazebook.draw.geometry.symbols import star_outline
from mazebook.layout.book.matter import MatterPage, display_em
from mazebook.layout.book.page import PaginatedBook, Variables
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext


class ProgressPage(MatterPage):
    kind = "progress"
    label = "progress"
    flows = True

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        em = display_em(book.measures)
        style = paper_style(book.spec)
        note = book.spec.look.labels["progress_stars" if style.rounded else "progress_rings"]
        title_size, title_height = self.measure_heading(book, context)
        note_lines = context.text_type.line_count(note, book.measures.width, em)
        room = book.measures.height - title_height - (1.35 * note_lines + 2.2) * em
        return {
            "em": em,
            "title_size": title_size,
            "note": note,
            **_lay_out_chart(room, 9 * em, style, book, context),
        }


def _lay_out_chart(
    height: float, largest_cell: float, style: Style, book: PaginatedBook, context: PageContext
) -> Variables:
    """Make the cells as large as lets them share one page, but never too small for their numbers."""
    numbers = [puzzle.number for puzzle in book.document.puzzles]
    # The side of a cell, in ems of its number. A star has less room inside than a ring.
    cell_ems = (context.bold_type.width("0" * len(str(len(numbers)))) + 0.7) / (
        0.55 if style.rounded else 0.75
    )
    least_cell = cell_ems * book.measures.em
    most_columns = max(1, int(book.measures.width / least_cell))

    def row_height_with(columns: int) -> float:
        return height / (ceil(len(numbers) / columns) or 1)

    def cell_with(columns: int) -> float:
        return min(book.measures.width / columns, row_height_with(columns), largest_cell)

    best_columns = max(range(most_columns, 0, -1), key=cell_with)
    columns = best_columns if cell_with(best_columns) >= least_cell else most_columns
    cell = max(least_cell, cell_with(columns)) - 0.01  # So that rounding cannot wrap a row.
    return {
        "rows": [numbers[start : start + columns] for start in range(0, len(numbers), columns)],
        "cell": cell,
        "pitch": book.measures.width / columns - 0.01,
        "row_height": max(cell, min(1.3 * cell, row_height_with(columns))),
        "number_size": max(book.measures.em, min(cell / cell_ems, cell / 4.5)),
        "mark": context.place(_draw_mark(cell, style)),
    }


def _draw_mark(cell: float, style: Style) -> Drawing:
    """Draw the outline of a star, in a rounded style, or else a ring, to fill a cell of this size."""
    shape = (
        place_run(star_outline(0.48), cell, (0, 0.02 * cell))
        if style.rounded
        else place_run(DISC, 0.42 * cell, (0, 0))
    )
    return Drawing(
        Box.centred((0, 0), cell, cell),
        {"ornament": [Stroke([(*shape, shape[0])], style.highlight, max(1, cell / 45))]},
    )
