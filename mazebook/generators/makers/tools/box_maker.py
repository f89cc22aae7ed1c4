"""Makes a page of question boxes: lays a route and its arrows, and writes the questions and answers in.

The arrows are laid in two steps. `box_course` lays the route and a draft, from which the sheet takes its
code. If a slip could go unnoticed in that draft, `box_slips` lays other arrows round the same route.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from mazebook.core import (
    MazeData,
    MazeError,
    Question,
    QuestionBox,
    Recipe,
    Rng,
    ShortRouteError,
    Size,
    code_of,
    level_of,
    pack,
)
from mazebook.core.puzzles.kinds.questions import ROUTE_BOXES
from mazebook.generators.makers.maker import Carver, Maker, RandomStreams
from mazebook.generators.makers.tools.box_course import MOST_EXITS, Course, lay_course
from mazebook.generators.makers.tools.box_sizes import (
    LARGEST,
    SIZES,
    SMALLEST,
    fits_on_sheet,
    least_questions,
    sizes_within,
)
from mazebook.generators.makers.tools.box_slips import self_checking

LONGEST_ROUTE = 0.63
"""The route takes at most this share of the boxes. The rest are needed for wrong turns."""


class BoxMaker(Maker, ABC):
    """Makes pages of boxes. A subclass supplies the questions."""

    @abstractmethod
    def questions_for(self, recipe: Recipe, count: int, rng: Rng) -> list[Question]:
        """Return `count` questions, each with at least one wrong answer, and its likeliest first."""

    def size_for(self, recipe: Recipe, effort: int) -> Size:
        """Return the level's usual size, or a smaller one if the questions are few or long."""
        usual = least_questions(SIZES[level_of(effort) - 1])
        sizes = sizes_within(1 + min(usual, len(recipe.questions) or usual))
        return next((size for size in sizes if fits_on_sheet(size, recipe.questions)), SMALLEST)

    def make(self, recipe: Recipe, streams: RandomStreams, carve: Carver) -> MazeData:
        self._check_size(recipe)
        grid = recipe.laid_grid
        wanted = ROUTE_BOXES[level_of(recipe.effort) - 1] if recipe.effort else 0
        length = max((len(grid) + 1) // 2, min(wanted, int(LONGEST_ROUTE * len(grid))))
        questions = self.questions_for(recipe, len(grid) - 1, streams.for_stage("questions"))
        exits = min(MOST_EXITS, 1 + min(len(question.wrong) for question in questions))
        if not (course := lay_course(grid, length, streams.for_stage("course"), exits)):
            raise ShortRouteError("no course was found through these boxes; use another seed", "seed")
        questions = streams.for_stage("places").shuffled(questions)
        draft = _fill_boxes(recipe, course, questions, streams.for_stage("answers"))
        course = self_checking(course, grid.neighbours, exits, streams.for_stage("slips"))
        # Printed keys and `reroll` know a sheet by the code of its draft, which has the same boxes and route.
        maze = _fill_boxes(recipe, course, questions, streams.for_stage("answers"))
        return replace(maze, kept_code=code_of(draft))

    def _check_size(self, recipe: Recipe) -> None:
        size = recipe.tiling.size
        shorter, longer = sorted((recipe.tiling.columns, recipe.tiling.rows))
        if shorter < SMALLEST.columns or shorter > LARGEST.columns or longer > (LARGEST.rows or 0):
            amount = "few" if shorter < SMALLEST.columns else "many"
            raise MazeError(
                f"with {self.kind.key}, size counts boxes, and {size} is too {amount}; "
                f"use {SMALLEST} to {LARGEST}, or remove `size`",
                "size",
            )
        most = len(recipe.questions)  # Only a list can run out, and sums have none.
        if most and most < least_questions(size):
            needy = "the smallest maze" if least_questions(size) == least_questions() else f"size {size}"
            problem = f"{needy} needs {least_questions(size)} questions, and the list has {most}"
            remedy = f"add {least_questions(size) - most} more"
            if smaller := sizes_within(most + 1):
                raise MazeError(f"{problem}; {remedy}, or use `size: {smaller[0]}`", "size")
            raise MazeError(f"{problem}; {remedy}", self.kind.key)


def _fill_boxes(recipe: Recipe, course: Course, questions: Sequence[Question], rng: Rng) -> MazeData:
    """Return the maze with the questions in the course's boxes in turn, and their answers on its arrows."""
    asking = [(cell, exits) for cell, exits in enumerate(course.exits) if exits]
    boxes = []
    for (cell, exits), (ask, answer, wrong) in zip(asking, questions):
        answers = [answer, *rng.shuffled(wrong[: len(exits) - 1])]
        boxes.append(QuestionBox(cell, ask, tuple(sorted(zip(exits, answers))), answer))
    ways = sorted({(min(box.cell, to), max(box.cell, to)) for box in boxes for to, _ in box.exits})
    return MazeData(recipe, pack(ways), course.route[0], course.route[-1], questions=tuple(boxes))
