"""Solves a puzzle by the rules that were read from its page."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple


class PageRules(NamedTuple):
    first: Hashable
    moves: Callable[[Any], Iterable[Hashable]]
    is_solved: Callable[[Any], bool]
    cell_of: Callable[[Any], int]


def shortest_solutions(rules: PageRules) -> list[list[int]]:
    """The cells of each, but no more than two."""
    layer, seen = {rules.first: [[rules.cell_of(rules.first)]]}, {rules.first}
    while layer:
        if found := [walk for state, walks in layer.items() if rules.is_solved(state) for walk in walks]:
            return found[:2]
        following: dict[Hashable, list[list[int]]] = {}
        for state, walks in layer.items():
            for other in set(rules.moves(state)) - seen:
                longer = [[*walk, rules.cell_of(other)] for walk in walks]
                following[other] = [*following.get(other, ()), *longer][:2]
        seen.update(layer := following)
    return []
