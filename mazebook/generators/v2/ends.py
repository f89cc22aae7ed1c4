"""Chooses a maze's start and finish. Where the keys leave them open, they differ from maze to maze.

An open end is the cell of the rim nearest to a point of the maze's box, so nothing blocks its opening.
"""

from mazebook.core import (
    FARTHEST,
    RANDOM,
    Grid,
    MazeError,
    Place,
    Rng,
    cell_near_shares,
    locate,
    nearest_cell,
)
from mazebook.core.grids.fitted import Fitted

SIDEWAYS_CHANCE = 0.2
"""How often the route runs across an upright maze. An arrow at its side costs it width on the page."""


def choose_ends(grid: Grid, start: Place | None, finish: Place | None, rng: Rng) -> tuple[int, int]:
    """Return the start and the finish. `farthest` depends on the passages, so here it counts as `random`."""
    if finish is None and start != "centre" and not grid.is_shaped and grid.tiling.ends[1] == "centre":
        finish = "centre"
    first = _named_cell(grid, start, "start", None)
    last = _named_cell(grid, finish, "finish", first if start != finish else None)
    if isinstance(grid.tiling, Fitted) and grid.tiling.word_ends:
        first = nearest_cell(grid, grid.rim, grid.tiling.word_ends[0], last) if start is None else first
        last = nearest_cell(grid, grid.rim, grid.tiling.word_ends[1], first) if finish is None else last
    if first is not None and last is not None:
        if first == last and len(grid) > 1:
            raise MazeError("start and finish are the same cell; move one of them", "finish")
        return first, last
    if last is not None:
        return _opposite_end(grid, last, rng), last
    first = _random_end(grid, rng) if first is None else first
    return first, _opposite_end(grid, first, rng)


def _named_cell(grid: Grid, place: Place | None, key: str, avoid: int | None) -> int | None:
    """Return the cell that a place names, or None if the place leaves the choice open."""
    return None if place is None or place in (RANDOM, FARTHEST) else locate(grid, place, key, avoid=avoid)


def _random_end(grid: Grid, rng: Rng, avoid: int | None = None) -> int:
    """Return a random cell on the rim, most often at the top, where reading begins."""
    if grid.is_shaped:  # In any maze, the end lies on the later side 3 times in 10.
        return _above_or_below(grid, float(rng.random() < 0.3), rng, avoid)
    is_wide = grid.box.width > 1.4 * grid.box.height
    is_across = rng.random() < (1 - SIDEWAYS_CHANCE if is_wide else SIDEWAYS_CHANCE)
    side = float(rng.random() < 0.3)  # 0 is the top or the left, and 1 the bottom or the right.
    return cell_near_shares(
        grid, grid.rim, (side, rng.random()) if is_across else (rng.random(), side), avoid
    )


def _opposite_end(grid: Grid, cell: int, rng: Rng) -> int:
    """Return a random cell on the side that faces this cell's, or on any side if it is in the middle."""
    x, y = grid.centre(cell)
    # These are shares of the maze's width and height, from -0.5 to 0.5, with 0 in the middle.
    across = (x - grid.box.left) / grid.box.width - 0.5
    down = (y - grid.box.top) / grid.box.height - 0.5
    if max(abs(across), abs(down)) < 0.15:
        return _random_end(grid, rng, cell)
    if grid.is_shaped:
        return _above_or_below(grid, float(down < 0), rng, cell)
    if abs(across) * grid.box.width > abs(down) * grid.box.height or abs(down) < 0.3:
        return cell_near_shares(grid, grid.rim, (float(across < 0), rng.random()), cell)
    return cell_near_shares(grid, grid.rim, (rng.random(), float(down < 0)), cell)


def _above_or_below(grid: Grid, side: float, rng: Rng, avoid: int | None) -> int:
    """Return a random cell at the top of a shape if `side` is 0, or at its bottom if it is 1.

    The page's width limits most shapes, so a picture beside one would shrink it.
    """
    return cell_near_shares(grid, grid.rim, (0.2 + 0.6 * rng.random(), side), avoid)
