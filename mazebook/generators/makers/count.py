"""Makes mazes with `count_by`, by numbering the route and giving every other cell a likely wrong number."""

from dataclasses import replace
from itertools import chain, count, filterfalse

from mazebook.core import (
    FARTHEST,
    RANDOM,
    TILINGS,
    MazeData,
    MazeError,
    Recipe,
    Rng,
    ShortRouteError,
    Size,
    flood,
    graph_from_passages,
    level_of,
    locate,
    squared_distance,
)
from mazebook.core.algorithms.any_grid import backtracker
from mazebook.core.puzzles.kinds.count import must_stop_at_zero
from mazebook.generators.makers.maker import Maker, Obstacle, RandomStreams

LONGEST_LURE = 3
"""A lure is a wrong turn that goes on counting rightly. It gives out after at most so many cells."""
FEWEST_NUMBERS, MOST_NUMBERS = 4, 120  # In a count that `up_to` ends.
MOST_CELLS = 160  # Unless the count needs more.

MOST_TREES = 60  # The random mazes in which a route of the right length is sought.
MOST_CELLS_CARVED = 30_000  # By all the trees together.
ENDS_APART = 0.7  # The ends are far enough apart at this share of the grid's longer side.
LONGEST_ROUTE = 0.6  # A route takes at most this share of the cells. The rest are needed for wrong turns.


