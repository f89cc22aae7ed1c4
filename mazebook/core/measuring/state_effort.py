"""Measures how hard a puzzle with rules is, by running the solver of `effort.py` on its graph of states."""

from collections.abc import Sequence

from mazebook.core.geometry import Point, squared_distance
from mazebook.core.measuring.effort import GOAL_BIAS, MOST_STEPS, SIGHT_CELLS
from mazebook.core.rng import Rng
from mazebook.core.state_graph import StateGraph

MOST_STATE_TRIALS = 24


def effort_in_states(states: StateGraph, centres: Sequence[Point], goal: Point) -> int:
    """Return the mean steps of a depth-first search for a solved state, counting the steps back.

    The seed is fixed, so a puzzle always has the same effort.
    """
    skipped = _visible_dead_ends(states)
    random = Rng(0).random
    remoteness = [squared_distance(centres[cell], goal) for cell in states.cells]
    # A move is listed as often as its weight, so that an even draw favours it.
    weighted = [
        [
            to
            for to in others
            if to not in skipped
            for _ in range(GOAL_BIAS if remoteness[to] < remoteness[state] else 1)
        ]
        for state, others in enumerate(states.moves)
    ]
    steps = trials = 0
    while trials < MOST_STATE_TRIALS and steps < MOST_STEPS:
        stack = [states.first]
        visited = {states.first}
        while stack and stack[-1] not in states.solved:
            if options := [to for to in weighted[stack[-1]] if to not in visited]:
                stack.append(options[int(random() * len(options))])
                visited.add(stack[-1])
            else:
                stack.pop()
            steps += 1
        trials += 1
    return round(steps / trials)


def _visible_dead_ends(states: StateGraph) -> set[int]:
    """Return the states that the solver skips, because within `SIGHT_CELLS` moves it could only go back."""
    sources = states.predecessors()
    removed: set[int] = set()

    def is_tip(state: int) -> bool:
        onward = [to for to in states.moves[state] if to not in removed]
        ways_in = [source for source in sources[state] if source not in removed]
        is_end = state == states.first or state in states.solved
        return not is_end and (not onward or (len(onward) == 1 and onward == ways_in))

    candidates: Sequence[int] = range(len(states.moves))
    for _ in range(SIGHT_CELLS):
        tips = list(filter(is_tip, candidates))
        removed.update(tips)
        candidates = [source for tip in tips for source in sources[tip] if source not in removed]
    return removed
