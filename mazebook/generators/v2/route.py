"""Lays a route that tours the whole board: first from region to region, then from cell to cell."""

from collections.abc import Collection, Container, Sequence
from heapq import nsmallest
from itertools import pairwise

from mazebook.core.graph import Graph, flood
from mazebook.core.rng import Rng
from mazebook.generators.v2.board import Board

CONTENDERS = 10
"""Each region grows from the loneliest of so many random cells, which spreads them evenly but never alike."""
STEADINESS = 0.2
LONGEST_BULGE = 5
"""In cells. It is enough to go once round a corner of any grid."""
BULGE_TRIES = 8
FINISH = -1


def lay_route(board: Board, ends: tuple[int, int], regions: int, share: float, rng: Rng) -> list[int]:
    """`share` is how much of each region the route walks before it makes for the next."""
    start, finish = ends
    hubs, region_of = _regions(board, ends, regions, rng)
    members, touching = [list[int]() for _ in hubs], [dict[int, None]() for _ in hubs]
    for cell, region in enumerate(region_of):
        members[region].append(cell)
        for other in board.neighbours[cell]:
            if region_of[other] != region:
                touching[region][region_of[other]] = None
    tour, route = _tour([list(others) for others in touching], rng), [start]
    for region, following in pairwise(tour):
        quota = share * len(members[region])
        route += _across(board, route[-1], region_of, following, (hubs[region], hubs[following]), quota, rng)
    if route[-1] != finish:
        region_of[finish], last = FINISH, members[tour[-1]]
        detour = board.nearest(last, finish, -1)
        route += _across(board, route[-1], region_of, FINISH, (detour, finish), share * len(last), rng)
    for region in sorted(set(range(len(hubs))) - set(tour)) if board.is_shaped else ():
        reach_for(board, route, [hubs[region]])  # A limb, which is entered and left by the same way.
    return route


def reach_for(board: Board, route: list[int], cells: Collection[int]) -> None:
    """Pushes a loop of the route out toward these cells, for as long as that brings it nearer."""
    far = flood(board.neighbours, *cells).distance
    taken, nearest = set(route), min(far[cell] for cell in route)
    while nearest:
        places = nsmallest(
            BULGE_TRIES, range(len(route) - 1), key=lambda at: far[route[at]] + far[route[at + 1]]
        )
        bulges = (
            (at, _bulge(board.neighbours, first, route[at + 1], taken))
            for at in places
            for first in board.neighbours[route[at]]
            if first not in taken
        )
        at, bulge = next(((at, b) for at, b in bulges if b and min(far[c] for c in b) < nearest), (0, []))
        if not bulge:
            return
        route[at + 1 : at + 1] = bulge
        taken.update(bulge)
        nearest = min(far[cell] for cell in bulge)


def _regions(board: Board, ends: tuple[int, int], count: int, rng: Rng) -> tuple[list[int], list[int]]:
    """The hubs, of which the ends are the first two, and the region of each cell: that of the nearest hub."""
    cells, neighbours, random = len(board), board.neighbours, rng.random
    hubs, region_of, far = list[int](), [0] * cells, [cells] * cells
    for region in range(count):
        contenders = ends[region : region + 1] or [int(random() * cells) for _ in range(CONTENDERS)]
        if not far[hub := max(contenders, key=far.__getitem__)]:
            break
        hubs.append(hub)
        far[hub], region_of[hub], reached = 0, region, [hub]
        for cell in reached:
            further = far[cell] + 1
            for other in neighbours[cell]:
                if further < far[other]:
                    far[other], region_of[other] = further, region
                    reached.append(other)
    return hubs, region_of


def _tour(touching: Graph, rng: Rng) -> list[int]:
    """A random way from region 0 to region 1, swollen until it can take in no more."""
    tour, seen = [0], {0}
    while tour[-1] != 1:
        if options := [other for other in touching[tour[-1]] if other not in seen]:
            tour.append(rng.pick(options))
            seen.add(tour[-1])
        else:
            tour.pop()
    taken, steps = set(tour), list(pairwise(tour))
    while steps:
        here, there = steps.pop(rng.below(len(steps)))
        bulges = (_bulge(touching, first, there, taken) for first in touching[here] if first not in taken)
        if bulge := next(filter(None, bulges), None):
            at = tour.index(there)
            tour[at:at] = bulge
            taken.update(bulge)
            steps += pairwise([here, *bulge, there])
    return tour


def _bulge(graph: Graph, first: int, back_to: int, taken: Container[int]) -> list[int]:
    """A short way from `first`, through what is not taken, to a neighbour of `back_to`; or nothing."""
    ways, seen = [[first]], {first}
    for way in ways:
        if back_to in graph[way[-1]]:
            return way
        for other in graph[way[-1]] if len(way) < LONGEST_BULGE else ():
            if other not in seen and other not in taken:
                seen.add(other)
                ways.append([*way, other])
    return []


def _across(
    board: Board,
    entry: int,
    region_of: Sequence[int],
    following: int,
    targets: tuple[int, int],
    quota: float,
    rng: Rng,
) -> list[int]:
    """From the entry of a region into the following one, heading for each of the targets in turn."""
    neighbours, random, region = board.neighbours, rng.random, region_of[entry]
    trail, seen, longest = [entry], {entry}, list[int]()
    while trail:
        here, options = trail[-1], []
        for other in neighbours[here]:
            if region_of[other] == region:
                if other not in seen:
                    options.append(other)
            elif region_of[other] == following and len(trail) > len(longest):
                longest = [*trail[1:], other]
        if len(longest) >= max(1, quota):
            break
        if options:
            before, target = trail[-2:][0], targets[2 * len(trail) > quota]
            trail.append(board.step(options, before, target, random(), STEADINESS))
            seen.add(trail[-1])
        else:
            trail.pop()
    return longest
