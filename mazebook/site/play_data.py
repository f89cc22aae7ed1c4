"""Writes the JSON from which the site's scripts play a maze, in the grid's own coordinates.

The class `Maze` in templates/site/maze.js describes each key. Lists of pairs are flattened, to save bytes.
The drawn `Walls` say where cells and doors lie, as a trail does not keep to its grid.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain

from mazebook.core import (
    Grid,
    MazeData,
    Passage,
    Point,
    Run,
    edges,
    look_of,
    point_between,
    rules_of,
    squared_distance,
)
from mazebook.core.state_graph import StateGraph
from mazebook.draw import Drawing, Label, Style, walls_of
from mazebook.draw.layers.ends import spot_before_start
from mazebook.draw.painters import svg
from mazebook.draw.wall_styles.line import Walls

DOOR_TOLERANCE = 4
"""A door that is no further than this from halfway between two cells need not be mentioned."""

Shapes = dict[str, list[list[str]] | list[int]]


def play_data(maze: MazeData, style: Style, puzzle: Drawing, *, has_answer: bool) -> str:
    """Return the JSON for a maze that was drawn as `puzzle`. It is safe inside a `<script>` as it stands."""
    rules = rules_of(maze)
    walls = walls_of(maze, style)
    passages = rules.states.steps() if rules.is_stepwise else edges(maze.links)
    centres = maze.grid.centres if walls.keeps_to_grid and not rules.is_stepwise else walls.centres
    data: dict[str, object] = {
        "room": walls.corridor,
        "centres": list(chain.from_iterable(centres)),
        "passages": list(chain.from_iterable(passages)),
        "tunnels": list(maze.tunnels.values()),
        "bridges": list(maze.tunnels),
        "costs": maze.costs,
        "isStepwise": rules.is_stepwise,
        "hasAnswer": has_answer,
    }
    if walls.centres != centres:
        data["spots"] = list(chain.from_iterable(walls.centres))
    if doors := not maze.grid.is_rectangle and _door_offsets(walls):
        data["doors"] = [step for a, b in passages for step in doors.get((min(a, b), max(a, b)), (0, 0))]
    if gate := look_of(maze).shows_ends and spot_before_start(maze, style):
        data["gate"] = [round(value) for value in (*gate.centre, gate.radius)]
    if rules.states.moves is not maze.links:  # In a plain maze, the passages say it all.
        data["states"] = _states(rules.states)
    if rules.is_stepwise:
        data |= _box_data(walls, puzzle)
    extras = {"stairs": _stairs(maze), "decoys": rules.decoys, "finds": rules.finds}
    data |= {name: value for name, value in extras.items() if value}
    data |= rules.goal(with_answer=has_answer)
    if has_answer and rules.has_walls and rules.has_distances:
        data |= {"palette": style.palette, **_floor_shapes(walls)}
    return json.dumps(data, separators=(",", ":"), check_circular=False).replace("<", "\\u003c")


def _box_data(walls: Walls, puzzle: Drawing) -> dict[str, object]:
    """Return what a maze that is played box by box needs: the boxes, their tabs, and the type size."""
    sizes = [mark.size for mark in puzzle.marks if type(mark) is Label]
    return {
        "frames": [
            "".join(f"{svg.path_data(run)}z" for run in walls.floor(cell))
            for cell in range(len(walls.maze.grid))
        ],
        "tabs": [[*passage, *map(round, box)] for passage, box in walls.tabs().items()],
    } | ({"typeSize": round(min(sizes))} if sizes else {})


def _states(states: StateGraph) -> dict[str, object]:
    """Return the states as JSON. A move is the difference between two states' numbers, which is short."""
    return {
        "cells": list(states.cells),
        "moves": [[other - state for other in others] for state, others in enumerate(states.moves)],
        "first": states.first,
        "solved": sorted(states.solved),
    }


def _stairs(maze: MazeData) -> list[Passage]:
    """Return the passages from one floor of the maze to another."""
    return (
        [passage for passage in maze.passages if len(maze.grid.stretches(passage)) > 1] if maze.signs else []
    )


def _door_offsets(walls: Walls) -> dict[Passage, tuple[int, int]]:
    """Return how far each door lies from halfway between its two cells. On most grids, none is off centre."""
    if walls.keeps_to_grid:
        return _grid_door_offsets(walls.maze.grid)
    return _offsets({way: walls.door(*way).at for way in edges(walls.maze.links)}, walls.centres)


@lru_cache(maxsize=12)
def _grid_door_offsets(grid: Grid) -> dict[Passage, tuple[int, int]]:
    doors = {(cell, other): border.middle for cell, other, border in grid.borders if other is not None}
    return _offsets(doors, grid.centres)


def _offsets(doors: Mapping[Passage, Point], centres: Sequence[Point]) -> dict[Passage, tuple[int, int]]:
    offsets = {}
    for (cell, other), door in doors.items():
        halfway = point_between(centres[cell], centres[other], 0.5)
        if squared_distance(door, halfway) > DOOR_TOLERANCE**2:
            offsets[cell, other] = round(door[0] - halfway[0]), round(door[1] - halfway[1])
    return offsets


@lru_cache(maxsize=12)
def _whole_cell_shapes(grid: Grid) -> Shapes:
    return _deduplicate_shapes(([outline] for outline in grid.outlines), grid.centres)


def _floor_shapes(walls: Walls) -> Shapes:
    """Return the outline of each cell's floor, which the distance view fills with colour."""
    if type(walls) is Walls:  # Whole cells, which all the mazes of a size share.
        return _whole_cell_shapes(walls.maze.grid)
    centres = walls.maze.grid.centres if walls.keeps_to_grid else walls.centres
    return _deduplicate_shapes(map(walls.floor, range(len(centres))), centres)


def _deduplicate_shapes(floors: Iterable[Sequence[Run]], centres: Sequence[Point]) -> Shapes:
    """Return each distinct shape once, and the number of each cell's shape. Most grids have only a few."""
    numbers: dict[tuple[str, ...], int] = {}
    shape_of = [
        numbers.setdefault(tuple(_relative_path(run, centre) for run in runs), len(numbers))
        for runs, centre in zip(floors, centres)
    ]
    return {"shapes": list(map(list, numbers)), "shapeOf": shape_of}


def _relative_path(run: Run, origin: Point) -> str:
    """Return SVG path data for an outline, in whole units and relative to `origin`."""
    x, y = origin
    pieces: list[str] = []
    is_closed_by_line = len(run) > 1 and run[-1] == run[0]  # The closing `z` draws that line.
    for *curve, to_x, to_y in run[:-1] if is_closed_by_line else run:
        command = "l" if pieces else "m"
        if len(curve) == 1:  # An arc has a signed radius.
            command = f"a{abs(curve[0]):.0f} {abs(curve[0]):.0f} 0 0 {curve[0] > 0:d} "
        elif curve:  # A Bézier curve has two control points.
            command = "c" + "".join(f"{value - start:.0f} " for value, start in zip(curve, (x, y, x, y)))
        across, down = round(to_x - x), round(to_y - y)
        pieces.append(f"{command}{across} {down}")
        x, y = x + across, y + down
    return "".join(pieces).replace(" -", "-") + "z"
