"""Reads stairs from the page: a sign that points up leads to one that points down, with the same letter."""

from PIL import Image, ImageOps

from mazebook.core.graph import Passage
from mazebook.draw.style import View
from mazebook.preflight.tracing import Tracing

PIXELS_ACROSS = 24  # To a cell.


def stairs_on_page(tracing: Tracing, view: View) -> set[Passage]:
    """From foot to head, which must be at the same place on the next floor."""
    maze = tracing.maze
    if not maze.recipe.floors:
        return set()
    above = len(maze.grid) // maze.recipe.floors
    if view.name != "puzzle":
        # A small answer leaves some out. Its puzzle shows that the maze's are the ones on the page.
        return {(min(a, b), max(a, b)) for a, b in maze.passages if abs(a - b) == above}
    letters, pointing = tracing.labels, _pointing(tracing)
    return {
        (foot, foot + above)
        for foot, letter in letters.items()
        if [cell for cell, own in letters.items() if own == letter] == [foot, foot + above]
        if pointing[foot] > 0 > pointing[foot + above]
    }


def _pointing(tracing: Tracing) -> dict[int, int]:
    """For each lettered cell, by how much its sign is narrower at the top than at the bottom."""
    grid, layers = tracing.maze.grid, tracing.painted.layers
    box, zoom, half = grid.box, PIXELS_ACROSS / grid.tiling.room, PIXELS_ACROSS // 2
    with tracing.page.without([thing for name in layers.keys() - {"Signs"} for thing, _ in layers[name]]):
        ink = ImageOps.invert(tracing.page.pixels(box, zoom, tracing.painted)).point(lambda grey: grey > 60)
    found = {}
    for cell in tracing.labels:
        x, y = (round((at - edge) * zoom) for at, edge in zip(grid.centre(cell), box))
        sign = ink.crop((x - half, y - half, x + half, y + half))
        _, top, _, bottom = sign.getbbox() or (0, 0, 0, 0)
        found[cell] = _width(sign, bottom - 3) - _width(sign, top)
    return found


def _width(sign: Image.Image, top: int) -> int:
    left, _, right, _ = sign.crop((0, top, sign.width, top + 3)).getbbox() or (0, 0, 0, 0)
    return right - left
