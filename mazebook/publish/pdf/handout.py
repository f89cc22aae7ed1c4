"""Sets a handout's sheets, and its key."""

from collections.abc import Sequence
from typing import TypeVar

from mazebook.compose.documents import Document, Puzzle
from mazebook.publish.pdf.forme import Forme
from mazebook.publish.pdf.jobs import Job
from mazebook.publish.pdf.measures import handout_measures
from mazebook.publish.pdf.pages import Pages, set_pages
from mazebook.publish.workshop import Workshop
from mazebook.spec.faults import refusal

T = TypeVar("T")

PAGES_IN_A_PART = 16
SQUEEZES = 3  # Steps by which the type may shrink to leave the maze its room.
KEY_HEADING = 3  # In ems.


def set_sheets(document: Document, workshop: Workshop, only: Sequence[Puzzle] = ()) -> Pages:
    """`only` is for lost sheets."""
    spec, measures = document.spec, handout_measures(document.spec)
    puzzles, per_page = list(only or document.puzzles), spec.keys.per_page
    # Where everyone gets the same, a page is filled up with copies to cut apart.
    copies = 1 if spec.pupils or only else max(1, per_page // len(puzzles))
    pages = _batched(puzzles * copies, per_page)
    chapters = {puzzle.number: chapter.spec for chapter in document.chapters for puzzle in chapter.puzzles}
    # Twice the margin, so that every part has it all round once it is cut out.
    boxes = measures.slots(per_page, gap=measures.text.top * (2 if per_page < 4 else 1.2))

    def job(part: list[list[Puzzle]], squeeze: int) -> Job:
        forme = Forme(document, workshop)

        def slip(puzzle: Puzzle) -> dict[str, object]:
            chapter = chapters[puzzle.number]
            return forme.puzzle(puzzle) | {
                "title": puzzle.title or chapter.title,
                "ordinal": _ordinal(puzzle, document),
                "instructions": forme.prose(spec.body) + forme.prose(chapter.body),
            }

        sheets = [list(zip(boxes, map(slip, page))) for page in part]
        return forme.job("print/handout.html", measures=measures, boxes=boxes, sheets=sheets, squeeze=squeeze)

    for squeeze in range(SQUEEZES):
        jobs = [job(part, squeeze) for part in _batched(pages, PAGES_IN_A_PART)]
        parts = set_pages(jobs, len(pages), document, workshop)
        result = Pages(parts, measures, puzzle_pages=_page_numbers(pages))
        # Words that run past the foot of the page take the maze with them.
        is_lost = (
            spec.body and sum(role == "Puzzle" for role, _, _ in result.placements) < len(puzzles) * copies
        )
        if not is_lost and not any(part.overflows for part in parts):
            return result
    remedy = "shorten the instructions and the title" + (", or lower `per_page`" if per_page > 1 else "")
    raise refusal(
        spec.where("per_page"), f"the words leave no room for the maze, even in small type; {remedy}"
    )


def set_key(document: Document, workshop: Workshop) -> Pages:
    spec, measures = document.spec, handout_measures(document.spec)
    puzzles = document.puzzles
    per_page = spec.keys.answers_per_page or next((n for n in (1, 2, 4) if len(puzzles) <= n), 6)
    pages = _batched(puzzles, per_page)
    boxes = measures.slots(per_page, top=KEY_HEADING * measures.em, gap=1.4 * measures.em)

    def job(first: int) -> Job:
        forme = Forme(document, workshop)
        answers = [
            [forme.answer(puzzle) | {"ordinal": _ordinal(puzzle, document)} for puzzle in page]
            for page in pages[first : first + PAGES_IN_A_PART]
        ]
        sheets = [list(zip(boxes, page)) for page in answers]
        return forme.job("print/key.html", first + 1, measures=measures, sheets=sheets, pages=len(pages))

    parts = set_pages(
        [job(first) for first in range(0, len(pages), PAGES_IN_A_PART)], len(pages), document, workshop
    )
    return Pages(parts, measures, answer_pages=_page_numbers(pages))


def _ordinal(puzzle: Puzzle, document: Document) -> int | None:
    """Its place among one pupil's mazes, if there are several."""
    each = document.spec.mazes_each
    return (puzzle.number - 1) % each + 1 if each > 1 else None


def _batched(items: list[T], size: int) -> list[list[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def _page_numbers(pages: list[list[Puzzle]]) -> dict[int, int]:
    return {puzzle.number: number for number, page in enumerate(pages, 1) for puzzle in page}
