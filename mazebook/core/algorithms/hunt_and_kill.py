"""Hunt-and-kill: winding like the backtracker, with its branches in other places."""

from heapq import heappop, heappush

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid


def hunt_and_kill(grid: Grid, chance: Chance) -> list[Passage]:
    """Walk until stuck, then go on from the first unvisited cell that touches the maze."""
    neighbours = grid.neighbours
    visited = [False] * len(grid)
    touching = [chance.below(len(grid))]  # A heap, which saves scanning the grid on each hunt.
    passages = []
    while touching:
        cell = heappop(touching)
        if visited[cell]:
            continue
        if ways_in := [other for other in neighbours[cell] if visited[other]]:
            passages.append((chance.pick(ways_in), cell))
        visited[cell] = True
        while options := [other for other in neighbours[cell] if not visited[other]]:
            for option in options:
                heappush(touching, option)
            chosen = chance.pick(options)
            passages.append((cell, chosen))
            visited[chosen], cell = True, chosen
    return passages
