"""`questions` and `sums`: a page of boxes that each hold a question.

The arrows between the boxes carry answers, and the right ones lead to the finish.
"""

from bisect import bisect_right
from dataclasses import replace

from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.measuring.difficulty import effort_at
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.look import PuzzleLook, Say, maze_of_corridors
from mazebook.core.puzzles.rules import CellRules
from mazebook.core.school_questions.arithmetic import FROM_TABLES, SIGNS
from mazebook.core.school_questions.question import QuestionBox

ROUTE_BOXES = (5, 6, 8, 10, 12, 14, 16, 18, 20, 22)
"""The boxes on the route at levels 1 to 10. They decide the level, as the solver has to answer them all."""


class QuestionRules(CellRules):
    has_walls = False
    has_distances = False

    def moves(self, state: int) -> list[int]:
        return [box.right_way for box in self.maze.questions if box.cell == state]

    @property
    def decoys(self) -> dict[int, list[int]]:
        return {box.cell: [to for to, text in box.exits if text != box.answer] for box in self.maze.questions}

    @property
    def effort(self) -> int:
        """The effort of the level that the route's length stands for, or of a point between two levels."""
        boxes = len(self.solution)
        level = min(max(bisect_right(ROUTE_BOXES, boxes), 1), len(ROUTE_BOXES) - 1)
        below, above = ROUTE_BOXES[level - 1 : level + 1]
        return round(effort_at(min(level + (boxes - below) / (above - below), len(ROUTE_BOXES) + 0.4)))


class QuestionLook(PuzzleLook[QuestionRules]):
    prompt_label = "prompt_questions"
    answers_per_page = 4
    may_turn = False

    def example(self) -> MazeData:
        """Return a box with a sum, which needs no language, between an empty box and the finish."""
        return maze_of_corridors(
            replace(self.maze.recipe, size=Size(3, 1)),
            [(0, 1, 2)],
            start=1,
            finish=2,
            questions=(QuestionBox(1, "1 + 1", ((0, "3"), (2, "2")), "2"),),
        )


class SumsLook(QuestionLook):
    prompt_label = "prompt_sums"

    def translated(self, say: Say) -> MazeData:
        """Return the maze with the language's own signs for multiplying and dividing."""
        signs = {ord(SIGNS[operation]): say(f"sign_{operation}") for operation in FROM_TABLES}
        boxes = (box._replace(ask=box.ask.translate(signs)) for box in self.maze.questions)
        return replace(self.maze, questions=tuple(boxes))


SUMS = PuzzleKind(
    "sums",
    QuestionRules,
    SumsLook,
    key="sums",
    other_key="tables",
    excludes=("shape", "text", "braid", "weave", "weights", "start", "finish"),
    grids=("square",),
)
QUESTIONS = PuzzleKind(
    "questions",
    QuestionRules,
    QuestionLook,
    key="questions",
    excludes=(*SUMS.excludes, "up_to"),
    grids=SUMS.grids,
)
