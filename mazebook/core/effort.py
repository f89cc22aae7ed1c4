"""How hard a maze is: the steps that a sensible solver can expect to take.

The solver explores depth first and never re-enters a cell except to back out. At a fork it is `LEAN` times as
likely to take a step that brings it nearer the goal, and it does not enter a dead end that it can see into.
"""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from mazebook.core.geometry import Point, squared_distance
from mazebook.core.graph import Graph
from mazebook.core.maze_data import MazeData
from mazebook.core.rng import Rng

LEAN = 3
SIGHT = 3
"""A dead end is seen from its mouth if it is no more than this many cells deep."""
TRIALS, TRIAL_STEPS = 48, 200_000


class Corridor(NamedTuple):
    first: int
    last: int  # The cell before the end.
    end: int
    length: int


def measure_effort(maze: MazeData) -> int:
    """The effort from the easier end, since people try both."""
    if not maze.has_loops:
        return _expected(maze)
    ends = (maze.start, maze.finish)
    corridors = _corridors(maze.links, *ends)
    return min(_sampled(maze, corridors, *ends), _sampled(maze, corridors, *ends[::-1]))


def _appeal(centres: Sequence[Point], here: int, there: int, goal: Point) -> int:
    return LEAN if squared_distance(centres[there], goal) < squared_distance(centres[here], goal) else 1


def _expected(maze: MazeData) -> int:
    """Exact, on a tree: a wrong turn taken before the right one costs two steps for each cell entered."""
    centres, route, (upward, parent) = maze.grid.centres, maze.solution, maze.tree
    places = {cell: place for place, cell in enumerate(route)}
    depth, entered = [1] * len(parent), [1] * len(parent)
    wrong_turns = []
    for cell in upward:
        above, deep = parent[cell], depth[cell]
        if deep >= depth[above]:
            depth[above] = deep + 1
        if deep > SIGHT:
            entered[above] += entered[cell]
            if above in places and cell not in places:
                wrong_turns.append(cell)

    def heading_for(goal: int, step: int) -> int:
        wasted = []
        for turn in wrong_turns:
            if (fork := parent[turn]) != goal:
                wrong = _appeal(centres, fork, turn, centres[goal])
                right = _appeal(centres, fork, route[places[fork] + step], centres[goal])
                wasted.append(2 * entered[turn] * wrong / (wrong + right))
        return len(route) - 1 + round(fsum(wasted))

    return min(heading_for(maze.finish, 1), heading_for(maze.start, -1))


def _sampled(maze: MazeData, corridors: dict[int, list[Corridor]], start: int, finish: int) -> int:
    """With loops there is no closed form, so the solver is run, with fixed seeds."""
    centres, goal, random = maze.grid.centres, maze.grid.centres[finish], Rng(0).random
    tickets = {
        fork: [way for way in ways for _ in range(_appeal(centres, fork, way.first, goal))]
        for fork, ways in corridors.items()
    }
    steps = trials = 0
    while trials < TRIALS and steps < TRIAL_STEPS:
        here, visited, trail = start, {start}, []
        while here != finish:
            if options := [way for way in tickets[here] if way[0] not in visited]:
                first, last, end, length = options[int(random() * len(options))]
                if end in visited:
                    steps += 2 * (length - 1)  # Far enough to see a known fork, and back.
                else:
                    trail.append((here, length))
                    here, steps = end, steps + length
                visited.update((first, last, end))
            else:
                here, length = trail.pop()
                steps += length
        trials += 1
    return round(steps / trials)


def _corridors(links: Graph, *ends: int) -> dict[int, list[Corridor]]:
    """The ways out of each fork and each end. Between those the solver has no choice to make."""
    hidden = _seen_dead_ends(links, *ends)
    ways = {cell: [turn for turn in turns if turn not in hidden] for cell, turns in enumerate(links)}
    forks = [cell for cell in ways if cell in ends or (len(ways[cell]) != 2 and cell not in hidden)]

    def followed(fork: int, first: int) -> Corridor:
        last, end, length = fork, first, 1
        while len(ways[end]) == 2 and end not in ends:
            last, end, length = end, sum(ways[end]) - last, length + 1
        return Corridor(first, last, end, length)

    return {fork: [followed(fork, first) for first in ways[fork]] for fork in forks}


def _seen_dead_ends(links: Graph, *ends: int) -> set[int]:
    """The cells that go when every dead end is shortened by a cell, `SIGHT` times over."""
    gone: set[int] = set()
    suspects = [cell for cell, turns in enumerate(links) if len(turns) == 1]
    for _ in range(SIGHT):
        tips = [cell for cell in suspects if cell not in ends and len(set(links[cell]) - gone) == 1]
        gone.update(tips)
        suspects = [cell for tip in tips for cell in links[tip] if cell not in gone]
    return gone
