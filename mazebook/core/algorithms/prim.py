"""Prim's algorithm: corridors that radiate from one spot, and very many dead ends."""

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid

UNSEEN, FRONTIER, IN_MAZE = range(3)


def prim(grid: Grid, chance: Chance) -> list[Passage]:
    """Join a random cell of the frontier to the maze, again and again."""
    neighbours, random = grid.neighbours, chance.random
    state = [UNSEEN] * len(grid)
    frontier, passages = [chance.below(len(grid))], []
    while frontier:
        place = int(random() * len(frontier))
        cell, frontier[place] = frontier[place], frontier[-1]
        frontier.pop()
        state[cell], ways_in = IN_MAZE, []
        for other in neighbours[cell]:
            if state[other] == IN_MAZE:
                ways_in.append(other)
            elif state[other] == UNSEEN:
                state[other] = FRONTIER
                frontier.append(other)
        if ways_in:
            passages.append((ways_in[int(random() * len(ways_in))], cell))
    return passages
