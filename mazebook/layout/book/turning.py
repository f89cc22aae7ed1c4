"""Decides which mazes are printed on their side, to fill a slot that lies the other way."""

from pathlib import Path

from mazebook.compose.documents import Puzzle
from mazebook.core import Box
from mazebook.draw import Style
from mazebook.layout.book.page import PaginatedBook
from mazebook.layout.corridors import gains_by_turning, is_word_to_turn
from mazebook.layout.display import paper_style

WORDS_HEIGHT_EMS = 4
"""Roughly the height of what stands above and below a maze."""


def is_turned(puzzle: Puzzle, book: PaginatedBook) -> bool:
    """Return whether a puzzle, and its answer with it, is turned. Alone on its page, only a long word is."""
    style = paper_style(book.spec, puzzle)
    slot = book.measures.slots(puzzle.per_page)[0]
    room = Box(0, 0, slot.width, slot.height - WORDS_HEIGHT_EMS * book.measures.em)
    if puzzle.per_page == 1 or _has_right_way_up(puzzle, style):
        return is_word_to_turn(puzzle, style, room, book.spec)
    return gains_by_turning(puzzle, style, room)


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
