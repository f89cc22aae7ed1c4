"""Lays out the design `vista`, for children: a maze in its landscape, with the title in the sky."""

from dataclasses import replace
from math import copysign, sqrt
from typing import NamedTuple

from mazebook.core import Box, Point
from mazebook.draw import Mark
from mazebook.draw.landscape import Stage, landscape_marks
from mazebook.draw.tags import tag_marks
from mazebook.layout.cover.for_children.base import ChildrensDesign, Composition
from mazebook.layout.cover.for_children.cast import Picture
from mazebook.layout.cover.for_children.grounds import richer
from mazebook.layout.cover.letter_outlines import outlined
from mazebook.layout.decoration.characters import standing
from mazebook.presets.landscapes import COUNTRYSIDE

# The sizes of the characters, as shares of the side of a square as large as the stage.
HERO_SHARE = 0.52
GOAL_SHARE = 0.22
FRIEND_SHARE = 0.25
TAG_EMS = 1.9
SKYLINE_SHARE = 0.13
"""The height of the far hills, as a share of the front's width."""


class Figure(NamedTuple):
    """A character that is to stand in the landscape."""

    picture: Picture | None
    foot: Point
    size: float
    facing: int  # -1 for the left, and 1 for the right.
    words: str = ""  # On a tag at its feet.
    is_finish: bool = False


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
            scenery, stage.grown(1.2 * self.em)._replace(top=stage.top), hero, 0.7 * self.em
        )
        # The hero looks across to a friend, and the badge has the corner that the goal leaves free.
        middle, _ = stage.at(0.5, 0)
        inward = 1 if maze.start[0] < middle else -1
        reach = stage.width / 2 - 0.9 * self.badge_radius
        badge = middle - copysign(reach, maze.finish[0] - middle), stage.bottom - 0.9 * self.badge_radius
        scenery.room.take(scenery.room.patch_round([badge], self.badge_radius))
        friend = middle + inward * stage.width, maze.horizon + self.em
        outward = 1 if maze.finish[0] < middle else -1
        start_words, finish_words = self.star.style.end_labels or ("", "")
        figures = [
            Figure(self.friend(0), friend, FRIEND_SHARE * side, -inward),
            Figure(self.cast.goal, maze.finish, GOAL_SHARE * side, outward, finish_words, is_finish=True),
            Figure(self.cast.hero, maze.start, hero, inward, start_words),
        ]
        on_top = [mark for figure in figures for mark in self._figure_marks(figure, scenery, stage)]
        land, pictures = self._paint(scenery, maze.horizon)
        return Composition([*land, *maze.marks, *pictures, *on_top], badge)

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
        in_sight = stage.grown(1.2 * self.em)._replace(top=stage.top, bottom=stage.bottom)
        scenery.room.take(~scenery.room.patch_of(in_sight))
        return scenery

    def _paint(self, scenery: Stage, horizon: float) -> tuple[list[Mark], list[Mark]]:
        scenery.horizon = horizon
        scenery.skyline = horizon - SKYLINE_SHARE * scenery.size
        land, pictures = landscape_marks(scenery)
        return list(map(richer, land)), pictures

    def _figure_marks(self, figure: Figure, scenery: Stage, stage: Box) -> list[Mark]:
        """Return a character and its tag, as near to their place as the stage allows, and take their room."""
        if not figure.picture:
            return []
        spot = standing(figure.picture, figure.foot, figure.size)
        reach = 0.85 * spot.radius
        tag_height = TAG_EMS * self.em
        height = 2 * (figure.foot[1] - spot.centre[1])
        x = min(max(figure.foot[0], stage.left + reach), stage.right - reach)
        y = min(max(figure.foot[1], stage.top + height), stage.bottom - 0.8 * tag_height)
        scenery.room.take(scenery.room.patch_round([(x, y - height / 2)], spot.radius))
        tag = tag_marks(
            figure.words, (x, y + 0.3 * tag_height), tag_height, scenery.style, is_finish=figure.is_finish
        )
        return [*self.character(figure.picture, (x, y), figure.size, figure.facing), *map(outlined, tag)]
