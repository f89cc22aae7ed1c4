"""The title page."""

from dataclasses import replace

from mazebook.layout.book.ornaments import LEAST_ORNAMENT, place_ornament
from mazebook.layout.book.page import SPACED, Book, Page, Variables, ranges_of
from mazebook.layout.book.pages.copyright import has_copyright_page
from mazebook.layout.decoration.scenery import tableau
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext

TWO_LINES = 1.7
"""How much of a line's width two lines hold, since neither is filled to its end."""
LEAST_TYPE = 7.2  # In points.


class Title(Page):
    kind = "title"
    has_folio = False

    def variables(self, book: Book, context: PageContext) -> Variables:
        """The words take the room that they need, and the ornament has the rest."""
        spec, puzzles, measures = book.document.spec, book.document.puzzles, book.measures
        face, em, width = context.heading_type, measures.em, measures.width
        plain, subtitle = replace(context.text_type, leading=1.3), spec.keys.subtitle or ""
        foot = max(4, 1 + 1.9 * context.bold_type.line_count(spec.keys.author or "", width, 1.3 * em)) * em
        room = measures.height - measures.heights["sink"] - foot - 5 * em

        most = min(width / 9.5, measures.height / 9.5, face.unbroken_size(spec.title, width))
        size = max(
            face.line_size(spec.title, TWO_LINES * width, most, em),
            face.size_within(
                spec.title, SPACED * width, (0.5 if subtitle else 0.7) * room, min(most, 2.8 * em), 1.2 * em
            ),
        )
        room -= face.line_count(spec.title, SPACED * width, size) * size * 1.04
        largest = min(1.45 * em, 0.7 * size)
        small = plain.size_within(subtitle, width, 0.6 * room, largest, min(em, largest))
        small = plain.size_within(subtitle, width, room, small, LEAST_TYPE)
        room -= (plain.line_count(subtitle, width, small) * plain.leading + 0.5) * small * bool(subtitle)
        height = max(room, LEAST_ORNAMENT * em)
        if scene := spec.scene:
            ornament = context.place(tableau(scene, paper_style(spec), width, min(height, width)))
        else:
            ornament = place_ornament(puzzles, "", min(0.46, height / measures.height), measures, context)
        return ranges_of(puzzles) | {
            "title": face.hyphenated(spec.title, SPACED * width, SPACED * size, spec.look.language),
            "title_size": size,
            "subtitle_size": small if small < 1.45 * em else None,
            "ornament": ornament,
            "has_scene": bool(scene),
            "foot": foot,
            "has_credits": not has_copyright_page(spec),
            "is_crowded": room < LEAST_ORNAMENT * em,
        }
