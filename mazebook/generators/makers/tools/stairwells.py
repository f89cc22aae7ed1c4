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

from mazebook.core import (
    SIGHT_CELLS,
    Graph,
    Grid,
    MazeData,
    Passage,
    Rng,
    ShortRouteError,
    UnionFind,
    dead_ends_of,
    edges,
    graph_from_passages,
    is_connected,
    measure_effort,
    pack,
    random_path,
    squared_distance,
)

CONTENDERS = 6
"""Each flight of stairs takes the loneliest of so many places, which spreads the flights over a floor."""
ROUTES_TRIED = 40
LEAST_ROUTE_SHARE = 0.25
"""The route should take at least this share of the cells."""
ROUTE_SHARE_OF_EFFORT = 0.5
PATIENCE = 40
"""So many walls are moved in vain before a maze is taken as it is."""
PATIENCE_IN_CELLS = 24_000
"""A large maze gets less patience: this number, divided by its cells."""
TOLERANCE = 0.02
"""A maze is good enough if its effort misses the aim by no more than this share."""
NO_ROOM = "the floors have no room for their stairs"


class BuildingScore(NamedTuple):
    """How far a building is from a good puzzle, the gravest flaw first. The lower score is better."""

    faults: int  # Broken promises: the route never goes down, or takes every flight.
    blemishes: int
    miss: float  # The share by which the effort misses its aim.


