"""Chooses the key that mends a failed check, and its new value where only one change is plain."""

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import TRAIL
from mazebook.faults import Fix
from mazebook.layout.fixes import more_room_on_page
from mazebook.preflight.measure import MeasuredPage
from mazebook.spec.specs import DocumentSpec

ANSWERS_PER_PAGE = (1, 2, 4, 6, 9)


def no_key(spec: DocumentSpec) -> Fix:
    """Return the fix of a fault that no key mends, as only a template can have caused it."""
    return spec.fix("")


def more_room_for_puzzle(puzzle: Puzzle, spec: DocumentSpec) -> Fix:
    """Return the fix for a cramped puzzle. Fewer mazes on a page come first, as that replaces no maze."""
    if spec.keys.per_page > 1 or is_as_easy_as_can_be(puzzle):
        return more_room_on_page(spec)
    return size_of_puzzle(puzzle, spec)


def is_as_easy_as_can_be(puzzle: Puzzle) -> bool:
    return bool(puzzle.age) and puzzle.level == 1 and puzzle.maze.recipe.grid == TRAIL


def size_of_puzzle(puzzle: Puzzle, spec: DocumentSpec) -> Fix:
    """Return the fix that leads to whichever key decides how many cells a puzzle has."""
    fix = puzzle.sized_by or spec.fix("difficulty")
    return spec.fix("groups") if fix.where == spec.origins.get("groups") else fix


def more_room_for_answer(on_page: int, puzzle: Puzzle, spec: DocumentSpec) -> Fix:
    """Return the fix for a cramped answer, which is one of so many on its page."""
    fewer = [count for count in ANSWERS_PER_PAGE if count < on_page]
    return spec.fix("answers_per_page", fewer[-1]) if fewer else size_of_puzzle(puzzle, spec)


def larger_cells_on(page: MeasuredPage, document: Document) -> Fix:
    """Return the fix for small type on a page. If the page has no maze, no key mends that."""
    if not page.verdicts:
        return no_key(document.spec)
    cramped = min(page.verdicts, key=lambda verdict: verdict.corridor)
    puzzle = document.puzzles[cramped.number - 1]
    if cramped.role == "Answer":
        return more_room_for_answer(len(page.verdicts), puzzle, document.spec)
    return more_room_for_puzzle(puzzle, document.spec)
