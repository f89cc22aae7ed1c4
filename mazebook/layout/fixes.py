"""Chooses the key that gives a maze more room, for the faults that arise when pages are laid out."""

from mazebook.compose.documents import Puzzle
from mazebook.faults import Fix
from mazebook.spec.keys.files import MAZES_PER_PAGE
from mazebook.spec.specs import DocumentSpec


def more_room_on_page(spec: DocumentSpec, puzzle: Puzzle | None = None) -> Fix:
    """Return the fix that puts fewer mazes on a page or, where there is only one, that leads to the paper.

    Given a puzzle, it is the fix for that puzzle's page, whose chapter may have a `per_page` of its own.
    """
    fewer = [count for count in MAZES_PER_PAGE if count < (puzzle or spec.keys).per_page]
    if not fewer:
        return spec.fix("paper")
    chapters = (chapter for chapter in spec.chapters if puzzle and chapter.start.file == puzzle.where.file)
    in_chapter = next((chapter.origins.get("per_page") for chapter in chapters), None)
    return Fix("per_page", in_chapter or spec.where("per_page"), str(fewer[-1]))
