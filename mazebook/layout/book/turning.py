"""Which mazes are printed on their side, to fill a slot that lies the other way."""

from pathlib import Path

from mazebook.compose.documents import Puzzle
from mazebook.draw.ends import frame_of
from mazebook.layout.book.page import Book
from mazebook.layout.display import paper_style

WORDS = 4  # Roughly the height, in ems, of what stands above and below a maze.
LEAST_GAIN = 1.15


def is_turned(puzzle: Puzzle, book: Book) -> bool:
    """Its answer is turned with it. One that has a right way up is left so, as is one alone on its page."""
    spec, maze, kind = book.document.spec, puzzle.maze, puzzle.kind
    style = paper_style(spec, puzzle)
    has_own_picture = any(isinstance(picture, Path) for picture in style.pictures or ())
    has_writing = maze.labels or maze.costs or kind.given_distances or kind.answer_view == "numbers"
    if (
        spec.keys.per_page == 1
        or has_writing
        or not kind.may_turn
        or has_own_picture
        or maze.grid.mask
        or maze.grid.tiling.is_shaped
    ):
        return False
    slot, frame = book.measures.slots(spec.keys.per_page)[0], frame_of(maze, style)
    width, height = slot.width, slot.height - WORDS * book.measures.em
    upright = min(width / frame.width, height / frame.height)
    return min(width / frame.height, height / frame.width) > LEAST_GAIN * upright
