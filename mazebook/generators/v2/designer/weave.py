"""Lets the designer make crossings. Each is two cells of its board, so a route can go under or over."""

from collections.abc import Sequence
from itertools import pairwise

from mazebook.core import Grid, Passage, Rng, graph_from_passages
from mazebook.generators.v2.designer.board import Board


def woven_board(grid: Grid, sites: Sequence[int]) -> Board:
    """Return a board on which each of the `sites` is two lanes that do not meet.

    The site itself keeps the lane from north to south. The lane from west to east is a new cell, numbered
    after those of the grid.
    """
    neighbours = [list(others) for others in grid.neighbours]
    for lane, site in enumerate(sites, len(grid)):
        north, east, south, west = grid.neighbours[site]
        neighbours[site] = [north, south]
        neighbours.append([east, west])
        for side in (east, west):
            neighbours[side][neighbours[side].index(site)] = lane
    return Board(neighbours, [*grid.centres, *(grid.centres[site] for site in sites)], grid.is_shaped)


def lanes_to_tunnels(grid: Grid, sites: Sequence[int], passages: list[Passage], rng: Rng) -> list[Passage]:
    """Turn passages on a woven board into passages on the grid.

    Where both lanes run through a site, one becomes a tunnel. A lane that ends in the crossing is given up.
    """
    links = graph_from_passages(len(grid) + len(sites), passages)
    lanes = {*sites, *range(len(grid), len(links))}
    result = [(a, b) for a, b in passages if a not in lanes and b not in lanes]
    for lane, site in enumerate(sites, len(grid)):
        under, over = sorted(rng.shuffled([links[site], links[lane]]), key=len)
        result += [(site, other) for other in over]
        result += pairwise(under)  # This adds nothing unless the lane has both its ends.
    return result
