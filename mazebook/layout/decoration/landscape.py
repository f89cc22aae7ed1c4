"""Paints a landscape on a page, round a maze that is placed over it. Lengths are in points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import Box, Point, Run, chain_borders, flatten_run
from mazebook.draw import (
    WHITE,
    Clipped,
    Drawing,
    Fill,
    Mark,
    Placed,
    Stamp,
    Stroke,
    Style,
    UserPicture,
    frame_of,
    rounded_box,
    walls_of,
)
from mazebook.draw.geometry.curves import join_runs
from mazebook.draw.landscape import Stage, framed, landscape_marks
from mazebook.draw.landscape.outlines import ellipse
from mazebook.draw.maze_drawing import draw_ends
from mazebook.draw.pictures import white_edge_of
from mazebook.draw.stations.layout import stations_of
from mazebook.draw.trail.frame import size_of
from mazebook.draw.trail.land import reserve_trail
from mazebook.draw.trail.walls import TrailWalls
from mazebook.layout.display import puzzle_view
from mazebook.layout.placed_art import DeferredDrawing, MazeArt, printed_scale
from mazebook.presets.landscapes import Landscape

WALLED_HORIZON_SHARE = 0.3
"""The horizon lies at most this far down a maze with walls, and as far down its hero, who so has ground."""
WALLED_FULLNESS = 0.45
"""Beside a maze with walls there is little land, which a whole page's scenery would crowd."""
GOAL_DISC_SHARE = 0.62
"""The radius of the white clearing in which the goal stands, as a share of the goal's size."""
WORDS_CLEARANCE_PT = 6
HALO_CORRIDORS = 0.24
LEAST_HALO_PT = 4
MOST_HALO_PT = 9
"""A white edge runs round a maze with walls, so that its outer wall shows on any ground."""
FIGURE_EDGE_SHARE = 0.05
"""The white edge round the hero or the goal is no wider than this share of its side."""
ARROW_EDGE_PT = 2.5
HERO_SHARE_OF_STAGE = 0.21
LEAST_STAGE_SHARE = 0.7
"""Scenery shrinks with a small hero, but only to this share of its usual size."""
END_CLEARANCE_SHARE = 0.045
"""Scenery keeps this share of the landscape's size from the start and the finish."""


class Setting(NamedTuple):
    """The places on a page that a landscape has to know."""

    room: Box  # It fills this.
    safe_room: Box  # Its pictures stay within this. It is less than `room` where that runs off the page.
    maze: Box  # The maze is as large as it can be in the middle of this.
    skyline: float  # Far hills stay below this.
    words: Sequence[Box] = ()  # No picture comes into these.


def landscape_round(puzzle: Puzzle, style: Style, setting: Setting) -> DeferredDrawing:
    """Return a puzzle's landscape, to be drawn by the process that paints its maze in this style."""
    assert puzzle.landscape
    art = MazeArt(puzzle.maze, puzzle_view(puzzle), style)
    draw = partial(draw_landscape, puzzle.landscape, art, setting)
    return DeferredDrawing(setting.room, puzzle.number, draw)


def draw_landscape(landscape: Landscape, art: MazeArt, setting: Setting) -> Drawing:
    """Draw a landscape with room for a maze. The style of a trail must have no ground of its own."""
    frame = frame_of(art.maze, art.style)
    zoom = printed_scale(frame, art.style, setting.maze)
    walls = walls_of(art.maze, art.style, zoom)
    placing = _Placing(frame.at(0.5, 0.5), setting.maze.at(0.5, 0.5), zoom, art.style.is_turned)
    body = placing.box(walls.box)
    size = size_of(setting.safe_room._replace(top=setting.skyline))
    is_trail = isinstance(walls, TrailWalls)
    hero = None if is_trail else _hero_outside(art, placing)
    if is_trail:
        horizon = body.top - 0.012 * size
    else:
        horizon = min(box.at(0, WALLED_HORIZON_SHARE)[1] for box in (body, hero) if box)
    style = replace(art.style, is_turned=False)
    skyline = min(setting.skyline, horizon - 0.02 * size)
    picture_size = size if is_trail else _size_beside(hero, size)
    stage = Stage(landscape, style, 1, setting.room, picture_size, horizon, skyline, art.maze.recipe.seed)
    stage.room.take(~stage.room.patch_of(setting.safe_room.grown(-0.02 * size)))
    for box in setting.words:
        stage.room.take(stage.room.patch_of(box.grown(WORDS_CLEARANCE_PT)))
    if isinstance(walls, TrailWalls):
        under_maze = reserve_trail(stage, walls, zoom, placing.point((0, 0)))
    else:
        stage.fullness = WALLED_FULLNESS
        under_maze = list(_reserve_walled_maze(stage, art, placing))
    land, pictures = landscape_marks(stage)
    if landscape.background and setting.words:
        land.append(Fill([rounded_box(Box.holding(setting.words).grown(WORDS_CLEARANCE_PT), 8)], WHITE))
    land += under_maze
    if setting.room == setting.safe_room:
        return Drawing(setting.room, {"land": [*framed(stage, land)], "scenery": pictures})
    # Preflight lets nothing but a border run into the margins.
    return Drawing(setting.room, {"border": [Clipped([setting.room.corners], land)], "scenery": pictures})


