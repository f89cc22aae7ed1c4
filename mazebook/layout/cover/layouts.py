"""Puts a cover together: all of it from its design, or round a picture that fills the front or the wrap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazebook.core.geometry import Box
from mazebook.layout.cover.back import Back, Spine, back_of, spine_of
from mazebook.layout.cover.design import Design, Front, Image, Text
from mazebook.layout.cover.front import words_in
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.text.fitting import Block

NOWHERE = Box(0, 0, 0, 0)
NO_TEXT, NO_IMAGE = Text(NOWHERE, Block([], 1, 1)), Image(NOWHERE, "")


class Layout(NamedTuple):
    backdrop: str  # The address of what fills the sheet, if anything does.
    back: Back
    spine: Spine | None
    front: Front
    plates: Sequence[Box] = ()  # In the ground's colour, so that words can be read on any picture.


def art_box(layout: str, measures: CoverMeasures) -> Box:
    """What a picture fills, where the design does not decide it."""
    return {
        "framed": measures.front.grown(-measures.margin),
        "front": measures.sheet._replace(left=measures.spine.right),
        "wrap": measures.sheet,
    }[layout]


def layout_of(design: Design) -> Layout:
    keys = design.spec.keys
    is_designed = keys.cover_layout == "framed" and keys.cover_text
    if is_designed or not (picture := design.photo(art_box(keys.cover_layout, design.measures))):
        return _designed(design, design.front())
    front, plates = _lettered(design) if keys.cover_text else (Front(NO_TEXT, NO_TEXT, NO_TEXT, NO_IMAGE), [])
    if keys.cover_layout != "wrap":
        return _designed(design, front._replace(art=picture))._replace(plates=plates)
    back, spine = Back(NO_TEXT, NO_TEXT, (), NO_TEXT), None
    if keys.cover_text:
        spine = spine_of(design)
        if keys.back_text or keys.description:
            back = back_of(design, has_samples=False)._replace(facts=NO_TEXT, credit=None)
            plates += _plate(design, back.heading, back.text)
    if spine:
        plates.append(design.measures.spine._replace(top=0, bottom=design.measures.sheet.bottom))
    return Layout(picture.address, back, spine, front, plates)


def _designed(design: Design, front: Front) -> Layout:
    back, measures = back_of(design), design.measures
    small_print = (front.subtitle, front.author, back.heading, back.text, back.facts, back.credit or NO_TEXT)
    clear = [measures.spine, measures.barcode, *(text.box for text in small_print if text.block.lines)]
    backdrop = design.backdrop(clear)
    return Layout(design.page_context.place(backdrop) if backdrop else "", back, spine_of(design), front)


def _lettered(design: Design) -> tuple[Front, list[Box]]:
    """Smaller than in a design, so that the words hide little of the picture."""
    room = design.measures.front.grown(-design.measures.margin - 0.6 * design.em)
    words, _ = words_in(room, design, replace(design.plain, leading=1.2), 1.6, title_share=0.18)
    title, subtitle, author = words
    width = max(map(design.strong.width, author.block.lines), default=0) * author.block.size
    spare = (author.box.width - width) / 2
    author = author._replace(box=author.box._replace(left=room.left + spare, right=room.right - spare))
    return Front(title, subtitle, author, NO_IMAGE), _plate(design, title, subtitle) + _plate(design, author)


def _plate(design: Design, *texts: Text) -> list[Box]:
    corners = [corner for text in texts if text.block.lines for corner in text.box.corners]
    return [Box.around(corners).grown(1.2 * design.em)] if corners else []
