"""What a document says that its pages show, and what becomes of each such claim."""

from collections.abc import Iterator
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.core.layout import Layout
from mazebook.draw.style import View
from mazebook.draw.views import corridor_of
from mazebook.publish.pdf.pages import Pages
from mazebook.publish.presenting import answer_view, puzzle_view

NARROWEST_TRACED = 1
"""In points. In a narrower corridor the walls meet, and a maze that has them may be huge."""


class Claim(NamedTuple):
    """That a page shows this view of this maze."""

    page: int
    role: str  # Puzzle or Answer.
    number: int
    layout: Layout
    view: View


class Verdict(NamedTuple):
    page: int
    role: str
    number: int
    scale: float  # Points to a unit of the grid; 0 if the maze is missing.
    flaw: str | None


def claims_of(pages: Pages, document: Document) -> Iterator[Claim]:
    answers = document.spec.keys.answers
    for puzzle in document.puzzles:
        if page := pages.puzzle_pages.get(puzzle.number):
            yield Claim(page, "Puzzle", puzzle.number, puzzle.layout, puzzle_view(puzzle))
        if page := pages.answer_pages.get(puzzle.number):
            yield Claim(page, "Answer", puzzle.number, puzzle.layout, answer_view(puzzle, answers))


def verdict_on(claim: Claim, scale: float) -> Verdict:
    """As far as its size on the page can tell."""
    flaw = None
    if corridor_of(claim.layout) * scale < NARROWEST_TRACED:
        flaw = "is so small that its walls run together" if scale else "is missing"
    return Verdict(claim.page, claim.role, claim.number, scale, flaw)
