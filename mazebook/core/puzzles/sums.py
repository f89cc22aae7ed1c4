"""`sums`: boxes that each hold a sum, whose answer picks the way out."""

from dataclasses import replace
from typing import NamedTuple

from mazebook.core.arithmetic import FROM_TABLES, MULTIPLY, SIGNS, sums_for
from mazebook.core.errors import MazeError
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.box_course import MOST_EXITS
from mazebook.core.puzzles.boxes import Boxes
from mazebook.core.puzzles.kind import Say
from mazebook.core.question import Question
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng
from mazebook.core.wrong_answers import wrong_answers


class Numbers(NamedTuple):
    up_to: int
    tables: tuple[int, ...]  # Empty once products go beyond the tables.


NUMBERS = (
    Numbers(10, (2,)),
    Numbers(20, (2, 5)),
    Numbers(50, (2, 5, 10)),
    Numbers(100, (2, 3, 4, 5, 8, 10)),
    Numbers(200, (2, 3, 4, 5, 6, 7, 8, 9, 10)),
    Numbers(500, (3, 4, 5, 6, 7, 8, 9, 11, 12)),
    Numbers(1000, (6, 7, 8, 9, 12)),
    Numbers(1000, ()),
    Numbers(5000, ()),
    Numbers(10_000, ()),
)
"""For levels 1 to 10, and for the school years from `FIRST_AGE` on."""
FIRST_AGE = 5
LEAST_UP_TO, LEAST_PRODUCT, LEAST_ROWS = 5, 10, 3
"""With less there are hardly any sums to ask."""


class Sums(Boxes):
    key = "sums"
    tag = "sums"

    @classmethod
    def is_asked_for(cls, recipe: Recipe) -> bool:
        return bool(recipe.sums or recipe.tables)

    @classmethod
    def check(cls, recipe: Recipe) -> None:
        super().check(recipe)
        if not cls.is_asked_for(recipe):
            if recipe.up_to and not recipe.count_by:
                remedy = "add `sums: add` or `count_by: 2`, or write `up_to: none`"
                raise MazeError(f"up_to has no numbers to limit; {remedy}", "up_to")
            return
        uses_tables = any(operation in FROM_TABLES for operation in _operations(recipe))
        if recipe.tables and not uses_tables:
            remedy = f"write `sums: [{', '.join(recipe.sums)}, multiply]`, or `tables: none`"
            raise MazeError(f"tables are for multiplying and dividing; {remedy}", "tables")
        table = max(recipe.tables, default=0)
        least = max(LEAST_UP_TO, LEAST_ROWS * table if table else LEAST_PRODUCT * uses_tables)
        if recipe.up_to and recipe.up_to < least:
            within = f" in the table of {table}" if table else ""
            problem = f"up to {recipe.up_to} there are too few sums{within}"
            usual = f"; {10 * table} gives ten rows of it" if table else ""
            raise MazeError(f"{problem}; raise `up_to` to {least} or more{usual}", "up_to")

    @classmethod
    def implied(cls, recipe: Recipe) -> Recipe:
        return replace(super().implied(recipe), sums=_operations(recipe))

    @classmethod
    def for_age(cls, recipe: Recipe, age: int) -> Recipe:
        return cls.for_level(super().for_age(recipe, age), age - FIRST_AGE + 1)

    @classmethod
    def for_level(cls, recipe: Recipe, level: int) -> Recipe:
        """What the author states stays, and the level fills in the rest."""
        usual = NUMBERS[min(max(level, 1), len(NUMBERS)) - 1]
        from_tables = [operation in FROM_TABLES for operation in _operations(recipe)]
        if not any(from_tables):
            return replace(recipe, up_to=recipe.up_to or usual.up_to)
        if all(from_tables):  # Then either key says it all.
            if recipe.tables or recipe.up_to:
                return recipe
            return replace(recipe, tables=usual.tables, up_to=None if usual.tables else usual.up_to)
        up_to = recipe.up_to or max(usual.up_to, 10 * max(recipe.tables, default=0))
        within = tuple(table for table in usual.tables if LEAST_ROWS * table <= up_to)
        return replace(recipe, tables=recipe.tables or within, up_to=up_to)

    @classmethod
    def questions_for(cls, recipe: Recipe, count: int, rng: Rng) -> list[Question]:
        return [
            Question(
                str(asked),
                str(asked.answer),
                tuple(map(str, wrong_answers(asked, MOST_EXITS - 1, recipe.up_to, rng))),
            )
            for asked in sums_for(_operations(recipe), recipe.tables, recipe.up_to, count, rng)
        ]

    def worded(self, say: Say) -> MazeData:
        signs = {ord(SIGNS[operation]): say(f"sign_{operation}") for operation in FROM_TABLES}
        boxes = (box._replace(ask=box.ask.translate(signs)) for box in self.maze.questions)
        return replace(self.maze, questions=tuple(boxes))


def _operations(recipe: Recipe) -> tuple[str, ...]:
    """`tables` alone asks for the times tables."""
    return recipe.sums or (MULTIPLY,)
