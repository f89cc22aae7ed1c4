"""Changes to a carved maze: crossings, loops and costly cells."""

from collections.abc import Collection

from mazebook.core.graph import Passage, UnionFind, edges, linked
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData
from mazebook.core.rng import Rng

HEAVY = 5
"""What it costs to enter a weighted cell. Any other costs 1."""


def graft(
    grid: Grid, fixed: list[Passage], tree: list[Passage], rng: Rng, closed: Collection[int] = ()
) -> list[Passage]:
    """A spanning tree with all of `fixed` and as much of `tree` as fits. `closed` cells get no more doors."""
    offered = rng.shuffled(tree) + rng.shuffled(edges(grid.neighbours))
    allowed = [(a, b) for a, b in offered if a not in closed and b not in closed]
    return UnionFind(len(grid)).joining(fixed + allowed)


def crossing_sites(grid: Grid, ends: Collection[int], rng: Rng) -> list[int]:
    sites: dict[int, None] = {}
    for cell in rng.shuffled(range(len(grid))):
        row, column = grid.addresses[cell]
        block = [grid.find((row + down, column + across)) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        # A whole ring of plain cells round each crossing keeps the grid in one piece.
        if cell not in ends and not any(other is None or other in sites for other in block):
            sites[cell] = None
    return list(sites)


def weave(grid: Grid, tree: list[Passage], share: float, ends: Collection[int], rng: Rng) -> list[Passage]:
    """Turn that share of the cells that have room for it into crossings."""
    sites = crossing_sites(grid, ends, rng)
    regions, fixed, crossings = UnionFind(len(grid)), [], set()
    for cell in rng.share_of(sites, share):
        north, east, south, west = grid.neighbours[cell]
        if regions.find(north) == regions.find(south) or regions.find(east) == regions.find(west):
            continue
        if {regions.find(north), regions.find(south)} == {regions.find(east), regions.find(west)}:
            continue
        (a, b), under = rng.shuffled([(north, south), (west, east)])
        fixed += regions.joining([(a, cell), (cell, b), under])
        crossings.add(cell)
    return graft(grid, fixed, tree, rng, crossings)


def braid(grid: Grid, passages: list[Passage], share: float, rng: Rng) -> list[Passage]:
    """Open that share of the dead ends into loops."""
    neighbours, links = grid.neighbours, linked(len(grid), passages)
    leaps = [(a, b) for a, b in passages if b not in neighbours[a]]
    crossings = {cell for a, b in leaps for cell in neighbours[a] if cell in neighbours[b]}
    dead_ends = [cell for cell in range(len(grid)) if len(links[cell]) == 1]
    to_open, added = len(rng.share_of(dead_ends, share)), []
    for cell in rng.shuffled(dead_ends):
        options = [other for other in neighbours[cell] if other not in links[cell] and other not in crossings]
        if to_open > 0 and len(links[cell]) == 1 and options:
            other = rng.pick(options)
            to_open -= 2 if len(links[other]) == 1 else 1
            links[cell].append(other)
            links[other].append(cell)
            added.append((cell, other))
    return passages + added


def weigh(maze: MazeData, share: float, rng: Rng) -> dict[int, int]:
    """Make that share of the cells costly."""
    spared = {maze.start, maze.finish, *maze.tunnels}
    cells = (cell for cell in range(len(maze.grid)) if cell not in spared)
    return dict.fromkeys(sorted(rng.share_of(cells, share)), HEAVY)
