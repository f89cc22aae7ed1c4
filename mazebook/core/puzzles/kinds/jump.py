"""`rule: jump`: there are no walls, and the number in each cell says how far to jump from it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from mazebook.core.graph import edges
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.puzzles.constraint import ConstraintLook, board_rule_kind
from mazebook.core.puzzles.state_table import StateTable, TableRules
from mazebook.core.recipe import Recipe

FEWEST_JUMPS = 3


class JumpTable(StateTable):
    """The jumps that a board of numbers allows. A state is a cell."""

    def __init__(self, maze: MazeData, numbers: Mapping[int, int]) -> None:
        self.numbers = dict(numbers)
        self.columns, self.rows = maze.grid.tiling.columns, maze.grid.tiling.rows
        super().__init__(maze, range(len(maze.grid)), maze.start, maze.finish)

    def next_states(self, state: int) -> list[int]:
        row, column = divmod(state, self.columns)
        jump = self.numbers[state]
        landings = ((row - jump, column), (row, column + jump), (row + jump, column), (row, column - jump))
        return [y * self.columns + x for y, x in landings if 0 <= y < self.rows and 0 <= x < self.columns]

    @property
    def move_costs(self) -> tuple[float, float]:
        """Forwards, a solver counts off the cells of each jump. Backwards, they scan a row and a column."""
        counted = sum(jump * len(self.moves[cell]) for cell, jump in self.numbers.items())
        return counted / len(self.numbers), self.columns + self.rows - 2

    def is_dull(self, route: Sequence[int]) -> bool:
        """Return whether the route has too few jumps, or two in a row that are mere steps."""
        jumps = [self.numbers.get(cell) for cell in route[:-1]]
        return len(jumps) < FEWEST_JUMPS or (1, 1) in pairwise(jumps)


class JumpRules(TableRules):
    has_walls = False
    leaps = True

    @cached_property
    def table(self) -> JumpTable:
        return JumpTable(self.maze, {cell: int(jump) for cell, jump in self.maze.signs["jump"].items()})

    @property
    def is_fair(self) -> bool:
        """Whether there is just one shortest solution, and it is more than a mere walk."""
        return self.states.count_shortest_solutions() == 1 and not self.table.is_dull(self.solution)


def jump_maze(recipe: Recipe, numbers: Mapping[int, int], start: int, finish: int) -> MazeData:
    """Return a maze with no inner walls, and with these numbers in its cells."""
    every_side = pack(edges(recipe.laid_grid.neighbours))
    return MazeData(recipe, every_side, start, finish, signs={"jump": numbers})


class JumpLook(ConstraintLook[JumpRules]):
    prompt_label = "prompt_jump"
    least_cell = (6, "for its numbers")
    filling_sign = "jump"
    fixed_example = jump_maze(
        Recipe(Size(4, 2), generator=2, rule="jump"),
        numbers={0: 3, 1: 2, 2: 2, 3: 1, 4: 3, 6: 2, 7: 2},
        start=0,
        finish=5,
    )

    @property
    def text_signs(self) -> Mapping[int, str]:
        return {cell: str(jump) for cell, jump in self.maze.signs["jump"].items()}


JUMP = board_rule_kind("jump", JumpRules, JumpLook)
