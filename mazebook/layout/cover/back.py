"""Lays out the back and the spine of a cover."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazebook.core.geometry import Box
from mazebook.draw.style import View
from mazebook.layout.cover.blurb import Blurb
from mazebook.layout.cover.design import LEAST_TYPE, Design, Image, Text, top_of
from mazebook.layout.placed_art import MazeArt
from mazebook.layout.text.credits import credits_of
from mazebook.layout.text.fitting import headroom
from mazebook.presets.papers import MM

SMALL_TYPE = 9
"""A long text shrinks to this before the samples give way to it."""
LARGE_PRINT_CELL = 7 * MM
"""The least in a sample, by which a buyer judges whether the book will be easy to see."""


class Back(NamedTuple):
    heading: Text
    text: Text
    samples: Sequence[Image]
    facts: Text
    credit: Text | None = None


class Spine(NamedTuple):
    title: str
    author: str
    size: float


def back_of(design: Design, *, has_samples: bool = True) -> Back:
    em, keys, measures = design.em, design.spec.keys, design.measures
    inner = measures.back.grown(-measures.margin)
    room = inner.grown(-0.6 * em)._replace(bottom=measures.barcode.top - 1.3 * em)
    if credit := _credit(design, room):
        room = room._replace(bottom=credit.box.top - 0.6 * em)
    heading = design.text("title", design.title, design.display, top_of(room, 5.5 * em), 2.6)

    room = room._replace(top=heading.box.bottom + 1.2 * em)
    key, fitted = "description", partial(design.plain.fitted, keys.description)
    if keys.back_text:
        key, faults = "back_text", design.page_context.context.faults
        fitted = partial(Blurb(keys.back_text, design.plain, design.spec.where(key), faults).fitted)
    share = top_of(room, 0.55 * room.height)
    has_samples = has_samples and bool(design.puzzles and fitted(share.width, share.height, 0, SMALL_TYPE))
    box = share if has_samples else room
    text = design.placed(key, fitted(box.width, box.height, max(1.3 * em, 12), LEAST_TYPE), box)
    samples = _samples(design, room._replace(top=text.box.bottom + 1.8 * em)) if has_samples else []

    facts = [f"{len(design.puzzles)} {design.noun}"] if design.puzzles else []
    facts += [design.spec.look.labels["with_answers"]] if facts and keys.answers != "none" else []
    foot = Box(room.left, measures.barcode.top, measures.barcode.left - em, inner.bottom)
    return Back(
        heading, text, samples, design.text("labels", " · ".join(facts), design.strong, foot, 1.15), credit
    )


def _credit(design: Design, room: Box) -> Text | None:
    """In the least type, at the foot of the room."""
    if not (credits := credits_of(design.spec)):
        return None
    box, block = design.text("labels", " ".join(credits), design.plain, room, 0)
    return Text(room._replace(top=room.bottom - box.height), block)


def _samples(design: Design, room: Box) -> list[Image]:
    """One more maze of the book's kind beside its answer, in the inks that a buyer will find inside."""
    width = (room.width - 1.3 * design.em) / 2
    height = min(room.height, 1.3 * width)
    top = room.top + (room.height - height) / 2
    across, aspect = design.sample
    if design.spec.keys.large_print:
        across = min(across, int(width / LARGE_PRINT_CELL))
    maze = design.maze("back", across, aspect * height / width)
    answer = View("distances" if design.spec.keys.answers == "distances" else "solution", with_route=True)
    addresses = (design.page_context.place(MazeArt(maze, view, design.style(1))) for view in (View(), answer))
    boxes = (Box(left, top, left + width, top + height) for left in (room.left, room.right - width))
    return list(map(Image, boxes, addresses))


def spine_of(design: Design) -> Spine | None:
    """The title and the author, or the title alone, where they fit at a size that can be read."""
    room, height = design.measures.spine_room, 1.25 + 2 * headroom(design.title + design.spec.keys.author)
    if not room or (most := min(room.width / height, 1.6 * design.em)) < LEAST_TYPE:
        return None
    for author in (design.spec.keys.author, ""):
        size = min(most, design.measures.height / design.display.width(f"{design.title}    {author}"))
        if size >= LEAST_TYPE:
            return Spine(design.title, author, size)
    problem = "the title is too long for the spine, which stays blank; move part of it to `subtitle`"
    design.page_context.context.faults.warn(design.spec.where("title"), problem)
    return None
