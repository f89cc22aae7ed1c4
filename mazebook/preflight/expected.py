"""What a document says that its pages show, and what becomes of each such claim."""

from collections.abc import Iterator
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.core.maze_data import MazeData
from mazebook.draw.style import Style, View
from mazebook.draw.wall_styles import walls_of
from mazebook.draw.wall_styles.line import Walls
from mazebook.layout.display import answer_view, paper_style, puzzle_view
from mazebook.pdf.parts import Pages

NARROWEST_TRACED = 1
"""In points. In a narrower corridor the walls meet, and a maze that has them may be huge."""


class ExpectedMaze(NamedTuple):
    """That a page shows this view of this maze."""

    page: int
    role: str  # Puzzle or Answer.
    number: int
    maze: MazeData
    view: View
    style: Style

    def walls(self, scale: float) -> Walls:
        return walls_of(self.maze, self.style, scale, with_ends=self.view.with_ends)


class Verdict(NamedTuple):
    page: int
    role: str
    number: int
    scale: float  # Points to a unit of the grid; 0 if the maze is missing.
    corridor: float  # In points.
    flaw: str | None


def expected_mazes(pages: Pages, document: Document) -> Iterator[ExpectedMaze]:
    spec = document.spec
    style, answer_style = paper_style(spec), paper_style(spec, is_answer=True)
    for puzzle in document.puzzles:
        if page := pages.puzzle_pages.get(puzzle.number):
            yield ExpectedMaze(page, "Puzzle", puzzle.number, puzzle.maze, puzzle_view(puzzle), style)
        if page := pages.answer_pages.get(puzzle.number):
            view = answer_view(puzzle, spec.keys.answers)
            yield ExpectedMaze(page, "Answer", puzzle.number, puzzle.maze, view, answer_style)


def verdict_on(expected: ExpectedMaze, scale: float) -> Verdict:
    """As far as its size on the page can tell."""
    corridor, flaw = expected.walls(scale).corridor * scale, None
    if corridor < NARROWEST_TRACED:
        flaw = "is so small that its walls run together" if scale else "is missing"
    return Verdict(expected.page, expected.role, expected.number, scale, corridor, flaw)
