"""Changes that are made to a carved maze: a fixed route, crossings, loops, costly cells and farthest ends."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from mazebook.core import (
    FARTHEST,
    Grid,
    MazeData,
    Passage,
    Rng,
    UnionFind,
    dead_ends_of,
    edges,
    graph_from_passages,
    tunnels_of,
)

HEAVY_COST = 5
"""What it costs to enter a weighted cell. Any other costs 1."""


def graft(
    grid: Grid, fixed: list[Passage], tree: list[Passage], rng: Rng, closed: Collection[int] = ()
) -> list[Passage]:
    """Return a spanning tree that has all the passages of `fixed`, and as many of `tree` as close no loop.

    The `closed` cells get no passages but those in `fixed`.
    """
    offered = rng.shuffled(tree) + rng.shuffled(edges(grid.neighbours))
    allowed = [(a, b) for a, b in offered if a not in closed and b not in closed]
    return UnionFind(len(grid)).join_without_loops(fixed + allowed)


def crossing_sites(grid: Grid, ends: Collection[int], rng: Rng) -> list[int]:
    """Return random cells that have room for a crossing. No two touch, even at a corner."""
    sites: dict[int, None] = {}
    for cell in rng.shuffled(range(len(grid))):
        row, column = grid.addresses[cell]
        block = [grid.find((row + down, column + across)) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        # A whole ring of plain cells round each crossing keeps the grid in one piece.
        if cell not in ends and not any(other is None or other in sites for other in block):
            sites[cell] = None
    return list(sites)


def weave(grid: Grid, tree: list[Passage], share: float, ends: Collection[int], rng: Rng) -> list[Passage]:
    """Return the tree rebuilt with crossings, in that share of the cells that have room for one."""
    regions = UnionFind(len(grid))
    fixed = []
    crossings = set()
    for cell in rng.share_of(crossing_sites(grid, ends, rng), share):
        north, east, south, west = grid.neighbours[cell]
        down = {regions.find(north), regions.find(south)}
        across = {regions.find(east), regions.find(west)}
        if len(down) == len(across) == 2 and down != across:  # Otherwise the crossing would close a loop.
            (a, b), under = rng.shuffled([(north, south), (west, east)])
            fixed += regions.join_without_loops([(a, cell), (cell, b), under])
            crossings.add(cell)
    return graft(grid, fixed, tree, rng, crossings)


def braid(grid: Grid, passages: list[Passage], share: float, rng: Rng) -> list[Passage]:
    """Return the passages with more added, which open that share of the dead ends into loops."""
    links = graph_from_passages(len(grid), passages)
    crossings = tunnels_of(grid.neighbours, passages)
    dead_ends = dead_ends_of(links)
    count = len(rng.share_of(dead_ends, share))

    def random_walls() -> Iterator[Passage]:
        for cell in rng.shuffled(dead_ends):
            options = [
                other
                for other in grid.neighbours[cell]
                if other not in links[cell] and other not in crossings
            ]
            if len(links[cell]) == 1 and options:
                yield cell, rng.pick(options)

    return [*passages, *open_dead_ends(links, random_walls(), count)]


def open_dead_ends(links: list[list[int]], walls: Iterable[Passage], count: int) -> Iterator[Passage]:
    """Open walls in `links`, and yield them, until `count` dead ends are gone.

    A wall is skipped if its first cell is no longer a dead end.
    """
    for cell, other in walls:
        if count > 0 and len(links[cell]) == 1:
            count -= 2 if len(links[other]) == 1 else 1
            links[cell].append(other)
            links[other].append(cell)
            yield cell, other


def weigh(maze: MazeData, share: float, rng: Rng) -> dict[int, int]:
    """Return the costs that make that share of the cells heavy. The ends and the crossings are spared."""
    spared = {maze.start, maze.finish, *maze.tunnels}
    cells = (cell for cell in range(len(maze.grid)) if cell not in spared)
    return dict.fromkeys(sorted(rng.share_of(cells, share)), HEAVY_COST)


def with_farthest_ends(maze: MazeData) -> MazeData:
    """Return the maze with each end that says `farthest` as far as can be from the other end."""
    if maze.recipe.start == maze.recipe.finish:
        return replace(maze, start=maze.longest[0], finish=maze.longest[-1])
    if maze.recipe.start == FARTHEST:
        return replace(maze, start=maze.flood(maze.finish).order[-1])
    return replace(maze, finish=maze.flood(maze.start).order[-1])
