"""The growing tree: between the backtracker's corridors and Prim's thickets."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng

RESTLESSNESS = 0.25


def growing_tree(grid: Grid, rng: Rng) -> list[Passage]:
    """Grow from the newest cell, but now and then from any other."""
    active = [rng.below(len(grid))]
    visited = [False] * len(grid)
    visited[active[0]] = True
    passages = []
    while active:
        if rng.random() < RESTLESSNESS:
            place = rng.below(len(active))
            active[place], active[-1] = active[-1], active[place]
        cell = active[-1]
        if options := [other for other in grid.neighbours[cell] if not visited[other]]:
            chosen = rng.pick(options)
            visited[chosen] = True
            passages.append((cell, chosen))
            active.append(chosen)
        else:
            active.pop()
    return passages
