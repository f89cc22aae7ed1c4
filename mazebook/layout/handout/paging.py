"""Which mazes go on which page of a handout or its key, and which pages are set together."""

from typing import TypeVar

from mazebook.compose.documents import Document, Puzzle
from mazebook.spec.specs import DocumentSpec

T = TypeVar("T")

PAGES_IN_A_PART = 100


def puzzles_by_sheet(document: Document) -> list[list[Puzzle]]:
    """Where everyone gets the same, a page is filled up with copies to cut apart."""
    puzzles, per_page = document.puzzles, document.spec.keys.per_page
    copies = 1 if document.spec.pupils else max(1, per_page // len(puzzles))
    return batched(puzzles * copies, per_page)


def pages_per_booklet(spec: DocumentSpec) -> int | None:
    """Where each pupil gets a booklet. Otherwise all the pages make one."""
    each, rest = divmod(spec.mazes_each, spec.keys.per_page)
    return each if spec.pupils and each > 1 and not rest else None


def puzzles_by_key_page(document: Document) -> list[list[Puzzle]]:
    return batched(document.puzzles, answers_per_page(document))


def answers_per_page(document: Document) -> int:
    spec, puzzles = document.spec, document.puzzles
    legible = 2 if spec.keys.large_print else min(puzzle.kind.answers_per_page for puzzle in puzzles)
    *fewer, most = (count for count in (1, 2, 4, 6) if count <= legible)
    return spec.keys.answers_per_page or next((n for n in fewer if len(puzzles) <= n), most)


def part_ranges(count: int, alone: int) -> list[range]:
    """The pages of each part, counted from 0."""
    if alone:
        return [range(alone - 1, alone)]
    return [range(count)[first : first + PAGES_IN_A_PART] for first in range(0, count, PAGES_IN_A_PART)]


def ordinal_of(puzzle: Puzzle, document: Document) -> int | None:
    """Its place among one pupil's mazes, if there are several."""
    each = document.spec.mazes_each
    return (puzzle.number - 1) % each + 1 if each > 1 else None


def batched(items: list[T], size: int) -> list[list[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def page_numbers(pages: list[list[Puzzle]]) -> dict[int, int]:
    return {puzzle.number: number for number, page in enumerate(pages, 1) for puzzle in page}
