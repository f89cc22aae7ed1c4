"""Joins the mazes of several floors into one, by stairs.

The stairs are placed first, each in a dead end. There are more than it takes to join the floors, so they
close loops. A wall across each loop makes one maze again, and those walls are moved until it is a good one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, filterfalse, groupby, pairwise
from math import isqrt
from typing import NamedTuple

from mazebook.core.effort import SIGHT, measure_effort
from mazebook.core.errors import ShortRouteError
from mazebook.core.geometry import squared_distance
from mazebook.core.graph import Graph, Passage, UnionFind, edges, flood, linked
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.rng import Rng

CONTENDERS = 6
"""Each flight takes the loneliest of so many places, which spreads them over the floor."""
ROUTES = 40
LEAST_ROUTE, ROUTE_SHARE = 0.25, 0.5
"""The route's share of the cells, and of the effort."""
PATIENCE, PATIENCE_IN_CELLS = 40, 24_000
"""So many walls are moved in vain before a maze is taken as it is."""
CLOSE = 0.02
"""The share by which the effort may be missed."""


class Verdict(NamedTuple):
    """The lower, the better."""

    faults: int  # What the kind promises.
    blemishes: int
    miss: float  # Of the effort aimed at.


def flights_for(floors: int, cells: int, most: int, rng: Rng) -> list[int]:
    """How many lead up from each floor of so many cells. Going back down takes three, and a decoy another."""
    flights = [max(1, min(isqrt(cells) // 2 - (floors > 2), 9, most // (floors - 1)))] * (floors - 1)
    busiest = rng.below(floors - 1)
    flights[busiest] = max(flights[busiest], 3 if floors > 2 and cells < 36 else 4)
    if sum(flights) < floors + 2:
        flights[busiest - 1] += 1
    return flights


def place_stairs(plan: Grid, flights: Sequence[int], ends: Passage, rng: Rng) -> list[Passage]:
    """From foot to head. They keep apart where they can, and none cuts off a part of a floor."""
    cells, stairs = len(plan), list[Passage]()
    taken = [[ends[0]], *([] for _ in flights[1:]), [ends[1] % cells]]
    for floor, count in enumerate(flights):
        for _ in range(count):
            both = taken[floor : floor + 2]
            others = [plan.centres[cell] for own in both for cell in own]
            free = [cell for cell in rng.shuffled(range(cells)) if all(cell not in own for own in both)]
            near = {other for own in both for cell in own for other in plan.touching[cell]}
            lonely = sorted(
                [cell for cell in free if cell not in near][:CONTENDERS],
                key=lambda cell: -min(squared_distance(plan.centres[cell], other) for other in others),
            )
            fit = (c for c in (*lonely, *free) if all(_is_whole_without(plan, {c, *own}) for own in both))
            if (place := next(fit, None)) is None:
                raise ShortRouteError("the floors have no room for their stairs; use a larger size", "size")
            for own in both:
                own.append(place)
            stairs.append((floor * cells + place, (floor + 1) * cells + place))
    return stairs


def _is_whole_without(plan: Grid, closed: set[int]) -> bool:
    """Whether every cell can be reached, though none of these can be passed through."""
    ways = [() if cell in closed else others for cell, others in enumerate(plan.neighbours)]
    root = next((cell for cell in range(len(plan)) if cell not in closed), 0)
    return len(flood(ways, root).order) == len(plan)


def with_dead_ends(grid: Grid, passages: Sequence[Passage], tips: set[int], rng: Rng) -> list[Passage]:
    """Much the same mazes, in which each of these cells has one door. So no corridor runs through stairs."""
    doors = [*rng.shuffled(passages), *rng.shuffled(edges(grid.neighbours))]
    doors.sort(key=lambda door: (door[0] in tips) + (door[1] in tips))
    return UnionFind(len(grid)).joining(doors)


@dataclass(frozen=True)
class Building:
    """One way to wall off the loops."""

    maze: MazeData
    stairs: Sequence[Passage]
    walled: Sequence[Passage]

    @classmethod
    def of(cls, floors: MazeData, stairs: Sequence[Passage], rng: Rng) -> "Building":
        """With the best of some routes kept open."""
        ends, tips = (floors.start, floors.finish), set(chain(*stairs))
        loops = _without_dead_ends(linked(len(floors.grid), [*floors.passages, *stairs]), ends)
        wanted = ROUTE_SHARE * (floors.recipe.effort or len(floors.grid))
        landings = [{*floors.links[foot], *floors.links[head]} for foot, head in stairs]

        def rank(route: list[int]) -> tuple[float, ...]:
            cells = set(route)
            shortcuts = sum(own <= cells and foot not in cells for own, (foot, _) in zip(landings, stairs))
            return shortcuts, *_flaws_of(route, floors, len(stairs)), abs(len(route) - wanted)

        route = min((_random_route(loops, ends, rng) for _ in range(ROUTES)), key=rank)
        doors = rng.shuffled(floors.passages)
        vital = [*stairs, *filterfalse(tips.isdisjoint, doors), *pairwise(route)]
        kept = UnionFind(len(floors.grid)).joining([*vital, *doors])
        opened = {*kept, *((b, a) for a, b in kept)}
        return cls(_with_passages(floors, kept), stairs, sorted(set(doors) - opened))

    def improved(self, rng: Rng) -> "Building":
        best, verdict, in_vain = self, self.verdict(), 0
        patience = min(PATIENCE, PATIENCE_IN_CELLS // len(self.maze.grid))
        while verdict > (0, 0, CLOSE) and in_vain < patience:
            other = best._with_a_wall_moved(rng)
            new = other.verdict()
            in_vain = 0 if new < verdict else in_vain + 1
            if new <= verdict:
                best, verdict = other, new
        return best

    def verdict(self) -> Verdict:
        maze, aim = self.maze, self.maze.recipe.effort
        faults, blemishes = _flaws_of(maze.solution, maze, len(self.stairs))
        # A decoy is not seen through on arrival.
        least = max(SIGHT, len(maze.grid) // (maze.recipe.floors or 1) // 16)
        blemishes += sum(size < least for size in self._decoy_sizes())
        miss = max(0, abs(measure_effort(maze) - aim) - 0.5) / aim if aim else 0
        return Verdict(faults, blemishes, miss)

    def _decoy_sizes(self) -> list[int]:
        """The cells beyond each flight that the route does not take."""
        upward, parent = self.maze.tree
        sizes, route = [1] * len(parent), set(self.maze.solution)
        for cell in upward:
            sizes[parent[cell]] += sizes[cell]
        return [min(sizes[foot], sizes[head]) for foot, head in self.stairs if foot not in route]

    def _with_a_wall_moved(self, rng: Rng) -> "Building":
        """To another place on the loop that it closes."""
        opened, tips = rng.pick(self.walled), set(chain(*self.stairs))
        one, other = (set(pairwise(self.maze.tree.path_to(cell))) for cell in opened)
        if not (loop := sorted(filter(tips.isdisjoint, one ^ other))):
            return self
        closed = rng.pick(loop)
        gone = (closed, closed[::-1])
        passages = [opened, *(passage for passage in self.maze.passages if passage not in gone)]
        walled = [closed if wall == opened else wall for wall in self.walled]
        return Building(_with_passages(self.maze, passages), self.stairs, walled)


def _flaws_of(route: Sequence[int], maze: MazeData, flights: int) -> tuple[int, int]:
    """Its faults and its blemishes."""
    cells = len(maze.grid) // (maze.recipe.floors or 1)
    visits = [(floor, len(list(own))) for floor, own in groupby(route, lambda cell: cell // cells)]
    descents = sum(after < before for (before, _), (after, _) in pairwise(visits))
    decoys = flights - (len(visits) - 1)
    too_few = max(0, (flights + 4) // 6 - descents) + max(0, flights // 4 - decoys)
    too_short = sum(steps < isqrt(cells) for _, steps in visits)
    too_short += sum(steps < cells // 6 for steps in Counter(cell // cells for cell in route).values())
    return (not descents) + (not decoys), too_few + too_short + (len(route) < LEAST_ROUTE * len(maze.grid))


def _without_dead_ends(links: list[list[int]], ends: Passage) -> Graph:
    tips = [cell for cell, others in enumerate(links) if len(others) == 1]
    for tip in tips:
        if tip not in ends:
            links[other := links[tip].pop()].remove(tip)
            tips += [other] * (len(links[other]) == 1)
    return links


def _random_route(links: Graph, ends: Passage, rng: Rng) -> list[int]:
    """Depth first, which makes it a long one."""
    route, seen = [ends[0]], {ends[0]}
    while (here := route[-1]) != ends[1]:
        if options := [other for other in links[here] if other not in seen]:
            route.append(rng.pick(options))
            seen.add(route[-1])
        else:
            route.pop()
    return route


def _with_passages(maze: MazeData, passages: Sequence[Passage]) -> MazeData:
    return replace(maze, packed=pack(passages))
