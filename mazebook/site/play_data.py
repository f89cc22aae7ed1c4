"""What templates/site/maze.js and game.js need to know of a maze, in the grid's own coordinates."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from mazebook.core.geometry import Point, Run, between, squared_distance
from mazebook.core.graph import Passage, edges
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import look_of, rules_of
from mazebook.core.state_graph import StateGraph
from mazebook.draw.drawing import Drawing, Label
from mazebook.draw.ends import before_start
from mazebook.draw.style import Style
from mazebook.draw.svg import path_data
from mazebook.draw.wall_styles import walls_of
from mazebook.draw.wall_styles.line import Walls

OFF_CENTRE = 4
"""A door that is no further than this from halfway between two cells need not be mentioned."""

Shapes = dict[str, list[list[str]] | list[int]]


def play_data(maze: MazeData, style: Style, puzzle: Drawing, *, has_answer: bool) -> str:
    """Return JSON that is safe in a page as it stands."""
    grid, rules, walls = maze.grid, rules_of(maze), walls_of(maze, style)
    passages = rules.states.steps() if rules.is_stepwise else edges(maze.links)
    centres = walls.centres if rules.is_stepwise else grid.centres
    data: dict[str, object] = {
        "room": walls.corridor,
        "centres": list(chain.from_iterable(centres)),
        "passages": list(chain.from_iterable(passages)),
        "tunnels": list(maze.tunnels.values()),
        "bridges": list(maze.tunnels),
        "costs": maze.costs,
        "isStepwise": rules.is_stepwise,
        "isCounting": rules.is_stepwise,  # For users' copies of the first scripts.
        "hasAnswer": has_answer,
    }
    if walls.centres != centres:
        data["spots"] = list(chain.from_iterable(walls.centres))
    if doors := _doors(grid):
        data["doors"] = [step for a, b in passages for step in doors.get((min(a, b), max(a, b)), (0, 0))]
    if look_of(maze).shows_ends and (gate := before_start(maze, style)):
        data["gate"] = [round(value) for value in (*gate.centre, gate.radius)]
    if rules.states.moves is not maze.links:  # In a plain maze, the passages say it all.
        data["states"] = _states(rules.states)
    if rules.is_stepwise:
        data["frames"] = ["".join(f"{path_data(run)}z" for run in walls.floor(c)) for c in range(len(grid))]
        data["tabs"] = [[*way, *map(round, box)] for way, box in walls.tabs().items()]
        if sizes := [mark.size for marks in puzzle.layers.values() for mark in marks if type(mark) is Label]:
            data["typeSize"] = round(min(sizes))
    extras = {"stairs": _stairs(maze), "decoys": rules.decoys, "finds": rules.finds}
    data |= {name: value for name, value in extras.items() if value}
    data |= rules.goal(with_answer=has_answer)
    if has_answer and rules.has_walls and rules.has_distances:
        data |= {"palette": style.palette, **_floors(walls)}
    return json.dumps(data, separators=(",", ":"), check_circular=False).replace("<", "\\u003c")


def _states(states: StateGraph) -> dict[str, object]:
    """A move is written as the difference between the numbers of two states, which is short."""
    moves = [[other - state for other in others] for state, others in enumerate(states.moves)]
    return {
        "cells": list(states.cells),
        "moves": moves,
        "first": states.first,
        "solved": sorted(states.solved),
    }


def _stairs(maze: MazeData) -> list[Passage]:
    """The passages from one part of the grid to another."""
    return (
        [passage for passage in maze.passages if len(maze.grid.stretches(passage)) > 1] if maze.signs else []
    )


@lru_cache(maxsize=12)
def _doors(grid: Grid) -> dict[Passage, tuple[int, int]]:
    """How far each door lies from halfway between its two cells. On most grids, none does."""
    doors = {}
    for cell, other, border in () if grid.is_rectangle else grid.borders:
        if other is not None:
            door, halfway = border.middle, between(grid.centres[cell], grid.centres[other], 0.5)
            if squared_distance(door, halfway) > OFF_CENTRE**2:
                doors[cell, other] = round(door[0] - halfway[0]), round(door[1] - halfway[1])
    return doors


@lru_cache(maxsize=12)
def _cell_shapes(grid: Grid) -> Shapes:
    return _shapes(([outline] for outline in grid.outlines), grid.centres)


def _floors(walls: Walls) -> Shapes:
    grid = walls.maze.grid
    if type(walls) is Walls:  # Whole cells, which all the mazes of a size share.
        return _cell_shapes(grid)
    return _shapes(map(walls.floor, range(len(grid))), grid.centres)


def _shapes(floors: Iterable[Sequence[Run]], centres: Sequence[Point]) -> Shapes:
    """Each shape once, and the number of each cell's: most grids have only a few."""
    numbers: dict[tuple[str, ...], int] = {}
    shape_of = [
        numbers.setdefault(tuple(_relative_path(run, centre) for run in runs), len(numbers))
        for runs, centre in zip(floors, centres)
    ]
    return {"shapes": list(map(list, numbers)), "shapeOf": shape_of}


def _relative_path(run: Run, origin: Point) -> str:
    (x, y), pieces = origin, list[str]()
    is_closed_by_line = len(run) > 1 and run[-1] == run[0]  # The closing `z` draws that line.
    for *way, to_x, to_y in run[:-1] if is_closed_by_line else run:
        command = "l" if pieces else "m"
        if len(way) == 1:
            command = f"a{abs(way[0]):.0f} {abs(way[0]):.0f} 0 0 {way[0] > 0:d} "
        elif way:
            command = "c" + "".join(f"{value - at:.0f} " for value, at in zip(way, (x, y, x, y)))
        across, down = round(to_x - x), round(to_y - y)
        pieces.append(f"{command}{across} {down}")
        x, y = x + across, y + down
    return "".join(pieces).replace(" -", "-") + "z"
