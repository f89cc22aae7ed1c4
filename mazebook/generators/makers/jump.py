"""Makes mazes for `rule: jump`, by changing one number at a time on a board of random numbers."""

from collections.abc import Sequence
from math import isqrt

from mazebook.core import MazeData, Rng
from mazebook.core.puzzles.kinds.jump import JumpTable, jump_maze
from mazebook.generators.makers.tools.local_search import Edit, EditableTable, SearchMaker

LONGEST_JUMP = 9  # One digit, and no more than can be counted at a glance or two.


class EditableJumps(JumpTable, EditableTable):
    """A board of numbers for the search to change. A place is a cell, and its value is its number."""

    merit_per_move = 12

    def suggest(self, focus: Sequence[int], rng: Rng) -> list[Edit]:
        cell = rng.pick(focus if rng.below(3) == 0 else self.cells)
        return [] if cell == self.last else [(cell, _random_jump(self.maze, cell, rng))]

    def put(self, place: int, value: int) -> int:
        before, self.numbers[place] = self.numbers[place], value
        self.refresh([place])
        return before

    def as_maze(self) -> MazeData:
        return jump_maze(self.maze.recipe, self.numbers, self.first, self.last)

    @property
    def good_length(self) -> int:
        return min(2 * len(self.cells) // 5, 3 * isqrt(len(self.cells)))


class JumpMaker(SearchMaker):
    shortest_side, longest_side = 3, 20

    def usual_effort(self, cells: int) -> int:
        return isqrt(cells**3) * 21 // 20 - 12

    def random_board(self, maze: MazeData, rng: Rng) -> EditableJumps:
        cells = (cell for cell in range(len(maze.grid)) if cell != maze.finish)
        return EditableJumps(maze, {cell: _random_jump(maze, cell, rng) for cell in cells})


def _random_jump(maze: MazeData, cell: int, rng: Rng) -> int:
    """Return a length of jump from this cell that stays on the board in at least one direction."""
    row, column = maze.grid.address(cell)
    room = max(row, column, maze.grid.tiling.rows - 1 - row, maze.grid.tiling.columns - 1 - column)
    return 1 + rng.below(min(room, LONGEST_JUMP))


MAKERS = {2: JumpMaker}
