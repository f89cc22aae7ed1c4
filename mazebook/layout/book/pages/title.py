"""Lays out the title page: the title and subtitle, an ornament or the book's scene, and the author."""

from dataclasses import replace
from functools import partial

from mazebook.core import Box
from mazebook.layout.book.ornaments import LEAST_ORNAMENT_EMS, place_ornament
from mazebook.layout.book.page import HEADING_SHARE, Page, PaginatedBook, Variables, summarise_puzzles
from mazebook.layout.book.pages.copyright import has_copyright_page
from mazebook.layout.decoration.tableau import draw_tableau
from mazebook.layout.display import paper_style, readers_of
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import LEAST_BOOK_TYPE_PT
from mazebook.layout.placed_art import DeferredDrawing

TWO_LINES_IN_WIDTHS = 1.7
"""How many widths of text two lines hold, since neither is filled to its end."""
LOGO_EMS = 5
USUAL_SUBTITLE_EMS = 1.45  # As book.css has it.


class TitlePage(Page):
    kind = "title"
    has_folio = False

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        """Give the words the room that they need, from the top down, and the ornament what is left."""
        title_width = HEADING_SHARE * book.measures.width
        logo = context.place_logo(0.3 * book.measures.width, LOGO_EMS * book.measures.em)
        author_lines = context.bold_type.line_count(
            book.spec.keys.author or "", book.measures.width, 1.3 * book.measures.em
        )
        foot = max(4, 1 + 1.9 * author_lines) * book.measures.em + (logo["height"] if logo else 0)
        room = book.measures.height - book.measures.heights["sink"] - foot - 5 * book.measures.em
        size = _title_size(room, book, context)
        room -= context.heading_type.line_count(book.spec.title, title_width, size) * size * 1.04
        subtitle_size, subtitle_height = _measure_subtitle(room, size, book, context)
        room -= subtitle_height
        return summarise_puzzles(book.document.puzzles) | {
            "title": context.heading_type.hyphenate(
                book.spec.title, title_width, HEADING_SHARE * size, book.spec.look.language
            ),
            "readers": readers_of(book.document.puzzles, book.spec),
            "title_size": size,
            "subtitle_size": subtitle_size if subtitle_size < USUAL_SUBTITLE_EMS * book.measures.em else None,
            "ornament": _place_picture(max(room, LEAST_ORNAMENT_EMS * book.measures.em), book, context),
            "has_scene": bool(book.spec.scene),
            "foot": foot,
            "logo": logo,
            "has_credits": not has_copyright_page(book.spec),
            "is_crowded": room < LEAST_ORNAMENT_EMS * book.measures.em,
        }


def _title_size(room: float, book: PaginatedBook, context: PageContext) -> float:
    """Return the size at which the title takes two lines or, if that is larger, its share of `room`."""
    largest = min(
        book.measures.width / 9.5,
        book.measures.height / 9.5,
        context.heading_type.unbroken_size(book.spec.title, book.measures.width),
    )
    return max(
        context.heading_type.line_size(
            book.spec.title, TWO_LINES_IN_WIDTHS * book.measures.width, largest, book.measures.em
        ),
        context.heading_type.size_within(
            book.spec.title,
            HEADING_SHARE * book.measures.width,
            (0.5 if book.spec.keys.subtitle else 0.7) * room,
            min(largest, 2.8 * book.measures.em),
            1.2 * book.measures.em,
        ),
    )


def _measure_subtitle(
    room: float, title_size: float, book: PaginatedBook, context: PageContext
) -> tuple[float, float]:
    """Return the subtitle's size of type and its height. It is smaller than the text only if it must be."""
    subtitle = book.spec.keys.subtitle or ""
    face = replace(context.text_type, leading=1.3)
    largest = min(USUAL_SUBTITLE_EMS * book.measures.em, 0.7 * title_size)
    size = face.size_within(
        subtitle, book.measures.width, 0.6 * room, largest, min(book.measures.em, largest)
    )
    size = face.size_within(subtitle, book.measures.width, room, size, LEAST_BOOK_TYPE_PT)
    height = (face.line_count(subtitle, book.measures.width, size) * face.leading + 0.5) * size
    return size, height if subtitle else 0


def _place_picture(height: float, book: PaginatedBook, context: PageContext) -> str:
    """Place the book's scene, or else a decorative maze, and return its address for an `<img>`."""
    if book.spec.scene:
        height = min(height, book.measures.width)
        draw = partial(draw_tableau, book.spec.scene, paper_style(book.spec), book.measures.width, height)
        return context.place(DeferredDrawing(Box(0, 0, book.measures.width, height), 0, draw))
    return place_ornament(
        book.document.puzzles, "", min(0.46, height / book.measures.height), book.measures, context
    )
