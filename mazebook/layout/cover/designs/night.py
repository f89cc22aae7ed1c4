"""Lays out the cover design `night`: a maze that glows on a dark ground, under a title in capitals."""

from dataclasses import replace

from mazebook.core import Box
from mazebook.draw import WHITE, Drawing, Style, gradient, luminance, mix_colours
from mazebook.layout.cover.art import NIGHT, Colours
from mazebook.layout.cover.cropped_maze import draw_hardest
from mazebook.layout.cover.design import BADGE_WIDTH_EMS, CoverDesign, CoverFront


class NightDesign(CoverDesign):
    has_capitals = True

    def choose_colours(self) -> Colours:
        """Choose a ground that is darker than any colour of the maze, so that the corridors glow."""
        darkening = 0.7 if luminance(self.palette[-1]) < 0.2 else 0.86
        ground = mix_colours(min(self.palette, key=luminance), NIGHT, darkening)
        return Colours(ground=ground, text=WHITE, bright=gradient(self.palette, 10)[2], dark=ground)

    def lay_out_front(self) -> CoverFront:
        words, between = self.place_words(
            self.measures.front_room,
            replace(self.text_type, leading=1.2),
            subtitle_ems=1.8,
            beside_author=BADGE_WIDTH_EMS * self.em,
        )
        return self.front_with_band(words, between, self._draw_maze)

    def _draw_maze(self, box: Box) -> Drawing:
        style = Style(palette=self.palette, wall_colour=self.colours.ground)
        return draw_hardest(self, box, lambda maze: maze.draw_glowing(style, wall_share=0.3))
