"""Arranges the figure, the arrow and the tag at each of a maze's openings."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist, sqrt
from typing import NamedTuple

from mazebook.core import Border, Box, Grid, MazeData, Point, direction, move_point, point_between
from mazebook.draw.layers.end_spots import spot_outside
from mazebook.draw.stations.outlines import Outline, outline_of
from mazebook.draw.stations.surroundings import Surroundings, boxes_over, gap_between
from mazebook.draw.style import Style
from mazebook.draw.tags import TYPE_SHARE, tag_box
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
WALL_CLEARANCE_UNITS = 11
HEAVY_WALL_CLEARANCE_UNITS = 17
"""The room for half of the heaviest wall that `wall_weight` can ask for."""
SMALL_PAGE_PT = 380
"""A maze that is printed this large keeps its tags, however large the least type is."""
STYLE_FIELDS = ("picture_size", "end_labels", "is_turned", "least_type", "font", "text_font")
"""The fields of a style on which the places of a station depend."""


class Arrow(NamedTuple):
    """An arrow that leads into an opening."""

    tail: Point
    corner: Point | None  # Where it bends, if it does.
    tip: Point
    width: float  # Of its shaft.

    @property
    def box(self) -> Box:
        return Box.around([self.tail, self.corner or self.tail, self.tip]).grown(self.width / 2)


class Station(NamedTuple):
    """The places of all that stands outside one opening, in the grid's coordinates."""

    figure: Box  # Close round the picture, or round the plain arrow of a maze without pictures.
    facing: int  # Where the figure should look on the page: -1 to the left, and 1 to the right.
    arrow: Arrow | None = None
    tag: Box | None = None

    @property
    def boxes(self) -> list[Box]:
        return [box for box in (self.figure, self.arrow and self.arrow.box, self.tag) if box]


def stations_of(maze: MazeData, style: Style) -> tuple[Station | None, ...]:
    """Return the stations at the start and at the finish. An end inside the maze has none."""
    outlines = tuple(map(outline_of, style.pictures or ()))
    wall = HEAVY_WALL_CLEARANCE_UNITS if style.wall_weight else WALL_CLEARANCE_UNITS
    # With only what matters here, the puzzle's styles for paper and screen share their work.
    plain = Style(**{name: getattr(style, name) for name in STYLE_FIELDS})
    return _stations(maze.grid, maze.openings, plain, outlines, wall + walls_of(maze, style).verge)


@lru_cache(maxsize=64)
def _stations(
    grid: Grid,
    openings: tuple[Border | None, ...],
    style: Style,
    outlines: tuple[Outline, ...],
    clearance: float,
) -> tuple[Station | None, ...]:
    if not (outlines or style.end_labels):
        return tuple(side and Station(spot_outside(grid, side).box, 1) for side in openings)
    planner = _Planner(grid, style, outlines, clearance)
    return tuple(
        side and planner.arrange(side, end, openings[end + 1 :]) for end, side in enumerate(openings)
    )


