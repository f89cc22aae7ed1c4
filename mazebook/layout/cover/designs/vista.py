"""Lays out the design `vista`, for children: a maze in its landscape, with the title in the sky."""

from dataclasses import replace
from math import copysign, sqrt

from mazebook.core import Box, Point
from mazebook.draw import Mark
from mazebook.draw.landscape import Stage, landscape_marks
from mazebook.layout.cover.for_children.base import ChildrensDesign, Composition
from mazebook.layout.cover.for_children.characters import Picture, standing
from mazebook.layout.cover.for_children.grounds import richer
from mazebook.presets.landscapes import Landscape

# The sizes of the characters, as shares of the side of a square as large as the stage.
HERO_SHARE = 0.52
GOAL_SHARE = 0.22
FRIEND_SHARE = 0.25
SKYLINE_SHARE = 0.13
"""The height of the far hills, as a share of the front's width."""
COUNTRYSIDE = Landscape(features=("hills", "grass"))
"""The landscape of a book without a scene."""


class VistaDesign(ChildrensDesign):
    def paint_ground(self, stage: Box) -> list[Mark]:
        scenery = self._open_scenery(stage)
        scenery.room.take(scenery.room.patch_of(stage))
        land, pictures = self._paint(scenery, stage.at(0, 0.3)[1])
        return [*land, *pictures]

    def compose(self, stage: Box) -> Composition:
        side = sqrt(stage.width * stage.height)
        hero = min(HERO_SHARE * side, 0.62 * stage.height) if self.cast.hero else 0
        scenery = self._open_scenery(stage)
        maze = self.star.staged(
            scenery, stage.grown(0.8 * self.em)._replace(top=stage.top), hero, 0.7 * self.em
        )
        # The hero looks across to a friend, and the badge has the corner that the goal leaves free.
        middle, _ = stage.at(0.5, 0)
        inward = 1 if maze.start[0] < middle else -1
        reach = stage.width / 2 - 0.9 * self.badge_radius
        badge = middle - copysign(reach, maze.finish[0] - middle), stage.bottom - 0.9 * self.badge_radius
        scenery.room.take(scenery.room.patch_round([badge], self.badge_radius))
        friend = middle + inward * stage.width, maze.horizon + self.em
        figures = [
            *self._figure(self.friend(0), friend, FRIEND_SHARE * side, -inward, scenery, stage),
            *self._figure(
                self.cast.goal,
                maze.finish,
                GOAL_SHARE * side,
                1 if maze.finish[0] < middle else -1,
                scenery,
                stage,
            ),
            *self._figure(self.cast.hero, maze.start, hero, inward, scenery, stage),
        ]
        land, pictures = self._paint(scenery, maze.horizon)
        return Composition([*land, *maze.marks, *pictures, *figures, *maze.signposts], badge)

    def _open_scenery(self, stage: Box) -> Stage:
        """Return a stage for the landscape, with no room for pictures near the words or the edges."""
        landscape = self.star.style.landscape or COUNTRYSIDE
        cast = {self.cast.hero, self.cast.goal, self.friend(0)}
        others = tuple(landmark for landmark in landscape.landmarks if landmark not in cast)
        style = replace(self.star.style, pictures=self.style_of(self.puzzle).pictures)
        size = sqrt(self.measures.front.width * self.measures.front.height / 1.2)
        scenery = Stage(
            landscape._replace(landmarks=others),
            style,
            1,
            self.canvas,
            size,
            0,
            0,
            self.star.maze.recipe.seed,
        )
        scenery.room.take(~scenery.room.patch_of(stage.grown(1.2 * self.em)._replace(top=stage.top)))
        return scenery

    def _paint(self, scenery: Stage, horizon: float) -> tuple[list[Mark], list[Mark]]:
        scenery.horizon = horizon
        scenery.skyline = horizon - SKYLINE_SHARE * scenery.size
        land, pictures = landscape_marks(scenery)
        return list(map(richer, land)), pictures

    def _figure(
        self, picture: Picture | None, foot: Point, size: float, facing: int, scenery: Stage, stage: Box
    ) -> list[Mark]:
        """Return a character that stands as near to a point as the stage allows, and take its room."""
        if not picture:
            return []
        spot = standing(picture, foot, size)
        reach = 0.85 * spot.radius
        height = 2 * (foot[1] - spot.centre[1])
        x = min(max(foot[0], stage.left + reach), stage.right - reach)
        y = min(max(foot[1], stage.top + height), stage.bottom + self.em / 2)
        scenery.room.take(scenery.room.patch_round([(x, y - height / 2)], spot.radius))
        return self.character(picture, (x, y), size, facing)
