"""Loops that leave a designed route worth finding, and water that leaves one cheapest route."""

from dataclasses import replace
from itertools import pairwise

from mazebook.core.graph import Passage, flood, linked
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData
from mazebook.core.rng import Rng
from mazebook.generators.v1.twists import HEAVY

HARMLESS = 3
"""So many steps may a loop save before it counts as a short cut."""
MOST_ROUNDS = 40  # Mending one tie can make another.


def braid(
    grid: Grid, passages: list[Passage], ends: tuple[int, int], share: float, rng: Rng
) -> list[Passage]:
    """Open that share of the dead ends, each where that saves the solver least. Short cuts come last."""
    neighbours, links = grid.neighbours, linked(len(grid), passages)
    leaps = [(a, b) for a, b in passages if b not in neighbours[a]]
    crossings = {cell for a, b in leaps for cell in neighbours[a] if cell in neighbours[b]}
    from_start, from_finish = (flood(links, end).distance for end in ends)

    def saving(wall: Passage) -> int:
        a, b = wall
        through = 1 + min(from_start[a] + from_finish[b], from_start[b] + from_finish[a])
        return max(HARMLESS, from_start[ends[1]] - through)

    dead_ends = [cell for cell, others in enumerate(links) if len(others) == 1]
    walls = ((a, b) for a in dead_ends for b in neighbours[a] if b not in links[a] and b not in crossings)
    to_open, added = len(rng.share_of(dead_ends, share)), []
    for cell, other in sorted(rng.shuffled(walls), key=saving):
        if to_open > 0 and len(links[cell]) == 1:
            to_open -= 2 if len(links[other]) == 1 else 1
            links[cell].append(other)
            links[other].append(cell)
            added.append((cell, other))
    return passages + added


def with_one_cheapest_route(maze: MazeData) -> MazeData:
    """Floods a cell of each rival route. A rival that is all water already has a cell dried, and so wins."""
    costs = dict(maze.costs)
    for _ in range(MOST_ROUNDS):
        spread = flood(maze.links, maze.start, costs=costs)
        route, (_, distance, previous) = spread.path_to(maze.finish), spread
        on_route = set(route)
        rivals = [
            other
            for before, cell in pairwise(route)
            for other in maze.links[cell]
            if other != before and distance[other] == distance[before]
        ]
        if not rivals:
            break
        for cell in rivals:
            way = []
            while cell not in on_route:
                way += [cell] * (cell not in maze.tunnels)
                cell = previous[cell]
            if dry := [cell for cell in way if cell not in costs]:
                costs[dry[0]] = HEAVY
            elif way:
                del costs[way[0]]
    return replace(maze, costs=dict(sorted(costs.items())))
