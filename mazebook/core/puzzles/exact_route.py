"""A winding route of just so many cells, from one edge of a grid to another."""

from mazebook.core.algorithms.backtracker import backtracker
from mazebook.core.errors import ShortRouteError
from mazebook.core.geometry import squared_distance
from mazebook.core.graph import flood, linked
from mazebook.core.grids.grid import Grid
from mazebook.core.places import RANDOM, locate
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

TREES, MOST_CELLS = 60, 30_000
APART = 0.7  # The ends are far enough apart at this share of the grid's longer side.
FULLEST = 0.6  # The route's share of the cells. The rest are needed for wrong turns.


def route_of_length(grid: Grid, recipe: Recipe, length: int, rng: Rng) -> list[int]:
    """Picked from the long paths of backtracker mazes. It keeps the one end that the recipe names."""
    named = [
        (key, place) for key in ("start", "finish") if (place := getattr(recipe, key)) not in (None, RANDOM)
    ]
    roots = [locate(grid, place, key) for key, place in named] or sorted(grid.rim)
    far = APART * max(grid.box.width, grid.box.height)

    def merit(route: list[int]) -> tuple[bool, float]:
        return route[-1] in grid.rim, squared_distance(grid.centre(route[0]), grid.centre(route[-1]))

    routes = []
    for _ in range(min(TREES, 1 + MOST_CELLS // len(grid)) if length <= FULLEST * len(grid) else 0):
        ways = flood(linked(len(grid), backtracker(grid, rng)), rng.pick(roots))
        routes += [ways.path_to(cell) for cell in ways.order if ways.distance[cell] == length - 1]
        if routes and max(map(merit, routes)) >= (True, far * far):
            break
    if not routes:
        raise ShortRouteError(f"there is no room for a route of {length} cells; use a larger size", "size")
    route = max(routes, key=merit)
    return route[::-1] if "finish" in dict(named) else route
