"""Wilson's algorithm: every possible maze is equally likely."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def wilson(grid: Grid, rng: Rng) -> list[Passage]:
    """Wander from each cell until the maze is met, then add that walk without its loops."""
    neighbours, random = grid.neighbours, rng.random
    in_maze = [False] * len(grid)
    in_maze[rng.below(len(grid))] = True
    last_exit = [0] * len(grid)  # Remembering only the last way out of a cell erases the loops.
    passages = []
    for origin in range(len(grid)):
        cell = origin
        while not in_maze[cell]:
            options = neighbours[cell]
            last_exit[cell] = cell = options[int(random() * len(options))]
        cell = origin
        while not in_maze[cell]:
            in_maze[cell] = True
            passages.append((cell, last_exit[cell]))
            cell = last_exit[cell]
    return passages
