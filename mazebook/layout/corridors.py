"""Says how wide a puzzle's corridors have to be on paper. Pages make room for that, and preflight checks."""

from mazebook.compose.documents import Puzzle
from mazebook.core import corridor_for_age
from mazebook.spec.specs import DocumentSpec

PENCIL_MM = 2.5
READING_ROOM_MM = 5
LARGE_PRINT_MM = 5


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
