"""The rules of a puzzle as states and moves. Its solution, its effort and its game all follow from those.

Only preflight has the rules a second time, so that it can check the printed page without trusting these.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from mazebook.core.maze_data import MazeData
from mazebook.core.measuring.effort import measure_effort
from mazebook.core.state_graph import StateGraph

State = TypeVar("State", bound=Hashable)
"""A state is everything that decides what the solver may do next. In a plain maze, it is just the cell."""


class Rules(ABC, Generic[State]):
    """The rules of one maze. A new kind of puzzle needs to write only the three abstract methods."""

    has_walls: ClassVar[bool] = True
    has_distances: ClassVar[bool] = True
    """Whether the solver's moves are plain steps along passages, so that a map of distances makes sense."""
    may_double_back: ClassVar[bool] = True
    """Whether a solution can visit a cell twice."""
    leaps: ClassVar[bool] = False
    """Whether a move can pass over cells."""

    def __init__(self, maze: MazeData) -> None:
        self.maze = maze

    @abstractmethod
    def first_state(self) -> State:
        """Return the state in which the solver begins."""

    @abstractmethod
    def moves(self, state: State) -> Iterable[State]:
        """Return the states that one move can lead to."""

    @abstractmethod
    def cell_of(self, state: State) -> int:
        """Return the cell in which a solver in this state stands."""

    def is_solved(self, state: State) -> bool:
        """Return whether a solver who reaches this state has finished."""
        return self.cell_of(state) == self.maze.finish

    def explore(self) -> StateGraph:
        """Find every state that can be reached from the first, by a breadth-first search."""
        states = [self.first_state()]
        numbers = {states[0]: 0}
        graph: list[list[int]] = []
        for state in states:
            graph.append([])
            for other in self.moves(state):
                if other not in numbers:
                    numbers[other] = len(states)
                    states.append(other)
                graph[-1].append(numbers[other])
        return StateGraph(
            cells=list(map(self.cell_of, states)),
            moves=graph,
            first=0,
            solved=frozenset(number for state, number in numbers.items() if self.is_solved(state)),
        )

    @cached_property
    def states(self) -> StateGraph:
        return self.explore()

    @cached_property
    def solution(self) -> list[int]:
        """The cells that a cheapest solution visits, in order."""
        return self.states.solution(self.maze.costs)

    @property
    def effort(self) -> int:
        """The number of steps that a simulated solver takes, from which the puzzle's level follows."""
        return measure_effort(self.maze)

    @property
    def is_fair(self) -> bool:
        """Whether the maze keeps the promises of its kind. The search for a maze drops those that do not."""
        return True

    # The rest is for the player on the site, which answers a forbidden step with the label `refused_NAME`.

    @property
    def is_stepwise(self) -> bool:
        """Whether every move takes thought, so that the player never runs on to the next fork by itself."""
        return not self.has_walls

    @property
    def decoys(self) -> Mapping[int, Sequence[int]]:
        """In a stepwise puzzle, the wrong cells that are on offer from each cell."""
        return {}

    @property
    def finds(self) -> Mapping[int, str]:
        """The cells in which a solver picks something up, each with that thing's letter if it has one."""
        return {}

    def goal(self, *, with_answer: bool) -> dict[str, object]:
        """Return where a player starts and what ends the game, in the form that the site's scripts read."""
        return {"start": self.maze.start, "finish": self.maze.finish}


class CellRules(Rules[int]):
    """Rules whose state is just the cell in which the solver stands."""

    def first_state(self) -> int:
        return self.maze.start

    def cell_of(self, state: int) -> int:
        return state
