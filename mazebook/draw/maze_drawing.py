"""Draws a view of a maze, layer by layer."""

from collections.abc import Iterable

from mazebook.core import MazeData, path_asked_for, root_asked_for
from mazebook.draw.boxes.marks import draw_boxes
from mazebook.draw.drawing import Drawing, Mark
from mazebook.draw.frame import frame_of
from mazebook.draw.layers import cells, ends, labels, land, routes, wall_lines
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.signs import SIGNS
from mazebook.draw.style import Style, View
from mazebook.draw.trail.land import trail_land_marks
from mazebook.draw.trail.walls import TrailWalls
from mazebook.draw.wall_styles import walls_of

SCREEN_SCALE = 0.2
"""The scale to use where the printed size is not known: that of a middling maze on a full page."""


def draw(maze: MazeData, view: View, style: Style, scale: float = SCREEN_SCALE) -> Drawing:
    """Return the drawing of a view of the maze, for printing at `scale` points to one unit of the grid."""
    if maze.questions:
        return draw_boxes(maze, view, style, scale)
    layers = _layers(maze, view, style, scale)
    return Drawing(frame_of(maze, style), {name: list(marks) for name, marks in layers.items()})


def draw_ends(maze: MazeData, view: View, style: Style, scale: float) -> list[Mark]:
    """Return only the marks of a maze's start and finish, which is far quicker than to draw all of it."""
    if maze.questions:
        return list(draw_boxes(maze, view, style, scale).layers["ends"])
    return list(_layers(maze, view, style, scale)["ends"])


def _layers(maze: MazeData, view: View, style: Style, scale: float) -> dict[str, Iterable[Mark]]:
    """Return the layers from the lowest up. The marks of each are worked out when they are asked for."""
    walls = walls_of(maze, style, scale, with_ends=view.with_ends)
    root = root_asked_for(maze, view.root)
    route = path_asked_for(maze, view.route_name, view.root, view.path_to)
    canvas = Canvas(walls, view, style, scale, wall_lines.wall_width(walls, style, scale, route), route)
    fine_line = max(canvas.least_line, 0.5 * canvas.wall_width)
    flood = maze.flood(root) if view.shows_distances or view.hints else None
    colours = cells.cell_colours(canvas, flood)
    label_of_cell = labels.cell_labels(canvas, flood, colours)
    guided = routes.guided_route(canvas)
    return {
        "land": trail_land_marks(canvas, walls)
        if isinstance(walls, TrailWalls)
        else land.land_marks(canvas, fine_line),
        "cells": cells.cell_marks(canvas, colours, label_of_cell.keys(), fine_line),
        "route": guided.line() if guided else routes.plain_route_marks(canvas),
        "walls": wall_lines.wall_marks(canvas),
        "ends": ends.end_marks(canvas, root, label_of_cell.keys(), fine_line),
        "guides": guided.guides() if guided else (),
        "signs": (mark for draw_sign in SIGNS for mark in draw_sign(canvas)),
        "labels": label_of_cell.values(),
    }
