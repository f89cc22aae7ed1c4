"""Decides which mazes are printed on their side, to fill a slot that lies the other way."""

from pathlib import Path

from mazebook.compose.documents import Puzzle
from mazebook.draw import Style, frame_of
from mazebook.layout.book.page import PaginatedBook
from mazebook.layout.display import paper_style

WORDS_HEIGHT_EMS = 4
"""Roughly the height of what stands above and below a maze."""
LEAST_GAIN = 1.15
"""A maze is turned only if that makes it this many times as large."""


def is_turned(puzzle: Puzzle, book: PaginatedBook) -> bool:
    """Return whether a puzzle, and its answer with it, is turned. One that is alone on its page is not."""
    style = paper_style(book.spec, puzzle)
    if book.spec.keys.per_page == 1 or _has_right_way_up(puzzle, style):
        return False
    slot = book.measures.slots(book.spec.keys.per_page)[0]
    width, height = slot.width, slot.height - WORDS_HEIGHT_EMS * book.measures.em
    frame = frame_of(puzzle.maze, style)
    upright_scale = min(width / frame.width, height / frame.height)
    return min(width / frame.height, height / frame.width) > LEAST_GAIN * upright_scale


def _has_right_way_up(puzzle: Puzzle, style: Style) -> bool:
    has_writing = (
        puzzle.maze.labels
        or puzzle.maze.costs
        or puzzle.look.given_distances
        or puzzle.look.answer_view == "numbers"
    )
    has_own_picture = any(isinstance(picture, Path) for picture in style.pictures or ())
    return bool(
        has_writing
        or has_own_picture
        or not puzzle.look.may_turn
        or puzzle.maze.grid.mask
        or puzzle.maze.grid.tiling.is_shaped
    )
