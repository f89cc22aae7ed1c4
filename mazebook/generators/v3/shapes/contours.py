"""Makes the designer's corridors follow the edge of a shape, as contour lines follow a coast."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from mazebook.core import UNIT, Grid, Passage, Recipe, Rng, squared_distance
from mazebook.generators.v2.designer.board import Board
from mazebook.generators.v2.generate import passages_for

CONTOUR_CHANCE = 0.85
"""How often a walk keeps its distance from the edge, where it can."""
LEVEL_UNITS = 0.5 * UNIT
"""A step that changes that distance by less than this keeps it."""
MOST_EDGE_POINTS = 200


@dataclass(frozen=True, eq=False)
class ContourBoard(Board):
    """A board on which walks run round the shape in long sweeps, and seldom zigzag across it."""

    depths: Sequence[float] = ()  # How far each cell lies from the shape's edge.

    def step(
        self, options: list[int], walk: list[int], target: int, draw: float, straight_chance: float
    ) -> int:
        level = [cell for cell in options if abs(self.depths[cell] - self.depths[walk[-1]]) < LEVEL_UNITS]
        if level and draw < CONTOUR_CHANCE:
            return super().step(level, walk, target, draw / CONTOUR_CHANCE, straight_chance=1)
        # The number's later digits serve as a second draw.
        return super().step(options, walk, target, draw * 64 % 1, straight_chance)


def passages_along_contours(
    recipe: Recipe, ends: tuple[int, int], route: Sequence[int], rng: Rng
) -> list[Passage]:
    """Return the passages of a maze on a fitted grid."""
    return passages_for(recipe, ends, route, rng, _contour_board(recipe.laid_grid))


@lru_cache(maxsize=12)
def _contour_board(grid: Grid) -> Board:
    """Return the board of a fitted grid."""
    edge = [point for _, other, side in grid.borders if other is None for point in (side.start, side.middle)]
    edge = edge[:: 1 + len(edge) // MOST_EDGE_POINTS]
    depths = [sqrt(min(squared_distance(centre, point) for point in edge)) for centre in grid.centres]
    return ContourBoard(grid.neighbours, grid.centres, is_shaped=True, depths=depths)
