"""How hard a puzzle with rules is: the solver of `effort.py`, run on its graph of states."""

from collections.abc import Sequence

from mazebook.core.effort import LEAN, SIGHT, TRIAL_STEPS
from mazebook.core.geometry import Point, squared_distance
from mazebook.core.rng import Rng
from mazebook.core.state_graph import StateGraph

TRIALS = 24


def effort_in_states(states: StateGraph, centres: Sequence[Point], goal: Point) -> int:
    """The mean steps, with fixed seeds, to search the states depth first and to back out of wrong turns."""
    hidden, random = _seen_dead_ends(states), Rng(0).random
    far = [squared_distance(centres[cell], goal) for cell in states.cells]
    tickets = [
        [to for to in others if to not in hidden for _ in range(LEAN if far[to] < far[state] else 1)]
        for state, others in enumerate(states.moves)
    ]
    steps = trials = 0
    while trials < TRIALS and steps < TRIAL_STEPS:
        trail, visited = [states.first], {states.first}
        while trail and trail[-1] not in states.solved:
            if options := [to for to in tickets[trail[-1]] if to not in visited]:
                trail.append(options[int(random() * len(options))])
                visited.add(trail[-1])
            else:
                trail.pop()
            steps += 1
        trials += 1
    return round(steps / trials)


def _seen_dead_ends(states: StateGraph) -> set[int]:
    """The states from which, within `SIGHT` moves, one can only go back."""
    moves, sources, gone = states.moves, states.backwards(), set[int]()

    def is_tip(state: int) -> bool:
        onward = [to for to in moves[state] if to not in gone]
        ways_in = [source for source in sources[state] if source not in gone]
        is_end = state == states.first or state in states.solved
        return not is_end and (not onward or (len(onward) == 1 and onward == ways_in))

    suspects: Sequence[int] = range(len(moves))
    for _ in range(SIGHT):
        tips = list(filter(is_tip, suspects))
        gone.update(tips)
        suspects = [source for tip in tips for source in sources[tip] if source not in gone]
    return gone