def _hero_outside(art: MazeArt, placing: "_Placing") -> Box | None:
    """Return the place on the page of the hero of a maze with walls, if it stands outside them."""
    station = None if art.maze.questions or not art.style.pictures else stations_of(art.maze, art.style)[0]
    return placing.box(station.figure) if station else None


def _size_beside(hero: Box | None, size: float) -> float:
    """Return the size of a stage on which no landmark outgrows the hero of a maze with walls."""
    side = sqrt(hero.width * hero.height) if hero else 0
    return min(size, max(LEAST_STAGE_SHARE * size, side / HERO_SHARE_OF_STAGE))


class _Placing(NamedTuple):
    """Moves things from a maze's drawing to the page, where its middle lies at another point."""

    middle: Point
    middle_on_page: Point
    zoom: float
    is_turned: bool

    def point(self, point: Point) -> Point:
        x, y = (point[0] - self.middle[0]) * self.zoom, (point[1] - self.middle[1]) * self.zoom
        x, y = (y, -x) if self.is_turned else (x, y)
        return self.middle_on_page[0] + x, self.middle_on_page[1] + y

    def box(self, box: Box) -> Box:
        return Box.around(map(self.point, box.corners))

    def ring(self, run: Run) -> Run:
        return tuple(map(self.point, flatten_run(run, 4)))


def _reserve_walled_maze(stage: Stage, art: MazeArt, placing: _Placing) -> Iterator[Mark]:
    """Take the room of a maze with walls from a stage, and yield the white under it and its ends."""
    maze, room = art.maze, stage.room
    walls = walls_of(maze, art.style, placing.zoom)
    halo = min(max(HALO_CORRIDORS * walls.corridor * placing.zoom, LEAST_HALO_PT), MOST_HALO_PT)
    rim = ((side.start, *side.steps) for _, other, side in maze.grid.borders if other is None)
    floors = [walls.box.corners] if maze.questions else join_runs(rim)
    floors += [(side.start, *side.steps) for side in maze.grid.tiling.trimmings]
    rings = [placing.ring(run) for run in (*floors, *(box.corners for box in maze.grid.tiling.headings))]
    for ring in rings:
        points = list(flatten_run((*ring, ring[0])))
        room.take(room.grown(room.patch_within(points), halo + walls.verge * placing.zoom + 3))
    if backdrop := maze.grid.tiling.backdrop:
        room.take(room.patch_round(map(placing.point, backdrop.art), 0.025 * stage.size))
    yield Fill(rings, WHITE, 2 * (halo + walls.verge * placing.zoom))
    if middle := maze.recipe.room:
        yield Fill([placing.ring(run) for run in chain_borders(middle.walls)], WHITE)
    yield from _reserve_ends(stage, art, placing, halo)


def _reserve_ends(stage: Stage, art: MazeArt, placing: _Placing, halo: float) -> Iterator[Mark]:
    """Take the room of the hero, the goal, the arrow and the tags, and yield the white under them."""
    maze, room, zoom = art.maze, stage.room, placing.zoom
    stations = () if maze.questions else stations_of(maze, art.style, zoom)
    for opening, station in zip(maze.openings, stations):
        if opening and station:
            # A white doorstep leads from the opening to the figure, so that the way is unbroken.
            bend = station.arrow and (station.arrow.corner or station.arrow.tail)
            way = [opening.middle, *([bend] if bend else []), station.figure.at(0.5, 0.5)]
            width = min(0.8 * opening.length, 0.55 * station.figure.width, 0.55 * station.figure.height)
            yield Stroke([tuple(map(placing.point, way))], WHITE, max(width * zoom, halo))
            for box in map(placing.box, station.boxes):
                room.take(room.patch_of(box.grown(0.02 * stage.size)))
    if art.style.pictures and stations and (finish := stations[-1]):
        goal = placing.box(finish.figure)
        radius = GOAL_DISC_SHARE * max(goal.width, goal.height)
        yield Fill([ellipse(goal.at(0.5, 0.5), radius, radius)], WHITE)
    edges: list[Mark] = []
    for mark in draw_ends(maze, art.view, art.style, zoom):
        if isinstance(mark, Stamp | UserPicture):
            room.take(room.patch_of(placing.box(mark.box).grown(END_CLEARANCE_SHARE * stage.size)))
        if isinstance(mark, Stamp):
            edges.append(white_edge_of(mark, min(halo / zoom, FIGURE_EDGE_SHARE * mark.box.width)))
        elif isinstance(mark, UserPicture):
            edges.append(Fill([ellipse(mark.box.at(0.5, 0.5), *[0.56 * mark.box.width] * 2)], WHITE))
        elif isinstance(mark, Fill | Stroke):
            box = Box.around(placing.point(point) for run in mark.runs for point in flatten_run(run, 4))
            room.take(room.patch_of(box.grown(0.02 * stage.size)))
            own_width = mark.width if isinstance(mark, Stroke) else mark.spread
            if mark.colour != WHITE:
                edges.append(Stroke(mark.runs, WHITE, own_width + 2 * ARROW_EDGE_PT / zoom))
    yield Placed(edges, zoom, placing.point((0, 0)), -90 if placing.is_turned else 0)
