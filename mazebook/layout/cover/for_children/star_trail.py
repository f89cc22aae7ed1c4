"""Draws a trail for the front of a children's cover. It takes any proportions, and brings its landscape."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import copysign

from mazebook.core import Box, Run
from mazebook.draw import Drawing, Mark, Stamp, UserPicture, draw, frame_of, rounded_box
from mazebook.draw.landscape import CORNER_SHARE, Stage
from mazebook.draw.trail.frame import size_of
from mazebook.draw.trail.land import reserve_trail
from mazebook.draw.trail.walls import TrailWalls
from mazebook.layout.cover.for_children.star_maze import StagedMaze, StarMaze, placed_at
from mazebook.layout.cover.letter_outlines import without_type
from mazebook.layout.placed_art import origin_for

SKY_SHARE = 0.1
"""About how much of its frame's height a trail's own sky takes."""
HERO_ABOVE_SHARE = 0.33
"""How much of a hero's height lies above the trail, against the sky."""
HERO_ASIDE_SHARE = 0.24
FOOT_RADII = 0.62
"""A figure stands so far below the middle of its clearing."""
KERB_BOLDNESS = 3
"""The kerbs are heavier than on a page, so that the paths show in a shop's small picture."""


class StarTrail(StarMaze):
    """One of a book's trails, as it looks on the cover."""

    def in_cover_colours(self, palette: Sequence[str], dark: str) -> "StarTrail":
        return replace(self, style=replace(self.style, wall_colour=dark, boldness=KERB_BOLDNESS))

    @property
    def has_hero_at_left(self) -> bool:
        grid = self.maze.grid
        return grid.centre(self.maze.start)[0] < grid.box.at(0.5, 0)[0]

    def box_within(self, room: Box) -> Box:
        return StarMaze.box_within(self._stretched_to(room, SKY_SHARE), room)

    def cut_out(self, box: Box, rim: float) -> list[Mark]:
        return StarMaze.cut_out(self._stretched_to(box, SKY_SHARE), box, rim)

    def covering(self, box: Box) -> list[Mark]:
        trail = self._stretched_to(box, SKY_SHARE)
        frame = frame_of(trail.maze, trail.style)
        scale = max(box.width / frame.width, box.height / frame.height)
        return placed_at(trail._draw(scale), box.at(0.5, 0.5), scale)

    def staged(self, stage: Stage, room: Box, hero: float, rim: float) -> StagedMaze:
        """Lay the paths over the room, below enough sky for the hero, who stands in the first clearing."""
        room = room._replace(top=room.top + HERO_ABOVE_SHARE * hero)
        trail = replace(self, style=replace(self.style, has_ground=False))._stretched_to(room, 0)
        scale = trail._scale_within(room)
        frame, layers = trail._draw(scale)
        layers["ends"] = [mark for mark in layers["ends"] if not isinstance(mark, Stamp | UserPicture)]
        left, top = origin_for(frame, room.at(0.5, 0.5), scale)
        walls = TrailWalls(self.maze, style=trail.style)
        start, finish = (
            (left + scale * x, top + scale * (y + FOOT_RADII * radius))
            for (x, y), radius in (walls.clearings[self.maze.start], walls.clearings[self.maze.finish])
        )
        # The hero steps outward from its clearing, to hide less of the paths.
        middle, _ = room.at(0.5, 0)
        start = start[0] + copysign(HERO_ASIDE_SHARE * hero, start[0] - middle), start[1]
        verges = reserve_trail(stage, walls, scale, (left, top))
        paths = placed_at(Drawing(frame, layers), room.at(0.5, 0.5), scale)
        return StagedMaze([*verges, *paths], start, finish, top + scale * walls.box.top - rim)

    def _stretched_to(self, box: Box, sky_share: float) -> "StarTrail":
        """Return the trail in a box's proportions, without tags, which the cover's figures would cut off."""
        aspect = round((1 - sky_share) * box.height / box.width, 1)  # Rounded, so that asking twice agrees.
        return replace(self, style=replace(self.style, aspect=aspect, end_labels=None))

    def _draw(self, scale: float) -> Drawing:
        return without_type(draw(self.maze, self.view, self.style, scale))

    def _areas(self, drawing: Drawing) -> Iterator[Sequence[Run]]:
        yield [rounded_box(drawing.frame, CORNER_SHARE * size_of(drawing.frame))]
