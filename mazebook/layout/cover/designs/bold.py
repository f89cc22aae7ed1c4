"""As a poster: huge black capitals on a loud ground, and a fat line through a black and white maze."""

from dataclasses import replace

from mazebook.core.geometry import Box
from mazebook.draw.colours import channels, luminance
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Mark, Stroke
from mazebook.draw.style import Style, View
from mazebook.layout.cover import art
from mazebook.layout.cover.art import Colours
from mazebook.layout.cover.design import Design, Front, Image
from mazebook.layout.cover.front import BADGE, Field, badge_at, band, words_in


class Bold(Design):
    name = "bold"
    has_capitals = True
    sample = 11, 0.9

    def chosen_colours(self) -> Colours:
        return Colours(max(self.palette, key=_loudness), BLACK, self.spec.look.accent, BLACK)

    def front(self) -> Front:
        room, side = self.measures.front.grown(-self.measures.margin), BADGE * self.em
        words, rest = words_in(room, self, self.strong, 1.8, title_share=0.36, beside_author=side + self.em)
        box, spot = band(self, rest), (room.right - side / 2, room.bottom - 0.8 * self.em - side / 2)
        picture = self.photo(box) or self._field(box)
        return Front(*words, picture, badge=badge_at(spot, self, art.badge(BLACK, WHITE)))

    def _field(self, box: Box) -> Image:
        field, style = Field.of(self, box, 2.9), Style(accent=self.colours.bright, wall_colour=WHITE)
        # From side to side, as a way between corners might keep to the edges that are cut off.
        field = field._replace(
            maze=replace(field.maze, start=field.cell_at(0, 0.5), finish=field.cell_at(1, 0.4))
        )
        frame, layers = field.drawn(View("solution", with_ends=False), style, 0.24)
        width = 0.95 * self.em / field.scale
        route = [mark._replace(width=width) if isinstance(mark, Stroke) else mark for mark in layers["route"]]
        ground: list[Mark] = [Fill([frame.corners], BLACK)]
        return Image(box, self.page_context.place(Drawing(frame, layers | {"cells": ground, "route": route})))


def _loudness(colour: str) -> tuple[float, float]:
    """Both vivid and light, so that black reads on it."""
    return (max(channels(colour)) - min(channels(colour))) * luminance(colour), luminance(colour)
