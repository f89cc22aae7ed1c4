"""Arranges the figure, the arrow and the tag at each of a maze's openings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from mazebook.core import Border, Box, Grid, MazeData, Point, move_point
from mazebook.draw.stations.arrows import Arrow, bent_toward, lane_of, spot_outside, straight_arrow
from mazebook.draw.stations.outlines import Outline, outline_of
from mazebook.draw.stations.surroundings import (
    MARGIN_UNITS,
    Surroundings,
    boxes_over,
    boxes_over_art,
    gap_between,
)
from mazebook.draw.stations.tag_places import place_tag
from mazebook.draw.style import Style
from mazebook.draw.tags import TYPE_SHARE, least_tag_height
from mazebook.draw.wall_styles import walls_of

HERO_SHARE = 0.165
"""The hero's height at a `picture_size` of 1, as a share of the side of a square as large as the maze."""
LEAST_HERO_UNITS = 100
GOAL_SHARE = 0.8
"""The goal's size, as a share of the hero's."""
LONE_GOAL_SHARE = 0.7
"""The goal shrinks to this share where the hero has only a cell inside the maze."""
MOST_STRETCH = 1.3
"""A figure may be this many times its size along the wall, where that costs the maze nothing."""
SHRINKING = (1, 0.85, 0.7, 0.55, 0.4, 0.25)
"""The sizes that a figure tries in turn, in a nook of a shape."""
LEAST_SHARE_BESIDE_ART = 0.85
"""Rather than shrink further, a figure stands in front of what a shape's picture has outside the maze."""
WALL_CLEARANCE_UNITS = 11
HEAVY_WALL_CLEARANCE_UNITS = 17
"""The room for half of the heaviest wall that `wall_weight` can ask for."""
SMALL_PAGE_PT = 380
"""The frame has room for tags of the least type on a maze that is printed this large."""
STYLE_FIELDS = ("picture_size", "end_labels", "is_turned", "least_type", "font", "text_font")
"""The fields of a style on which the places of a station depend."""


class Station(NamedTuple):
    """The places of all that stands outside one opening, in the grid's coordinates."""

    figure: Box  # Close round the picture, or round the plain arrow of a maze without pictures.
    facing: int  # Where the figure should look on the page: -1 to the left, and 1 to the right.
    arrow: Arrow | None = None
    tag: Box | None = None

    @property
    def boxes(self) -> list[Box]:
        return [box for box in (self.figure, self.arrow and self.arrow.box, self.tag) if box]


def stations_of(maze: MazeData, style: Style, scale: float = 0) -> tuple[Station | None, ...]:
    """Return the stations at the start and at the finish. An end inside the maze or at its room has none.

    Given the printed scale, a tag that would be too small to read grows, if the frame has room for that.
    """
    openings = (maze.openings[0], None) if maze.room else maze.openings
    if not (style.pictures or style.end_labels):
        return tuple(side and Station(spot_outside(maze.grid, side).box, 1) for side in openings)
    outlines = tuple(map(outline_of, style.pictures or ()))
    wall = HEAVY_WALL_CLEARANCE_UNITS if style.wall_weight else WALL_CLEARANCE_UNITS
    # With only what matters here, the puzzle's styles for paper and screen share their work.
    plain = Style(**{name: getattr(style, name) for name in STYLE_FIELDS})
    planner = _planner_for(maze.grid, openings, plain, outlines, wall + walls_of(maze, style).verge)
    return planner.with_tags_of(1.01 * least_tag_height(style, scale)) if scale else planner.stations


@lru_cache(maxsize=64)
def _planner_for(
    grid: Grid, openings: Sequence[Border | None], style: Style, outlines: Sequence[Outline], clearance: float
) -> "_Planner":
    return _Planner(grid, openings, style, outlines, clearance)


