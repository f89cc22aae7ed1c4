"""Measures how hard a maze is, as its effort: the steps that a sensible solver can expect to take.

The solver explores depth first, and never re-enters a cell except to back out. At a fork it prefers a step
that brings it nearer the goal, and it does not enter a dead end that it can see into. In a puzzle with
rules, the same solver explores the graph of states.
"""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from mazebook.core.geometry import Point, squared_distance
from mazebook.core.graph import Graph, dead_ends_of
from mazebook.core.maze_data import MazeData
from mazebook.core.rng import Rng
from mazebook.core.state_graph import StateGraph

GOAL_BIAS = 3
"""The solver is this many times as likely to take a step toward the goal as any other step."""
SIGHT_CELLS = 3
"""A dead end is seen from its mouth if it is no more than this many cells deep."""
MOST_TRIALS = 48
MOST_STEPS = 200_000
"""No further trial begins once the trials together have taken this many steps."""

MOST_STATE_TRIALS = 24


class Corridor(NamedTuple):
    """The way from one fork to the next, along which the solver has no choice to make."""

    first: int  # The cell that is entered first.
    last: int  # The cell before `end`.
    end: int  # The next fork, dead end, start or finish.
    length: int


def measure_effort(maze: MazeData) -> int:
    """Return the effort from the start or from the finish, whichever is less, since people try both."""
    if maze.is_tree:
        return _exact_effort(maze)
    corridors = _corridors(maze.links, maze.start, maze.finish)
    return min(
        _simulated_effort(maze, corridors, maze.start, maze.finish),
        _simulated_effort(maze, corridors, maze.finish, maze.start),
    )


def _step_weight(centres: Sequence[Point], here: int, there: int, goal: int) -> int:
    """Return the relative chance that the solver steps from `here` to `there`."""
    is_nearer = squared_distance(centres[there], centres[goal]) < squared_distance(
        centres[here], centres[goal]
    )
    return GOAL_BIAS if is_nearer else 1


def _exact_effort(maze: MazeData) -> int:
    """Return the effort of a maze without loops: the route, plus the steps expected in each wrong turn.

    A wrong turn that is tried before the right way costs two steps for each cell entered.
    """
    route = maze.solution
    upward, parent = maze.tree
    route_index = {cell: index for index, cell in enumerate(route)}
    height = [1] * len(parent)  # The cells on the longest way down from each cell.
    entered = [1] * len(parent)  # The cells that the solver enters in the branch that begins at each cell.
    wrong_turns = []
    for cell in upward:
        above = parent[cell]
        if height[cell] >= height[above]:
            height[above] = height[cell] + 1
        if height[cell] > SIGHT_CELLS:
            entered[above] += entered[cell]
            if above in route_index and cell not in route_index:
                wrong_turns.append(cell)

    def wasted_steps(turn: int, goal: int, step: int) -> float:
        fork = parent[turn]
        wrong = _step_weight(maze.grid.centres, fork, turn, goal)
        right = _step_weight(maze.grid.centres, fork, route[route_index[fork] + step], goal)
        return 2 * entered[turn] * wrong / (wrong + right)

    forward = fsum(wasted_steps(turn, maze.finish, 1) for turn in wrong_turns if parent[turn] != maze.finish)
    backward = fsum(wasted_steps(turn, maze.start, -1) for turn in wrong_turns if parent[turn] != maze.start)
    return len(route) - 1 + round(min(forward, backward))


def _simulated_effort(maze: MazeData, corridors: dict[int, list[Corridor]], start: int, finish: int) -> int:
    """Return the mean steps of several runs of the solver, with a fixed seed. Loops leave no formula."""
    random = Rng(0).random
    # A corridor is listed as often as its weight, so that an even draw favours it.
    weighted = {
        fork: [way for way in ways for _ in range(_step_weight(maze.grid.centres, fork, way.first, finish))]
        for fork, ways in corridors.items()
    }
    steps = trials = 0
    while trials < MOST_TRIALS and steps < MOST_STEPS:
        here = start
        visited = {start}
        stack = []
        while here != finish:
            if options := [way for way in weighted[here] if way.first not in visited]:
                first, last, end, length = options[int(random() * len(options))]
                if end in visited:
                    steps += 2 * (length - 1)  # The solver goes far enough to see a known fork, and back.
                else:
                    stack.append((here, length))
                    here = end
                    steps += length
                visited.update((first, last, end))
            else:
                here, length = stack.pop()
                steps += length
        trials += 1
    return round(steps / trials)


def _corridors(links: Graph, *ends: int) -> dict[int, list[Corridor]]:
    """Return the corridors that lead out of each fork, dead end, start and finish."""
    skipped = _visible_dead_ends(links, *ends)
    ways = [[other for other in others if other not in skipped] for others in links]
    forks = [cell for cell, own in enumerate(ways) if cell in ends or (len(own) != 2 and cell not in skipped)]

    def follow(fork: int, first: int) -> Corridor:
        last, end = fork, first
        length = 1
        while len(ways[end]) == 2 and end not in ends:
            last, end = end, sum(ways[end]) - last  # Of two ways, this is the one that is not `last`.
            length += 1
        return Corridor(first, last, end, length)

    return {fork: [follow(fork, first) for first in ways[fork]] for fork in forks}


def _visible_dead_ends(links: Graph, *ends: int) -> set[int]:
    """Return the cells that the solver skips, found by shortening each dead end `SIGHT_CELLS` times."""
    removed: set[int] = set()
    candidates = dead_ends_of(links)
    for _ in range(SIGHT_CELLS):
        tips = [cell for cell in candidates if cell not in ends and len(set(links[cell]) - removed) == 1]
        removed.update(tips)
        candidates = [cell for tip in tips for cell in links[tip] if cell not in removed]
    return removed


def effort_in_states(maze: MazeData, states: StateGraph, goal: int) -> int:
    """Return the mean steps of a depth-first search for a solved state, counting the steps back.

    This is the effort of a puzzle with rules. The seed is fixed, so a puzzle always has the same effort.
    The solver prefers the moves that bring it nearer to the cell `goal`.
    """
    skipped = _skipped_states(states)
    random = Rng(0).random
    remoteness = [squared_distance(maze.grid.centres[cell], maze.grid.centres[goal]) for cell in states.cells]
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


def _skipped_states(states: StateGraph) -> set[int]:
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
