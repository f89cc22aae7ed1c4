"""Adds loops that leave a designed route worth finding, and moves water until one route is the cheapest."""

from dataclasses import replace

from mazebook.core import (
    Grid,
    MazeData,
    Passage,
    Rng,
    dead_ends_of,
    flood,
    graph_from_passages,
    rival_cells,
    tunnels_of,
)
from mazebook.generators.shared.twists import HEAVY_COST, open_dead_ends

HARMLESS_SAVING = 3
"""A loop may save the solver this many steps before it counts as a short cut."""
MOST_ROUNDS = 40  # Mending one tie can make another.


def braid(
    grid: Grid, passages: list[Passage], ends: tuple[int, int], share: float, rng: Rng
) -> list[Passage]:
    """Return the passages with more added, which open that share of the dead ends into loops.

    The walls that save the solver least are opened first, so short cuts come last.
    """
    links = graph_from_passages(len(grid), passages)
    crossings = tunnels_of(grid.neighbours, passages)
    from_start, from_finish = (flood(links, end).distance for end in ends)

    def saving(wall: Passage) -> int:
        a, b = wall
        through = 1 + min(from_start[a] + from_finish[b], from_start[b] + from_finish[a])
        return max(HARMLESS_SAVING, from_start[ends[1]] - through)

    dead_ends = dead_ends_of(links)
    walls = (
        (a, b) for a in dead_ends for b in grid.neighbours[a] if b not in links[a] and b not in crossings
    )
    count = len(rng.share_of(dead_ends, share))
    return [*passages, *open_dead_ends(links, sorted(rng.shuffled(walls), key=saving), count)]


def with_one_cheapest_route(maze: MazeData) -> MazeData:
    """Return the maze with its costs changed so that no other route ties with the cheapest.

    One cell of each rival route becomes heavy. If a rival is all heavy, one cell becomes light, and it wins.
    """
    costs = dict(maze.costs)
    for _ in range(MOST_ROUNDS):
        found = flood(maze.links, maze.start, costs=costs)
        route = found.path_to(maze.finish)
        on_route = set(route)
        if not (rivals := rival_cells(maze.links, found.distance, route)):
            break
        for rival in rivals:
            way = [
                cell
                for cell in reversed(found.path_to(rival))
                if cell not in on_route and cell not in maze.tunnels
            ]
            if light := [cell for cell in way if cell not in costs]:
                costs[light[0]] = HEAVY_COST
            elif way:
                del costs[way[0]]
    return replace(maze, costs=dict(sorted(costs.items())))
