"""Lays out the front of a cover. The words take the room that they need, and the art has the rest."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot
from typing import NamedTuple

from mazebook.core.geometry import UNIT, Box, Point
from mazebook.draw.ends import frame_of
from mazebook.draw.style import Style, View
from mazebook.publish.pdf.cover import art
from mazebook.publish.pdf.cover.art import centred
from mazebook.publish.pdf.cover.design import LEAST_TYPE, Design, Image, Text, top_of
from mazebook.publish.pdf.cover.fitting import capitals
from mazebook.publish.pdf.cover.measures import EDGE
from mazebook.publish.pdf.jobs import MazeArt
from mazebook.publish.presenting import span

BADGE, STICKER, CELL = 10.6, 7, 1.9
"""Their widths in ems."""


class Badge(NamedTuple):
    image: Image
    lines: Sequence[tuple[str, float]]  # Each with its size.


class Front(NamedTuple):
    title: Text
    subtitle: Text
    author: Text
    art: Image
    stickers: Sequence[Image]
    badge: Badge | None


def front_of(design: Design) -> Front:
    em, keys, badge = design.em, design.spec.keys, BADGE * design.em
    room = design.measures.front.grown(-design.measures.margin)
    title = design.text("title", design.title, design.display, top_of(room, 0.27 * room.height), 8.4, 1.4)
    below = top_of(room._replace(top=title.box.bottom + 0.5 * em), 3.6 * em)
    face, size = (design.strong, 2.1) if design.is_playful else (replace(design.plain, leading=1.2), 1.8)
    subtitle = design.text("subtitle", keys.subtitle, face, below, size, 0.7)
    foot = Box(
        room.left, room.bottom - 2.1 * em, room.right - (0 if design.is_playful else badge), room.bottom
    )
    author = design.text("author", keys.author, design.strong, foot, 1.7, 0.7)

    bottom = foot.top - 1.3 * em if keys.author else room.bottom
    rest = Box(room.left, subtitle.box.bottom + 1.5 * em, room.right, bottom)
    if design.is_playful:
        art = _card(design, rest)
        spot = rest.left + 0.4 * badge, min(rest.bottom - 0.3 * badge, room.bottom - 0.42 * badge)
        return Front(title, subtitle, author, art, _stickers(design, art.box, rest), _badge(design, spot))
    spot = room.right - badge / 2, room.bottom - 0.8 * em - badge / 2
    return Front(title, subtitle, author, _field(design, rest), (), _badge(design, spot))


def _field(design: Design, room: Box) -> Image:
    """From the fold to the edge of the bleed, and to its foot too if there is no author's name to stop at."""
    keys, panel, cell = design.spec.keys, design.measures.front, CELL * design.em
    box = Box(panel.left, room.top, panel.right + EDGE, room.bottom if keys.author else panel.bottom + EDGE)
    if keys.cover_image:
        return Image(box, design.forme.photo(keys.cover_image, is_grey=False))
    across = round(box.width / cell) + 2
    layout = design.maze("front", across, box.height / cell / across)
    if layout.recipe.grid == "polar":
        diagonal = hypot(box.width, box.height)
        layout = design.maze("front", round(diagonal / cell), 1)
        scale = diagonal / layout.grid.box.width
    else:
        scale = max(box.width / (layout.grid.box.width - 2 * UNIT), box.height / layout.grid.box.height)
    style = Style(palette=design.palette, wall_colour=design.colours.ground, least_line=1)
    return Image(box, design.forme.place(art.field(layout, box, scale, style)))


def _card(design: Design, room: Box) -> Image:
    if file := design.spec.keys.cover_image:
        return Image(room, design.forme.photo(file, is_grey=False))
    # The pictures above and below the maze take about a quarter of its width.
    layout = design.maze("front", 12, max(room.height / room.width - 0.22, 0.5))
    style = replace(design.style(0), is_black=False, palette=design.palette)
    style = replace(style, wall_colour=design.colours.dark, wall_weight=0.42 * design.em)
    frame = frame_of(layout, style)
    width = min(room.width, room.height * frame.width / frame.height + 4 * design.em)
    address = design.forme.place(MazeArt(layout, View("distances"), style))
    return Image(centred(room.at(0.5, 0.5), width, room.height), address)


def _stickers(design: Design, card: Box, room: Box) -> list[Image]:
    """The theme's other pictures: one on a corner of the card, or three where it leaves room beside it."""
    if design.spec.keys.pictures is not None or design.spec.keys.cover_image:
        return []
    aside, side = card.left - room.left, STICKER * design.em
    spots = [(card.right - 0.36 * side, card.top + 0.28 * side)]
    if aside > 1.15 * side:
        left, right = room.left + aside / 2 - design.em, room.right - aside / 2 + design.em
        spots = [(right, room.top + side / 2), (left, room.top + side / 2), (right, room.bottom - side / 2)]
    return [
        Image(centred(spot, side, side), design.forme.place(art.sticker(picture, design.colours)))
        for spot, (picture, _) in zip(spots, design.theme.pictures[2:])
    ]


def _badge(design: Design, centre: Point) -> Badge | None:
    """How many mazes there are, and how hard."""
    if not design.puzzles:
        return None
    side, levels = BADGE * design.em, span([puzzle.level for puzzle in design.puzzles])

    def line(text: str, height: float, width: float) -> tuple[str, float]:
        """Within these shares of the badge."""
        return text, max(LEAST_TYPE, side * min(height, width / (design.display.width(text) or 1)))

    lines = (
        line(str(len(design.puzzles)), 0.4, 0.6),
        line(capitals(design.noun), 0.15, 0.72),
        line(f"{design.spec.look.labels['levels' if '–' in levels else 'level']} {levels}", 0.085, 0.56),
    )
    address = design.forme.place(art.badge(design.colours, is_burst=design.is_playful))
    return Badge(Image(centred(centre, side, side), address), lines)
