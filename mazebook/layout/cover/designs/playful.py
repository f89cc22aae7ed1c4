"""For children: a maze on a card, with stickers and confetti on a bright ground."""

from collections.abc import Sequence
from dataclasses import replace

from mazebook.core.geometry import Box
from mazebook.draw.colours import legible_on, mixed
from mazebook.draw.drawing import BLACK, WHITE, Drawing
from mazebook.draw.ends import frame_of
from mazebook.draw.style import Style, View
from mazebook.layout.cover import art
from mazebook.layout.cover.art import NIGHT, SUNSHINE, Colours
from mazebook.layout.cover.design import Badge, Design, Front, Image
from mazebook.layout.cover.front import BADGE, badge_at, words_in
from mazebook.layout.placed_art import MazeArt

STICKER, HERO = 7, 9.5
"""Their widths in ems."""
PICTURES, ARROWS = 0.22, 0.06
"""About how much of a maze's width these take above and below it."""


class Playful(Design):
    name = "playful"
    sample = 7, 0.8

    def chosen_colours(self) -> Colours:
        accent = self.spec.look.accent
        text, dark = legible_on(mixed(accent, BLACK, 0.15)), mixed(accent, NIGHT, 0.72)
        return Colours(accent, text, SUNSHINE if text == WHITE else WHITE, dark)

    def front(self) -> Front:
        words, rest = words_in(self.measures.front.grown(-self.measures.margin), self, self.strong, 2.1)
        burst = art.badge(self.colours.dark, self.colours.bright, is_burst=True)
        if (scene := self.spec.scene) and scene.cover and not self.spec.keys.cover_image:
            return Front(*words, *_with_heroes(self, scene.cover[:3], burst, rest))
        card, side = self.photo(rest) or _card(self, rest, self.style(0), 12, PICTURES), BADGE * self.em
        badge = badge_at((rest.left + 0.4 * side, rest.bottom - 0.42 * side), self, burst)
        return Front(*words, card, _stickers(self, card.box, rest), badge)

    def backdrop(self, clear: Sequence[Box]) -> Drawing:
        return art.confetti(self.measures.sheet, 3.6 * self.em, self.colours, clear)


def _card(design: Design, room: Box, style: Style, cells_across: int, ends: float) -> Image:
    maze = design.maze("front", cells_across, max(room.height / room.width - ends, 0.28 + ends))
    style = replace(style, is_black=False, palette=design.palette)
    style = replace(style, wall_colour=design.colours.dark, wall_weight=0.42 * design.em)
    frame = frame_of(maze, style)
    width = min(room.width, room.height * frame.width / frame.height + 4 * design.em)
    address = design.page_context.place(MazeArt(maze, View("distances"), style))
    return Image(Box.centred(room.at(0.5, 0.5), width, room.height), address)


def _with_heroes(
    design: Design, pictures: Sequence[str], burst: Drawing, room: Box
) -> tuple[Image, list[Image], Badge | None]:
    """A scene's pictures and the badge in a row below the title, and the card below them."""
    em, count = design.em, len(pictures) + bool(design.puzzles)
    side = min(HERO * em, room.width / count / 1.06, 0.34 * room.height)
    x, y = room.at(0.5, 0)[0], room.top + side / 2
    middles = [(x + 1.06 * side * (at - count / 2 + 0.5), y) for at in range(count)]
    heroes = [
        Image(
            Box.centred(middle, side, side), design.page_context.place(art.sticker(picture, design.colours))
        )
        for middle, picture in zip(middles, pictures)
    ]
    style = replace(design.style(0), pictures=None, accent=design.colours.dark)
    card = _card(design, room._replace(top=room.top + side + 1.2 * em), style, 15, ARROWS)
    return card, heroes, badge_at(middles[-1], design, burst, 1.08 * side / em)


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
        Image(Box.centred(spot, side, side), design.page_context.place(art.sticker(picture, design.colours)))
        for spot, (picture, _) in zip(spots, design.theme.pictures[2:])
    ]
