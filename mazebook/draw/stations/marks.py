"""Draws the hero or the goal with its arrow and its tag: outside an opening, or in a cell."""

from collections.abc import Iterator

from mazebook.core import Box, place_run
from mazebook.draw.drawing import WHITE, Fill, Mark, Placed, Spot, Stroke
from mazebook.draw.geometry.symbols import DISC
from mazebook.draw.pictures import aspect_of, figure_marks
from mazebook.draw.stations.layout import Station
from mazebook.draw.style import Style
from mazebook.draw.tags import end_colour, least_tag_height, plump_arrow, tag_box, tag_marks


def station_marks(station: Station, end: int, style: Style, scale: float) -> Iterator[Mark]:
    """Yield a station's picture, arrow and tag. `end` is 0 for the start and 1 for the finish."""
    least_line = style.least_line / scale
    if style.pictures:
        yield from figure_marks(style.pictures[end], station.figure, station.facing, style, least_line)
    if station.arrow:
        tail, corner, tip, width = station.arrow
        yield from plump_arrow(
            tail, tip, width, end_colour(style, is_finish=False), least_line, corner=corner
        )
    if station.tag:
        yield from tag_within(station.tag, end, style, scale)


def inner_end_marks(room: Spot, end: int, style: Style, scale: float) -> Iterator[Mark]:
    """Yield the picture of an end inside the maze: with its tag if that is legible, or else in a ring."""
    assert style.pictures
    picture = style.pictures[end]
    least_line = style.least_line / scale
    (x, y), radius = room

    def box_on_page(width: float, height: float, down: float) -> Box:
        """Return a box below the middle of the room, as the page shows it. Lengths are in radii."""
        if style.is_turned:
            return Box.centred((x - down * radius, y), height * radius, width * radius)
        return Box.centred((x, y + down * radius), width * radius, height * radius)

    aspect = aspect_of(picture)
    if tag := list(tag_within(box_on_page(1.5, 0.5, 0.44), end, style, scale)):
        height = min(1.08, 1.25 / aspect)
        yield from figure_marks(
            picture, box_on_page(aspect * height, height, 0.2 - height / 2), 0, style, least_line
        )
        yield from tag
        return
    if style.end_labels:
        ring = max(least_line, 0.1 * radius)
        disc = [place_run(DISC, radius - ring / 2, room.centre)]
        yield Fill(disc, WHITE)
        yield Stroke(disc, end_colour(style, is_finish=bool(end)), ring)
    height = (1.4 if style.end_labels else 1.7) / max(aspect, 1)
    yield from figure_marks(picture, box_on_page(aspect * height, height, 0), 0, style, least_line)


def tag_within(room: Box, end: int, style: Style, scale: float) -> Iterator[Mark]:
    """Yield the largest tag that fits in the room, upright on the page, unless it is too small to read."""
    if not style.end_labels:
        return
    words = style.end_labels[end]
    width, height = (room.height, room.width) if style.is_turned else (room.width, room.height)
    height = min(height, width / (tag_box(words, (0, 0), 1, style).width or 1))
    if height < least_tag_height(style, scale):
        return
    if style.is_turned:
        marks = list(tag_marks(words, (0, 0), height, style, is_finish=bool(end)))
        yield Placed(marks, 1, room.at(0.5, 0.5), 90)
    else:
        yield from tag_marks(words, room.at(0.5, 0.5), height, style, is_finish=bool(end))
