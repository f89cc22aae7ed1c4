"""Draws the maze on the front of a children's cover, unsolved and in colour, at any size and tilt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import NamedTuple

from mazebook.core import UNIT, Box, MazeData, Point, Run, flatten_run, look_of, place_run
from mazebook.draw import WHITE, Drawing, Fill, Mark, Placed, Stamp, Style, View, draw, frame_of, walls_of
from mazebook.draw.landscape import Stage
from mazebook.draw.tags import START_GREEN
from mazebook.layout.cover.cropped_maze import glow_colours
from mazebook.layout.cover.for_children.grounds import pastel
from mazebook.layout.cover.letter_outlines import without_type
from mazebook.layout.cover.shown_puzzles import is_rectangular
from mazebook.layout.placed_art import origin_for

WALL_SHARE = 0.16
"""The weight of the walls as a share of a corridor, so that they show in a shop's small picture."""
MOST_WALL_PT = 10
LEAST_CELLS_TO_COVER = 11
HERO_ROOM_SHARE = 0.45
"""How much of a hero's width lies beside the maze, and not over it."""
HERO_OVERLAP_SHARE = 0.4
"""How much of a hero's height lies over the maze, where there is more room above that than beside it."""


class StagedMaze(NamedTuple):
    """A maze that stands in a landscape, and the points on which its hero and its goal should stand."""

    marks: list[Mark]
    start: Point
    finish: Point
    horizon: float


@dataclass(frozen=True)
class StarMaze:
    """One of a book's mazes with walls, as it looks on the cover. Boxes and rims are in points."""

    maze: MazeData
    view: View
    style: Style

    def in_cover_colours(self, palette: Sequence[str], dark: str) -> "StarMaze":
        """Give the maze dark walls and a bright floor, unless that has a meaning. Its hero is left out."""
        maze, view = self.maze, self.view
        is_bare = not (maze.recipe.outline or maze.costs or maze.questions or look_of(maze).barring_sign)
        if is_bare and self.style.wall_style == "line":
            view = replace(view, colour=glow_colours(maze, tuple(map(pastel, palette))).get)
        style = replace(
            self.style, wall_colour=dark, accent=START_GREEN, rounded=True, pictures=None, end_labels=None
        )
        return replace(self, view=view, style=style)

    @property
    def has_hero_at_left(self) -> bool:
        """Whether a picture of the hero stands in the left half of the maze, where a badge would hide it."""
        return False

    def box_within(self, room: Box) -> Box:
        """Return the largest box of the maze's proportions in the middle of the room."""
        frame = frame_of(self.maze, self.style)
        scale = self._scale_within(room)
        return Box.centred(room.at(0.5, 0.5), scale * frame.width, scale * frame.height)

    def cut_out(self, box: Box, rim: float) -> list[Mark]:
        """Return the maze as large as the box allows, like a sticker: with a white rim and a dark shadow."""
        scale = self._scale_within(box.grown(-rim))
        drawing = self._draw(scale)
        areas = list(self._areas(drawing))
        width = 2 * rim / scale
        paper = [Fill(runs, WHITE, width) for runs in areas]
        shadow = Placed(
            [Fill(runs, self.style.wall_colour, 1.3 * width) for runs in areas], 1, (0, 0.2 * width)
        )
        return placed_at(drawing, box.at(0.5, 0.5), scale, below=[shadow, *paper])

    def covering(self, box: Box) -> list[Mark] | None:
        """Return the maze running off every side of the box, or None if a part of it looks like no maze."""
        cells = self.maze.grid.box.grown(-UNIT / 2)
        is_coarse = min(cells.width, cells.height) < (LEAST_CELLS_TO_COVER - 1) * UNIT
        if is_coarse or self.maze.questions or not is_rectangular(self.maze):
            return None
        scale = max(box.width / cells.width, box.height / cells.height)
        drawing = self._draw(scale)
        return placed_at(drawing, box.at(0.5, 0.5), scale, below=[Fill([drawing.frame.corners], WHITE)])

    def staged(self, stage: Stage, room: Box, hero: float, rim: float) -> StagedMaze:
        """Stand the maze on a stage, with room for a hero of this size on the side of its start."""
        across = 0 if self.maze.questions else self.maze.grid.centre(self.maze.start)[0]
        is_on_left = across <= self.maze.grid.box.at(0.5, 0)[0]
        near, far = HERO_ROOM_SHARE * hero, 0.15 * hero
        left, right = (near, far) if is_on_left else (far, near)
        beside = self.box_within(
            Box(room.left + left, room.top + 0.1 * hero, room.right - right, room.bottom)
        )
        below = self.box_within(room.grown(-rim)._replace(top=room.top + (1 - HERO_OVERLAP_SHARE) * hero))
        box = max(beside, below, key=lambda box: box.width)
        self._take_room(stage, box, rim)
        outward = -1 if is_on_left else 1
        drop = 0.95 if box is beside else HERO_OVERLAP_SHARE
        start = box.at(0.5 + outward / 2, 0)[0] + outward * 0.1 * hero, box.top + drop * hero
        finish = box.at(0.5 - outward / 2, 1)
        return StagedMaze(
            self.cut_out(box, rim), start, finish, horizon=min(box.at(0, 0.25)[1], room.at(0, 0.3)[1])
        )

    def _take_room(self, stage: Stage, box: Box, rim: float) -> None:
        """Keep the landscape's pictures off the maze, but let them into the bays of its shape."""
        if is_rectangular(self.maze) or self.maze.recipe.floors:
            stage.room.take(stage.room.patch_of(box))
            return
        scale = self._scale_within(box.grown(-rim))
        origin = origin_for(frame_of(self.maze, self.style), box.at(0.5, 0.5), scale)
        backdrop = self.maze.grid.tiling.backdrop
        points = (*self.maze.grid.centres, *(backdrop.art if backdrop else ()))
        stage.room.take(
            stage.room.patch_round(flatten_run(place_run(points, scale, origin)), UNIT * scale + rim)
        )

    def _scale_within(self, box: Box) -> float:
        frame = frame_of(self.maze, self.style)
        return min(box.width / frame.width, box.height / frame.height)

    def _draw(self, scale: float) -> Drawing:
        weight = min(WALL_SHARE * walls_of(self.maze, self.style).corridor * scale, MOST_WALL_PT)
        return without_type(draw(self.maze, self.view, replace(self.style, wall_weight=weight), scale))

    def _areas(self, drawing: Drawing) -> Iterator[Sequence[Run]]:
        """Yield the runs of each area that the drawing covers: cells, land, pictures and arrows."""
        if self.maze.questions:
            yield [drawing.frame.corners]
            return
        yield [*self.maze.grid.outlines, *(box.corners for box in self.maze.grid.tiling.headings)]
        for mark in (*drawing.layers["land"], *drawing.layers["ends"]):
            for part in mark.placed_marks() if isinstance(mark, Stamp) else [mark]:
                if isinstance(part, Fill):
                    yield part.runs


def placed_at(drawing: Drawing, centre: Point, scale: float, below: Sequence[Mark] = ()) -> list[Mark]:
    """Return a drawing over some marks of its own scale, with the middle of its frame on a point."""
    marks = [*below, *drawing.marks]
    return [Placed(marks, scale, origin_for(drawing.frame, centre, scale))]


def tilted(marks: list[Mark], centre: Point, degrees: float) -> list[Mark]:
    """Return marks turned clockwise about a point."""
    x, y = centre
    across, down = cos(radians(degrees)), sin(radians(degrees))
    return [Placed(marks, 1, (x - x * across + y * down, y - x * down - y * across), degrees)]
