"""Lays the arrows of a page of question boxes: which box leads to which, and which way out is right."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from mazebook.core import Graph, Grid, Rng, edges, flood, is_connected

LEAST_EXITS, MOST_EXITS = 2, 3
LEAST_WAYS = 4
"""So many ways, at least, follow the arrows from start to finish without entering a box twice."""
ROUTES_TRIED = 60
STEPS_PER_ROUTE = 600
DRAFTS_PER_ROUTE = 24
FAIR_DRAFTS_COMPARED = 8


class Course(NamedTuple):
    """The arrows among the boxes of a page, and the route that the right answers take."""

    route: list[int]
    exits: list[list[int]]  # For each box, those that its arrows lead to. The first is the right one.

    def slips(self) -> Iterator[tuple[list[int], int]]:
        """Yield each wrong turn off the route: the boxes visited so far, and the new box that it leads to."""
        for place, box in enumerate(self.route[:-1], 1):
            so_far = self.route[:place]
            yield from ((so_far, other) for other in self.exits[box][1:] if other not in so_far)

    def after_slip(self, so_far: list[int], box: int) -> list[int]:
        """Return the new boxes that right answers lead through after a wrong turn into `box`."""
        trail: list[int] = []
        while box not in so_far and box not in trail:
            trail.append(box)
            box = self.exits[box][0] if self.exits[box] else box  # The finish has no way out.
        return trail

    @property
    def has_unnoticed_slip(self) -> bool:
        """Whether a solver can give one wrong answer and still finish without entering a box twice."""
        return any(self.route[-1] in self.after_slip(*slip) for slip in self.slips())

    @property
    def tempting_boxes(self) -> set[int]:
        """The boxes of the route from which a wrong turn seems to lead on."""
        return {
            so_far[-1] for so_far, box in self.slips() if _goes_on(self.exits, box, so_far, self.route[-1])
        }

    @property
    def reaches_every_box(self) -> bool:
        return is_connected(self.exits, self.route[0])

    @property
    def has_several_ways(self) -> bool:
        ways = _ways(self.exits, self.route[:1], self.route[-1])
        return len(list(islice(ways, LEAST_WAYS))) == LEAST_WAYS

    @property
    def is_fair(self) -> bool:
        return (
            len(self.tempting_boxes) == len(self.route) - 1
            and self.reaches_every_box
            and sum(self.route[-1] in others for others in self.exits) > 1
            and self.has_several_ways
        )

    @property
    def flaws(self) -> int:
        """A score that is 0 if right answers after any slip lead on for a while, and then to a visited box.

        So the solver finds out that there was a slip, but not where. A slip that still reaches the finish
        scores 2, and one that shows after a single box scores 3.
        """
        trails = [self.after_slip(*slip) for slip in self.slips()]
        return sum(2 if self.route[-1] in trail else 3 * (len(trail) == 1) for trail in trails)


def lay_course(grid: Grid, length: int, rng: Rng, most_exits: int) -> Course | None:
    """Return a course from the top row to the bottom row through so many boxes, or as nearly as can be.

    Its arrows do not give its route away, but a slip may still go unnoticed: see `box_slips`.
    """
    for boxes in range(length, (len(grid) - 1) // 2, -1):
        for route in filter(None, (_route(grid, boxes, rng) for _ in range(ROUTES_TRIED))):
            drafts = (draft_course(grid.neighbours, route, most_exits, rng) for _ in range(DRAFTS_PER_ROUTE))
            if fair := list(islice((draft for draft in drafts if draft.is_fair), FAIR_DRAFTS_COMPARED)):
                return min(fair, key=lambda course: course.flaws)
    return None


def _route(grid: Grid, length: int, rng: Rng) -> list[int] | None:
    """Return a route of `length` boxes that has somewhere new to go wrong in every box, if one is found."""
    around = grid.neighbours
    start = rng.below(grid.tiling.columns)
    finish = len(grid) - 1 - rng.below(grid.tiling.columns)
    away = flood(around, finish).distance
    if (length - 1 - away[start]) % 2:
        return None
    walks = [[start]]
    for _ in range(STEPS_PER_ROUTE):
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


def draft_course(around: Graph, route: list[int], most_exits: int, rng: Rng) -> Course:
    """Return the route with arrows all over the page, laid by chance."""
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
    """Return whether a step into `box` seems to lead on, to the finish or to a box not yet visited."""
    return box == finish or any(other not in so_far for other in graph[box])


def _ways(exits: Graph, walk: list[int], finish: int) -> Iterator[list[int]]:
    """Yield each way in which the walk can follow arrows to the finish without entering a box twice."""
    if walk[-1] == finish:
        yield walk
    elif finish in flood([() if box in walk[:-1] else out for box, out in enumerate(exits)], walk[-1]).order:
        for box in exits[walk[-1]]:
            if box not in walk:
                yield from _ways(exits, [*walk, box], finish)
