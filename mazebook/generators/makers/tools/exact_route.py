"""Finds a winding route of an exact number of cells, from one edge of a grid to another."""

from mazebook.core.algorithms.any_grid import backtracker
from mazebook.core.errors import ShortRouteError
from mazebook.core.geometry import squared_distance
from mazebook.core.graph import flood, graph_from_passages
from mazebook.core.places import RANDOM, locate
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

MOST_TREES = 60
MOST_CELLS_CARVED = 30_000
APART = 0.7  # The ends are far enough apart at this share of the grid's longer side.
FULLEST = 0.6  # A route takes at most this share of the cells. The rest are needed for wrong turns.


def route_of_length(recipe: Recipe, length: int, rng: Rng) -> list[int]:
    """Return a route of `length` cells, picked from backtracker mazes, from the end that the recipe names."""
    grid = recipe.laid_grid
    ends = {"start": recipe.start, "finish": recipe.finish}
    named = {key: place for key, place in ends.items() if place is not None and place != RANDOM}
    roots = [locate(grid, place, key) for key, place in named.items()] or sorted(grid.rim)
    far = APART * max(grid.box.width, grid.box.height)

    def merit(route: list[int]) -> tuple[bool, float]:
        return route[-1] in grid.rim, squared_distance(grid.centre(route[0]), grid.centre(route[-1]))

    routes = []
    trees = min(MOST_TREES, 1 + MOST_CELLS_CARVED // len(grid)) if length <= FULLEST * len(grid) else 0
    for _ in range(trees):
        ways = flood(graph_from_passages(len(grid), backtracker(grid, rng)), rng.pick(roots))
        routes += [ways.path_to(cell) for cell in ways.order if ways.distance[cell] == length - 1]
        if routes and max(map(merit, routes)) >= (True, far * far):
            break
    if not routes:
        raise ShortRouteError(f"there is no room for a route of {length} cells; use a larger size", "size")
    route = max(routes, key=merit)
    return route[::-1] if "finish" in named else route
