"""Says how wide a puzzle's corridors have to be on paper. Pages make room for that, and preflight checks."""

from dataclasses import replace

from mazebook.compose.documents import Puzzle
from mazebook.core import Box, corridor_for_age
from mazebook.draw import Style, frame_of, walls_of
from mazebook.layout.placed_art import printed_scale
from mazebook.presets.papers import MM
from mazebook.spec.specs import DocumentSpec

PENCIL_MM = 2.5
READING_ROOM_MM = 5
LARGE_PRINT_MM = 5

LEAST_GAIN = 1.15
"""A maze is turned only if that makes it this many times as large."""


def least_corridor(puzzle: Puzzle, spec: DocumentSpec) -> tuple[float, str]:
    """Return the narrowest corridor that suits the puzzle, in millimetres, and the reason."""
    needs = [(PENCIL_MM, "for a pencil")]
    if spec.keys.large_print:
        needs.append((LARGE_PRINT_MM, "for large print"))
    if puzzle.age:
        needs.append((corridor_for_age(puzzle.age), f"for age {puzzle.age}"))
    if puzzle.maze.labels:
        needs.append((READING_ROOM_MM, "for its letters or numbers"))
    if puzzle.look.least_cell:
        needs.append(puzzle.look.least_cell)
    return max(needs)


def has_wide_corridors(puzzle: Puzzle, style: Style, room: Box, spec: DocumentSpec) -> bool:
    """Return whether a puzzle that fills this room has the corridors that it needs."""
    scale = printed_scale(frame_of(puzzle.maze, style), style, room)
    return walls_of(puzzle.maze, style).corridor * scale >= least_corridor(puzzle, spec)[0] * MM


def gains_by_turning(puzzle: Puzzle, style: Style, room: Box) -> bool:
    """Return whether a puzzle would be much larger in this room if it lay on its side."""
    frame = frame_of(puzzle.maze, style)
    turned = printed_scale(frame, replace(style, is_turned=True), room)
    return turned > LEAST_GAIN * printed_scale(frame, style, room)


def is_word_to_turn(puzzle: Puzzle, style: Style, room: Box, spec: DocumentSpec) -> bool:
    """Return whether a maze in the shape of words has to lie on its side, as it is too narrow upright."""
    may_turn = puzzle.is_lettering and puzzle.look.may_turn and not (puzzle.maze.labels or puzzle.maze.costs)
    return (
        may_turn
        and gains_by_turning(puzzle, style, room)
        and not has_wide_corridors(puzzle, style, room, spec)
    )
