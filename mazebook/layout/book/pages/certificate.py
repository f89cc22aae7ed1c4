"""A certificate to fill in and cut out."""

from mazebook.layout.book.matter import Matter, display_em, first_style, heading_size
from mazebook.layout.book.ornaments import FRAME_CELLS, flanked, maze_frame, rosette
from mazebook.layout.book.page import SPACED, Book, Variables
from mazebook.layout.page_context import PageContext


class Certificate(Matter):
    kind = "certificate"
    has_folio = False
    has_border = False

    def variables(self, book: Book, context: PageContext) -> Variables:
        """The words take the room that they need, and the rosette has the rest."""
        spec, measures, em = book.document.spec, book.measures, display_em(book.measures)
        style, cell, count = first_style(book), min(measures.paper) / 42, len(book.document.puzzles)
        box = self.box_within(measures.safe.plus(cell), measures)
        inner = box.grown(-(FRAME_CELLS + 1.6) * cell)
        # Lower words would go to the next page.
        inner = inner._replace(bottom=min(inner.bottom, measures.height - 1))
        deed = spec.look.say("certificate_for" if count > 1 else "certificate_for_one", count=count)
        title_size = heading_size(
            spec.look.labels["certificate"], inner.width, 0.14 * inner.height, 4.4 * em, book, context
        )
        book_size = heading_size(spec.title, inner.width, 0.14 * inner.height, 2 * em, book, context)
        lines = sum(
            context.text_type.line_count(words, inner.width, em)
            for words in (deed, spec.look.labels["certificate_to"])
        )
        named = context.heading_type.line_count(spec.title, SPACED * inner.width, book_size) * book_size
        spare = inner.height - 1.15 * (title_size + named) - (1.3 * lines + 8.5) * em
        height = min(0.75 * spare, 0.3 * inner.height)
        prize = flanked(rosette(style), inner.width, height, style) if spare > 2.5 * em else None
        return {
            "em": em,
            "box": box,
            "inner": inner,
            "frame": context.place(maze_frame(box.width, box.height, cell, style)),
            "rosette": prize and context.place(prize),
            "rosette_height": height,
            "title_size": title_size,
            "book_size": book_size,
            "deed": deed,
            "is_signed": spare >= 0,
        }
