"""Crossings for the designer. Each is two lanes on its board, so the route goes under as readily as over."""

from collections.abc import Sequence

from mazebook.core.graph import Passage, linked
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng
from mazebook.generators.v2.board import Board


def woven_board(grid: Grid, sites: Sequence[int]) -> Board:
    """A site keeps its way from north to south. Its way from west to east is a new cell, after the grid's."""
    neighbours = [list(others) for others in grid.neighbours]
    for lane, site in enumerate(sites, len(grid)):
        north, east, south, west = grid.neighbours[site]
        neighbours[site] = [north, south]
        neighbours.append([east, west])
        for side in (east, west):
            neighbours[side][neighbours[side].index(site)] = lane
    centres = [*grid.centres, *(grid.centres[site] for site in sites)]
    return Board(neighbours, centres, grid.is_shaped)


def on_the_grid(grid: Grid, sites: Sequence[int], passages: list[Passage], rng: Rng) -> list[Passage]:
    """Where both lanes run through, one becomes a tunnel. A lane that ends in the crossing is given up."""
    links, lanes = (
        linked(len(grid) + len(sites), passages),
        {*sites, *range(len(grid), len(grid) + len(sites))},
    )
    result = [(a, b) for a, b in passages if a not in lanes and b not in lanes]
    for lane, site in enumerate(sites, len(grid)):
        under, over = sorted(rng.shuffled([links[site], links[lane]]), key=len)
        result += [(site, other) for other in over]
        result += [(under[0], under[1])] if len(under) == 2 else []
    return result
