"""How hard a maze is: the steps that a sensible solver can expect to take.

The solver explores depth first and never re-enters a cell except to back out. At a fork it is `LEAN` times as
likely to take a step that brings it nearer the goal, and it does not enter a dead end that it can see into.
"""

from collections.abc import Sequence
from itertools import pairwise

from mazebook.core.chance import Chance
from mazebook.core.geometry import Point, squared_distance
from mazebook.core.graph import Graph
from mazebook.core.layout import Layout

LEAN = 3
SIGHT = 3
"""A dead end is seen from its mouth if it is no more than this many cells deep."""
TRIALS, TRIAL_STEPS = 48, 200_000


def measure_effort(layout: Layout) -> int:
    """The effort from the easier end, since people try both."""
    if not layout.has_loops:
        return _expected(layout)
    ends = (layout.start, layout.finish)
    return min(_sampled(layout, *ends), _sampled(layout, *ends[::-1]))


def _appeal(centres: Sequence[Point], here: int, there: int, goal: Point) -> int:
    return LEAN if squared_distance(centres[there], goal) < squared_distance(centres[here], goal) else 1


def _expected(layout: Layout) -> int:
    """Exact, on a tree: a wrong turn taken before the right one costs two steps for each cell entered."""
    links, centres, route = layout.links, layout.grid.centres, layout.solution
    order, _, previous = layout.flood(layout.start)
    depth, entered = [1] * len(links), [1] * len(links)
    for cell in order[:0:-1]:
        parent = previous[cell]
        if depth[cell] >= depth[parent]:
            depth[parent] = depth[cell] + 1
        if depth[cell] > SIGHT:
            entered[parent] += entered[cell]
    on_route = set(route)
    turns = {
        cell: [turn for turn in links[cell] if turn not in on_route and depth[turn] > SIGHT] for cell in route
    }

    def from_end(path: list[int]) -> int:
        goal, wasted = centres[path[-1]], 0.0
        for here, onward in pairwise(path):
            for turn in turns[here]:
                wrong, right = _appeal(centres, here, turn, goal), _appeal(centres, here, onward, goal)
                wasted += 2 * entered[turn] * wrong / (wrong + right)
        return len(path) - 1 + round(wasted)

    return min(from_end(route), from_end(route[::-1]))


def _sampled(layout: Layout, start: int, finish: int) -> int:
    """With loops there is no closed form, so the solver is run, with fixed seeds."""
    centres, goal, chance = layout.grid.centres, layout.grid.centres[finish], Chance(0)
    hidden = _seen_dead_ends(layout.links, start, finish)
    tickets = [
        [turn for turn in turns if turn not in hidden for _ in range(_appeal(centres, cell, turn, goal))]
        for cell, turns in enumerate(layout.links)
    ]
    steps = trials = 0
    while trials < TRIALS and steps < TRIAL_STEPS:
        trail, visited = [start], {start}
        while trail[-1] != finish:
            steps += 1
            if options := [turn for turn in tickets[trail[-1]] if turn not in visited]:
                trail.append(chance.pick(options))
                visited.add(trail[-1])
            else:
                trail.pop()
        trials += 1
    return round(steps / trials)


def _seen_dead_ends(links: Graph, *ends: int) -> set[int]:
    """The cells that go when every dead end is shortened by a cell, `SIGHT` times over."""
    gone: set[int] = set()
    suspects: Sequence[int] = range(len(links))
    for _ in range(SIGHT):
        tips = [cell for cell in suspects if cell not in ends and len(set(links[cell]) - gone) == 1]
        gone.update(tips)
        suspects = [cell for tip in tips for cell in links[tip] if cell not in gone]
    return gone
