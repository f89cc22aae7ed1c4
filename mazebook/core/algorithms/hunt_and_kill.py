"""Hunt-and-kill: winding like the backtracker, with its branches in other places."""

from heapq import heappop, heappush

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def hunt_and_kill(grid: Grid, rng: Rng) -> list[Passage]:
    """Walk until stuck, then go on from the first unvisited cell that touches the maze."""
    neighbours = grid.neighbours
    visited = [False] * len(grid)
    touching = [rng.below(len(grid))]  # A heap, which saves scanning the grid on each hunt.
    passages = []
    while touching:
        cell = heappop(touching)
        if visited[cell]:
            continue
        if ways_in := [other for other in neighbours[cell] if visited[other]]:
            passages.append((rng.pick(ways_in), cell))
        visited[cell] = True
        while options := [other for other in neighbours[cell] if not visited[other]]:
            for option in options:
                heappush(touching, option)
            chosen = rng.pick(options)
            passages.append((cell, chosen))
            visited[chosen], cell = True, chosen
    return passages
