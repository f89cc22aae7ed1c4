"""Lays out the design `elegant`: gold rules on a deep ground, as on cloth, and a maze seen in an arch."""

from collections.abc import Sequence
from dataclasses import replace

from mazebook.core import Box
from mazebook.draw import Drawing, Mark, Stroke, Style, luminance, mix_colours
from mazebook.layout.cover.art import NIGHT, Colours, draw_badge
from mazebook.layout.cover.cropped_maze import draw_hardest
from mazebook.layout.cover.design import CoverDesign, CoverFront

GOLD = "#dcbb73"
IVORY = "#fbf4e2"
SEAL_WIDTH_EMS = 9.4
"""The badge is a gold seal at the foot of the arch."""


class ElegantDesign(CoverDesign):
    subtitle_gap_ems = 1.3

    def choose_colours(self) -> Colours:
        """Choose as the ground the accent, darkened until gold can be read on it."""
        ground = mix_colours(self.spec.look.accent, NIGHT, 0.3)
        while luminance(ground) > 0.04:
            ground = mix_colours(ground, NIGHT, 0.1)
        return Colours(ground=ground, text=IVORY, bright=GOLD, dark=ground)

    def lay_out_front(self) -> CoverFront:
        room = self.measures.front.grown(-self.measures.margin - 1.2 * self.em)
        words, between = self.place_words(room, replace(self.text_type, leading=1.25), 1.6, title_share=0.25)
        window = between._replace(
            top=between.top + 0.3 * self.em, bottom=between.bottom - 0.3 * SEAL_WIDTH_EMS * self.em
        )
        arch = Box.centred(window.at(0.5, 0.5), min(0.84 * window.width, 1.5 * window.height), window.height)
        centre = arch.at(0.5, 0)[0], between.bottom - SEAL_WIDTH_EMS * self.em / 2
        return words._replace(
            art=self.place_photo(arch) or self.place_art(self._draw_maze(arch), arch),
            badge=self.place_badge(centre, draw_badge(self.colours.dark, GOLD), SEAL_WIDTH_EMS),
        )

    def draw_backdrop(self, keep_clear: Sequence[Box], pages: Sequence[Box]) -> Drawing:
        """Draw a thin and a thick rule round the front. On the back, the barcode would be in their way."""
        inner = self.measures.front.grown(0.5 * self.em - self.measures.margin)
        rules: list[Mark] = [
            Stroke([(*box.corners, *box.corners[:2])], GOLD, max(width_ems * self.em, 0.8), rounded=False)
            for box, width_ems in ((inner, 0.05), (inner.grown(0.4 * self.em), 0.16))
        ]
        return Drawing(self.measures.sheet, {"rules": rules})

    def _draw_maze(self, box: Box) -> Drawing:
        glow = (
            *(mix_colours(self.colours.ground, colour, 0.3) for colour in self.palette[1:]),
            mix_colours(self.colours.ground, NIGHT, 0.4),
        )
        style = Style(palette=glow, wall_colour=GOLD)
        return draw_hardest(self, box, lambda maze: maze.draw_glowing(style, wall_share=0.15), must_fill=True)
