"""The recursive backtracker: long, winding corridors and few dead ends."""

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid


def backtracker(grid: Grid, chance: Chance) -> list[Passage]:
    """Walk into unvisited cells, and back up when there are none."""
    neighbours, random = grid.neighbours, chance.random
    trail = [chance.below(len(grid))]
    fresh = [True] * len(grid)
    fresh[trail[0]] = False
    is_fresh, passages = fresh.__getitem__, []
    while trail:
        cell = trail.pop()
        while options := [*filter(is_fresh, neighbours[cell])]:
            if len(options) == 1:
                chosen = options[0]  # Nothing will be left to come back for.
            else:
                chosen = options[int(random() * len(options))]
                trail.append(cell)
            fresh[chosen] = False
            passages.append((cell, chosen))
            cell = chosen
    return passages
