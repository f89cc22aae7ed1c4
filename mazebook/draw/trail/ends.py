"""Stands the hero and the goal in a trail's clearings, each facing its path, with an arrow and the words."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf, sqrt
from pathlib import Path

from mazebook.art import facing_of
from mazebook.core import direction, move_point, place_run
from mazebook.draw.colours import channels, mix_colours, tint
from mazebook.draw.drawing import WHITE, Fill, Mark, Spot, Stamp
from mazebook.draw.geometry.curves import Pose
from mazebook.draw.geometry.symbols import DISC, STAR, ray_runs
from mazebook.draw.landscape.figure_outlines import outline_of, pale_colour_of
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.pictures import picture_marks, white_edge_of
from mazebook.draw.tags import end_colour, plump_arrow, tag_box, tag_marks
from mazebook.draw.trail.walls import TrailWalls

OVERFLOW = 15
"""A hero may reach so many units beyond its clearing, which is less than the land round that."""
# These are shares of a clearing's radius.
LARGEST_FIGURE_SIDE = 2.05
LEAST_FIGURE_SIDE = 1.3
GOAL_REACH = 0.97
TAG_HEIGHT = 0.33
WIDEST_TAG = 1.45
TAG_DISTANCE = 0.87
SYMBOL_RADIUS = 0.42
BACKING_RADIUS = 0.91

COOL_BACKING = "#7fbce8"
WARM_BACKING = "#f7b955"
"""A pale figure, such as a ghost, stands before a disc of the colour that is less like its own."""
RAY_COLOUR = "#ffd95e"
RAY_TINT = 0.16
LEAST_TAG_PT = 16
FIGURE_LINE_PT = 1.6
WHITE_EDGE_SHARE = 0.05
GOAL_TO_HERO = 0.8
"""The goal covers at most this share of the area that the hero does."""
ARROW_LENGTH_WIDTHS = 3.6
LEAST_ARROW_WIDTH = 0.115
"""In a large maze, an arrow is at least this share of its clearing's radius wide."""
ARROW_WIDTH_CORRIDORS = 0.3


def clearing_marks(canvas: Canvas, walls: TrailWalls) -> Iterator[Mark]:
    """Yield the figure or symbol in each of the two clearings, its tag, and the arrow that leads off."""
    maze, style = canvas.maze, canvas.style
    most_area = inf
    is_plain = style.is_answer or style.spares_ink
    for is_finish, cell, picture, words in zip(
        (False, True), (maze.start, maze.finish), style.pictures or (None, None), style.end_labels or ("", "")
    ):
        clearing = walls.clearings[cell]
        door = walls.plan.doors[cell, maze.links[cell][0]]
        tag_side = -1 if door.heading[1] > 0.85 else 1  # It is below the figure, unless the path is.
        room = clearing
        if words:
            room = Spot(
                move_point(clearing.centre, (0, -tag_side), 0.09 * clearing.radius), 0.95 * clearing.radius
            )
        if picture:
            yield from _backing(canvas, picture, clearing, has_rays=is_finish and not is_plain)
            side = _figure_side(picture, room, most_area, may_overflow=not is_finish)
            most_area = GOAL_TO_HERO * outline_of(picture, False).area * side * side
            is_mirrored = facing_of(picture) * door.heading[0] < 0
            yield from _figure(canvas, picture, Spot(room.centre, side / 2), is_mirrored)
        else:
            symbol = place_run(
                STAR if is_finish else DISC, SYMBOL_RADIUS * (1 + 0.4 * is_finish) * room.radius, room.centre
            )
            yield Fill([symbol], style.highlight)
        if words:
            yield from _tag(canvas, words, clearing, door, tag_side, is_finish)
        if not (is_finish or canvas.route):
            yield from _arrow(canvas, door, clearing)


def _backing(canvas: Canvas, picture: str | Path, clearing: Spot, *, has_rays: bool) -> Iterator[Mark]:
    """Yield the disc behind a pale figure, and the rays that tell the goal from the landmarks."""
    style, radius = canvas.style, BACKING_RADIUS * clearing.radius
    rays = tint(max(RAY_TINT, style.least_tint)) if style.is_black else RAY_COLOUR
    if not style.is_black and (own := pale_colour_of(picture)):
        red, _, blue = channels(own)
        backing = WARM_BACKING if blue > red else COOL_BACKING
        rays = mix_colours(backing, WHITE, 0.25)
        yield Fill([place_run(DISC, radius, clearing.centre)], backing)
    if has_rays:
        yield Fill(ray_runs(clearing.centre, radius), rays)


def _figure(canvas: Canvas, picture: str | Path, spot: Spot, is_mirrored: bool) -> Iterator[Mark]:
    """Yield a picture. As line art it has a heavier line than the scenery, and a white edge."""
    style = canvas.style
    if style.is_black:
        line_pt = min(FIGURE_LINE_PT, spot.radius * canvas.scale / 38)
        style = replace(style, least_line=max(style.least_line, line_pt))
    for mark in picture_marks(picture, spot, style, style.least_line / canvas.scale, is_mirrored=is_mirrored):
        if style.is_black and isinstance(mark, Stamp):
            yield white_edge_of(mark, WHITE_EDGE_SHARE * spot.radius)  # It parts the line from the kerb.
        yield mark


def _figure_side(picture: str | Path, room: Spot, most_area: float, *, may_overflow: bool) -> float:
    """Return the side of a picture that is as large as its outline allows, up to this area."""
    outline = outline_of(picture, False)
    reach = room.radius + OVERFLOW if may_overflow else GOAL_REACH * room.radius
    largest = min(reach / outline.radius, LARGEST_FIGURE_SIDE * room.radius)
    return max(min(largest, sqrt(most_area / outline.area)), LEAST_FIGURE_SIDE * room.radius)


def _tag(
    canvas: Canvas, words: str, clearing: Spot, door: Pose, side: int, is_finish: bool
) -> Iterator[Mark]:
    aside = -0.55 * door.heading[0] * max(0, side * door.heading[1])  # It makes way for the path.
    centre = move_point(clearing.centre, direction((0, 0), (aside, side)), TAG_DISTANCE * clearing.radius)
    height = max(TAG_HEIGHT * clearing.radius, LEAST_TAG_PT / canvas.scale)
    if width := tag_box(words, centre, height, canvas.style).width:
        height *= min(1, WIDEST_TAG * clearing.radius / width)
    return tag_marks(words, centre, height, canvas.style, canvas.least_type, is_finish=is_finish)


def _arrow(canvas: Canvas, door: Pose, clearing: Spot) -> Iterator[Mark]:
    colour = end_colour(canvas.style, is_finish=False) if canvas.style.pictures else canvas.style.highlight
    width = max(ARROW_WIDTH_CORRIDORS * canvas.walls.corridor, LEAST_ARROW_WIDTH * clearing.radius)
    # It bends with the path, toward the first cell.
    (gate,) = canvas.maze.links[canvas.maze.start]
    beyond = 0.7 * canvas.walls.corridor
    tip = move_point(door.at, direction(door.at, canvas.walls.centre(gate)), beyond)
    tail = door.ahead(min(beyond - ARROW_LENGTH_WIDTHS * width, -width)).at
    return plump_arrow(tail, tip, width, colour, canvas.least_line, corner=door.at)
