"""A page of boxes, each with a question. Arrows carry answers, and the right ones lead to the finish."""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import ClassVar

from mazebook.core.difficulty import effort_at, level_of
from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.fingerprint import code_of
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.puzzles.box_course import MOST_EXITS, Course, lay_course
from mazebook.core.puzzles.box_slips import self_checking
from mazebook.core.puzzles.examples import by_hand
from mazebook.core.puzzles.kind import Designer, Say, StartToFinish, Toolkit
from mazebook.core.question import Question, QuestionBox
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

SIZES = tuple(
    Size(*sides) for sides in ((3, 3), (3, 4), (4, 4), (4, 5), (4, 6), (5, 5), (5, 6), (5, 7), (5, 7), (5, 7))
)
ROUTE_BOXES = (5, 6, 8, 10, 12, 14, 16, 18, 20, 22)
"""For levels 1 to 10. The level is measured by the route, as that is how many answers the solver needs."""
NARROW = (Size(3, 5), Size(3, 6))
SHEET_CHARACTERS, SHEET_LINES = 88, 42
"""Across and down, in 10 pt."""
NARROWEST_BOX = 11  # In characters.
SMALLEST, LARGEST = Size(3, 3), Size(6, 8)
LONGEST_ROUTE = 0.63  # As a share of the boxes. The rest are needed for wrong turns.


def least_questions(size: Size = SMALLEST) -> int:
    """Every box has one but the finish."""
    return size.columns * (size.rows or size.columns) - 1


def sizes_within(boxes: int) -> list[Size]:
    """The usual ones and the narrow ones, with the most boxes first."""
    sizes = sorted(dict.fromkeys((*SIZES, *NARROW)), key=least_questions, reverse=True)
    return [size for size in sizes if least_questions(size) < boxes]


def _has_room(size: Size, questions: Sequence[Question]) -> bool:
    """Whether a sheet of office paper is likely to hold them. Only the drawing can be sure."""
    if not questions:
        return True
    answers = [text for one in questions for text in (one.answer, *one.wrong)]
    word = max(_length(word) for text in answers for word in text.split() or [""])
    answer, ask = max(map(_length, answers)), max(_length(one.ask) for one in questions)
    tab, (columns, rows) = max(min(word, 20), min(answer, 10)), (size.columns, size.rows or size.columns)
    box = (SHEET_CHARACTERS - (columns - 1) * (1.1 * tab + 3)) / columns - 2
    if box < max(tab + 1, NARROWEST_BOX):
        return False
    return rows * (ceil(1.15 * ask / box) + 1) + (rows - 1) * (ceil(answer / tab) + 1) <= SHEET_LINES


def _length(text: str) -> int:
    """East Asian characters are twice as wide as others."""
    return len(text) + sum(character >= "\u2e80" for character in text)


