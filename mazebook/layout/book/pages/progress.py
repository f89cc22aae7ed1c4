"""A star or a ring for each maze, to mark when it is solved."""

from math import ceil

from mazebook.core.geometry import Box, Run, placed
from mazebook.draw.drawing import Drawing, Stroke
from mazebook.draw.symbols import DISC
from mazebook.layout.book.matter import Matter, display_em
from mazebook.layout.book.ornaments import star
from mazebook.layout.book.page import Book, Variables
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext


class Progress(Matter):
    kind = "progress"
    label = "progress"
    flows = True

    def variables(self, book: Book, context: PageContext) -> Variables:
        """As large as lets them share one page, but never too small for their numbers."""
        spec, measures, em = book.document.spec, book.measures, display_em(book.measures)
        numbers, style = [puzzle.number for puzzle in book.document.puzzles], paper_style(spec)
        note = spec.look.labels["progress_stars" if style.rounded else "progress_rings"]
        size, above = self.fitted_heading(book, context)
        lines = context.text_type.line_count(note, measures.width, em)
        room = measures.height - above - (1.35 * lines + 2.2) * em
        # The side of a cell, in ems of its number.
        side = (context.bold_type.width("0" * len(str(len(numbers)))) + 0.7) / (
            0.55 if style.rounded else 0.75
        )
        most = max(1, int(measures.width / (side * measures.em)))
        least = side * measures.em

        def cell_with(columns: int) -> float:
            return min(measures.width / columns, room / (ceil(len(numbers) / columns) or 1), 9 * em)

        columns = max(range(most, 0, -1), key=cell_with)
        columns = columns if cell_with(columns) >= least else most
        cell, pitch = max(least, cell_with(columns)) - 0.01, measures.width / columns - 0.01
        shape = (
            placed(star(0.48), cell, (0, 0.02 * cell)) if style.rounded else placed(DISC, 0.42 * cell, (0, 0))
        )
        line = Stroke([_closed(shape)], style.highlight, max(1, cell / 45))
        return {
            "em": em,
            "title_size": size,
            "note": note,
            "rows": [numbers[at : at + columns] for at in range(0, len(numbers), columns)],
            "cell": cell,
            "pitch": pitch,
            "row_height": max(cell, min(1.3 * cell, room / (ceil(len(numbers) / columns) or 1))),
            "number_size": max(measures.em, min(cell / side, cell / 4.5)),
            "mark": context.place(Drawing(Box(0, 0, 0, 0).grown(cell / 2), {"ornament": [line]})),
        }


def _closed(run: Run) -> Run:
    return (*run, run[0])
