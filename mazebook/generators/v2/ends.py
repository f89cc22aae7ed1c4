"""Where a maze starts and finishes. Where the keys leave that open, it differs from maze to maze."""

from mazebook.core.errors import MazeError
from mazebook.core.geometry import Point, squared_distance
from mazebook.core.grids.fitted import Fitted
from mazebook.core.grids.grid import Grid
from mazebook.core.places import FARTHEST, RANDOM, Place, locate
from mazebook.core.rng import Rng

SIDEWAYS = 0.2
"""How often the route runs across an upright maze. An arrow at its side costs it width on the page."""


def choose_ends(grid: Grid, start: Place | None, finish: Place | None, rng: Rng) -> tuple[int, int]:
    """`farthest` depends on the passages, so it stands at a random place for now."""
    if finish is None and start != "centre" and not grid.is_shaped and grid.tiling.ends[1] == "centre":
        finish = "centre"
    first = _named(grid, start, "start", None)
    last = _named(grid, finish, "finish", first if start != finish else None)
    if isinstance(grid.tiling, Fitted) and (word := grid.tiling.word_ends):
        first = _nearest_on_rim(grid, word[0], last) if start is None else first
        last = _nearest_on_rim(grid, word[1], first) if finish is None else last
    if first is not None and last is not None:
        if first == last and len(grid) > 1:
            raise MazeError("start and finish are the same cell; move one of them", "finish")
        return first, last
    if last is not None:
        return _opposite(grid, last, rng), last
    first = _anywhere(grid, rng) if first is None else first
    return first, _opposite(grid, first, rng)


def _named(grid: Grid, place: Place | None, key: str, avoid: int | None) -> int | None:
    return None if place is None or place in (RANDOM, FARTHEST) else locate(grid, place, key, avoid=avoid)


def _anywhere(grid: Grid, rng: Rng, avoid: int | None = None) -> int:
    """On any side, but most often at the top, where reading begins."""
    if grid.is_shaped:
        return _above_or_below(grid, float(rng.random() < 0.3), rng, avoid)
    is_wide = grid.box.width > 1.4 * grid.box.height
    is_across = rng.random() < (1 - SIDEWAYS if is_wide else SIDEWAYS)
    side, along = float(rng.random() < 0.3), rng.random()
    return _on_rim(grid, (side, along) if is_across else (along, side), avoid)


def _opposite(grid: Grid, cell: int, rng: Rng) -> int:
    """Somewhere on the side that faces the cell's own; anywhere, if the cell is in the middle."""
    (x, y), box = grid.centre(cell), grid.box
    across, down = (x - box.left) / box.width - 0.5, (y - box.top) / box.height - 0.5
    if max(abs(across), abs(down)) < 0.15:
        return _anywhere(grid, rng, cell)
    if grid.is_shaped:
        return _above_or_below(grid, float(down < 0), rng, cell)
    along = rng.random()
    if abs(across) * box.width > abs(down) * box.height or abs(down) < 0.3:
        return _on_rim(grid, (float(across < 0), along), cell)
    return _on_rim(grid, (along, float(down < 0)), cell)


def _above_or_below(grid: Grid, side: float, rng: Rng, avoid: int | None) -> int:
    """The page's width limits most shapes, so a picture beside one would shrink it."""
    return _on_rim(grid, (0.2 + 0.6 * rng.random(), side), avoid)


def _on_rim(grid: Grid, shares: Point, avoid: int | None) -> int:
    """The cell nearest to a point of the box round the maze. So nothing stands in front of its opening."""
    x, y = grid.box.at(*shares)
    return _nearest_on_rim(grid, (round(x), round(y)), avoid)


def _nearest_on_rim(grid: Grid, target: Point, avoid: int | None) -> int:
    return min(grid.rim, key=lambda cell: (cell == avoid, squared_distance(grid.centre(cell), target)))
