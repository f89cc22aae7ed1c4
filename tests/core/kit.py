"""What the core's tests share. The shapes are drawn here, so that these tests need nothing but the core."""

import networkx as nx

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.grids import TILINGS
from mazebook.core.grids.tiling import Size
from mazebook.core.puzzles import rules_of
from mazebook.core.recipe import Recipe
from mazebook.generators import GENERATORS
from mazebook.generators.generator import SearchResult
from mazebook.generators.request import MazeRequest
from mazebook.generators.silhouette import silhouette_of
from mazebook.generators.v1.generate import generate_maze

PATTERNS = [grid for grid in TILINGS if grid not in ("fitted", "trail")]  # Walled, and in need of no shape.
TRAIL = {"grid": "trail", "generator": 3, "algorithm": "designed"}
EVERY_GROUND = [*({"grid": grid} for grid in PATTERNS), TRAIL]
ANYWHERE = [name for name, entry in ALGORITHMS.items() if not entry.needs_rectangle]


def drawn(is_ink):
    """The shape of a test on points from -1 to 1."""
    steps = [(step - 59.5) / 60 for step in range(120)]
    return silhouette_of([bytes(bool(is_ink(x, y)) for x in steps) for y in steps])


SHAPES = {
    "disc": drawn(lambda x, y: x * x + y * y < 1),
    "ring": drawn(lambda x, y: 0.2 < x * x + y * y < 1),
    "cross": drawn(lambda x, y: min(abs(x), abs(y)) < 0.3),
    "islands": drawn(lambda x, y: abs(x) > 0.25 and abs(y) < 0.6),
}


def size_of(text):
    return Size(*map(int, str(text).split("x")))


def carved(size, seed=0, **keys):
    recipe = Recipe(size_of(size), seed, **keys)
    return generate_maze(recipe) if recipe.generator == 1 else chosen(size, seed=seed, **keys).maze


def chosen(size=None, difficulty=None, *, shape=None, reveal=None, task="solve", insists=True, **keys):
    shapes = SHAPES.get(shape), SHAPES.get(reveal)
    request = MazeRequest(Recipe(Size(1), **keys), size and size_of(size), difficulty, insists, *shapes, task)
    maze, effort, warning = GENERATORS[request.recipe.generator].search(request)
    return SearchResult(maze, rules_of(maze).effort if effort is None else effort, warning)


def graph_of(maze):
    graph = nx.Graph(maze.passages)
    graph.add_nodes_from(range(len(maze.grid)))
    return graph


def toll_of(maze):
    """An edge weight for networkx: the cost of the cell entered."""
    return lambda _, cell, __: maze.costs.get(cell, 1)
