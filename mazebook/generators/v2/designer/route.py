"""Lays a route that tours the whole board: first from region to region, then from cell to cell."""

from collections.abc import Collection, Container, Iterator, Sequence
from heapq import nsmallest
from itertools import pairwise

from mazebook.core import Graph, Rng, flood, random_path
from mazebook.generators.v2.designer.board import Board

HUB_CANDIDATES = 10
"""A new hub is the farthest from all others of so many random cells. This spreads them, but never alike."""
STRAIGHT_CHANCE = 0.2
LONGEST_DETOUR = 5
"""A detour has at most this many cells, which is enough to go once round a corner of any grid."""
DETOUR_TRIES = 8
FINISH = -1  # The number of a region that holds nothing but the finish.


def lay_route(board: Board, ends: tuple[int, int], regions: int, share: float, rng: Rng) -> list[int]:
    """Return a route between the ends that passes through as many of the board's regions as it can.

    The board is divided into about `regions` regions, each round a cell called its hub. The route walks
    through `share` of each region's cells before it makes for the next.
    """
    start, finish = ends
    hubs, region_of = _divide_into_regions(board, ends, regions, rng)
    members: list[list[int]] = [[] for _ in hubs]
    for cell, region in enumerate(region_of):
        members[region].append(cell)
    touching = [
        list(
            dict.fromkeys(region_of[b] for a in cells for b in board.neighbours[a] if region_of[b] != region)
        )
        for region, cells in enumerate(members)
    ]
    tour = _random_tour(touching, rng)
    route = [start]
    for region, following in pairwise(tour):
        targets = hubs[region], hubs[following]
        route += _cross_region(
            board, route[-1], region_of, following, targets, share * len(members[region]), rng
        )
    if route[-1] != finish:
        region_of[finish] = FINISH
        cells = members[tour[-1]]
        targets = board.nearest(cells, finish, sign=-1), finish
        route += _cross_region(board, route[-1], region_of, FINISH, targets, share * len(cells), rng)
    if board.is_shaped:
        for region in sorted(set(range(len(hubs))) - set(tour)):
            extend_toward(board, route, [hubs[region]])  # A limb, which is entered and left by the same way.
    return route


def extend_toward(board: Board, route: list[int], cells: Collection[int]) -> None:
    """Insert detours into the route, in place, for as long as each brings it nearer to these cells."""
    away = flood(board.neighbours, *cells).distance.__getitem__
    taken = set(route)
    nearest = min(map(away, route))
    while nearest:
        places = nsmallest(
            DETOUR_TRIES, range(len(route) - 1), key=lambda at: away(route[at]) + away(route[at + 1])
        )
        detours = (
            (at, way) for at in places for way in _detours(board.neighbours, route[at], route[at + 1], taken)
        )
        at, detour = next(((at, way) for at, way in detours if min(map(away, way)) < nearest), (0, []))
        if not detour:
            return
        route[at + 1 : at + 1] = detour
        taken.update(detour)
        nearest = min(map(away, detour))


def _divide_into_regions(
    board: Board, ends: tuple[int, int], count: int, rng: Rng
) -> tuple[list[int], list[int]]:
    """Return the hubs, of which the ends are the first two, and the number of each cell's nearest hub."""
    hubs: list[int] = []
    region_of = [0] * len(board)
    to_hub = [len(board)] * len(board)
    for region in range(count):
        candidates = [ends[region]] if region < 2 else [rng.below(len(to_hub)) for _ in range(HUB_CANDIDATES)]
        hub = max(candidates, key=to_hub.__getitem__)
        if to_hub[hub] == 0:
            break
        hubs.append(hub)
        to_hub[hub] = 0
        region_of[hub] = region
        reached = [hub]
        for cell in reached:  # A breadth-first search, which takes over the cells that are nearer this hub.
            further = to_hub[cell] + 1
            for other in board.neighbours[cell]:
                if further < to_hub[other]:
                    to_hub[other] = further
                    region_of[other] = region
                    reached.append(other)
    return hubs, region_of


def _random_tour(touching: Graph, rng: Rng) -> list[int]:
    """Return a random path from region 0 to region 1, lengthened by detours until no more will fit."""
    tour = random_path(touching, 0, 1, rng)
    steps = list(pairwise(tour))
    while steps:
        here, there = steps.pop(rng.below(len(steps)))
        if detour := next(_detours(touching, here, there, set(tour)), None):
            at = tour.index(there)
            tour[at:at] = detour
            steps += pairwise([here, *detour, there])
    return tour


def _detours(graph: Graph, here: int, there: int, taken: Container[int]) -> Iterator[list[int]]:
    """Yield short paths that could go between `here` and `there`: at most one for each way out of `here`."""
    paths = (_short_path(graph, first, there, taken) for first in graph[here] if first not in taken)
    return filter(None, paths)


def _short_path(graph: Graph, first: int, goal: int, taken: Container[int]) -> list[int]:
    """Return a shortest path from `first` to beside `goal` that avoids `taken`, or [] if it is too long."""
    paths = [[first]]
    seen = {first}
    for path in paths:
        if goal in graph[path[-1]]:
            return path
        for other in graph[path[-1]]:
            if other not in seen and other not in taken and len(path) < LONGEST_DETOUR:
                seen.add(other)
                paths.append([*path, other])
    return []


def _cross_region(
    board: Board,
    entry: int,
    region_of: Sequence[int],
    following: int,
    targets: tuple[int, int],
    quota: float,
    rng: Rng,
) -> list[int]:
    """Return the cells of a path from `entry`, which is left out, to the first cell of the following region.

    A depth-first search goes on until it has a path of `quota` cells, or else returns the longest that it
    found. It heads for the first target until it has half of its quota, and then for the second.
    """
    region = region_of[entry]
    stack = [entry]
    seen = {entry}
    longest: list[int] = []
    while stack:
        options = []
        for other in board.neighbours[stack[-1]]:
            if region_of[other] == region:
                if other not in seen:
                    options.append(other)
            elif region_of[other] == following and len(stack) > len(longest):
                longest = [*stack[1:], other]
        if len(longest) >= max(1, quota):
            break
        if options:
            target = targets[1] if 2 * len(stack) > quota else targets[0]
            stack.append(board.step(options, stack, target, rng.random(), STRAIGHT_CHANCE))
            seen.add(stack[-1])
        else:
            stack.pop()
    return longest
