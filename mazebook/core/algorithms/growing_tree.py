"""The growing tree: between the backtracker's corridors and Prim's thickets."""

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid

RESTLESSNESS = 0.25


def growing_tree(grid: Grid, chance: Chance) -> list[Passage]:
    """Grow from the newest cell, but now and then from any other."""
    active = [chance.below(len(grid))]
    visited = [False] * len(grid)
    visited[active[0]] = True
    passages = []
    while active:
        if chance.random() < RESTLESSNESS:
            place = chance.below(len(active))
            active[place], active[-1] = active[-1], active[place]
        cell = active[-1]
        if options := [other for other in grid.neighbours[cell] if not visited[other]]:
            chosen = chance.pick(options)
            visited[chosen] = True
            passages.append((cell, chosen))
            active.append(chosen)
        else:
            active.pop()
    return passages