class Boxes(StartToFinish):
    """Its `tag` names its prompt: the label `prompt_` and that."""

    excludes: ClassVar[tuple[str, ...]] = ("shape", "text", "braid", "weave", "weights", "start", "finish")
    grids = ("square",)
    takes_tasks = False
    has_distances = False
    has_walls = False
    may_turn = False
    answers_per_page = 4

    @classmethod
    @abstractmethod
    def questions_for(cls, recipe: Recipe, count: int, rng: Rng) -> list[Question]:
        """So many, each with a wrong answer or more, the likeliest first."""

    @classmethod
    def most_boxes(cls, recipe: Recipe) -> int | None:
        """How many questions there are, if they can run out."""
        return None

    @classmethod
    def size_for(cls, recipe: Recipe, effort: int) -> Size:
        """Few questions, or long ones, get fewer boxes than the level would have."""
        usual = least_questions(SIZES[level_of(effort) - 1])
        sizes = sizes_within(1 + min(usual, cls.most_boxes(recipe) or usual))
        return next((size for size in sizes if _has_room(size, recipe.questions)), SMALLEST)

    @classmethod
    def make(cls, recipe: Recipe, tools: Toolkit, design: Designer) -> MazeData:
        cls._check_size(recipe)
        grid = recipe.laid_grid
        wanted = ROUTE_BOXES[level_of(recipe.effort) - 1] if recipe.effort else 0
        length = max((len(grid) + 1) // 2, min(wanted, int(LONGEST_ROUTE * len(grid))))
        questions = cls.questions_for(recipe, len(grid) - 1, tools.rng_for("questions"))
        exits = min(MOST_EXITS, 1 + min(len(question.wrong) for question in questions))
        if not (course := lay_course(grid, length, tools.rng_for("course"), exits)):
            raise ShortRouteError("no course was found through these boxes; use another seed", "seed")
        questions = tools.rng_for("places").shuffled(questions)
        draft = boxed(recipe, course, questions, tools.rng_for("answers"))
        course = self_checking(course, grid.neighbours, exits, tools.rng_for("slips"))
        # Printed keys and `reroll` know a sheet by the code of its draft, which has the same boxes and route.
        return replace(boxed(recipe, course, questions, tools.rng_for("answers")), kept_code=code_of(draft))

    @classmethod
    def _check_size(cls, recipe: Recipe) -> None:
        size, most = recipe.tiling.size, cls.most_boxes(recipe)
        shorter, longer = sorted((recipe.tiling.columns, recipe.tiling.rows))
        if shorter < SMALLEST.columns or shorter > LARGEST.columns or longer > (LARGEST.rows or 0):
            problem = (
                f"with {cls.key}, size counts boxes, and {size} is too {'few' if shorter < 3 else 'many'}"
            )
            raise MazeError(f"{problem}; use {SMALLEST} to {LARGEST}, or remove `size`", "size")
        if most is not None and most < least_questions(size):
            needy = "the smallest maze" if least_questions(size) == least_questions() else f"size {size}"
            problem = f"{needy} needs {least_questions(size)} questions, and the list has {most}"
            fits = sizes_within(most + 1)
            remedy = f"add {least_questions(size) - most} more" + (
                f", or use `size: {fits[0]}`" if fits else ""
            )
            raise MazeError(f"{problem}; {remedy}", "size" if fits else cls.key)

    @cached_property
    def _right_ways(self) -> dict[int, int]:
        return {box.cell: box.right_way for box in self.maze.questions}

    def moves(self, state: int) -> Iterable[int]:
        return [self._right_ways[state]] if state in self._right_ways else []

    @property
    def is_stepwise(self) -> bool:
        return True

    @property
    def decoys(self) -> Mapping[int, Sequence[int]]:
        return {box.cell: [to for to, text in box.exits if text != box.answer] for box in self.maze.questions}

    @property
    def effort(self) -> int:
        boxes = len(self.solution)
        level = min(max(bisect_right(ROUTE_BOXES, boxes), 1), len(ROUTE_BOXES) - 1)
        below, above = ROUTE_BOXES[level - 1 : level + 1]
        return round(effort_at(min(level + (boxes - below) / (above - below), len(ROUTE_BOXES) + 0.4)))

    def prompt(self, say: Say) -> str:
        return say(f"prompt_{self.tag}")

    def example(self) -> MazeData:
        """A sum needs no language. One arrow leads to an empty box, and the right one to the finish."""
        box = QuestionBox(1, "1 + 1", ((0, "3"), (2, "2")), "2")
        return replace(
            by_hand(replace(self.maze.recipe, size=Size(3, 1)), [(0, 1, 2)], 1, 2), questions=(box,)
        )


def boxed(recipe: Recipe, course: Course, questions: Sequence[Question], rng: Rng) -> MazeData:
    """The questions go in the boxes in turn, and their answers on the arrows."""
    asking = [(cell, exits) for cell, exits in enumerate(course.exits) if exits]
    boxes = []
    for (cell, exits), (ask, answer, wrong, *_) in zip(asking, questions):
        answers = [answer, *rng.shuffled(wrong[: len(exits) - 1])]
        boxes.append(QuestionBox(cell, ask, tuple(sorted(zip(exits, answers))), answer))
    ways = sorted({(min(box.cell, to), max(box.cell, to)) for box in boxes for to, _ in box.exits})
    packed = pack(ways)
    return MazeData(recipe, packed, course.route[0], course.route[-1], questions=tuple(boxes))
