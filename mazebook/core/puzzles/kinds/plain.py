"""The plain maze: follow the passages from start to finish. Where there is water, do so most cheaply."""

from collections.abc import Iterable
from functools import cached_property

from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.look import PuzzleLook, Say
from mazebook.core.puzzles.rules import CellRules
from mazebook.core.state_graph import StateGraph


class PlainRules(CellRules):
    may_double_back = False

    def moves(self, state: int) -> Iterable[int]:
        return self.maze.links[state]

    # States are cells here, so the maze already knows its graph and its solution, with no need to explore.

    @cached_property
    def states(self) -> StateGraph:
        return StateGraph(
            cells=range(len(self.maze.grid)),
            moves=self.maze.links,
            first=self.maze.start,
            solved=frozenset([self.maze.finish]),
        )

    @cached_property
    def solution(self) -> list[int]:
        return self.maze.solution


class PlainLook(PuzzleLook[PlainRules]):
    """A plain maze needs no words, unless it has water, which costs more to enter."""

    cost_prompt_label = "prompt_cheapest"
    """The label that takes the place of `prompt_label` in a maze with water."""

    def prompt(self, say: Say) -> str:
        costs = self.maze.costs
        return say(self.cost_prompt_label, cost=max(costs.values())) if costs else super().prompt(say)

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


PLAIN = PuzzleKind("plain", PlainRules, PlainLook, takes_tasks=True, takes_room=True, takes_edits=True)
