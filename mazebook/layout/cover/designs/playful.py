"""Lays out the cover design `playful`, for children: a maze on a card, among stickers and confetti."""

from collections.abc import Sequence
from dataclasses import replace

from mazebook.core import Box, Point
from mazebook.draw import BLACK, WHITE, Drawing, Style, View, frame_of, legible_on, mix_colours
from mazebook.layout.cover.art import NIGHT, Colours, draw_badge, draw_confetti, draw_sticker
from mazebook.layout.cover.design import BADGE_WIDTH_EMS, CoverDesign, CoverFront, CoverImage
from mazebook.layout.placed_art import MazeArt

SUNSHINE = "#ffd93b"
THEME_STICKER_EMS = 7
SCENE_STICKER_EMS = 9.5
# About how much height the marks at a maze's start and finish take, as shares of its width.
END_PICTURES_SHARE = 0.22
END_ARROWS_SHARE = 0.06


class PlayfulDesign(CoverDesign):
    has_title_shadow = True

    def choose_colours(self) -> Colours:
        text = legible_on(mix_colours(self.spec.look.accent, BLACK, 0.15))
        return Colours(
            self.spec.look.accent,
            text,
            bright=SUNSHINE if text == WHITE else WHITE,
            dark=mix_colours(self.spec.look.accent, NIGHT, 0.72),
        )

    def lay_out_front(self) -> CoverFront:
        words, room = self.place_words(self.measures.front_room, self.bold_type, subtitle_ems=2.1)
        burst = draw_badge(self.colours.dark, self.colours.bright, is_burst=True)
        if self.spec.scene and self.spec.scene.cover and not self.spec.keys.cover_image:
            return self._front_with_scene(words, room, self.spec.scene.cover[:3], burst)
        card = self.place_photo(room) or self._place_card(
            room, self.style_of(None), cells_across=12, ends_share=END_PICTURES_SHARE
        )
        side = BADGE_WIDTH_EMS * self.em
        badge = self.place_badge((room.left + 0.4 * side, room.bottom - 0.42 * side), burst)
        return words._replace(art=card, stickers=self._place_theme_stickers(card.box, room), badge=badge)

    def draw_backdrop(self, keep_clear: Sequence[Box]) -> Drawing:
        return draw_confetti(self.measures.sheet, 3.6 * self.em, self.colours, keep_clear)

    def _front_with_scene(
        self, words: CoverFront, room: Box, pictures: Sequence[str], burst: Drawing
    ) -> CoverFront:
        """Put a scene's pictures and the badge in a row below the title, and the card below that row."""
        count = len(pictures) + (1 if self.puzzles else 0)
        side = min(SCENE_STICKER_EMS * self.em, room.width / count / 1.06, 0.34 * room.height)
        middle, _ = room.at(0.5, 0)
        centres = [
            (middle + 1.06 * side * (index - count / 2 + 0.5), room.top + side / 2) for index in range(count)
        ]
        style = replace(self.style_of(None), pictures=None, accent=self.colours.dark)
        return words._replace(
            art=self._place_card(
                room._replace(top=room.top + side + 1.2 * self.em),
                style,
                cells_across=15,
                ends_share=END_ARROWS_SHARE,
            ),
            stickers=[
                self._place_sticker(picture, centre, side) for picture, centre in zip(pictures, centres)
            ],
            badge=self.place_badge(centres[-1], burst, 1.08 * side / self.em),
        )

    def _place_card(self, room: Box, style: Style, cells_across: int, ends_share: float) -> CoverImage:
        """Place a maze in full colour, on a card that has the room's height and the width that it needs."""
        maze = self.make_maze(cells_across, max(room.height / room.width - ends_share, 0.28 + ends_share))
        style = replace(
            style,
            is_black=False,
            palette=self.palette,
            wall_colour=self.colours.dark,
            wall_weight=0.42 * self.em,
        )
        frame = frame_of(maze, style)
        width = min(room.width, room.height * frame.width / frame.height + 4 * self.em)
        return self.place_art(
            MazeArt(maze, View("distances"), style), Box.centred(room.at(0.5, 0.5), width, room.height)
        )

    def _place_theme_stickers(self, card: Box, room: Box) -> list[CoverImage]:
        """Place more of the theme's pictures: three beside the card if they fit, or one on its corner."""
        if self.spec.keys.pictures is not None or self.spec.keys.cover_image:
            return []
        side = THEME_STICKER_EMS * self.em
        gap = card.left - room.left
        centres = [(card.right - 0.36 * side, card.top + 0.28 * side)]
        if gap > 1.15 * side:
            left, right = room.left + gap / 2 - self.em, room.right - gap / 2 + self.em
            centres = [
                (right, room.top + side / 2),
                (left, room.top + side / 2),
                (right, room.bottom - side / 2),
            ]
        # The first two pairs of pictures are in the mazes on the front and on the back.
        return [
            self._place_sticker(start, centre, side)
            for (start, _), centre in zip(self.spec.look.preset.pictures[2:], centres)
        ]

    def _place_sticker(self, picture: str, centre: Point, side: float) -> CoverImage:
        return self.place_art(draw_sticker(picture, self.colours), Box.centred(centre, side, side))
