"""Searches over cells numbered from 0, each with a list of the cells that it leads to."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

Graph = Sequence[Sequence[int]]
Passage = tuple[int, int]
Costs = Mapping[int, int]
"""What it costs to enter a cell, where that is not 1."""

UNREACHED = -1


class Flood(NamedTuple):
    """The shortest ways from a root to every cell."""

    order: list[int]  # Nearest first.
    distance: list[int]
    previous: list[int]

    def path_to(self, cell: int) -> list[int]:
        return _traced(self.previous, cell)


class Tree(NamedTuple):
    """A maze without loops, hung from a root."""

    upward: list[int]  # Every cell but the root, each before its parent.
    parent: list[int]

    def path_to(self, cell: int) -> list[int]:
        return _traced(self.parent, cell)


def _traced(previous: list[int], cell: int) -> list[int]:
    path = [cell]
    while (cell := previous[cell]) != UNREACHED:
        path.append(cell)
    return path[::-1]


def rooted_tree(cells: int, passages: Iterable[Passage], root: int) -> Tree:
    """Pluck dead ends until only the root is left: several times faster than listing links to flood them.

    Each cell keeps just the sum of its neighbours. When only one is left, that sum is its parent.
    """
    doors, parent = [0] * cells, [0] * cells
    for a, b in passages:
        doors[a] += 1
        doors[b] += 1
        parent[a] += b
        parent[b] += a
    doors[root] += 2  # So that it never looks like a dead end.
    upward = [cell for cell, count in enumerate(doors) if count == 1]
    for cell in upward:
        above = parent[cell]
        parent[above] -= cell
        doors[above] -= 1
        if doors[above] == 1:
            upward.append(above)
    parent[root] = UNREACHED
    return Tree(upward, parent)


def linked(cells: int, passages: Iterable[Passage]) -> list[list[int]]:
    graph: list[list[int]] = [[] for _ in range(cells)]
    for a, b in passages:
        graph[a].append(b)
        graph[b].append(a)
    return graph


def edges(graph: Graph) -> list[Passage]:
    return [(a, b) for a, others in enumerate(graph) for b in others if a < b]


def flood(graph: Graph, *roots: int, costs: Costs | None = None) -> Flood:
    """Dijkstra's algorithm. When every step costs the same, a list serves as its priority queue."""
    distance = [UNREACHED] * len(graph)
    previous = [UNREACHED] * len(graph)
    for root in roots:
        distance[root] = 0
    if not costs:
        order = list(roots)
        for cell in order:
            further = distance[cell] + 1
            for other in graph[cell]:
                if distance[other] < 0:
                    distance[other], previous[other] = further, cell
                    order.append(other)
        return Flood(order, distance, previous)

    order, frontier = [], [(0, root) for root in sorted(roots)]
    while frontier:
        so_far, cell = heappop(frontier)
        order.append(cell)
        for other in graph[cell]:
            # Cost belongs to the cell entered, so the first way found into it is the cheapest.
            if distance[other] < 0:
                distance[other], previous[other] = so_far + costs.get(other, 1), cell
                heappush(frontier, (distance[other], other))
    return Flood(order, distance, previous)


def longest_in_tree(graph: Graph) -> list[int]:
    """The cell farthest from anywhere is an end of the longest path, if there are no loops."""
    from_end = flood(graph, flood(graph, 0).order[-1])
    return from_end.path_to(from_end.order[-1])


def longest_in_graph(graph: Graph, costs: Costs) -> list[int]:
    """The longest shortest path, exactly.

    Each flood bounds how far every other cell can be from anything. Cells that cannot beat the best so far
    drop out. Floods from outlying cells raise the best, and those from central ones lower the bounds.
    """
    most = [float("inf")] * len(graph)
    least = [0] * len(graph)
    hopefuls, best, longest, outlying = list(range(len(graph))), -1, [0], True
    while hopefuls:
        root = max(hopefuls, key=most.__getitem__) if outlying else min(hopefuls, key=least.__getitem__)
        found = flood(graph, root, costs=costs)
        reach = found.distance[found.order[-1]]
        if reach > best:
            best, longest = reach, found.path_to(found.order[-1])
        for cell in hopefuls:
            there = found.distance[cell]
            back = there + costs.get(root, 1) - costs.get(cell, 1)
            most[cell] = min(most[cell], back + reach)
            least[cell] = max(least[cell], back, reach - there)
        hopefuls = [cell for cell in hopefuls if most[cell] > best]
        outlying = not outlying
    return longest


class UnionFind:
    """Which cells have been joined so far (union-find)."""

    def __init__(self, cells: int) -> None:
        self._parent = list(range(cells))

    def find(self, cell: int) -> int:
        parent = self._parent
        while parent[cell] != cell:
            parent[cell] = cell = parent[parent[cell]]
        return cell

    def joining(self, passages: Iterable[Passage]) -> list[Passage]:
        """Open the passages in turn, and return those that closed no loop."""
        parent, kept = self._parent, []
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
