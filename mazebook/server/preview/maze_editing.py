"""Answers the studio's maze editor: tries one more edit on a maze, and describes the maze that results.

Nothing is saved here. The browser writes the edits that it gets back into the file, as any other change.
"""

from typing import Any

from pydantic import BaseModel, PositiveInt

from mazebook.compose.documents import Puzzle
from mazebook.compose.edits import named_edits_of
from mazebook.compose.slots import Slot
from mazebook.core import TRAIL, Address, MazeData, MazeError, code_of, edges, level_of, rules_of
from mazebook.core.edits import NO_EDITS, Edits, Wall, wall_between
from mazebook.draw import Style, View, draw, walls_of
from mazebook.draw.painters.svg import svg_elements
from mazebook.generators.edited_mazes import (
    cells_for_end,
    check_editable,
    edited_maze,
    edits_between,
    open_walls,
    remarks_on,
)
from mazebook.layout.display import paper_style
from mazebook.server.preview.messages import Json, Unavailable
from mazebook.spec.specs import DocumentSpec
from mazebook.spec.values import argument
from mazebook.spec.values.edits import maze_edits

MOST_EDITED_CELLS = 20_000
MARGIN_CORRIDORS = 1.3
"""The room round the maze, which holds the arrows wherever they move, so that the picture keeps still."""

EDITOR_SIDE_PT = 520


class EditTrial(BaseModel):
    """The browser's question: what a maze is like with the edits that its file has, and perhaps one more."""

    slug: str
    number: PositiveInt
    code: str = ""  # By which `edits` knows the maze. With none, the editor has just been opened.
    edits: dict[str, Any] = {}  # As they are typed under that code.
    toggle: Wall | None = None
    move_start: Address | None = None
    move_finish: Address | None = None


def try_edit(trial: EditTrial, spec: DocumentSpec, slot: Slot, puzzle: Puzzle) -> Json | Unavailable:
    """Return what the editor shows and saves after the trial, or why that edit cannot be made."""
    code, first = puzzle.first_code, puzzle.before_edits or puzzle.maze
    if trial.code not in ("", code):
        return Unavailable("this maze has been replaced meanwhile; close the editor, and open it again", 409)
    if len(first.grid) > MOST_EDITED_CELLS:
        return Unavailable("this maze is too large to click on; type its edits in the file", 422)
    try:
        check_editable(first, "edits")
        maze = edited_maze(first, argument("edits", maze_edits, trial.edits)) if trial.code else puzzle.maze
        maze = edited_maze(first, edits_between(first, maze).then(_edit_asked_for(trial, maze)))
    except MazeError as error:
        return Unavailable(str(error), 422)

    named = named_edits_of(slot, code)
    return {
        "code": code,
        "file": named.where.file if named else spec.start.file,
        "at": named.trail if named else ("edits", code),
        "edits": edits_between(first, maze).as_keys(),
        "printed_code": code_of(maze),
        "is_trail": maze.recipe.grid == TRAIL,
        "level": level_of(rules_of(maze).effort),
        "steps": len(maze.solution) - 1,
        "remarks": list(remarks_on(maze)) if maze.recipe.is_hand_made else [],
        **_picture_of(maze, first, Style(accent=spec.look.accent, aspect=paper_style(spec, puzzle).aspect)),
    }


def _edit_asked_for(trial: EditTrial, maze: MazeData) -> Edits:
    if not trial.toggle:
        return NO_EDITS._replace(move_start=trial.move_start, move_finish=trial.move_finish)
    wall = wall_between(trial.toggle[:2], trial.toggle[2:])
    return Edits(close=(wall,)) if wall in open_walls(maze) else Edits(open=(wall,))


def _picture_of(maze: MazeData, first: MazeData, style: Style) -> Json:
    """Return the maze as SVG with its route, and where its walls and its cells lie in that picture."""
    walls, grid = walls_of(maze, style), maze.grid
    scale = EDITOR_SIDE_PT / max(walls.box.width, walls.box.height)
    drawing = draw(maze, View("solution"), style, scale)
    box = walls.box.grown(max(MARGIN_CORRIDORS * walls.corridor, 0.04 * walls.box.width))

    # A trail loses a cell with its last path. Where that cell was, the path can be opened again.
    lines = {}
    for drawn in (walls_of(first, style), walls) if len(grid) < len(first.grid) else (walls,):
        for one, other in edges(drawn.maze.grid.neighbours):
            door, half = drawn.door(one, other), drawn.door_width(one, other) / 2
            wall = wall_between(*map(drawn.maze.grid.address, (one, other)))
            lines[wall] = [round(value) for side in (half, -half) for value in door.left(side).at]

    return {
        "svg": svg_elements(drawing),
        "box": [box.left, box.top, box.width, box.height],
        "corridor": walls.corridor,
        "walls": [{"wall": wall, "line": line} for wall, line in lines.items()],
        "cells": [{"address": address, "centre": at} for address, at in zip(grid.addresses, walls.centres)],
        "cells_for": {end: cells_for_end(maze, f"move_{end}")[0] for end in ("start", "finish")},
        "sealed": maze.sealed,
        "start": maze.start,
        "finish": maze.finish,
    }
