"""`count_by`: numbers in place of walls: the route is the one way to count from start to finish."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, filterfalse

from mazebook.core.difficulty import level_of
from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.grids import TILINGS
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.places import FARTHEST, RANDOM
from mazebook.core.puzzles.exact_route import route_of_length
from mazebook.core.puzzles.kind import Obstacle, Say, StartToFinish, Toolkit
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

LONGEST_LURE = 3
"""How many cells a wrong turn may go on counting rightly before it gives out."""
FEWEST, MOST = 4, 120  # Numbers in a count that `up_to` ends.
MOST_CELLS = 160  # Unless the count needs more.


class CountBy(StartToFinish):
    key = "count_by"
    mark_keys = ("count_by", "count_from", "up_to")
    excludes = ("braid", "weave", "weights", "spell")
    usual_level = "easy"
    is_demanding = True
    tag = "count"
    has_walls = False

    @classmethod
    def check(cls, recipe: Recipe) -> None:
        if recipe.count_from is not None and not recipe.count_by:
            raise MazeError("count_from has no step to count in; add `count_by: 1`", "count_from")
        numbers = _asked_count(recipe)
        if recipe.count_by and recipe.up_to and len(numbers) < FEWEST:
            raise MazeError(_too_short(numbers), "up_to")
        ends = {recipe.start, recipe.finish}
        if numbers and (FARTHEST in ends or ends.isdisjoint({None, RANDOM})):
            problem = "with up_to, the count settles how far apart the ends are"
            raise MazeError(f"{problem}; give a place to `start` or to `finish`, but not both", "up_to")
        if len(numbers) > MOST:
            problem = f"this count has {len(numbers):,} numbers, and a page has room for {MOST}"
            if numbers.step < 0 and recipe.count_from is None:
                raise MazeError(f"{problem}; use `up_to: {numbers[-MOST]}`", "up_to")
            raise MazeError(f"{problem}; use `up_to: {numbers[MOST - 1]}`, or a larger step", "up_to")

    @classmethod
    def size_for(cls, recipe: Recipe, effort: int) -> Size | None:
        """A count with an end is as long at any level, so a higher one only has more numbers round it."""
        if not (numbers := _asked_count(recipe)):
            return None
        cells = min(len(numbers) * (18 + 3 * level_of(effort)) // 10, max(MOST_CELLS, 2 * len(numbers)))
        tiling = TILINGS[recipe.grid]
        sizes = (tiling.across(columns, 4 / 3) for columns in count(4))
        return next(size for size in sizes if tiling.of(size).cell_count >= cells)

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int]:
        return (15, 20) if level_was_asked else (9, 12)

    @classmethod
    def ceiling(cls, recipe: Recipe) -> Obstacle | None:
        if recipe.up_to or not (recipe.count_by or 0) < 0 < (recipe.count_from or 0):
            return None
        problem = f"counting back from {recipe.count_from} goes below zero before the finish"
        return Obstacle("count_from", problem, "start higher")

    @classmethod
    def no_room(cls, recipe: Recipe) -> Obstacle:
        if numbers := _asked_count(recipe):
            return Obstacle("up_to", f"there is no room to count {len(numbers)} numbers", "count fewer")
        return Obstacle("count_by", "there is no room to count", "move start and finish apart")

    @classmethod
    def lay_route(cls, grid: Grid, recipe: Recipe, tools: Toolkit) -> list[int] | None:
        numbers = _asked_count(recipe)
        return route_of_length(grid, recipe, len(numbers), tools.rng_for("route")) if numbers else None

    @classmethod
    def add_marks(cls, maze: MazeData, tools: Toolkit) -> MazeData:
        numbers = _asked_count(maze.recipe)
        step, first = maze.recipe.count_by or 1, numbers[0] if numbers else maze.recipe.count_from
        return replace(maze, labels=_count_along(maze, step, first, tools.rng_for("count")))

    @property
    def will_do(self) -> bool:
        return not self.ceiling(self.maze.recipe) or self._number(self.maze.finish) >= 0

    def moves(self, state: int) -> Iterable[int]:
        following = self._number(state) + self._step
        return (cell for cell in self.maze.grid.touching[state] if self._number(cell) == following)

    @property
    def decoys(self) -> Mapping[int, Sequence[int]]:
        """The number before is none: to go there is to go back."""
        return {
            cell: [
                other for other in others if abs(self._number(other) - self._number(cell)) != abs(self._step)
            ]
            for cell, others in enumerate(self.maze.grid.touching)
        }

    def prompt(self, say: Say) -> str:
        first, last = self._number(self.maze.start), self._number(self.maze.finish)
        label = "prompt_count" if self._step > 0 else "prompt_count_back"
        return say(label, step=abs(self._step), first=first, last=last)

    @property
    def _step(self) -> int:
        return self.maze.recipe.count_by or 1

    def _number(self, cell: int) -> int:
        return int(self.maze.labels[cell])


def _asked_count(recipe: Recipe) -> range:
    """The numbers on the route, if `up_to` settles them."""
    step, first, bound = recipe.count_by, recipe.count_from, recipe.up_to
    if not (step and bound):
        return range(0)
    if step > 0:
        return range(step if first is None else first, bound + 1, step)
    return range(bound - bound % -step, -1, step) if first is None else range(first, bound - 1, step)


def _too_short(numbers: range) -> str:
    problem = f"this count has fewer than {FEWEST} numbers"
    if numbers.step > 0:
        return f"{problem}; raise `up_to` to {numbers.start + (FEWEST - 1) * numbers.step} or more"
    return f"{problem}; counting back runs from `count_from` to `up_to`, or else from `up_to` to 0"


def _count_along(maze: MazeData, step: int, first: int | None, rng: Rng) -> dict[int, str]:
    """A number for every cell. The carved passages are never drawn; they only say where the count leads."""
    # With no walls drawn, a pupil may cross any side, even one too narrow for a door.
    route, neighbours = maze.solution, maze.grid.touching
    if len(route) < 3:
        raise ShortRouteError("the route is too short to count along; use a larger size", "count_by")
    if first is None:
        first = step if step > 0 else -step * (len(route) - 1)  # The times table, or down to zero.
    numbers = {cell: first + place * step for place, cell in enumerate(route)}
    lowest = min(0, *numbers.values())
    on_count = dict.fromkeys(route, 0)  # The cells that counting reaches, and how far off the route they lie.

    highest, last = max(numbers.values()), numbers[route[-1]]

    def is_beyond(number: int) -> bool:
        """A count that `up_to` ends has nothing larger round it, and its last number only once."""
        return bool(maze.recipe.up_to) and (number > highest or number == last)

    def leads_here(cell: int, number: int) -> list[int]:
        return [other for other in neighbours[cell] if other in on_count and numbers[other] + step == number]

    def leads_on(cell: int, number: int) -> bool:
        return any(numbers.get(other) == number + step for other in neighbours[cell])

    order, _, previous = maze.flood(maze.start)
    for cell in order:
        if cell in numbers:
            continue
        # A lure continues the count from a neighbour but leads nowhere, so no second route can arise.
        sources = [other for other in neighbours[cell] if on_count.get(other, LONGEST_LURE) < LONGEST_LURE]
        source = rng.pick(sources) if sources else previous[cell]
        number = numbers[source] + step
        is_lure = source in sources and source != maze.finish and rng.random() < 0.45
        is_safe = leads_here(cell, number) == [source] and not leads_on(cell, number)
        if is_lure and is_safe and number >= lowest and not is_beyond(number):
            on_count[cell] = on_count[source] + 1
        else:
            # A near miss, of the kind that a slip in counting gives.
            slips = rng.shuffled([-2, -1, 1, 2, step, -2 * step, -3 * step])
            misses = (number + slip for slip in chain(slips, count(max(3, lowest - number))))
            free = (miss for miss in misses if miss >= lowest and not leads_here(cell, miss))
            if is_beyond(number := next(free)):  # Then one that is near a number of the count.
                others = rng.shuffled(numbers[other] + slip for other in route for slip in (-2, -1, 0))
                within = (other for other in others if other >= lowest and not leads_here(cell, other))
                number = next(filterfalse(is_beyond, within), number)
        numbers[cell] = number
    return {cell: str(numbers[cell]) for cell in sorted(numbers)}
