"""Writes a maze as JSON, for other programs."""

import json
from dataclasses import replace

from mazebook.core import MazeData, rules_of
from mazebook.draw.frame import frame_of
from mazebook.draw.painters.svg import to_svg_point
from mazebook.draw.style import Style
from mazebook.draw.wall_styles import walls_of

FORMAT_VERSION = 1


def maze_json(maze: MazeData, style: Style) -> str:
    """Return the maze as JSON. Its centres are in the coordinates of the maze's SVG in this style."""
    left, top = to_svg_point((0, 0), frame_of(maze, style))
    centres = walls_of(maze, replace(style, wall_style="line")).centres  # A road would move the centres.
    cells: list[dict[str, object]] = [
        {"at": address, "centre": (x + left, y + top)}
        for address, (x, y) in zip(maze.grid.addresses, centres)
    ]
    for key, values in (("cost", maze.costs), ("label", maze.labels), *maze.signs.items()):
        for cell, value in values.items():
            cells[cell][key] = value
    data = {
        "format": FORMAT_VERSION,
        "cells": cells,
        "passages": sorted((a, b) if a < b else (b, a) for a, b in maze.passages),
        "start": maze.start,
        "finish": maze.finish,
        "solution": rules_of(maze).solution,
    }
    optional = {
        "rule": maze.recipe.rule,
        "one_way": sorted(maze.one_way),
        "questions": [{"cell": box.cell, "ask": box.ask, "exits": dict(box.exits)} for box in maze.questions],
    }
    data |= {key: value for key, value in optional.items() if value}
    return json.dumps(data, separators=(",", ":"), check_circular=False) + "\n"
