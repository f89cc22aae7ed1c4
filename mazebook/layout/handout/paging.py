"""Decides which mazes go on which page of a handout or its key, and which pages are typeset together."""

from collections.abc import Sequence

from mazebook.compose.documents import Document, Puzzle
from mazebook.spec.specs import DocumentSpec

PAGES_IN_A_PART = 100

PuzzlesByPage = list[list[Puzzle]]


def puzzles_by_sheet(document: Document) -> PuzzlesByPage:
    """Return the puzzles of each sheet. If all pupils get the same, copies to cut apart fill a sheet."""
    copies = 1 if document.spec.pupils else max(1, document.spec.keys.per_page // len(document.puzzles))
    return split_into_groups(document.puzzles * copies, document.spec.keys.per_page)


def puzzles_by_key_page(document: Document) -> PuzzlesByPage:
    return split_into_groups(document.puzzles, answers_per_page(document))


def answers_per_page(document: Document) -> int:
    """Return the number that the user asked for, or else the fewest that puts a small key on one page.

    A longer key has as many answers on a page as can still be read.
    """
    keys = document.spec.keys
    legible = 2 if keys.large_print else min(puzzle.look.answers_per_page for puzzle in document.puzzles)
    *fewer, most = (count for count in (1, 2, 4, 6) if count <= legible)
    return keys.answers_per_page or next((count for count in fewer if len(document.puzzles) <= count), most)


def pages_per_booklet(spec: DocumentSpec) -> int | None:
    """Return the length of each pupil's booklet, or None if all the pages make one booklet."""
    pages, left_over = divmod(spec.mazes_each, spec.keys.per_page)
    return pages if spec.pupils and pages > 1 and not left_over else None


def part_ranges(page_count: int, only_page: int = 0) -> list[range]:
    """Return the indexes of the pages in each part. With `only_page`, there is one part of that one page."""
    indexes = range(only_page - 1, only_page) if only_page else range(page_count)
    return [indexes[first : first + PAGES_IN_A_PART] for first in range(0, len(indexes), PAGES_IN_A_PART)]


def ordinal_of(puzzle: Puzzle, document: Document) -> int | None:
    """Return a puzzle's place among one pupil's mazes, counted from 1, or None if each pupil has but one."""
    each = document.spec.mazes_each
    return (puzzle.number - 1) % each + 1 if each > 1 else None


def split_into_groups(puzzles: Sequence[Puzzle], size: int) -> list[list[Puzzle]]:
    return [list(puzzles[first : first + size]) for first in range(0, len(puzzles), size)]


def page_numbers(pages: PuzzlesByPage) -> dict[int, int]:
    """Return the number of each puzzle's page, by the puzzle's number."""
    return {puzzle.number: number for number, page in enumerate(pages, 1) for puzzle in page}
