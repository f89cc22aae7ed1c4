"""Solves a puzzle by the rules that were read from its page."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple


class PageRules(NamedTuple):
    """The rules of a puzzle as they were read from its page, in the form of states and moves."""

    first: Hashable
    moves: Callable[[Any], Iterable[Hashable]]
    is_solved: Callable[[Any], bool]
    cell_of: Callable[[Any], int] = int  # By default, a state is just its cell.
    slips: Callable[[Any], Iterable[Hashable]] | None = None  # The wrong moves that the page offers, if any.


def has_unnoticed_slip(rules: PageRules) -> bool:
    """Return whether one wrong move, and right ones after it, can solve the puzzle without undoing it."""
    return rules.slips is not None and any(
        any(map(rules.is_solved, _reached(rules, wrong, avoiding=state)))
        for state in _reached(rules, rules.first)
        for wrong in rules.slips(state)
    )


def _reached(rules: PageRules, first: Hashable, avoiding: Hashable = None) -> list[Hashable]:
    """Return the states that right moves lead to from `first`, without entering `avoiding`."""
    reached = [first]
    seen = {first, avoiding}
    for state in reached:
        for other in rules.moves(state):
            if other not in seen:
                seen.add(other)
                reached.append(other)
    return reached


def shortest_solutions(rules: PageRules) -> list[list[int]]:
    """Return the cells of each shortest solution, but of no more than two, by a breadth-first search."""
    layer = {rules.first: [[rules.cell_of(rules.first)]]}
    seen = {rules.first}
    while layer:
        if found := [walk for state, walks in layer.items() if rules.is_solved(state) for walk in walks]:
            return found[:2]
        following: dict[Hashable, list[list[int]]] = {}
        for state, walks in layer.items():
            for other in set(rules.moves(state)) - seen:
                longer = [[*walk, rules.cell_of(other)] for walk in walks]
                following[other] = [*following.get(other, ()), *longer][:2]
        seen.update(following)
        layer = following
    return []
