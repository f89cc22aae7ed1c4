"""The mazes that a document's pages ought to show, and the verdict on each once its page has been read."""

from collections.abc import Iterator
from typing import NamedTuple

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import MazeData
from mazebook.draw import Style, View, walls_of
from mazebook.draw.wall_styles.line import Walls
from mazebook.layout.display import answer_view, paper_style, puzzle_view
from mazebook.layout.laid_out_pages import LaidOutPages

NARROWEST_TRACED_PT = 1
"""A maze with narrower corridors is not traced: its walls run together, and it may be huge."""


class ExpectedMaze(NamedTuple):
    """A puzzle or an answer that ought to be on a certain page, and how it ought to be drawn."""

    page: int
    role: str  # `Puzzle` or `Answer`.
    number: int
    maze: MazeData
    view: View
    style: Style

    def walls(self, scale: float) -> Walls:
        """Return the maze's walls as they are drawn at this many points to a unit of the grid."""
        return walls_of(self.maze, self.style, scale, with_ends=self.view.with_ends)


class PrintVerdict(NamedTuple):
    """What was found of an `ExpectedMaze` on its page: how large it is, and its worst flaw if it has one."""

    page: int
    role: str
    number: int
    scale: float  # Points to a unit of the grid; 0 if the maze is missing.
    corridor: float  # The width of a corridor in points.
    flaw: str | None  # Ends a sentence that begins with the maze's name: `cannot be solved`.


JudgedPuzzle = tuple[PrintVerdict, Puzzle]


def expected_mazes(pages: LaidOutPages, document: Document) -> Iterator[ExpectedMaze]:
    """Yield each of the document's puzzles and answers that has a place on these pages."""
    for puzzle in document.puzzles:
        if page := pages.puzzle_pages.get(puzzle.number):
            yield ExpectedMaze(
                page,
                "Puzzle",
                puzzle.number,
                puzzle.maze,
                puzzle_view(puzzle),
                paper_style(document.spec, puzzle),
            )
        if page := pages.answer_pages.get(puzzle.number):
            yield ExpectedMaze(
                page,
                "Answer",
                puzzle.number,
                puzzle.maze,
                answer_view(puzzle, document.spec.keys.answers),
                paper_style(document.spec, puzzle, is_answer=True),
            )


def judge_size(expected: ExpectedMaze, scale: float) -> PrintVerdict:
    """Return the verdict on a maze as far as its scale on the page can tell. A scale of 0 means missing."""
    corridor = expected.walls(scale).corridor * scale
    flaw = None
    if corridor < NARROWEST_TRACED_PT:
        flaw = "is so small that its walls run together" if scale else "is missing"
    return PrintVerdict(expected.page, expected.role, expected.number, scale, corridor, flaw)
