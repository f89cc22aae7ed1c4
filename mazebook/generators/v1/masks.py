"""Chooses the cells of a grid that make up a silhouette."""

from collections import Counter
from functools import lru_cache
from math import sqrt

from mazebook.core.graph import Graph, UnionFind, edges, flood
from mazebook.core.grids.grid import Grid, Mask, grid_of, mask_of
from mazebook.core.grids.square import Square
from mazebook.core.grids.tiling import Tiling
from mazebook.generators.silhouette import OUTSIDE, Silhouette

SAMPLES = ((0, 0), (-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3))
MOST_BLUR = 0.16
"""The share of the shape's area that may fall on the wrong side of the cells' outline."""
FEWEST_CELLS = 20
"""Fewer show no shape, unless it was drawn cell by cell."""
MOST_PATCHING = 0.02
"""The share of cells that may be spent on mending parts that the grid itself broke."""


@lru_cache(maxsize=256)
def mask_for(silhouette: Silhouette, tiling: Tiling, margin: int = 0) -> Mask | None:
    """The shape's cells, bridged into one piece, or None if the grid is too coarse to show it."""
    grid = grid_of(tiling, None)
    sampled = _sample(silhouette, grid, margin)
    parts = [Counter(samples).most_common(1)[0][0] for samples in sampled]
    chosen = [cell for cell, part in enumerate(parts) if part > 0]
    ink = sum(part > 0 for samples in sampled for part in samples)
    wrong = sum((sample > 0) != (part > 0) for part, samples in zip(parts, sampled) for sample in samples)
    is_too_few = len(chosen) < (FEWEST_CELLS if wrong else 4)
    if is_too_few or not silhouette.parts <= set(parts) or wrong > MOST_BLUR * ink:
        return None

    bridges = _bridges(grid.neighbours, chosen)
    patches = sum(len(bridge) - 2 for bridge in bridges if parts[bridge[0]] == parts[bridge[-1]])
    cells = {*chosen, *(cell for bridge in bridges for cell in bridge)}
    if patches > MOST_PATCHING * len(chosen) or not _keeps_holes(grid, parts, cells):
        return None
    return mask_of(tiling, (grid.addresses[cell] for cell in cells))


def picture_for(silhouette: Silhouette, tiling: Tiling) -> Mask | None:
    """The shape in blocks of two cells by two, with a border of blocks left free for the ends."""
    if min(tiling.columns, tiling.rows) < 8:
        return None
    return mask_for(silhouette, Square(tiling.columns // 2, tiling.rows // 2), margin=1)


def _sample(silhouette: Silhouette, grid: Grid, margin: int) -> list[list[int]]:
    """The parts found at five points of each cell, with the shape as large as fits and centred."""
    pitch_x, pitch_y = grid.tiling.pitch
    box = grid.box.grown(-margin * pitch_x)
    scale = max(silhouette.width / box.width, silhouette.height / box.height)
    if grid.tiling.size.rows is None:
        scale = max(scale, 2 * _reach(silhouette) / box.width)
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


def _reach(silhouette: Silhouette) -> float:
    """How far the shape extends from its middle, which decides how it fits a round grid."""
    offsets = (
        (x - silhouette.width / 2, y + 0.5 - silhouette.height / 2)
        for y, row in enumerate(silhouette.rows)
        for stretch in row
        for x in stretch[:2]
    )
    return sqrt(max(x * x + y * y for x, y in offsets))


def _bridges(neighbours: Graph, chosen: list[int]) -> list[list[int]]:
    """The shortest paths that join all the pieces. Of equals the lowest wins: letters join at the foot."""
    spread = flood(neighbours, *chosen)
    nearest = list(range(len(neighbours)))
    for cell in spread.order[len(chosen) :]:
        nearest[cell] = nearest[spread.previous[cell]]
    reached = [(a, b) for a, b in edges(neighbours) if spread.distance[a] >= 0]
    meetings = sorted(
        reached, key=lambda pair: (spread.distance[pair[0]] + spread.distance[pair[1]], -pair[0])
    )
    regions, bridges = UnionFind(len(neighbours)), []
    for a, b in meetings:
        if regions.joining([(nearest[a], nearest[b])]) and (spread.distance[a] or spread.distance[b]):
            bridges.append(spread.path_to(a) + spread.path_to(b)[::-1])
    return bridges


def _keeps_holes(grid: Grid, parts: list[int], cells: set[int]) -> bool:
    """Whether every hole is still there, and has not leaked into the outside."""
    holes = {cell: part for cell, part in enumerate(parts) if part < 0 and cell not in cells}
    leaks = any(
        other is None or (parts[other] == OUTSIDE and other not in cells)
        for cell in holes
        for other, _ in grid.sides(cell)
    )
    return not leaks and set(holes.values()) == {part for part in parts if part < 0}
