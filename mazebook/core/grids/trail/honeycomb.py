"""Lays a trail's cells as a honeycomb, less those that would lie in a clearing."""

from collections.abc import Mapping
from math import inf

from mazebook.core.geometry import Box, Point, distance, move_point, squared_distance
from mazebook.core.grids.hexagon import hexagons_around
from mazebook.core.grids.tiling import Address
from mazebook.core.grids.trail.layout import (
    Clearing,
    EndPlaces,
    TrailLayout,
    end_clearings,
    landmark_clearings,
)
from mazebook.core.rng import Rng

PITCH = (110, 96)
END_MARGIN = 40
"""No cell lies this near to the clearing of an end, so that the way in stands clear."""
LANDMARK_MARGIN = 8
LEAD = 75
"""An end's one neighbour lies about this far from its clearing."""
ROW_DEPTH = 45


def lay_honeycomb(columns: int, rows: int, places: EndPlaces, rng: Rng, *, is_first: bool) -> TrailLayout:
    """Return the layout of a trail of this size. A first maze leaves land enough without more clearings."""
    box = Box(0, 0, columns * PITCH[0], rows * PITCH[1])
    ends = end_clearings(box, places, rng, is_first=is_first)
    landmarks = [] if is_first else list(landmark_clearings(box, ends, rng))
    sites: dict[Address, Point] = {
        (row, column): (PITCH[0] * (2 * column + 1 + row % 2) // 2, PITCH[1] * (2 * row + 1) // 2)
        for row in range(rows)
        for column in range(columns - row % 2)
    }
    kept_free = [(end, END_MARGIN) for end in ends] + [(one, LANDMARK_MARGIN) for one in landmarks]
    free = {
        address: site
        for address, site in sites.items()
        if all(distance(site, centre) > radius + margin for (centre, radius), margin in kept_free)
    }
    centres: dict[Address, Point] = {address: free[address] for address in _largest_piece(free)}
    neighbours = {at: [other for other in hexagons_around(*at) if other in centres] for at in centres}
    gates = [_gate(end, box, centres) for end in ends]
    end_at = {min(sites, key=lambda at: squared_distance(sites[at], end.centre)): end for end in ends}
    for (address, end), gate in zip(end_at.items(), gates):
        centres[address] = end.centre
        neighbours[address] = [gate]
        neighbours[gate].append(address)
    return TrailLayout(centres, neighbours, end_at, landmarks)


def _largest_piece(cells: Mapping[Address, Point]) -> list[Address]:
    """Return the cells that hang together, without any that a clearing cuts off in a corner."""
    seen = set()
    pieces = []
    for first in cells:
        if first not in seen:
            seen.add(first)
            piece = [first]
            for address in piece:
                further = [
                    other for other in hexagons_around(*address) if other in cells and other not in seen
                ]
                seen.update(further)
                piece += further
            pieces.append(piece)
    largest = max(pieces, key=len)
    return sorted(largest)


def _gate(end: Clearing, box: Box, centres: Mapping[Address, Point]) -> Address:
    """Return the cell that an end's path leads to. It lies to one side, since figures look left or right."""
    middle_x, middle_y = box.at(0.5, 0.5)
    heading = (0.96 if end.centre[0] <= middle_x else -0.96, 0.28 if end.centre[1] <= middle_y else -0.28)
    target = move_point(end.centre, heading, end.radius + LEAD)
    far = {address: distance(centre, end.centre) for address, centre in centres.items()}

    # A path to a cell in the second row would have to cross the way between two cells of the first.
    def is_in_front(address: Address) -> bool:
        return all(far[address] < far.get(other, inf) + ROW_DEPTH for other in hexagons_around(*address))

    return min(filter(is_in_front, centres), key=lambda address: squared_distance(centres[address], target))
