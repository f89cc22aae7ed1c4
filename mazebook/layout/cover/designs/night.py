"""A field of maze that glows on a dark ground, under a title in capitals."""

from dataclasses import replace

from mazebook.core.geometry import Box
from mazebook.draw.colours import gradient, luminance, mixed
from mazebook.draw.drawing import WHITE
from mazebook.draw.style import Style
from mazebook.layout.cover import art
from mazebook.layout.cover.art import NIGHT, Colours
from mazebook.layout.cover.design import Design, Front, Image
from mazebook.layout.cover.front import BADGE, Field, badge_at, band, words_in


class Night(Design):
    name = "night"
    has_capitals = True

    def chosen_colours(self) -> Colours:
        """A ground darker than any colour of the maze, so that its corridors glow."""
        palette = self.palette
        ground = mixed(min(palette, key=luminance), NIGHT, 0.7 if luminance(palette[-1]) < 0.2 else 0.86)
        return Colours(ground, WHITE, gradient(palette, 10)[2], ground)

    def front(self) -> Front:
        room, side = self.measures.front.grown(-self.measures.margin), BADGE * self.em
        words, rest = words_in(room, self, replace(self.plain, leading=1.2), 1.8, beside_author=side)
        box, spot = band(self, rest), (room.right - side / 2, room.bottom - 0.8 * self.em - side / 2)
        picture = self.photo(box) or self._field(box)
        return Front(*words, picture, badge=badge_at(spot, self, art.badge(self.colours.dark, WHITE)))

    def _field(self, box: Box) -> Image:
        style = Style(palette=self.palette, wall_colour=self.colours.ground)
        return Image(box, self.page_context.place(Field.of(self, box, 1.9).lit(style, 0.26)))
