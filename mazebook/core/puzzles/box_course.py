"""The arrows of a page of boxes: which box leads to which, and which way out of each is right."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from mazebook.core.graph import Graph, edges, flood
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng

LEAST_EXITS, MOST_EXITS = 2, 3
LEAST_WAYS = 4
"""So many ways, at least, follow the arrows from start to finish without entering a box twice."""
ROUTES, STEPS, DRAFTS, FAIR_DRAFTS = 60, 600, 24, 8


class Course(NamedTuple):
    route: list[int]
    exits: list[list[int]]  # For each box, those that its arrows lead to. The first is the right one.

    def slips(self) -> Iterator[tuple[list[int], int]]:
        """Each wrong turn that a solver could take: the boxes so far, and the new one that it leads to."""
        for place, box in enumerate(self.route[:-1], 1):
            so_far = self.route[:place]
            yield from ((so_far, other) for other in self.exits[box][1:] if other not in so_far)

    @property
    def is_fair(self) -> bool:
        start, finish = self.route[0], self.route[-1]
        tempted = {so_far[-1] for so_far, box in self.slips() if _goes_on(self.exits, box, so_far, finish)}
        return (
            len(tempted) == len(self.route) - 1
            and len(flood(self.exits, start).order) == len(self.exits)
            and sum(finish in others for others in self.exits) > 1
            and len(list(islice(_ways(self.exits, [start], finish), LEAST_WAYS))) == LEAST_WAYS
        )

    @property
    def flaws(self) -> int:
        """At best, right answers after a slip lead on for a while and then to a box that was visited.

        So the solver finds out that there was a slip, but not where.
        """
        total = 0
        for so_far, box in self.slips():
            trail = list(so_far)
            while box not in trail and self.exits[box]:
                trail.append(box)
                box = self.exits[box][0]
            total += 2 if box not in trail else 3 * (len(trail) == len(so_far) + 1)
        return total


def lay_course(grid: Grid, length: int, rng: Rng, most_exits: int = MOST_EXITS) -> Course | None:
    """From the top row to the bottom row through so many boxes, or as nearly as can be."""
    for boxes in range(length, (len(grid) - 1) // 2, -1):
        for route in filter(None, (_route(grid, boxes, rng) for _ in range(ROUTES))):
            drafts = (_draft(grid.neighbours, route, most_exits, rng) for _ in range(DRAFTS))
            if fair := list(islice((draft for draft in drafts if draft.is_fair), FAIR_DRAFTS)):
                return min(fair, key=lambda course: course.flaws)
    return None


def _route(grid: Grid, length: int, rng: Rng) -> list[int] | None:
    """A walk that has, in every box, somewhere new to go wrong."""
    around, columns = grid.neighbours, grid.tiling.columns
    start, finish = rng.below(columns), len(grid) - 1 - rng.below(columns)
    away = flood(around, finish).distance
    if (length - 1 - away[start]) % 2:
        return None
    walks = [[start]]
    for _ in range(STEPS):
        if not walks:
            break
        walk = walks.pop()
        if walk[-1] == finish:
            return walk
        left = length - len(walk) - 1
        open_ways = [
            box for box in around[walk[-1]] if box not in walk and _goes_on(around, box, walk, finish)
        ]
        if len(open_ways) >= LEAST_EXITS:
            onward = (box for box in open_ways if away[box] <= left and (box == finish) == (left == 0))
            walks += [[*walk, box] for box in rng.shuffled(onward)]
    return None


def _draft(around: Graph, route: list[int], most_exits: int, rng: Rng) -> Course:
    start, finish = route[0], route[-1]
    exits: list[list[int]] = [[] for _ in around]
    for place, (box, after) in enumerate(pairwise(route), 1):
        so_far = route[:place]
        wrong = [
            o for o in around[box] if o not in route[: place + 1] and _goes_on(around, o, so_far, finish)
        ]
        exits[box] = [after, min(rng.shuffled(wrong), key=lambda other: other in route)]

    # An arrow in every gap, so that no part of the page looks thinner than the route.
    for pair in rng.shuffled(edges(around)):
        box, other = sorted(
            rng.shuffled(pair), key=lambda end: (end != start, end == finish, len(exits[end]))
        )
        if other not in exits[box] and box not in exits[other] and len(exits[box]) < most_exits:
            exits[box].append(other)
    aside = [box for box in range(len(around)) if box not in route]
    for box in aside:
        spare = sorted(rng.shuffled(o for o in around[box] if o not in exits[box]), key=lambda o: o == start)
        exits[box] = rng.shuffled([*exits[box], *spare[: max(0, LEAST_EXITS - len(exits[box]))]])
        exits[box].sort(key=lambda other: (other == finish, other in route and box in exits[other]))
    for box in aside:
        sources = [other for other in around[box] if other != finish and len(exits[other]) < most_exits]
        if sources and not any(box in exits[other] for other in around[box]):
            exits[rng.pick(sources)].append(box)

    # Some gaps now have an arrow each way. If only wrong turns had that, it would mark them.
    slips = [so_far[-1] in exits[box] for so_far, box in Course(route, exits).slips()]
    for before, box in pairwise(route[:-1]):
        if rng.pick(slips) and len(exits[box]) < most_exits:
            exits[box].append(before)
    return Course(route, exits)


def _goes_on(graph: Graph, box: int, so_far: Sequence[int], finish: int) -> bool:
    return box == finish or any(other not in so_far for other in graph[box])


def _ways(exits: Graph, walk: list[int], finish: int) -> Iterator[list[int]]:
    if walk[-1] == finish:
        yield walk
    elif finish in flood([() if box in walk[:-1] else out for box, out in enumerate(exits)], walk[-1]).order:
        for box in exits[walk[-1]]:
            if box not in walk:
                yield from _ways(exits, [*walk, box], finish)