class _Planner:
    """Arranges the figures and then the tags, as they will lie on the page.

    `end` is 0 for the start and 1 for the finish.
    """

    def __init__(
        self,
        grid: Grid,
        openings: Sequence[Border | None],
        style: Style,
        outlines: Sequence[Outline],
        clearance: float,
    ) -> None:
        self.grid = grid
        self.openings = {end: opening for end, opening in enumerate(openings) if opening}
        self.style = style
        self.outlines = outlines
        self.clearance = clearance
        self.maze_box = self._box_on_page(grid.box).grown(clearance)
        width, height = grid.box.width, grid.box.height
        self.extent = max(sqrt(width * height), 0.75 * max(width, height))  # A word is long and low.
        self.hero_size = style.picture_size * max(LEAST_HERO_UNITS, HERO_SHARE * self.extent)
        self.walls = {end: self._near(side, boxes_over(grid)) for end, side in self.openings.items()}
        self.art = {end: self._near(side, boxes_over_art(grid)) for end, side in self.openings.items()}
        self.untagged: dict[int, Station] = {}
        self.anchors: dict[int, list[Box]] = {}  # The figure, and then the lane of any arrow.
        for end in self.openings:
            self._add_figure(end)
        legible = self.extent * style.least_type / TYPE_SHARE / SMALL_PAGE_PT
        self.tags = self._place_tags(
            max(self.hero_size * (0.26 if style.picture_size > 1 else 0.31), legible)
        )
        self.stations = self._stations_with(self.tags)

    def with_tags_of(self, least_height: float) -> tuple[Station | None, ...]:
        """Return the stations with tags at least this high, as far as the frame has room for them."""
        if all(tag.height >= least_height for tag in self.tags.values()):
            return self.stations
        boxes = (box for station in self.untagged.values() for box in station.boxes)
        bounds = Box.holding(
            [self.maze_box, *(box.grown(MARGIN_UNITS / 2) for box in (*boxes, *self.tags.values()))]
        )
        return self._stations_with(self._place_tags(least_height, bounds))

    def _stations_with(self, tags: Mapping[int, Box]) -> tuple[Station | None, ...]:
        return tuple(
            self._on_grid(self.untagged[end]._replace(tag=tags.get(end))) if end in self.untagged else None
            for end in (0, 1)
        )

    def _near(self, opening: Border, boxes: Iterable[Box]) -> list[Box]:
        """Return those boxes that are near an opening, with the nearest first, as they are hit most."""
        mouth = Box(*opening.middle, *opening.middle)
        reach = 3 * self.hero_size + 0.6 * self.maze_box.width
        by_gap = sorted((gap_between(box, mouth), box) for box in boxes)
        return [self._box_on_page(box).grown(self.clearance) for gap, box in by_gap if gap < reach]

    def _surroundings(self, end: int, others: Iterable[Box]) -> Surroundings:
        """Return what lies round an opening: the maze, what is arranged already, and these other boxes."""
        arranged = [box for boxes in self.anchors.values() for box in boxes]
        return Surroundings(
            self._on_page(self.openings[end].middle),
            self._on_page(self.openings[end].outward),
            [*arranged, *others, *self.walls[end], *self.art[end]],
            self.maze_box,
            Box.holding([self.maze_box, *arranged]),
        )

    def _add_figure(self, end: int) -> None:
        """Place the hero with its arrow, or the goal, or the plain arrow of a maze without pictures."""
        # The hero leaves room for the goal.
        later = (side for other, side in self.openings.items() if other > end)
        ahead = (self._on_page(move_point(side.middle, side.outward, 0.3 * self.hero_size)) for side in later)
        room = self._surroundings(end, (Box(*point, *point).grown(0.25 * self.hero_size) for point in ahead))
        doorstep = move_point(room.mouth, room.outward, self.clearance)
        lane = []
        if not self.outlines:
            station = Station(self._box_on_page(spot_outside(self.grid, self.openings[end]).box), 1)
        elif end == 0 and self.style.end_labels:
            length = self.hero_size * (0.44 if self.style.picture_size > 1 else 0.54)
            arrow = straight_arrow(room, length, self.grid.tiling.room)
            lane = lane_of(arrow, doorstep, room.outward)
            for box in lane:
                room.take(box)
            station = self._place_figure(room, end, lane)
            station = station._replace(arrow=bent_toward(arrow, station.figure))
        else:
            station = self._place_figure(room, end, [Box(*doorstep, *doorstep)])
        self.untagged[end] = station
        self.anchors[end] = [station.figure, *lane]

    def _place_figure(self, room: Surroundings, end: int, anchors: list[Box]) -> Station:
        """Return a station with the hero or the goal alone, as large as it can be beside an anchor."""
        mouth = Box(*room.mouth, *room.mouth)
        (x, y), (across, down) = room.mouth, room.outward

        def cost_of(box: Box) -> float:
            middle_x, middle_y = box.at(0.5, 0.5)
            off_line = abs((middle_x - x) * down - (middle_y - y) * across)
            # Of two equal places, the one above or to the left is read first.
            return (
                2 * gap_between(box, mouth) + 0.3 * off_line + 0.02 * (middle_x - x) + 0.15 * (middle_y - y)
            )

        width, height = self._figure_size(end, is_beside=abs(across) > abs(down))
        art = set(self.art[end])
        before_art = replace(room, taken=[box for box in room.taken if box not in art])
        tries = [(room, share) for share in SHRINKING if share >= LEAST_SHARE_BESIDE_ART]
        for room, share in [*tries, *((before_art, share) for share in SHRINKING)]:
            size = share * width, share * height
            if figure := room.best_place(size, anchors, 0.2 * max(size), cost_of):
                break
        else:
            figure = Box.centred(move_point(room.mouth, room.outward, self.clearance + max(size) / 2), *size)
        # A figure that is in line with its opening looks toward the middle of the maze.
        middle = figure.at(0.5, 0)[0]
        target = x if abs(x - middle) > figure.width / 8 else self.maze_box.at(0.5, 0)[0]
        facing = 1 if target >= middle else -1
        return Station(room.drawn_in(figure, self.outlines[end].boxes_in(figure, facing)), facing)

    def _figure_size(self, end: int, *, is_beside: bool) -> Point:
        """Return the width and the height of a figure at the side of the maze, or else above or below it."""
        aspect = self.outlines[end].aspect
        size = self.hero_size * (GOAL_SHARE if end else 1)
        width, height = (size, MOST_STRETCH * size) if is_beside else (MOST_STRETCH * size, size)
        height = min(height, width / aspect)
        if end and 0 in self.untagged:
            hero = self.untagged[0].figure
            as_high_as_hero = sqrt(hero.width * hero.height / aspect)
            longest = max(hero.width, hero.height) / max(aspect, 1)
            height = min(height, 0.86 * as_high_as_hero, 0.9 * longest)
        elif end:
            height *= LONE_GOAL_SHARE
        return aspect * height, height

    def _place_tags(self, height: float, bounds: Box | None = None) -> dict[int, Box]:
        """Return the place of each tag for which there is room, within the `bounds` if any are given."""
        tags: dict[int, Box] = {}
        # With a figure there too, a heading would have no room left for its floor's number.
        headings = [*map(self._box_on_page, self.grid.tiling.headings)] if self.outlines else []
        for end, words in enumerate(self.style.end_labels or ()):
            if end in self.openings:
                room = self._surroundings(end, [*headings, *tags.values()])
                if tag := place_tag(room, words, height, self.anchors[end], self.style, bounds):
                    tags[end] = tag
        return tags

    def _on_page(self, point: Point) -> Point:
        return (point[1], -point[0]) if self.style.is_turned else point

    def _box_on_page(self, box: Box) -> Box:
        return Box(box.top, -box.right, box.bottom, -box.left) if self.style.is_turned else box

    def _on_grid(self, station: Station) -> Station:
        """Return a station that was arranged on the page in the coordinates of the grid."""
        if not self.style.is_turned:
            return station

        def point(at: Point) -> Point:
            return -at[1], at[0]

        def box(on_page: Box) -> Box:
            return Box.around(map(point, on_page.corners))

        figure, facing, arrow, tag = station
        if arrow:
            arrow = Arrow(
                point(arrow.tail), arrow.corner and point(arrow.corner), point(arrow.tip), arrow.width
            )
        return Station(box(figure), facing, arrow, tag and box(tag))