class CountMaker(Maker):
    usual_level = "easy"
    label_keys = ("count_by", "count_from", "up_to")
    may_be_unfair = True

    def check_stray_keys(self, recipe: Recipe) -> None:
        if recipe.count_from is not None:
            raise MazeError("count_from has no step to count in; add `count_by: 1`", "count_from")

    def check(self, recipe: Recipe) -> None:
        numbers = _asked_count(recipe)
        if recipe.up_to and len(numbers) < FEWEST_NUMBERS:
            raise MazeError(_too_short(numbers), "up_to")
        ends = {recipe.start, recipe.finish}
        if numbers and (FARTHEST in ends or ends.isdisjoint({None, RANDOM})):
            raise MazeError(
                "with up_to, the count settles how far apart the ends are; "
                "give a place to `start` or to `finish`, but not both",
                "up_to",
            )
        if len(numbers) > MOST_NUMBERS:
            problem = f"this count has {len(numbers):,} numbers, and a page has room for {MOST_NUMBERS}"
            if numbers.step < 0 and recipe.count_from is None:
                raise MazeError(f"{problem}; use `up_to: {numbers[-MOST_NUMBERS]}`", "up_to")
            raise MazeError(f"{problem}; use `up_to: {numbers[MOST_NUMBERS - 1]}`, or a larger step", "up_to")

    def size_for(self, recipe: Recipe, effort: int) -> Size | None:
        # A count with an end is as long at any level, so a higher level only has more numbers round it.
        if not (numbers := _asked_count(recipe)):
            return None
        # For each number of the count there are 2.1 cells at level 1, and 0.3 more at each further level.
        cells = min(len(numbers) * (18 + 3 * level_of(effort)) // 10, max(MOST_CELLS, 2 * len(numbers)))
        tiling = TILINGS[recipe.grid]
        sizes = (tiling.across(columns, 4 / 3) for columns in count(4))
        return next(size for size in sizes if tiling.of(size).cell_count >= cells)

    def largest_size(self, recipe: Recipe, *, level_was_asked: bool) -> tuple[int, int]:
        return (15, 20) if level_was_asked else (9, 12)

    def too_large(self, recipe: Recipe) -> Obstacle | None:
        if not must_stop_at_zero(recipe):
            return None
        return Obstacle(
            "count_from",
            f"counting back from {recipe.count_from} goes below zero before the finish",
            "start higher",
        )

    def no_room(self, recipe: Recipe) -> Obstacle:
        if numbers := _asked_count(recipe):
            return Obstacle("up_to", f"there is no room to count {len(numbers)} numbers", "count fewer")
        return Obstacle("count_by", "there is no room to count", "move start and finish apart")

    def lay_route(self, recipe: Recipe, streams: RandomStreams) -> list[int]:
        numbers = _asked_count(recipe)
        return _route_of_length(recipe, len(numbers), streams.for_stage("route")) if numbers else []

    def add_labels(self, maze: MazeData, streams: RandomStreams) -> MazeData:
        numbers = _asked_count(maze.recipe)
        first = numbers[0] if numbers else maze.recipe.count_from
        return replace(maze, labels=_Numbering(maze, first, streams.for_stage("count")).fill())


def _asked_count(recipe: Recipe) -> range:
    """Return the numbers on the route if `up_to` settles them, and otherwise an empty range."""
    step, first, bound = recipe.count_by, recipe.count_from, recipe.up_to
    if not (step and bound):
        return range(0)
    if step > 0:
        return range(step if first is None else first, bound + 1, step)
    return range(bound - bound % -step, -1, step) if first is None else range(first, bound - 1, step)


def _too_short(numbers: range) -> str:
    problem = f"this count has fewer than {FEWEST_NUMBERS} numbers"
    if numbers.step > 0:
        return f"{problem}; raise `up_to` to {numbers.start + (FEWEST_NUMBERS - 1) * numbers.step} or more"
    return f"{problem}; counting back runs from `count_from` to `up_to`, or else from `up_to` to 0"


class _Numbering:
    """Gives every cell a number. The carved passages are never drawn, and only say where the count leads."""

    def __init__(self, maze: MazeData, first: int | None, rng: Rng) -> None:
        route = maze.solution
        if len(route) < 3:
            raise ShortRouteError("the route is too short to count along; use a larger size", "count_by")
        self.maze = maze
        self.rng = rng
        self.step = step = maze.recipe.count_by or 1
        if first is None:
            first = step if step > 0 else -step * (len(route) - 1)  # The times table, or down to zero.
        self.numbers = {cell: first + place * step for place, cell in enumerate(route)}
        self.lowest, self.highest = min(0, *self.numbers.values()), max(self.numbers.values())
        self.counted = dict.fromkeys(route, 0)  # The cells that counting reaches, by steps off the route.

    def fill(self) -> dict[int, str]:
        """Return the label of every cell."""
        order, _, previous = self.maze.flood(self.maze.start)
        for cell in order:
            if cell not in self.numbers:
                self.numbers[cell] = self._number_off_route(cell, previous[cell])
        return {cell: str(number) for cell, number in sorted(self.numbers.items())}

    def _number_off_route(self, cell: int, previous: int) -> int:
        # With no walls drawn, a pupil may cross any side, even one too narrow for a door.
        around = self.maze.grid.touching[cell]
        sources = [other for other in around if self.counted.get(other, LONGEST_LURE) < LONGEST_LURE]
        source = self.rng.pick(sources) if sources else previous
        number = self.numbers[source] + self.step
        is_lure = source in sources and source != self.maze.finish and self.rng.random() < 0.45
        # A lure continues the count from one neighbour and leads nowhere, so no second route can arise.
        leads_on = any(self.numbers.get(other) == number + self.step for other in around)
        is_safe = self._leading_to(cell, number) == [source] and not leads_on
        if is_lure and is_safe and number >= self.lowest and not self._is_beyond(number):
            self.counted[cell] = self.counted[source] + 1
            return number
        return self._near_miss(cell, number)

    def _near_miss(self, cell: int, right_number: int) -> int:
        """Return a number for the cell that no counting leads to, of the kind that a slip would give."""

        def is_free(number: int) -> bool:
            return number >= self.lowest and not self._leading_to(cell, number)

        slips = self.rng.shuffled([-2, -1, 1, 2, self.step, -2 * self.step, -3 * self.step])
        misses = (right_number + slip for slip in chain(slips, count(max(3, self.lowest - right_number))))
        miss = next(filter(is_free, misses))
        if not self._is_beyond(miss):
            return miss
        near_route = (self.numbers[other] + slip for other in self.maze.solution for slip in (-2, -1, 0))
        return next(filterfalse(self._is_beyond, filter(is_free, self.rng.shuffled(near_route))), miss)

    def _is_beyond(self, number: int) -> bool:
        """Return whether a number is larger than a count that `up_to` ends, or repeats its last number."""
        last = self.numbers[self.maze.finish]
        return bool(self.maze.recipe.up_to) and (number > self.highest or number == last)

    def _leading_to(self, cell: int, number: int) -> list[int]:
        """Return the neighbours from which counting would lead into the cell, if it held this number."""
        counted = (other for other in self.maze.grid.touching[cell] if other in self.counted)
        return [other for other in counted if self.numbers[other] + self.step == number]


def _route_of_length(recipe: Recipe, length: int, rng: Rng) -> list[int]:
    """Return a route of `length` cells, picked from backtracker mazes, from the end that the recipe names."""
    grid = recipe.laid_grid
    ends = {"start": recipe.start, "finish": recipe.finish}
    named = {key: place for key, place in ends.items() if place is not None and place != RANDOM}
    roots = [locate(grid, place, key) for key, place in named.items()] or sorted(grid.rim)
    far = ENDS_APART * max(grid.box.width, grid.box.height)

    def merit(route: list[int]) -> tuple[bool, float]:
        return route[-1] in grid.rim, squared_distance(grid.centre(route[0]), grid.centre(route[-1]))

    routes = []
    trees = min(MOST_TREES, 1 + MOST_CELLS_CARVED // len(grid)) if length <= LONGEST_ROUTE * len(grid) else 0
    for _ in range(trees):
        ways = flood(graph_from_passages(len(grid), backtracker(grid, rng)), rng.pick(roots))
        routes += [ways.path_to(cell) for cell in ways.order if ways.distance[cell] == length - 1]
        if routes and max(map(merit, routes)) >= (True, far * far):
            break
    if not routes:
        raise ShortRouteError(f"there is no room for a route of {length} cells; use a larger size", "size")
    route = max(routes, key=merit)
    return route[::-1] if "finish" in named else route


MAKERS = {1: CountMaker}
