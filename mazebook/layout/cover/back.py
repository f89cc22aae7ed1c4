"""Lays out the back and the spine of a cover, which are alike in every design."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazebook.core import Box
from mazebook.layout.cover.badge import count_noun
from mazebook.layout.cover.blurb import Blurb
from mazebook.layout.cover.design import LEAST_TYPE_PT, CoverDesign, CoverImage, CoverText, top_of
from mazebook.layout.cover.page_fan import FannedPage, PhotographPages, place_page_fan
from mazebook.layout.text.credits import credits_of
from mazebook.layout.text.fitting import TextBlock, headroom

SMALL_TYPE_PT = 9
"""A long text shrinks to this size before the sample pages give way to it."""


class CoverBack(NamedTuple):
    """The words and pictures on the back of a cover."""

    heading: CoverText
    text: CoverText
    samples: Sequence[CoverImage]  # Some of the book's pages, if there is room, from the lowest up.
    facts: CoverText  # Such as `40 Mazes · With answers`.
    credit: CoverText | None = None
    tilts: Sequence[float] = ()  # The angle of each sample, in degrees clockwise.


class CoverSpine(NamedTuple):
    """The words on the spine of a cover, and their size of type."""

    title: str
    author: str
    size: float


def lay_out_back(design: CoverDesign, photograph: PhotographPages | None) -> CoverBack:
    """Lay out the title, the text and the samples from the top down, and the facts beside the barcode."""
    inner = design.measures.back.grown(-design.measures.margin)
    room = inner.grown(-0.6 * design.em)._replace(bottom=design.measures.barcode.top - 1.3 * design.em)
    if credit := _place_credit(design, room):
        room = room._replace(bottom=credit.box.top - 0.6 * design.em)
    heading = design.fit_text(
        "title", design.title, design.title_type, top_of(room, 5.5 * design.em), most_ems=2.6
    )
    room = room._replace(top=heading.box.bottom + 1.2 * design.em)
    text, pages = _place_text_and_pages(design, room, photograph)
    foot = Box(room.left, design.measures.barcode.top, design.measures.barcode.left - design.em, inner.bottom)
    return CoverBack(
        heading,
        text,
        [page.image for page in pages],
        facts=design.fit_text("labels", _facts(design), design.bold_type, foot, most_ems=1.15),
        credit=credit,
        tilts=[page.degrees for page in pages],
    )


def _place_text_and_pages(
    design: CoverDesign, room: Box, photograph: PhotographPages | None
) -> tuple[CoverText, list[FannedPage]]:
    """Place `back_text`, or else the description. Pages go below it if it fits the top of the room."""
    key = "back_text" if design.spec.keys.back_text else "description"
    fit: Callable[[float, float, float, float], TextBlock | None] = (
        Blurb(
            design.spec.keys.back_text,
            design.text_type,
            design.spec.where(key),
            design.page_context.context.faults,
        ).fit
        if design.spec.keys.back_text
        else partial(design.text_type.fit_block, design.spec.keys.description)
    )
    top = top_of(room, 0.55 * room.height)
    has_pages = photograph and design.puzzles and fit(top.width, top.height, 0, SMALL_TYPE_PT)
    box = top if has_pages else room
    text = design.place_block(key, fit(box.width, box.height, max(1.3 * design.em, 12), LEAST_TYPE_PT), box)
    below = room._replace(top=text.box.bottom + design.em)
    return text, place_page_fan(design, photograph, below) if photograph and has_pages else []


def _facts(design: CoverDesign) -> str:
    if not design.puzzles:
        return ""
    count = f"{len(design.puzzles)} {count_noun(design.page_context.document)}"
    return (
        count
        if design.spec.keys.answers == "none"
        else f"{count} · {design.spec.look.labels['with_answers']}"
    )


def _place_credit(design: CoverDesign, room: Box) -> CoverText | None:
    """Place the credit that the book's pictures ask for, if any, in the least type at the room's foot."""
    credits = credits_of(design.spec)
    if not credits:
        return None
    box, block = design.fit_text("labels", " ".join(credits), design.text_type, room, most_ems=0)
    return CoverText(room._replace(top=room.bottom - box.height), block)


def lay_out_spine(design: CoverDesign) -> CoverSpine | None:
    """Return the title and the author, or the title alone, if they fit the spine at a legible size."""
    line_ems = 1.25 + 2 * headroom(design.title + design.spec.keys.author)
    largest = (
        min(design.measures.spine_room.width / line_ems, 1.6 * design.em) if design.measures.spine_room else 0
    )
    if largest < LEAST_TYPE_PT:
        return None
    for author in (design.spec.keys.author, ""):
        size = min(largest, design.measures.height / design.title_type.width(f"{design.title}    {author}"))
        if size >= LEAST_TYPE_PT:
            return CoverSpine(design.title, author, size)
    design.page_context.context.faults.warn(
        design.spec.where("title"),
        "the title is too long for the spine, which stays blank; move part of it to `subtitle`",
    )
    return None