def flights_for(floors: int, cells: int, most: int, rng: Rng) -> list[int]:
    """Return how many flights lead up from each floor but the top one, where a floor has so many cells."""
    flights = [max(1, min(isqrt(cells) // 2 - (floors > 2), 9, most // (floors - 1)))] * (floors - 1)
    busiest = rng.below(floors - 1)
    # A route that goes back down takes three flights between two floors, and a decoy takes a fourth.
    flights[busiest] = max(flights[busiest], 3 if floors > 2 and cells < 36 else 4)
    if sum(flights) < floors + 2:
        flights[busiest - 1] += 1
    return flights


def place_stairs(plan: Grid, flights: Sequence[int], ends: Passage, rng: Rng) -> list[Passage]:
    """Return the foot and head of each flight. Flights keep apart, and cut off no part of a floor."""
    cells = len(plan)
    stairs = []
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
                raise ShortRouteError(f"{NO_ROOM}; use a larger size", "size")
            for own in both:
                own.append(place)
            stairs.append((floor * cells + place, (floor + 1) * cells + place))
    return stairs


def _is_whole_without(plan: Grid, closed: set[int]) -> bool:
    """Return whether every cell can be reached, though no `closed` cell can be passed through."""
    ways = [() if cell in closed else others for cell, others in enumerate(plan.neighbours)]
    root = next((cell for cell in range(len(plan)) if cell not in closed), 0)
    return is_connected(ways, root)


def with_dead_ends(grid: Grid, passages: Sequence[Passage], tips: set[int], rng: Rng) -> list[Passage]:
    """Return nearly the same passages, with each of `tips` as a dead end, so no corridor crosses stairs."""
    doors = [*rng.shuffled(passages), *rng.shuffled(edges(grid.neighbours))]
    doors.sort(key=lambda door: (door[0] in tips) + (door[1] in tips))
    return UnionFind(len(grid)).join_without_loops(doors)


@dataclass(frozen=True)
class Building:
    """The floors joined into one maze by their stairs, with the passages walled up to end its loops."""

    maze: MazeData
    stairs: Sequence[Passage]
    walled: Sequence[Passage]

    @classmethod
    def of(cls, floors: MazeData, stairs: Sequence[Passage], rng: Rng) -> "Building":
        """Join the floors, keeping open the best of some random routes from start to finish."""
        ends = floors.start, floors.finish
        loops = _without_dead_ends(graph_from_passages(len(floors.grid), [*floors.passages, *stairs]), ends)
        wanted = ROUTE_SHARE_OF_EFFORT * (floors.recipe.effort or len(floors.grid))
        landings = [{*floors.links[foot], *floors.links[head]} for foot, head in stairs]

        def rank(route: list[int]) -> tuple[float, ...]:
            cells = set(route)
            shortcuts = sum(own <= cells and foot not in cells for own, (foot, _) in zip(landings, stairs))
            return shortcuts, *_flaws_of(route, floors, len(stairs)), abs(len(route) - wanted)

        route = min((random_path(loops, *ends, rng) for _ in range(ROUTES_TRIED)), key=rank)
        doors = rng.shuffled(floors.passages)
        vital = [*stairs, *filterfalse(set(chain(*stairs)).isdisjoint, doors), *pairwise(route)]
        kept = UnionFind(len(floors.grid)).join_without_loops([*vital, *doors])
        opened = {*kept, *((b, a) for a, b in kept)}
        return cls(replace(floors, packed=pack(kept)), stairs, sorted(set(doors) - opened))

    def improved(self, rng: Rng) -> "Building":
        """Return the best building that is found by moving one wall at a time."""
        best, score = self, self.score()
        in_vain = 0
        patience = min(PATIENCE, PATIENCE_IN_CELLS // len(self.maze.grid))
        while score > (0, 0, TOLERANCE) and in_vain < patience:
            other = best._with_a_wall_moved(rng)
            new = other.score()
            in_vain = 0 if new < score else in_vain + 1
            if new <= score:
                best, score = other, new
        return best

    def score(self) -> BuildingScore:
        maze, aim = self.maze, self.maze.recipe.effort
        faults, blemishes = _flaws_of(maze.solution, maze, len(self.stairs))
        # A decoy is not seen through on arrival.
        least = max(SIGHT_CELLS, len(maze.grid) // (maze.recipe.floors or 1) // 16)
        blemishes += sum(size < least for size in self._decoy_sizes())
        miss = max(0, abs(measure_effort(maze) - aim) - 0.5) / aim if aim else 0
        return BuildingScore(faults, blemishes, miss)

    def _decoy_sizes(self) -> list[int]:
        """Return the number of cells beyond each flight that the route does not take."""
        sizes = self.maze.tree.branch_sizes()
        return [min(sizes[foot], sizes[head]) for foot, head in self.stairs if foot not in self.maze.solution]

    def _with_a_wall_moved(self, rng: Rng) -> "Building":
        """Return the building with one of its walls moved to another place on the loop that the wall cuts."""
        opened = rng.pick(self.walled)
        one, other = (set(pairwise(self.maze.tree.path_to(cell))) for cell in opened)
        if not (loop := sorted(filter(set(chain(*self.stairs)).isdisjoint, one ^ other))):
            return self
        closed = rng.pick(loop)
        passages = [
            opened,
            *(passage for passage in self.maze.passages if passage not in (closed, closed[::-1])),
        ]
        walled = [closed if wall == opened else wall for wall in self.walled]
        return Building(replace(self.maze, packed=pack(passages)), self.stairs, walled)


def _flaws_of(route: Sequence[int], maze: MazeData, flights: int) -> tuple[int, int]:
    """Return the numbers of faults and of blemishes in a route, as `BuildingScore` counts them."""
    cells = len(maze.grid) // (maze.recipe.floors or 1)
    visits = [(floor, len(list(own))) for floor, own in groupby(route, lambda cell: cell // cells)]
    descents = sum(after < before for (before, _), (after, _) in pairwise(visits))
    decoys = flights - (len(visits) - 1)
    too_few = max(0, (flights + 4) // 6 - descents) + max(0, flights // 4 - decoys)
    too_short = sum(steps < isqrt(cells) for _, steps in visits)
    too_short += sum(steps < cells // 6 for steps in Counter(cell // cells for cell in route).values())
    too_short += len(route) < LEAST_ROUTE_SHARE * len(maze.grid)
    return (not descents) + (not decoys), too_few + too_short


def _without_dead_ends(links: list[list[int]], ends: Passage) -> Graph:
    """Remove from `links`, in place, every cell that lies on no loop and on no way between the ends."""
    tips = dead_ends_of(links)
    for tip in tips:
        if tip not in ends:
            other = links[tip].pop()
            links[other].remove(tip)
            if len(links[other]) == 1:
                tips.append(other)
    return links
