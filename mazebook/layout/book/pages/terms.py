"""Lays out a seller's terms of use: what a buyer may and may not do, and whose work it is."""

from mazebook.layout.book.matter import MatterPage, display_em
from mazebook.layout.book.ornaments import draw_roundel
from mazebook.layout.book.page import PaginatedBook, Variables
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.text.credits import byline

EMBLEM_EMS = 5.5


class TermsPage(MatterPage):
    kind = "terms"
    label = "terms"
    flows = True

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        labels = book.spec.look.labels
        em = max(book.measures.em, 0.86 * display_em(book.measures))
        height = EMBLEM_EMS * em
        logo = context.place_logo(book.measures.width / 2, height)
        return {
            "em": em,
            "title_size": self.measure_heading(book, context)[0],
            "emblem": logo["image"] if logo else context.place(draw_roundel(height, paper_style(book.spec))),
            "emblem_height": logo["height"] if logo else height,
            "lists": [
                (labels[f"terms_{name}"], labels[f"terms_{name}_list"].splitlines())
                for name in ("may", "may_not")
            ],
            "byline": byline(book.spec),
        }
