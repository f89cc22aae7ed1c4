"""The plain maze: follow the passages from start to finish. Where there is water, do so most cheaply."""

from collections.abc import Iterable
from functools import cached_property

from mazebook.core.puzzles.kind import Say, StartToFinish
from mazebook.core.state_graph import StateGraph


class Plain(StartToFinish):
    may_double_back = False

    def moves(self, state: int) -> Iterable[int]:
        return self.maze.links[state]

    # States are cells here, so the maze already knows these two, and finds them several times faster.

    @cached_property
    def states(self) -> StateGraph:
        maze = self.maze
        return StateGraph(range(len(maze.grid)), maze.links, maze.start, frozenset([maze.finish]))

    @property
    def solution(self) -> list[int]:
        return self.maze.solution

    def prompt(self, say: Say) -> str:
        costs = self.maze.costs
        return say("prompt_cheapest", cost=max(costs.values())) if costs else ""

    def outcome(self, say: Say) -> str:
        maze = self.maze
        if not maze.costs:
            return ""
        return say(
            "outcome_cheapest",
            cost=maze.cost(maze.solution),
            steps=len(maze.solution) - 1,
            other_cost=maze.cost(maze.fewest_steps),
            other_steps=len(maze.fewest_steps) - 1,
        )
