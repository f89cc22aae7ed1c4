"""Lays out the design `burst`, for children: a maze on a tilted card among rays, with its hero in front."""

from math import sqrt

from mazebook.core import Box
from mazebook.draw import WHITE, Clipped, Fill, Mark, rounded_box
from mazebook.layout.cover.for_children.base import ChildrensDesign, Composition
from mazebook.layout.cover.for_children.grounds import ray_runs
from mazebook.layout.cover.for_children.star_maze import tilted

TILT_DEGREES = 4
RIM_EMS = 0.6
# The sizes of the characters, as shares of the side of a square as large as the stage.
HERO_SHARE = 0.56
FRIEND_SHARE = 0.28


class BurstDesign(ChildrensDesign):
    def paint_ground(self, stage: Box) -> list[Mark]:
        ground, lighter = self.poster
        rays = ray_runs(stage.at(0.5, 0.5), self.canvas.width + self.canvas.height)
        return [Fill([self.canvas.corners], ground), Fill(rays, lighter)]

    def compose(self, stage: Box) -> Composition:
        side = sqrt(stage.width * stage.height)
        hero = min(HERO_SHARE * side, 0.9 * stage.height)
        friend = FRIEND_SHARE * side
        left = stage.left + (0.34 * hero if self.cast.hero else self.em)
        card = self._card_within(
            Box(left, stage.top + self.em, stage.right - self.em / 2, stage.bottom - 2 * self.em)
        )
        hero_x = max(stage.left + 0.46 * hero, card.left - 0.3 * hero)
        friend_x = min(stage.right - 0.42 * friend, card.right + 0.3 * friend)
        marks = [
            *self.paint_ground(stage),
            *tilted(self._card_marks(card), card.at(0.5, 0.5), TILT_DEGREES),
            *self.character(
                self.friend(1), (friend_x + 0.1 * friend, card.top + 0.6 * friend), 0.7 * friend, -1
            ),
            *self.character(self.friend(0), (friend_x, stage.bottom), friend, -1),
            *self.character(self.cast.hero, (hero_x, stage.bottom + 0.3 * self.em), hero, 1),
        ]
        return Composition(marks, self.corner_for_badge(stage, hero))

    def _card_within(self, room: Box) -> Box:
        """Return a card of the maze's proportions."""
        scale = self.star.scale_within(room.grown(-RIM_EMS * self.em))
        maze = Box.centred(room.at(0.5, 0.5), scale * self.star.frame.width, scale * self.star.frame.height)
        return maze.grown(RIM_EMS * self.em)

    def _card_marks(self, card: Box) -> list[Mark]:
        inner = card.grown(-RIM_EMS * self.em)
        shadow = Box.centred(
            (card.at(0.5, 0.5)[0], card.at(0.5, 0.5)[1] + 0.35 * self.em), card.width, card.height
        )
        return [
            Fill([rounded_box(shadow.grown(0.3 * self.em), 2 * self.em)], self.colours.dark),
            Fill([rounded_box(card, 1.7 * self.em)], WHITE),
            Clipped(
                [rounded_box(inner, 1.1 * self.em)],
                self.star.marks(card.at(0.5, 0.5), self.star.scale_within(inner)),
            ),
        ]
