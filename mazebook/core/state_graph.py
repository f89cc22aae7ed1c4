"""A puzzle as a graph of states, which can be solved without knowing the puzzle's rules."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.core.graph import Costs, Graph, Passage, flood


class StateGraph(NamedTuple):
    """The states of a puzzle, numbered from 0, and the moves between them.

    A state is a cell together with whatever else the rules depend on, such as the keys that are held.
    """

    cells: Sequence[int]  # The cell in which the solver stands, for each state.
    moves: Graph  # The states that can follow each state.
    first: int  # The state at the start.
    solved: frozenset[int]

    def solution(self, costs: Costs) -> list[int]:
        """Return the cells of a cheapest solution, or an empty list if there is no solution."""
        state_costs = {state: costs[cell] for state, cell in enumerate(self.cells) if cell in costs}
        found = flood(self.moves, self.first, costs=state_costs)
        last = next((state for state in found.order if state in self.solved), None)
        return [] if last is None else [self.cells[state] for state in found.path_to(last)]

    def count_shortest_solutions(self) -> int:
        """Count the ways to solve the puzzle in the fewest moves."""
        order, distance, _ = flood(self.moves, self.first)
        ways = [0] * len(self.moves)
        ways[self.first] = 1
        for state in order:
            for other in self.moves[state]:
                if distance[other] == distance[state] + 1:
                    ways[other] += ways[state]
        least = next((distance[state] for state in order if state in self.solved), None)
        return sum(ways[state] for state in self.solved if distance[state] == least)

    def predecessors(self) -> Graph:
        """Return, for each state, the states that lead to it."""
        sources: list[list[int]] = [[] for _ in self.moves]
        for state, others in enumerate(self.moves):
            for other in others:
                sources[other].append(state)
        return sources

    def steps(self) -> list[Passage]:
        """Return each move as a pair of cells. A move that can be taken back is listed one way only."""
        moves = ((a, b) for a, others in enumerate(self.moves) for b in others)
        return [(self.cells[a], self.cells[b]) for a, b in moves if a < b or a not in self.moves[b]]
