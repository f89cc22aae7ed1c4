"""`rule: no-left-turn`: go straight on or to the right, so that the only way to go left is round a block."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import isqrt

from mazebook.core.geometry import signed_double_area
from mazebook.core.graph import Passage, graph_from_passages
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.constraint import ConstraintLook, board_rule_kind
from mazebook.core.puzzles.look import Say, maze_of_corridors
from mazebook.core.puzzles.state_table import StateTable, TableRules
from mazebook.core.recipe import Recipe

HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""The four headings go clockwise from north, so that to turn right is to take the next."""
RIGHT, ABOUT, LEFT = 1, 2, 3
"""Turns are counted in quarters, clockwise."""
OFF_THE_BOARD = -1
EFFORT_PER_RETURN = 25
"""For each so much effort, a solution should come back once to a cell that it has already visited."""


def turned(pose: int, quarters: int) -> int:
    """Return the pose in the same cell, turned clockwise by so many quarters."""
    return pose - pose % 4 + (pose + quarters) % 4


class StreetTable(StateTable):
    """The moves that a plan of streets allows.

    A pose is a cell and a heading in one number, `4 * cell + heading`. As a state, it says which way the
    solver faces on arrival. As a door, it names the side of the cell that lies in that heading.
    Two more states, after all the poses, stand for the start and the finish, where no heading counts.
    """

    def __init__(self, maze: MazeData, passages: Iterable[Passage]) -> None:
        grid = maze.grid
        ahead = [grid.find((row + dy, column + dx)) for row, column in grid.addresses for dx, dy in HEADINGS]
        # For each door, the pose of a solver who has just come through it.
        self.beyond = [OFF_THE_BOARD if to is None else 4 * to + door % 4 for door, to in enumerate(ahead)]
        links = graph_from_passages(len(grid), passages)
        self.is_open = [int(to in links[door // 4]) for door, to in enumerate(ahead)]
        cells = [*(pose // 4 for pose in range(len(ahead))), maze.start, maze.finish]
        super().__init__(maze, cells, first=len(ahead), last=len(ahead) + 1)

    def next_states(self, state: int) -> list[int]:
        if state != self.first and (state // 4 == self.maze.finish or not self.is_open[turned(state, ABOUT)]):
            return []  # Nobody is ever in this state, as they would have finished, or come through a wall.
        poses = (self.beyond[door] for door in self.allowed_doors(state) if self.is_open[door])
        return [self.last if pose // 4 == self.maze.finish else pose for pose in poses]

    def allowed_doors(self, state: int) -> Sequence[int]:
        """Return the doors, open or not, that lie ahead and to the right. The first step may go any way."""
        if state == self.first:
            return range(4 * self.maze.start, 4 * self.maze.start + 4)
        return state, turned(state, RIGHT)

    @property
    def move_costs(self) -> tuple[float, float]:
        """A move costs one step, and two more if it passes a street on the left, as for a short dead end."""
        arrivals = [pose for pose in range(len(self.beyond)) if self.is_open[turned(pose, ABOUT)]]
        cost = 1 + 2 * sum(self.is_open[turned(pose, LEFT)] for pose in arrivals) / len(arrivals)
        return cost, cost

    def is_dull(self, route: Sequence[int]) -> bool:
        """Return whether the route goes round a block and meets itself less often than its level asks."""
        due = isqrt(len(self.maze.grid)) - 3
        if self.maze.recipe.effort:
            due = min(due, self.maze.recipe.effort // EFFORT_PER_RETURN)
        returns = len(route) - len({self.cells[state] for state in route})
        return returns < max(1, due)


class NoLeftTurnRules(TableRules):
    @cached_property
    def table(self) -> StreetTable:
        return StreetTable(self.maze, self.maze.passages)

    @property
    def is_fair(self) -> bool:
        """Whether the rule matters to the one shortest solution, and no cell is walled in."""
        return super().is_fair and len(self.maze.flood(self.maze.start).order) == len(self.maze.grid)


class NoLeftTurnLook(ConstraintLook[NoLeftTurnRules]):
    least_cell = (3.5, "to pass a street twice")
    needs_streets = True
    fixed_example = maze_of_corridors(
        Recipe(Size(4, 3), generator=2, rule="no-left-turn"),
        corridors=[(9, 5, 1, 2, 3, 7, 6, 5, 4), (0, 4, 8), (9, 10, 11)],
        start=9,
        finish=4,
    )

    def prompt(self, say: Say) -> str:
        """Return the rule, and a word on the first step unless the way in shows where that may go."""
        way_in, _ = self.maze.openings
        start, centre = self.maze.start, self.maze.grid.centre
        first_steps = map(centre, self.maze.links[start])
        if way_in and all(
            signed_double_area(way_in.middle, centre(start), step) >= 0 for step in first_steps
        ):
            return say("prompt_no_left_turn")
        return f"{say('prompt_no_left_turn')} {say('prompt_first_step')}"


NO_LEFT_TURN = board_rule_kind("no-left-turn", NoLeftTurnRules, NoLeftTurnLook)
