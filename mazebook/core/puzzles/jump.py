"""`rule: jump`: no walls, but a number in each cell that says how far to jump from it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import isqrt

from mazebook.core.graph import edges
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.puzzles.tuned_rule import TunedRule
from mazebook.core.puzzles.tuning import Change, Draft
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

FEWEST_JUMPS = 3
LONGEST_JUMP = 9  # One digit, and no more than can be counted at a glance or two.


class Numbers(Draft):
    """A state is a cell."""

    worth_of_a_move = 12

    def __init__(self, maze: MazeData, numbers: Mapping[int, int]) -> None:
        self.numbers = dict(numbers)
        self.columns, self.rows = maze.grid.tiling.columns, maze.grid.tiling.rows
        super().__init__(maze, range(len(maze.grid)), maze.start, maze.finish)

    def onward(self, state: int) -> list[int]:
        (row, column), far = divmod(state, self.columns), self.numbers[state]
        landings = ((row - far, column), (row, column + far), (row + far, column), (row, column - far))
        return [y * self.columns + x for y, x in landings if 0 <= y < self.rows and 0 <= x < self.columns]

    def suggest(self, focus: Sequence[int], rng: Rng) -> list[Change]:
        cell = rng.pick(focus if rng.below(3) == 0 else self.cells)
        return [] if cell == self.last else [(cell, _any_number(self.maze, cell, rng))]

    def put(self, place: int, value: int) -> int:
        before, self.numbers[place] = self.numbers[place], value
        self.refresh([place])
        return before

    def finished(self) -> MazeData:
        return _board(self.maze.recipe, self.numbers, self.first, self.last)

    @property
    def good_length(self) -> int:
        return min(2 * len(self.cells) // 5, 3 * isqrt(len(self.cells)))

    @property
    def costs(self) -> tuple[float, float]:
        """The cells that one counts to see where a number leads; and looks at to see what leads to a cell."""
        counted = sum(far * len(self.moves[cell]) for cell, far in self.numbers.items())
        return counted / len(self.numbers), self.columns + self.rows - 2

    def is_dull(self, route: Sequence[int]) -> bool:
        """If it has too few jumps, or two in a row that are mere steps."""
        jumps = [self.numbers.get(cell) for cell in route[:-1]]
        return len(jumps) < FEWEST_JUMPS or (1, 1) in pairwise(jumps)


def _any_number(maze: MazeData, cell: int, rng: Rng) -> int:
    """One that stays on the board in some direction."""
    tiling, (row, column) = maze.grid.tiling, maze.grid.address(cell)
    room = max(row, column, tiling.rows - 1 - row, tiling.columns - 1 - column)
    return 1 + rng.below(min(room, LONGEST_JUMP))


def _board(recipe: Recipe, numbers: Mapping[int, int], start: int, finish: int) -> MazeData:
    every_side = pack(edges(recipe.laid_grid.neighbours))
    return MazeData(recipe, every_side, start, finish, signs={"jump": numbers})


class Jump(TunedRule):
    tag = "jump"
    has_walls = False
    leaps = True
    cell_room = (6, "for its numbers")
    least_side, longest_side = 3, 20

    @classmethod
    def usual_effort(cls, cells: int) -> int:
        return isqrt(cells**3) * 21 // 20 - 12

    @classmethod
    def draft_of(cls, maze: MazeData) -> Draft:
        return Numbers(maze, {cell: int(far) for cell, far in maze.signs["jump"].items()})

    @classmethod
    def rough(cls, maze: MazeData, rng: Rng) -> Draft:
        cells = (cell for cell in range(len(maze.grid)) if cell != maze.finish)
        return Numbers(maze, {cell: _any_number(maze, cell, rng) for cell in cells})

    @property
    def will_do(self) -> bool:
        """It has one shortest solution, and that is no mere walk."""
        return self.states.shortest_solutions() == 1 and not self.draft.is_dull(self.solution)

    @property
    def numbered_cells(self) -> Iterable[int]:
        return self.maze.signs["jump"]

    def example(self) -> MazeData:
        recipe = Recipe(Size(4, 2), generator=2, rule=self.tag)
        return _board(recipe, {0: 3, 1: 2, 2: 2, 3: 1, 4: 3, 6: 2, 7: 2}, 0, 5)