class _Planner:
    """Arranges the start's station and then the finish's, as they will lie on the page."""

    def __init__(self, grid: Grid, style: Style, outlines: tuple[Outline, ...], clearance: float) -> None:
        self.grid = grid
        self.style = style
        self.outlines = outlines
        self.clearance = clearance
        self.maze_box = self._box_on_page(grid.box).grown(clearance)
        self.frame = self.maze_box
        self.arranged: list[Box] = []
        width, height = grid.box.width, grid.box.height
        self.extent = max(sqrt(width * height), 0.75 * max(width, height))  # A word is long and low.
        self.hero_size = style.picture_size * max(LEAST_HERO_UNITS, HERO_SHARE * self.extent)
        self.hero: Box | None = None

    def arrange(self, opening: Border, end: int, later: Sequence[Border | None]) -> Station:
        """Return the station at an opening. `end` is 0 for the start and 1 for the finish.

        It leaves some room in front of the `later` openings.
        """
        room = self._surroundings(opening)
        for other in filter(None, later):
            ahead = self._on_page(move_point(other.middle, other.outward, 0.3 * self.hero_size))
            room.taken.append(Box(*ahead, *ahead).grown(0.25 * self.hero_size))
        doorstep = move_point(room.mouth, room.outward, self.clearance)
        arrow = None
        lane = []
        if not self.outlines:
            figure, facing = self._box_on_page(spot_outside(self.grid, opening).box), 1
        elif end == 0 and self.style.end_labels:
            arrow = self._straight_arrow(room)
            lane = _lane_of(arrow, doorstep, room.outward)
            for box in lane:
                room.take(box)
            figure, facing = self._place_figure(room, end, lane)
            arrow = _bent_toward(arrow, figure)
        else:
            figure, facing = self._place_figure(room, end, [Box(*doorstep, *doorstep)])
        anchors = [figure, *lane]
        room.take(figure)
        tag = self._place_tag(room, end, anchors)
        self.arranged += [box for box in (*anchors, tag) if box]
        self.frame = Box.holding([self.frame, *self.arranged])
        return self._on_grid(Station(figure, facing, arrow, tag))

    def _surroundings(self, opening: Border) -> Surroundings:
        mouth = self._on_page(opening.middle)
        reach = Box(*opening.middle, *opening.middle).grown(3 * self.hero_size + 0.3 * self.extent)
        near = (box for box in boxes_over(self.grid) if not gap_between(box, reach))
        taken = [self._box_on_page(box).grown(self.clearance) for box in near]
        taken.sort(key=lambda box: gap_between(box, Box(*mouth, *mouth)))  # These are hit most often.
        outward = self._on_page(opening.outward)
        return Surroundings(mouth, outward, [*self.arranged, *taken], self.maze_box, self.frame)

    def _straight_arrow(self, room: Surroundings) -> Arrow:
        """Return an arrow straight into the opening, and shorter if a part of the shape is in its way."""
        for share in SHRINKING:
            length = share * self.hero_size * (0.44 if self.style.picture_size > 1 else 0.54)
            width = min(0.27 * length, max(0.21 * length, 0.3 * self.grid.tiling.room))
            # A head that is wider than the opening must stay outside it.
            tip = move_point(room.mouth, room.outward, max(0, width - 0.3 * self.grid.tiling.room))
            tail = move_point(tip, room.outward, length)
            if room.is_free(Box(*tail, *tail)):
                break
        return Arrow(tail, None, tip, width)

    def _place_figure(self, room: Surroundings, end: int, anchors: list[Box]) -> tuple[Box, int]:
        """Return the largest place for the hero or the goal that touches an anchor, and its facing."""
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
        for share in SHRINKING:
            size = share * width, share * height
            if figure := room.best_place(size, anchors, 0.2 * max(size), cost_of):
                break
        else:
            figure = Box.centred(move_point(room.mouth, room.outward, self.clearance + max(size) / 2), *size)
        self.hero = self.hero or figure
        # A figure that is in line with its opening looks toward the middle of the maze.
        middle = figure.at(0.5, 0)[0]
        target = x if abs(x - middle) > figure.width / 8 else self.maze_box.at(0.5, 0)[0]
        facing = 1 if target >= middle else -1
        return room.drawn_in(figure, self.outlines[end].boxes_in(figure, facing)), facing

    def _figure_size(self, end: int, *, is_beside: bool) -> Point:
        """Return the width and the height of a figure at the side of the maze, or else above or below it."""
        aspect = self.outlines[end].aspect
        size = self.hero_size * (GOAL_SHARE if end else 1)
        width, height = (size, MOST_STRETCH * size) if is_beside else (MOST_STRETCH * size, size)
        height = min(height, width / aspect)
        if end and self.hero:
            as_high_as_hero = sqrt(self.hero.width * self.hero.height / aspect)
            longest = max(self.hero.width, self.hero.height) / max(aspect, 1)
            height = min(height, 0.86 * as_high_as_hero, 0.9 * longest)
        elif end:
            height *= LONE_GOAL_SHARE
        return aspect * height, height

    def _place_tag(self, room: Surroundings, end: int, anchors: list[Box]) -> Box | None:
        """Return the place of a tag next to its figure or its arrow, if there are words and room for them."""
        if not self.style.end_labels:
            return None
        legible = self.extent * self.style.least_type / TYPE_SHARE / SMALL_PAGE_PT
        height = max(0.25 * self.hero_size, 0.047 * self.extent, legible)
        box = tag_box(self.style.end_labels[end], (0, 0), height, self.style)
        if not box.width:
            return None
        margin = 0.15 * height
        if self.outlines:  # With a figure there too, a heading would have no room left for a floor's number.
            room.taken += map(self._box_on_page, self.grid.tiling.headings)

        def cost_of(place: Box) -> float:
            return 0.3 * dist(place.at(0.5, 0.5), room.mouth) + 0.2 * gap_between(place, anchors[0])

        for share in SHRINKING[:3]:
            zoom = share * min(1, 0.6 * self.maze_box.width / box.width)
            size = zoom * box.width + 2 * margin, zoom * box.height + 2 * margin
            if place := room.best_place(size, anchors, 1.5 * height, cost_of):
                return place.grown(-margin)
        return None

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


def _lane_of(arrow: Arrow, doorstep: Point, outward: Point) -> list[Box]:
    """Return boxes that cover a straight arrow beyond the doorstep: one, or a stair of three if it slopes."""
    reach = 1.25 * arrow.width
    across, down = outward
    if min(abs(across), abs(down)) > 0.2:
        points = (point_between(arrow.tip, arrow.tail, share) for share in (0.3, 0.6, 0.9))
        return [Box(*point, *point).grown(reach) for point in points]
    lane = Box.around([arrow.tail, arrow.tip]).grown(reach)
    if abs(across) > abs(down):
        return [lane._replace(left=doorstep[0]) if across > 0 else lane._replace(right=doorstep[0])]
    return [lane._replace(top=doorstep[1]) if down > 0 else lane._replace(bottom=doorstep[1])]


def _bent_toward(arrow: Arrow, figure: Box) -> Arrow:
    """Return the arrow with its tail turned toward the figure, unless that stands straight behind it."""
    across, down = direction(arrow.tip, arrow.tail)
    x, y = figure.at(0.5, 0.5)
    off_line = (y - arrow.tail[1]) * across - (x - arrow.tail[0]) * down
    if abs(off_line) < 0.35 * min(figure.width, figure.height):
        return arrow
    sideways = (-down, across) if off_line > 0 else (down, -across)
    return arrow._replace(tail=move_point(arrow.tail, sideways, 1.2 * arrow.width), corner=arrow.tail)
