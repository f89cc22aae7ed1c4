"""Rules that are kept as a table of all their states, so that a maker can change a puzzle bit by bit."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

from mazebook.core.maze_data import MazeData
from mazebook.core.measuring.effort import effort_in_states
from mazebook.core.puzzles.constraint import ConstraintRules
from mazebook.core.state_graph import StateGraph


class StateTable(ABC):
    """Every state of a puzzle with its moves, even states that only a solver who works backwards meets.

    States are numbers. `cells` has the cell of each, and the puzzle leads from `first` to `last`.
    """

    def __init__(self, maze: MazeData, cells: Sequence[int], first: int, last: int) -> None:
        self.maze = maze
        self.cells = cells
        self.first, self.last = first, last
        self.moves: list[list[int]] = [[] for _ in cells]
        self.sources: list[list[int]] = [[] for _ in cells]  # For each state, the states that lead to it.
        self.new_moves: list[tuple[int, int]] = []  # A maker clears this, to learn what a change has added.
        self.refresh(range(len(cells)))

    @abstractmethod
    def next_states(self, state: int) -> list[int]:
        """Work out the states that one move leads to. This is the rule itself."""

    @property
    @abstractmethod
    def move_costs(self) -> tuple[float, float]:
        """The effort of one move forwards and of one backwards, counted in steps along a corridor."""

    @abstractmethod
    def is_dull(self, route: Sequence[int]) -> bool:
        """Return whether a solution through these states makes too little use of the rule."""

    def refresh(self, states: Iterable[int]) -> None:
        """Work out the moves from these states again, after a change to the puzzle."""
        for state in states:
            before = self.moves[state]
            now = [] if state == self.last else self.next_states(state)
            if now != before:
                self.moves[state] = now
                self.new_moves += ((state, other) for other in now if other not in before)
                for other in before:
                    self.sources[other].remove(state)
                for other in now:
                    self.sources[other].append(state)

    def effort(self) -> int:
        """Return the effort of solving the puzzle from its easier end, since people try both."""
        forwards = StateGraph(self.cells, self.moves, self.first, frozenset([self.last]))
        backwards = StateGraph(self.cells, forwards.predecessors(), self.last, frozenset([self.first]))
        ways = zip((forwards, backwards), (self.maze.finish, self.maze.start), self.move_costs)
        return round(min(cost * effort_in_states(self.maze, way, goal) for way, goal, cost in ways))


class TableRules(ConstraintRules[int]):
    """Rules that look up their states and moves in a `StateTable`."""

    @cached_property
    @abstractmethod
    def table(self) -> StateTable: ...

    def first_state(self) -> int:
        return self.table.first

    def moves(self, state: int) -> Iterable[int]:
        return self.table.moves[state]

    def is_solved(self, state: int) -> bool:
        return state == self.table.last

    def cell_of(self, state: int) -> int:
        return self.table.cells[state]

    @cached_property
    def effort(self) -> int:
        return self.table.effort()
