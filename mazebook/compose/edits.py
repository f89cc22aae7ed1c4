"""Makes the author's edits to a document's mazes: those of a maze's group, and then those under its code.

Edits come after the search, once repeats and rerolls are settled, so that an edit moves no other maze.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from mazebook.compose.documents import Puzzle
from mazebook.compose.slots import Slot
from mazebook.core import MazeData, MazeError, code_of, rules_of
from mazebook.core.edits import Edits
from mazebook.faults import Faults, Where, did_you_mean
from mazebook.generators.edited_mazes import edited_maze, remarks_on
from mazebook.spec.maze_groups import NamedEdits, Reroll


def with_edits(slot: Slot, puzzle: Puzzle, faults: Faults) -> Puzzle:
    """Return the puzzle as it is after its edits. Edits that cannot be made are reported and left out."""
    group = slot.group
    where = group.where(*Edits._fields, "walls")
    if any(edits := group.keys.own_edits):
        is_alone = group.keys.count == 1 and not slot.position.seat
        puzzle = _edited(puzzle, edits, dict(group.origins), where, faults, is_alone=is_alone)
    if named := named_edits_of(slot, puzzle.code):
        where = named.where
        edited = _edited(puzzle, named.edits, dict(named.origins), where, faults, is_alone=True)
        puzzle = replace(edited, before_edits=puzzle.maze)

    if puzzle.maze.recipe.is_hand_made and not group.keys.as_meant:
        for remark in remarks_on(puzzle.maze):
            faults.warn(
                where, f"maze {puzzle.code} {remark}, or add `as_meant: true`", group.fix("as_meant", "true")
            )
    return puzzle


def named_edits_of(slot: Slot, code: str) -> NamedEdits | None:
    """Return the entry of `edits` that has this code, in the slot's group or above it."""
    return next((named for named in slot.group.named_edits if named.code == code), None)


def check_codes(puzzles: Sequence[tuple[Slot, Puzzle]], rerolls: Sequence[Reroll], faults: Faults) -> None:
    """Report each code under `edits` that no maze has, and each use of a code that edits have given."""
    first_codes = {puzzle.code: puzzle.first_code for _, puzzle in puzzles}
    found = {named_edits_of(slot, puzzle.first_code) for slot, puzzle in puzzles}
    stated = dict.fromkeys(named for slot, _ in puzzles for named in slot.group.named_edits)
    for named in (named for named in stated if named not in found):
        first = first_codes.get(named.code)
        if twin := next((other for other in found if other and other.code == named.code), None):
            faults.add(
                named.where, f"`{named.code}` is also edited at {twin.where}; keep all its edits there"
            )
        elif first and first != named.code:
            faults.add(
                named.where,
                f"`{named.code}` is the code that `{first}` has got from its edits; add these to those",
            )
        else:
            remedy = did_you_mean(named.code, first_codes) or "check it, or remove its edits if keys changed"
            faults.warn(named.where, f"no maze here has the code `{named.code}` to edit; {remedy}")

    made_codes = {puzzle.code: puzzle.made_code for _, puzzle in puzzles if puzzle.made_code}
    for code, where in rerolls:
        if made_codes.get(code, code) != code:
            faults.add(
                where, f"`{code}` is an edited maze; reroll `{made_codes[code]}`, and remove its edits"
            )


def _edited(
    puzzle: Puzzle, edits: Edits, origins: dict[str, Where], start: Where, faults: Faults, *, is_alone: bool
) -> Puzzle:
    """Return the puzzle with one set of edits made. If they are for it alone, each must change something."""
    try:
        maze, effort = _measured(puzzle.maze, puzzle.maze.task, edits)
    except MazeError as error:
        subject = "" if is_alone else f"in maze {puzzle.code}, "
        faults.add(origins.get(error.key or "", start), f"{subject}{error}")
        return puzzle
    if is_alone:
        for key, message in _idle_walls(puzzle.maze, edits):
            faults.warn(origins.get(key, start), message)
    recipe = {key: value for key, value in puzzle.recipe.items() if key not in Edits._fields}
    return replace(
        puzzle,
        made_code=puzzle.made_code or puzzle.code,
        maze=maze,
        code=code_of(maze),
        effort=effort,
        recipe=recipe | maze.recipe.hand_edits.as_keys(),
    )


@lru_cache(maxsize=256)
def _measured(maze: MazeData, task: str, edits: Edits) -> tuple[MazeData, int]:
    """Return the edited maze and its effort. A preview asks again after every change to the document.

    Mazes compare by their recipes alone, so `task` tells two of them apart in the cache.
    """
    edited = edited_maze(maze, edits)
    return edited, rules_of(edited).effort


def _idle_walls(maze: MazeData, edits: Edits) -> Iterator[tuple[str, str]]:
    """Yield the key and a warning for each wall that already is as its edit would have it."""
    for key, walls, state in (("open", edits.open, "open"), ("close", edits.close, "closed")):
        for wall in walls:
            is_open = maze.grid.cell_at(wall[:2]) in maze.links[maze.grid.cell_at(wall[2:])]
            if is_open == (key == "open"):
                yield (
                    key,
                    f"the wall {list(wall)} is {state} already; count rows and columns from 0, or remove it",
                )
