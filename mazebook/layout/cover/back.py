"""Lays out the back and the spine of a cover, which are alike in every design."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazebook.core import Box
from mazebook.draw import View
from mazebook.layout.cover.blurb import Blurb
from mazebook.layout.cover.design import LEAST_TYPE_PT, CoverDesign, CoverImage, CoverText, top_of
from mazebook.layout.placed_art import MazeArt
from mazebook.layout.text.credits import credits_of
from mazebook.layout.text.fitting import TextBlock, headroom
from mazebook.presets.papers import MM

SMALL_TYPE_PT = 9
"""A long text shrinks to this size before the sample mazes give way to it."""
LARGE_PRINT_CELL_PT = 7 * MM
"""The least cell of a sample in large print, by which a buyer judges whether the book is easy to see."""


class CoverBack(NamedTuple):
    """The words and pictures on the back of a cover."""

    heading: CoverText
    text: CoverText
    samples: Sequence[CoverImage]  # A maze and its answer, if there is room.
    facts: CoverText  # Such as `40 Mazes · With answers`.
    credit: CoverText | None = None


class CoverSpine(NamedTuple):
    """The words on the spine of a cover, and their size of type."""

    title: str
    author: str
    size: float


def lay_out_back(design: CoverDesign, *, with_samples: bool = True) -> CoverBack:
    """Lay out the title, the text and the samples from the top down, and the facts beside the barcode."""
    inner = design.measures.back.grown(-design.measures.margin)
    room = inner.grown(-0.6 * design.em)._replace(bottom=design.measures.barcode.top - 1.3 * design.em)
    if credit := _place_credit(design, room):
        room = room._replace(bottom=credit.box.top - 0.6 * design.em)
    heading = design.fit_text(
        "title", design.title, design.title_type, top_of(room, 5.5 * design.em), most_ems=2.6
    )
    room = room._replace(top=heading.box.bottom + 1.2 * design.em)
    text, samples = _place_text_and_samples(design, room, with_samples=with_samples)
    foot = Box(room.left, design.measures.barcode.top, design.measures.barcode.left - design.em, inner.bottom)
    return CoverBack(
        heading,
        text,
        samples,
        facts=design.fit_text("labels", _facts(design), design.bold_type, foot, most_ems=1.15),
        credit=credit,
    )


def _place_text_and_samples(
    design: CoverDesign, room: Box, *, with_samples: bool
) -> tuple[CoverText, list[CoverImage]]:
    """Place `back_text`, or else the description. Samples go below it if it fits the top of the room."""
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
    has_samples = with_samples and design.puzzles and fit(top.width, top.height, 0, SMALL_TYPE_PT)
    box = top if has_samples else room
    text = design.place_block(key, fit(box.width, box.height, max(1.3 * design.em, 12), LEAST_TYPE_PT), box)
    below = room._replace(top=text.box.bottom + 1.8 * design.em)
    return text, _place_samples(design, below) if has_samples else []


def _facts(design: CoverDesign) -> str:
    if not design.puzzles:
        return ""
    count = f"{len(design.puzzles)} {design.maze_noun}"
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


def _place_samples(design: CoverDesign, room: Box) -> list[CoverImage]:
    """Place one more maze of the book's kind beside its answer, in the inks that a buyer will find inside."""
    width = (room.width - 1.3 * design.em) / 2
    height = min(room.height, 1.3 * width)
    top = room.top + (room.height - height) / 2
    across = design.sample_cells_across
    if design.spec.keys.large_print:
        across = min(across, int(width / LARGE_PRINT_CELL_PT))
    maze = design.make_maze("back", across, design.sample_height_share * height / width)
    answer = View("distances" if design.spec.keys.answers == "distances" else "solution", with_route=True)
    return [
        design.place_art(
            MazeArt(maze, view, design.style_of_puzzle(1)), Box(left, top, left + width, top + height)
        )
        for view, left in ((View(), room.left), (answer, room.right - width))
    ]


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
