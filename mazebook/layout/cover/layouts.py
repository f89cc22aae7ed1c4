"""Puts a cover together: all of it from its design, or round a picture that fills the front or the wrap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mazebook.core import Box
from mazebook.draw.pictures import aspect_of
from mazebook.layout.cover.back import CoverBack, CoverSpine, lay_out_back, lay_out_spine
from mazebook.layout.cover.design import CoverDesign, CoverFront, CoverText
from mazebook.layout.cover.isbn_barcode import draw_barcode
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.cover.page_fan import PhotographPages
from mazebook.layout.laid_out_pages import HtmlPart
from mazebook.layout.text.fitting import TextBlock

LOGO_EMS = 1.7
WORDMARK_ASPECT = 3
"""A logo that is so many times as wide as high is a name in itself, and takes the author's place."""
NO_TEXT = CoverText(Box(0, 0, 0, 0), TextBlock([], 1, 1))


class CoverLayout(NamedTuple):
    """A whole cover, laid out. Its fields are variables of the template `print/cover.html`."""

    backdrop: str  # The address of what fills the sheet, if anything does.
    back: CoverBack
    spine: CoverSpine | None
    front: CoverFront
    plates: Sequence[Box]  # Boxes in the ground's colour, so that words can be read on any picture.


def art_box(layout: str, measures: CoverMeasures) -> Box:
    """Return the box that the user's picture fills in this `cover_layout`, unless the design places it."""
    return {
        "framed": measures.front_room,
        "front": measures.sheet._replace(left=measures.spine.right),
        "wrap": measures.sheet,
    }[layout]


def lay_out_cover(design: CoverDesign, photograph: PhotographPages | None = None) -> CoverLayout:
    """Lay out a cover as its keys ask. Without `photograph`, its back shows none of the book's pages."""
    is_designed = design.spec.keys.cover_layout == "framed" and design.spec.keys.cover_text
    picture = (
        None if is_designed else design.place_photo(art_box(design.spec.keys.cover_layout, design.measures))
    )
    if not picture:
        return _with_designed_back(design, design.lay_out_front(), (), photograph)
    front, plates = _front_words_on_plates(design)
    if design.spec.keys.cover_layout != "wrap":
        return _with_designed_back(design, front._replace(art=picture), plates, photograph)
    back = CoverBack(NO_TEXT, NO_TEXT, (), NO_TEXT)
    spine = lay_out_spine(design) if design.spec.keys.cover_text else None
    if design.spec.keys.cover_text and (design.spec.keys.back_text or design.spec.keys.description):
        back = lay_out_back(design, None)._replace(facts=NO_TEXT, credit=None)
        plates += _plate_behind(design, back.heading, back.text)
    if spine:
        plates.append(design.measures.spine._replace(top=0, bottom=design.measures.sheet.bottom))
    return CoverLayout(picture.address, back, spine, front, plates)


def _with_designed_back(
    design: CoverDesign, front: CoverFront, plates: Sequence[Box], photograph: PhotographPages | None
) -> CoverLayout:
    """Complete a front with the design's own back, spine and backdrop."""
    back = lay_out_back(design, photograph)
    small_print = (front.subtitle, front.author, back.heading, back.text, back.facts, back.credit or NO_TEXT)
    backdrop = design.draw_backdrop(
        [
            design.measures.spine,
            design.measures.barcode,
            *(text.box for text in small_print if text.block.lines),
        ],
        [page.box for page in back.samples],
    )
    return CoverLayout(
        design.page_context.place(backdrop) if backdrop else "", back, lay_out_spine(design), front, plates
    )


def _front_words_on_plates(design: CoverDesign) -> tuple[CoverFront, list[Box]]:
    """Return the words to lie on the user's picture, and their plates. They are small, to hide little."""
    if not design.spec.keys.cover_text:
        return CoverFront(NO_TEXT, NO_TEXT, NO_TEXT), []
    room = design.measures.front.grown(-design.measures.margin - 0.6 * design.em)
    words, _ = design.place_words(room, replace(design.text_type, leading=1.2), 1.6, title_share=0.18)
    # The author's box is narrowed to the name, so that its plate is no wider than it needs to be.
    box, block = words.author
    spare = (box.width - max(map(design.bold_type.width, block.lines), default=0) * block.size) / 2
    author = CoverText(box._replace(left=room.left + spare, right=room.right - spare), block)
    plates = _plate_behind(design, words.title, words.subtitle) + _plate_behind(design, author)
    return words._replace(author=author), plates


def _plate_behind(design: CoverDesign, *texts: CoverText) -> list[Box]:
    """Return one plate behind all these texts, or none if they are all empty."""
    boxes = [text.box for text in texts if text.block.lines]
    return [Box.holding(boxes).grown(1.2 * design.em)] if boxes else []


def cover_html(design: CoverDesign, layout: CoverLayout) -> HtmlPart:
    """Return the back, the spine and the front as one page of HTML."""
    keys = design.spec.keys
    return design.page_context.fill_template(
        "print/cover.html",
        design.measures,
        design=design.name,
        layout=keys.cover_layout if keys.cover_image else "framed",
        colours=design.colours,
        has_title_shadow=design.has_title_shadow,
        barcode=keys.isbn and design.page_context.place(draw_barcode(keys.isbn, design.measures.barcode)),
        logo=_place_logo(design, layout.front.author),
        **layout._asdict(),
    )


def _place_logo(design: CoverDesign, author: CoverText) -> dict[str, Any] | None:
    """Place the user's logo in the author's line, with the `name` to set beside it, if there is room."""
    file = design.spec.keys.logo
    if not (file and design.spec.keys.cover_text) or len(author.block.lines) > 1:
        return None
    name = "" if aspect_of(file) >= WORDMARK_ASPECT else "".join(author.block.lines)
    name_width = design.bold_type.width(name) * author.block.size
    width = min(author.box.width - name_width - 2 * design.em, 0.5 * author.box.width)
    height = LOGO_EMS * design.em
    logo = design.page_context.place_logo(width, height, is_in_colour=True) if width > height else None
    return logo and logo | {"name": name}
