"""As a cloth binding: gold rules on a deep ground, and a maze seen through an arch."""

from collections.abc import Sequence
from dataclasses import replace

from mazebook.core.geometry import Box
from mazebook.draw.colours import luminance, mixed
from mazebook.draw.drawing import Drawing, Mark, Stroke
from mazebook.draw.style import Style
from mazebook.layout.cover import art
from mazebook.layout.cover.art import NIGHT, Colours
from mazebook.layout.cover.design import Design, Front, Image
from mazebook.layout.cover.front import Field, badge_at, words_in

GOLD, IVORY = "#dcbb73", "#fbf4e2"
SEAL = 9.4
"""Its width in ems."""


class Elegant(Design):
    name = "elegant"
    subtitle_gap = 1.3

    def chosen_colours(self) -> Colours:
        """The accent, darkened until gold reads on it."""
        ground = mixed(self.spec.look.accent, NIGHT, 0.3)
        while luminance(ground) > 0.04:
            ground = mixed(ground, NIGHT, 0.1)
        return Colours(ground, IVORY, GOLD, ground)

    def front(self) -> Front:
        em, room = self.em, self.measures.front.grown(-self.measures.margin - 1.2 * self.em)
        words, rest = words_in(room, self, replace(self.plain, leading=1.25), 1.6, title_share=0.25)
        window = rest._replace(top=rest.top + 0.3 * em, bottom=rest.bottom - 0.3 * SEAL * em)
        arch = Box.centred(window.at(0.5, 0.5), min(0.84 * window.width, 1.5 * window.height), window.height)
        spot = arch.at(0.5, 0)[0], rest.bottom - SEAL * em / 2
        picture = self.photo(arch) or self._field(arch)
        return Front(*words, picture, badge=badge_at(spot, self, art.badge(self.colours.dark, GOLD), SEAL))

    def backdrop(self, clear: Sequence[Box]) -> Drawing:
        """A thick and a thin rule round the front. The back has the barcode in their way."""
        em = self.em
        inner = self.measures.front.grown(0.5 * em - self.measures.margin)
        rules: list[Mark] = [
            Stroke([(*box.corners, *box.corners[:2])], GOLD, max(width * em, 0.8), rounded=False)
            for box, width in ((inner, 0.05), (inner.grown(0.4 * em), 0.16))
        ]
        return Drawing(self.measures.sheet, {"rules": rules})

    def _field(self, box: Box) -> Image:
        ground = self.colours.ground
        glow = (*(mixed(ground, colour, 0.3) for colour in self.palette[1:]), mixed(ground, NIGHT, 0.4))
        drawing = Field.of(self, box, 1.45).lit(Style(palette=glow, wall_colour=GOLD), 0.15)
        return Image(box, self.page_context.place(drawing))
