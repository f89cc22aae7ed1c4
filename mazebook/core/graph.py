"""Graph algorithms for mazes: shortest paths, longest paths, rooted trees and union-find."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from mazebook.core.rng import Rng

Graph = Sequence[Sequence[int]]
"""For each cell, numbered from 0, the cells that it leads to."""
Passage = tuple[int, int]
Costs = Mapping[int, int]
"""What it costs to enter a cell, for each cell where that is not 1."""

UNREACHED = -1


class Flood(NamedTuple):
    """The shortest paths from a root to every cell, as found by `flood`."""

    order: list[int]  # The cells that were reached, nearest first.
    distance: list[int]  # Each cell's distance from the root, or `UNREACHED`.
    previous: list[int]  # The cell before each cell on its shortest path.

    def path_to(self, cell: int) -> list[int]:
        """Return a shortest path from the root to the cell, including both."""
        return _path_from_root(self.previous, cell)


class Tree(NamedTuple):
    """A maze without loops, in which each cell knows its parent: the next cell on the way to the root."""

    upward: list[int]  # Every cell but the root, each before its parent.
    parent: list[int]

    def path_to(self, cell: int) -> list[int]:
        """Return the path from the root to the cell, including both."""
        return _path_from_root(self.parent, cell)

    def branch_sizes(self) -> list[int]:
        """Return, for each cell, the number of cells that are reached only through it, itself among them."""
        sizes = [1] * len(self.parent)
        for cell in self.upward:
            sizes[self.parent[cell]] += sizes[cell]
        return sizes


def _path_from_root(previous: list[int], cell: int) -> list[int]:
    path = [cell]
    while previous[path[-1]] != UNREACHED:
        path.append(previous[path[-1]])
    return path[::-1]


def rooted_tree(cells: int, passages: Iterable[Passage], root: int) -> Tree:
    """Return a maze without loops as a tree, by removing dead ends until only the root is left.

    Each cell keeps only the sum of its neighbours' numbers. When one neighbour is left, that sum is its
    parent. This is several times faster than building the lists of neighbours and searching them.
    """
    degree = [0] * cells
    parent = [0] * cells
    for a, b in passages:
        degree[a] += 1
        degree[b] += 1
        parent[a] += b
        parent[b] += a
    degree[root] += 2  # So that it never looks like a dead end.
    upward = [cell for cell, count in enumerate(degree) if count == 1]
    for cell in upward:
        above = parent[cell]
        parent[above] -= cell
        degree[above] -= 1
        if degree[above] == 1:
            upward.append(above)
    parent[root] = UNREACHED
    return Tree(upward, parent)


def graph_from_passages(cells: int, passages: Iterable[Passage]) -> list[list[int]]:
    """Return the graph of so many cells, in which each passage can be walked both ways."""
    graph: list[list[int]] = [[] for _ in range(cells)]
    for a, b in passages:
        graph[a].append(b)
        graph[b].append(a)
    return graph


def edges(graph: Graph) -> list[Passage]:
    """Return each pair of neighbours once, with the lower number first."""
    return [(a, b) for a, others in enumerate(graph) for b in others if a < b]


def dead_ends_of(graph: Graph) -> list[int]:
    """Return the cells that have only one way out."""
    return [cell for cell, others in enumerate(graph) if len(others) == 1]


def tunnels_of(neighbours: Graph, passages: Iterable[Passage]) -> dict[int, Passage]:
    """Return each crossing of a weave, with the passage that runs under it.

    A tunnel is a passage between two cells that are not neighbours. The crossing is the cell between them.
    """
    tunnels = ((a, b) for a, b in passages if b not in neighbours[a])
    return {next(cell for cell in neighbours[a] if cell in neighbours[b]): (a, b) for a, b in tunnels}


def flood(graph: Graph, *roots: int, costs: Costs | None = None) -> Flood:
    """Return the shortest path to every cell from the nearest of the roots.

    Without costs this is a breadth-first search, and with them it is Dijkstra's algorithm.
    """
    distance = [UNREACHED] * len(graph)
    previous = [UNREACHED] * len(graph)
    for root in roots:
        distance[root] = 0
    if not costs:
        order = list(roots)
        for cell in order:  # The list is also the queue, and grows as it is read.
            further = distance[cell] + 1
            for other in graph[cell]:
                if distance[other] < 0:
                    distance[other] = further
                    previous[other] = cell
                    order.append(other)
        return Flood(order, distance, previous)

    order = []
    frontier = [(0, root) for root in sorted(roots)]
    while frontier:
        so_far, cell = heappop(frontier)
        order.append(cell)
        for other in graph[cell]:
            # Cost belongs to the cell entered, so the first way found into it is the cheapest.
            if distance[other] < 0:
                distance[other] = so_far + costs.get(other, 1)
                previous[other] = cell
                heappush(frontier, (distance[other], other))
    return Flood(order, distance, previous)


def is_connected(graph: Graph, root: int = 0) -> bool:
    """Return whether the graph has cells, and all of them can be reached from the root."""
    return bool(graph) and len(flood(graph, root).order) == len(graph)


def rival_cells(graph: Graph, distance: Sequence[int], route: Sequence[int]) -> list[int]:
    """Return the cells from which another route, just as cheap, joins a cheapest route.

    `distance` has each cell's distance from the route's start.
    """
    return [
        other
        for before, cell in pairwise(route)
        for other in graph[cell]
        if other != before and distance[other] == distance[before]
    ]


def has_one_route(graph: Graph, route: Sequence[int]) -> bool:
    """Return whether a route is the only way between its ends: no other passages join two of its cells."""
    steps = {(min(step), max(step)) for step in pairwise(route)}
    regions = UnionFind(len(graph))
    regions.join_without_loops(passage for passage in edges(graph) if passage not in steps)
    return len(set(map(regions.find, route))) == len(route)


def random_path(graph: Graph, start: int, goal: int, rng: Rng) -> list[int]:
    """Return a path between two connected cells by a random depth-first search, which tends to wander."""
    path = [start]
    seen = {start}
    while path[-1] != goal:
        if options := [other for other in graph[path[-1]] if other not in seen]:
            path.append(rng.pick(options))
            seen.add(path[-1])
        else:
            path.pop()
    return path


def longest_in_tree(graph: Graph) -> list[int]:
    """Return the longest path of a graph without loops.

    The cell farthest from any cell is one end of that path, and the cell farthest from that end is the other.
    """
    from_end = flood(graph, flood(graph, 0).order[-1])
    return from_end.path_to(from_end.order[-1])


def longest_in_graph(graph: Graph, costs: Costs, sealed: Iterable[int] = ()) -> list[int]:
    """Return the longest shortest path that is not among the `sealed` cells, without searching from each.

    A cell's eccentricity is its distance to the cell farthest from it. Each search gives bounds on the
    eccentricity of every other cell, and cells that cannot beat the best so far drop out. Searches start by
    turns from outlying cells, which raise the best, and from central cells, which lower the upper bounds.
    """
    upper = [float("inf")] * len(graph)
    lower = [0] * len(graph)
    candidates = sorted(set(range(len(graph))).difference(sealed))
    best, longest = -1, [0]
    is_outlying = True
    while candidates:
        root = (
            max(candidates, key=upper.__getitem__) if is_outlying else min(candidates, key=lower.__getitem__)
        )
        found = flood(graph, root, costs=costs)
        eccentricity = found.distance[found.order[-1]]
        if eccentricity > best:
            best, longest = eccentricity, found.path_to(found.order[-1])
        for cell in candidates:
            back = found.distance[cell] + costs.get(root, 1) - costs.get(cell, 1)
            upper[cell] = min(upper[cell], back + eccentricity)
            lower[cell] = max(lower[cell], back, eccentricity - found.distance[cell])
        candidates = [cell for cell in candidates if upper[cell] > best]
        is_outlying = not is_outlying
    return longest


class UnionFind:
    """Disjoint sets of cells, which record which cells have been connected so far."""

    def __init__(self, cells: int) -> None:
        self._parent = list(range(cells))

    def find(self, cell: int) -> int:
        """Return the cell that stands for this cell's set, and shorten the way there for next time."""
        parent = self._parent
        while parent[cell] != cell:
            parent[cell] = cell = parent[parent[cell]]
        return cell

    def join_without_loops(self, passages: Iterable[Passage]) -> list[Passage]:
        """Connect the two cells of each passage in turn, and return the passages that closed no loop."""
        parent = self._parent
        kept = []
        for passage in passages:
            a, b = passage
            # `find`, written out: this loop is nearly all the time that Kruskal's algorithm takes.
            while parent[a] != a:
                parent[a] = a = parent[parent[a]]
            while parent[b] != b:
                parent[b] = b = parent[parent[b]]
            if a != b:
                parent[b] = a
                kept.append(passage)
        return kept
