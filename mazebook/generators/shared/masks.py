"""Chooses the cells of a grid that make up a silhouette."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from statistics import mode

from mazebook.core import Graph, Grid, Mask, Tiling, UnionFind, edges, flood, grid_of, mask_of
from mazebook.core.grids.square import Square
from mazebook.generators.silhouette import OUTSIDE, Silhouette

SAMPLES = ((0, 0), (-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3))
"""The five points at which a cell is compared with the shape, in cell widths from its centre."""
MOST_BLUR = 0.16
"""The share of the shape's area that may fall on the wrong side of the cells' outline."""
FEWEST_CELLS = 20
"""Fewer cells than this show no shape, unless the shape was drawn cell by cell."""
MOST_PATCHING = 0.02
"""The share of cells that may be spent on mending parts that the grid itself broke."""


@lru_cache(maxsize=256)
def mask_for(silhouette: Silhouette, tiling: Tiling, margin: int = 0) -> Mask | None:
    """Return the shape's cells, bridged into one piece, or None if the grid is too coarse to show it.

    `margin` is the number of cells to leave free on each side.
    """
    grid = grid_of(tiling, None)
    sampled = _sample_parts(silhouette, grid, margin)
    parts = list(map(mode, sampled))  # A cell belongs to the part that most of its points lie in.
    chosen = [cell for cell, part in enumerate(parts) if part > 0]
    ink = sum(part > 0 for samples in sampled for part in samples)
    wrong = sum((sample > 0) != (part > 0) for part, samples in zip(parts, sampled) for sample in samples)
    is_too_few = len(chosen) < (FEWEST_CELLS if wrong else 4)
    if is_too_few or not silhouette.parts <= set(parts) or wrong > MOST_BLUR * ink:
        return None

    bridges = list(_bridges(grid.neighbours, chosen))
    patches = sum(len(bridge) - 2 for bridge in bridges if parts[bridge[0]] == parts[bridge[-1]])
    cells = {*chosen, *(cell for bridge in bridges for cell in bridge)}
    if patches > MOST_PATCHING * len(chosen) or not _keeps_holes(grid, parts, cells):
        return None
    return mask_of(tiling, (grid.addresses[cell] for cell in cells))


def picture_for(silhouette: Silhouette, tiling: Tiling) -> Mask | None:
    """Return the mask of a hidden picture, in blocks of two cells by two, or None if it does not fit.

    A border of blocks is left free for the start and the finish.
    """
    if min(tiling.columns, tiling.rows) < 8:
        return None
    return mask_for(silhouette, Square(tiling.columns // 2, tiling.rows // 2), margin=1)


def _sample_parts(silhouette: Silhouette, grid: Grid, margin: int) -> list[list[int]]:
    """Return the parts found at five points of each cell, with the shape centred and as large as fits."""
    pitch_x, pitch_y = grid.tiling.pitch
    box = grid.box.grown(-margin * pitch_x)
    scale = max(silhouette.width / box.width, silhouette.height / box.height)
    if grid.tiling.size.rows is None:  # The grid is round.
        scale = max(scale, 2 * _radius(silhouette) / box.width)
    middle_x, middle_y = (round(value) for value in box.at(0.5, 0.5))
    return [
        [
            silhouette.part_at(
                (x + across * pitch_x - middle_x) * scale + silhouette.width / 2,
                (y + down * pitch_y - middle_y) * scale + silhouette.height / 2,
            )
            for across, down in SAMPLES
        ]
        for x, y in grid.centres
    ]


def _radius(silhouette: Silhouette) -> float:
    """Return how far the shape extends from its middle, which decides how it fits a round grid."""
    offsets = (
        (x - silhouette.width / 2, y + 0.5 - silhouette.height / 2)
        for y, row in enumerate(silhouette.rows)
        for stretch in row
        for x in stretch[:2]
    )
    return sqrt(max(x * x + y * y for x, y in offsets))


def _bridges(neighbours: Graph, chosen: list[int]) -> Iterator[list[int]]:
    """Yield the shortest paths that join all the pieces of the chosen cells into one.

    All pieces are flooded at once, and Kruskal's algorithm picks among the places where two floods meet. Of
    equally short bridges the lowest on the page wins, so that letters join at the foot.
    """
    found = flood(neighbours, *chosen)
    nearest = list(range(len(neighbours)))
    for cell in found.order[len(chosen) :]:
        nearest[cell] = nearest[found.previous[cell]]
    reached = [(a, b) for a, b in edges(neighbours) if found.distance[a] >= 0]
    meetings = sorted(reached, key=lambda pair: (found.distance[pair[0]] + found.distance[pair[1]], -pair[0]))
    regions = UnionFind(len(neighbours))
    for a, b in meetings:
        has_gap = found.distance[a] or found.distance[b]
        if regions.join_without_loops([(nearest[a], nearest[b])]) and has_gap:
            yield found.path_to(a) + found.path_to(b)[::-1]


def _keeps_holes(grid: Grid, parts: list[int], cells: set[int]) -> bool:
    """Return whether every hole is still there, and has not leaked into the outside."""
    holes = {cell: part for cell, part in enumerate(parts) if part < 0 and cell not in cells}
    leaks = any(
        other is None or (parts[other] == OUTSIDE and other not in cells)
        for cell in holes
        for other, _ in grid.sides(cell)
    )
    return not leaks and set(holes.values()) == {part for part in parts if part < 0}
