"""Lays out the design `burst`, for children: a tilted maze among rays, with its hero in front."""

from math import sqrt

from mazebook.core import Box
from mazebook.draw import Fill, Mark
from mazebook.draw.geometry.symbols import ray_runs
from mazebook.layout.cover.for_children.base import ChildrensDesign, Composition
from mazebook.layout.cover.for_children.star_maze import tilted

TILT_DEGREES = 4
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
        left = stage.left + (0.3 * hero if self.cast.hero else self.em)
        room = Box(left, stage.top + 0.3 * self.em, stage.right, stage.bottom - self.em)
        maze = self.star.box_within(room)
        hero_x = max(stage.left + 0.46 * hero, maze.left - 0.3 * hero)
        friend_x = min(stage.right - 0.42 * friend, maze.right + 0.3 * friend)
        badge = self.corner_for_badge(stage, hero)
        above = self.friend(1) if badge[0] < maze.at(0.5, 0)[0] else None
        marks = [
            *self.paint_ground(stage),
            *tilted(self.star.cut_out(room, 0.7 * self.em), maze.at(0.5, 0.5), TILT_DEGREES),
            *self.character(above, (friend_x + 0.1 * friend, maze.top + 0.6 * friend), 0.7 * friend, -1),
            *self.character(self.friend(0), (friend_x, stage.bottom), friend, -1),
            *self.character(self.cast.hero, (hero_x, stage.bottom + 0.3 * self.em), hero, 1),
        ]
        return Composition(marks, badge)
