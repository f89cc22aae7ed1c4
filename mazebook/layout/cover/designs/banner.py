"""Lays out the design `banner`, for children: a maze from edge to edge, and its cast on the title."""

from math import sqrt

from mazebook.core import Box
from mazebook.draw import WHITE, Fill, Mark, mix_colours
from mazebook.layout.cover.for_children.base import ChildrensDesign, Composition
from mazebook.layout.cover.for_children.grounds import SUNSHINE, dot_runs, wave_below
from mazebook.layout.cover.for_children.star_maze import tilted

TILT_DEGREES = -5
# The sizes of the characters, as shares of the side of a square as large as the stage.
HERO_SHARE = 0.55
FRIEND_SHARE = 0.27


class BannerDesign(ChildrensDesign):
    has_title_below = True

    def paint_ground(self, stage: Box) -> list[Mark]:
        return [*self._sunshine(stage), *self._banner(stage)]

    def compose(self, stage: Box) -> Composition:
        side = sqrt(stage.width * stage.height)
        hero = min(HERO_SHARE * side, 0.9 * stage.height)
        friend = FRIEND_SHARE * side
        window = self.canvas._replace(bottom=stage.bottom + 2 * self.em).grown(0.04 * self.canvas.width)
        whole = Box(stage.left + 0.3 * hero, stage.top - self.em, stage.right, stage.bottom + self.em)
        maze = self.star.covering(window) or self.star.cut_out(whole, 0.7 * self.em)
        level = stage.bottom + 0.8 * self.em
        marks = [
            *self._sunshine(stage),
            *tilted(maze, window.at(0.5, 0.5), TILT_DEGREES),
            *self._banner(stage),
            *self.character(self.friend(0), (stage.right - 0.45 * friend, level), friend, -1),
            *self.character(
                self.friend(1), (stage.right - 1.35 * friend, level - self.em), 0.75 * friend, -1
            ),
            *self.character(self.cast.hero, (stage.left + 0.44 * hero, level), hero, 1),
        ]
        return Composition(marks, self.corner_for_badge(stage, hero))

    def _sunshine(self, stage: Box) -> list[Mark]:
        """Return the spotted ground that shows round a maze which does not cover it."""
        dots = dot_runs(self.canvas._replace(bottom=stage.bottom), 4.4 * self.em)
        return [Fill([self.canvas.corners], SUNSHINE), Fill(dots, mix_colours(SUNSHINE, WHITE, 0.45))]

    def _banner(self, stage: Box) -> list[Mark]:
        """Return the wavy band that holds the title, with a dark and a white line along its top."""
        lines = ((2.3, self.colours.dark), (2, WHITE), (1.3, self.poster[0]))
        return [
            Fill([wave_below(self.canvas, stage.bottom - rise * self.em, 0.6 * self.em, waves=2)], colour)
            for rise, colour in lines
        ]
