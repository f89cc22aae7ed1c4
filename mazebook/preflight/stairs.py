"""Reads stairs from the page: a sign that points up leads to one that points down, with the same letter."""

from PIL import Image, ImageOps

from mazebook.core.graph import Passage
from mazebook.draw.style import View
from mazebook.preflight.tracing import Tracing

PIXELS_PER_CELL = 24


def stairs_on_page(tracing: Tracing, view: View) -> set[Passage]:
    """Return the stairs as pairs of cells: a foot, and a head at the same place on the next floor."""
    if not tracing.maze.recipe.floors:
        return set()
    cells_per_floor = len(tracing.maze.grid) // tracing.maze.recipe.floors
    if view.name != "puzzle":
        # A small answer leaves some out. Its puzzle shows that the maze's are the ones on the page.
        return {(min(a, b), max(a, b)) for a, b in tracing.maze.passages if abs(a - b) == cells_per_floor}
    upwardness = _upwardness(tracing)
    return {
        (foot, foot + cells_per_floor)
        for foot, letter in tracing.labels.items()
        if [cell for cell, own in tracing.labels.items() if own == letter] == [foot, foot + cells_per_floor]
        if upwardness[foot] > 0 > upwardness[foot + cells_per_floor]
    }


def _upwardness(tracing: Tracing) -> dict[int, int]:
    """Return, for each lettered cell, by how many pixels its sign is narrower at the top than the bottom."""
    zoom = PIXELS_PER_CELL / tracing.maze.grid.tiling.room
    half = PIXELS_PER_CELL // 2
    signs = tracing.page.pixels_of_layer(tracing.painted, "Signs", tracing.maze.grid.box, zoom)
    ink = ImageOps.invert(signs).point(lambda grey: grey > 60)
    found = {}
    for cell in tracing.labels:
        x, y = (
            round((at - edge) * zoom)
            for at, edge in zip(tracing.maze.grid.centre(cell), tracing.maze.grid.box)
        )
        sign = ink.crop((x - half, y - half, x + half, y + half))
        _, top, _, bottom = sign.getbbox() or (0, 0, 0, 0)
        found[cell] = _ink_width(sign, bottom - 3) - _ink_width(sign, top)
    return found


def _ink_width(sign: Image.Image, top: int) -> int:
    """Return the width of the ink in the three rows of pixels from `top` down."""
    left, _, right, _ = sign.crop((0, top, sign.width, top + 3)).getbbox() or (0, 0, 0, 0)
    return right - left
