"""A puzzle as a graph of states, and what follows from that alone."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.core.graph import Costs, Graph, Passage, flood


class StateGraph(NamedTuple):
    """All that a solver or a player needs to know of the rules. States are numbered from 0."""

    cells: Sequence[int]  # Where the solver stands in each.
    moves: Graph
    first: int
    solved: frozenset[int]

    def solution(self, costs: Costs) -> list[int]:
        """The cells of a cheapest way to solve it; none if there is no way."""
        tolls = {state: costs[cell] for state, cell in enumerate(self.cells) if cell in costs}
        spread = flood(self.moves, self.first, costs=tolls)
        last = next((state for state in spread.order if state in self.solved), None)
        return [] if last is None else [self.cells[state] for state in spread.path_to(last)]

    def shortest_solutions(self) -> int:
        """How many ways there are to solve it in the fewest moves."""
        order, distance, _ = flood(self.moves, self.first)
        ways = [0] * len(self.moves)
        ways[self.first] = 1
        for state in order:
            for other in self.moves[state]:
                if distance[other] == distance[state] + 1:
                    ways[other] += ways[state]
        least = next((distance[state] for state in order if state in self.solved), None)
        return sum(ways[state] for state in self.solved if distance[state] == least)

    def backwards(self) -> Graph:
        """For each state, those that lead to it."""
        sources: list[list[int]] = [[] for _ in self.moves]
        for state, others in enumerate(self.moves):
            for other in others:
                sources[other].append(state)
        return sources

    def steps(self) -> list[Passage]:
        """From cell to cell. A move that can be taken back is listed one way only."""
        cells, moves = self.cells, self.moves
        pairs = ((a, b) for a, others in enumerate(moves) for b in others if a < b or a not in moves[b])
        return [(cells[a], cells[b]) for a, b in pairs]
