"""Makes pages of `sums`, with numbers that suit the solver's age or the level."""

from dataclasses import replace
from typing import NamedTuple

from mazebook.core import MazeError, Question, Recipe, Rng
from mazebook.core.school_questions.arithmetic import FROM_TABLES, MULTIPLY, sums_for
from mazebook.core.school_questions.wrong_answers import wrong_answers
from mazebook.generators.makers.tools.box_course import MOST_EXITS
from mazebook.generators.makers.tools.box_maker import BoxMaker


class NumberRange(NamedTuple):
    """The numbers that sums use at one level."""

    up_to: int
    tables: tuple[int, ...]  # Empty once products go beyond the tables.


NUMBERS_AT_LEVEL = (
    NumberRange(10, (2,)),
    NumberRange(20, (2, 5)),
    NumberRange(50, (2, 5, 10)),
    NumberRange(100, (2, 3, 4, 5, 8, 10)),
    NumberRange(200, (2, 3, 4, 5, 6, 7, 8, 9, 10)),
    NumberRange(500, (3, 4, 5, 6, 7, 8, 9, 11, 12)),
    NumberRange(1000, (6, 7, 8, 9, 12)),
    NumberRange(1000, ()),
    NumberRange(5000, ()),
    NumberRange(10_000, ()),
)
"""Levels 1 to 10 have these numbers, and so have the school years from `FIRST_AGE` on."""
FIRST_AGE = 5
# With less than these, there are hardly any sums to ask.
LEAST_UP_TO = 5
LEAST_PRODUCT = 10
LEAST_ROWS = 3


class SumsMaker(BoxMaker):
    def check_stray_keys(self, recipe: Recipe) -> None:
        if recipe.up_to and not recipe.count_by:
            raise MazeError(
                "up_to has no numbers to limit; add `sums: add` or `count_by: 2`, or write `up_to: none`",
                "up_to",
            )

    def check(self, recipe: Recipe) -> None:
        uses_tables = any(operation in FROM_TABLES for operation in _operations(recipe))
        if recipe.tables and not uses_tables:
            raise MazeError(
                "tables are for multiplying and dividing; "
                f"write `sums: [{', '.join(recipe.sums)}, multiply]`, or `tables: none`",
                "tables",
            )
        table = max(recipe.tables, default=0)
        least = max(LEAST_UP_TO, LEAST_ROWS * table if table else LEAST_PRODUCT * uses_tables)
        if recipe.up_to and recipe.up_to < least:
            within = f" in the table of {table}" if table else ""
            usual = f"; {10 * table} gives ten rows of it" if table else ""
            raise MazeError(
                f"up to {recipe.up_to} there are too few sums{within}; "
                f"raise `up_to` to {least} or more{usual}",
                "up_to",
            )

    def with_implied_keys(self, recipe: Recipe) -> Recipe:
        return replace(recipe, sums=_operations(recipe))

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        return self.for_level(recipe, self.level_at_age(age))

    def level_at_age(self, age: int) -> int:
        """Return the level whose numbers a pupil of this age works with, which rise with each school year."""
        return min(max(age - FIRST_AGE + 1, 1), len(NUMBERS_AT_LEVEL))

    def for_level(self, recipe: Recipe, level: int) -> Recipe:
        """Return the recipe with the level's `up_to` and `tables`, wherever the author gave none."""
        usual = NUMBERS_AT_LEVEL[min(max(level, 1), len(NUMBERS_AT_LEVEL)) - 1]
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

    def questions_for(self, recipe: Recipe, count: int, rng: Rng) -> list[Question]:
        return [
            Question(
                str(asked),
                str(asked.answer),
                tuple(map(str, wrong_answers(asked, MOST_EXITS - 1, recipe.up_to, rng))),
            )
            for asked in sums_for(_operations(recipe), recipe.tables, recipe.up_to, count, rng)
        ]


def _operations(recipe: Recipe) -> tuple[str, ...]:
    """Return the recipe's operations. `tables` without `sums` asks for multiplication."""
    return recipe.sums or (MULTIPLY,)


MAKERS = {2: SumsMaker}
