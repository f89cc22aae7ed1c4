"""The stages in which a trail is made differently from other mazes."""

from collections.abc import Sequence
from dataclasses import replace

from mazebook.core import FIRST_COURSES, MazeData, Passage, Recipe, Rng, Trail, dead_ends_of, pack
from mazebook.generators.v2.generate import Stages, passages_for
from mazebook.generators.v3.trails.first_mazes import first_passages


def _ends(recipe: Recipe, rng: Rng) -> tuple[int, int]:
    """Return the cells of the two clearings that the tiling has placed."""
    grid = recipe.laid_grid
    assert isinstance(grid.tiling, Trail)
    start, finish = map(grid.cell_at, grid.tiling.layout.ends)
    return start, finish


def _passages(recipe: Recipe, ends: tuple[int, int], route: Sequence[int], rng: Rng) -> list[Passage]:
    if recipe.algorithm in FIRST_COURSES:
        return first_passages(recipe.laid_grid, recipe.algorithm, ends, rng)
    return passages_for(recipe, ends, route, rng)


def _tidy(maze: MazeData) -> MazeData:
    return _without_stubs(_without_tiny_loops(maze) if maze.has_loops else maze)


def _without_tiny_loops(maze: MazeData) -> MazeData:
    """Return the maze without the passages that close a loop of three cells, which would enclose no land."""
    links: list[set[int]] = [set() for _ in maze.links]
    kept = []
    for one, other in maze.passages:  # Those that make loops come last.
        if links[one].isdisjoint(links[other]):
            links[one].add(other)
            links[other].add(one)
            kept.append((one, other))
    return replace(maze, packed=pack(kept))


def _without_stubs(maze: MazeData) -> MazeData:
    """Return the maze without the cells that no path reaches, and without dead ends of a single cell.

    Such a stub looks like a slip of the pen, and fools nobody. Its place is left to the scenery.
    """
    degrees = [len(others) for others in maze.links]
    for tip in dead_ends_of(maze.links):
        (fork,) = maze.links[tip]
        if degrees[fork] > 2 and tip not in (maze.start, maze.finish):
            degrees[fork] -= 1
            degrees[tip] = 0
    return maze.with_only([cell for cell, degree in enumerate(degrees) if degree])


TRAIL_STAGES = Stages(_ends, _passages, _tidy)
