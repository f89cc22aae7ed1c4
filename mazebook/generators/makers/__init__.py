"""The makers, which turn a recipe into a maze of each kind of puzzle.

A kind's makers are in the module of its name, in a dict `MAKERS` whose keys are the first generator that
uses each. A maker never changes once it is released, so a better one is a new entry for a new generator.
`tools/` has what makers share.
"""

from functools import cache
from importlib import import_module

from mazebook.core import PuzzleKind, Recipe, kind_for, with_task
from mazebook.generators.makers.maker import Maker
from mazebook.generators.makers.tasks import TASK_MAKERS


def maker_for(recipe: Recipe, task: str) -> Maker:
    """Return the maker that the recipe's generator has for the recipe's kind of puzzle, under this task."""
    return maker_of(kind_for(recipe), recipe.generator, task)


@cache
def maker_of(kind: PuzzleKind, generator: int, task: str = "solve") -> Maker:
    """Return the newest maker of a kind that is not newer than the generator, or else its first maker."""
    makers: dict[int, type[Maker]] = import_module(f"{__name__}.{kind.identifier}").MAKERS
    since = max((number for number in makers if number <= generator), default=min(makers))
    return with_task(TASK_MAKERS[task], makers[since])(kind)
