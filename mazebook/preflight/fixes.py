"""Chooses the key that mends a failed check, and its new value where only one change is plain.

Every check must name a `Fix`, so that the studio and the maker can lead their user to the setting.
"""

from collections.abc import Sequence

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import TRAIL
from mazebook.faults import Fix
from mazebook.layout.fixes import more_room_on_page
from mazebook.preflight.expected import PrintVerdict
from mazebook.spec.keys.documents import ANSWERS_PER_PAGE
from mazebook.spec.specs import DocumentSpec


def no_key(spec: DocumentSpec) -> Fix:
    """Return the fix of a fault that no key mends, as only a template can have caused it."""
    return spec.fix("")


def more_room_for_puzzle(puzzle: Puzzle, spec: DocumentSpec) -> Fix:
    """Return the fix for a cramped puzzle. Fewer mazes on a page come first, as that replaces no maze."""
    if puzzle.per_page > 1 or is_as_easy_as_can_be(puzzle):
        return more_room_on_page(spec, puzzle)
    return size_of_puzzle(puzzle, spec)


def is_as_easy_as_can_be(puzzle: Puzzle) -> bool:
    return bool(puzzle.age) and puzzle.level == 1 and puzzle.maze.recipe.grid == TRAIL


def size_of_puzzle(puzzle: Puzzle, spec: DocumentSpec) -> Fix:
    """Return the fix that leads to whichever key decides how many cells a puzzle has."""
    fix = puzzle.sized_by or spec.fix("difficulty")
    return spec.fix("groups") if fix.where == spec.origins.get("groups") else fix


def more_room_for(verdict: PrintVerdict, on_page: int, puzzle: Puzzle, spec: DocumentSpec) -> Fix:
    """Return the fix for a cramped puzzle or answer, which is one of so many on its page."""
    if verdict.role != "Answer":
        return more_room_for_puzzle(puzzle, spec)
    fewer = [count for count in ANSWERS_PER_PAGE if count < on_page]
    return spec.fix("answers_per_page", fewer[-1]) if fewer else size_of_puzzle(puzzle, spec)


def larger_cells_on(verdicts: Sequence[PrintVerdict], document: Document) -> Fix:
    """Return the fix for small type on a page with these mazes. If it has none, no key mends that."""
    if not verdicts:
        return no_key(document.spec)
    cramped = min(verdicts, key=lambda verdict: verdict.corridor)
    return more_room_for(cramped, len(verdicts), document.puzzles[cramped.number - 1], document.spec)
