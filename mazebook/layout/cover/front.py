"""The steps from which the designs lay out a front: the words, the badge, and a band of art."""

from collections.abc import Callable

from mazebook.core.geometry import Box, Point
from mazebook.draw.drawing import WHITE, Drawing
from mazebook.layout.cover.art import draw_badge
from mazebook.layout.cover.design import LEAST_TYPE_PT, Badge, CoverDesign, CoverFront, top_of
from mazebook.layout.display import format_range
from mazebook.layout.text.fitting import Typeface, to_capitals

BADGE_WIDTH_EMS = 10.6


def place_words(
    design: CoverDesign,
    room: Box,
    subtitle_type: Typeface,
    subtitle_ems: float,
    *,
    title_share: float = 0.27,
    beside_author: float = 0,
) -> tuple[CoverFront, Box]:
    """Return a front that has only its words so far, and the box that they leave between them.

    The title and the subtitle are at the top of the room, and the author is at its foot.
    The title may have `title_share` of the height. The width `beside_author` is left free on the right.
    """
    title = design.fit_text(
        "title", design.title, design.title_type, top_of(room, title_share * room.height), 8.4, 1.4
    )
    below = top_of(room._replace(top=title.box.bottom + design.subtitle_gap_ems * design.em), 3.6 * design.em)
    subtitle = design.fit_text("subtitle", design.spec.keys.subtitle, subtitle_type, below, subtitle_ems, 0.7)
    foot = Box(room.left, room.bottom - 2.1 * design.em, room.right - beside_author, room.bottom)
    author = design.fit_text("author", design.spec.keys.author, design.bold_type, foot, 1.7, 0.7)
    bottom = foot.top - 1.3 * design.em if design.spec.keys.author else room.bottom
    between = Box(room.left, subtitle.box.bottom + 1.5 * design.em, room.right, bottom)
    return CoverFront(title, subtitle, author), between


def front_with_band(
    design: CoverDesign, words: CoverFront, between: Box, draw: Callable[[Box], Drawing]
) -> CoverFront:
    """Add to a front a band of art between its words, and the badge at the bottom right.

    The band runs from the fold to the edge of the sheet, and to its foot too if there is no author's name.
    `draw` fills it, unless the user has a picture.
    """
    bottom = between.bottom if design.spec.keys.author else design.measures.sheet.bottom
    band = Box(design.measures.front.left, between.top, design.measures.sheet.right, bottom)
    art = design.place_photo(band) or design.place_art(draw(band), band)
    radius = BADGE_WIDTH_EMS * design.em / 2
    centre = (
        design.measures.front_room.right - radius,
        design.measures.front_room.bottom - 0.8 * design.em - radius,
    )
    return words._replace(art=art, badge=place_badge(design, centre, draw_badge(design.colours.dark, WHITE)))


def place_badge(
    design: CoverDesign, centre: Point, face: Drawing, width_ems: float = BADGE_WIDTH_EMS
) -> Badge | None:
    """Place the badge that says how many mazes there are, and how hard. A book without mazes has none."""
    if not design.puzzles:
        return None
    side = width_ems * design.em
    levels = format_range([puzzle.level for puzzle in design.puzzles])
    # Each line has the shares of the badge's height and width that it may take.
    lines = (
        (str(len(design.puzzles)), 0.4, 0.6),
        (to_capitals(design.maze_noun), 0.15, 0.72),
        (f"{design.spec.look.labels['levels' if '–' in levels else 'level']} {levels}", 0.085, 0.56),
    )
    sized_lines = [
        (text, design.title_type.line_size(text, width * side, height * side, LEAST_TYPE_PT))
        for text, height, width in lines
    ]
    return Badge(design.place_art(face, Box.centred(centre, side, side)), sized_lines)
