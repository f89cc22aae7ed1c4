"""Preflight's own reading of the kinds of puzzle that are solved just by going from cell to cell.

Nothing here may call on the kinds' own rules or marks: a slip in those is what it is here to catch.
"""

from collections.abc import Iterator
from unicodedata import normalize

from PIL import Image, ImageOps

from mazebook.core import Graph, Passage, graph_from_passages, in_mask
from mazebook.draw import View
from mazebook.preflight.tracing import Tracing, passage_between

PLAIN_KINDS = ("plain", "reveal", "spell", "count", "floors")
"""The kinds that this module covers. Every other kind must have its module in `page_rules/`."""
PIXELS_PER_CELL = 24
"""The signs of stairs are looked at in this detail."""


def moves_on_page(tracing: Tracing, view: View) -> Graph:
    """Return where a solver may go from each cell: by passages and stairs, or else to the next number."""
    maze = tracing.maze
    if not maze.recipe.uses("count_by"):
        return graph_from_passages(len(maze.grid), tracing.passages | stairs_on_page(tracing, view))
    # A small answer leaves the numbers out. Its puzzle shows that the maze's are the ones on the page.
    numbers = tracing.labels if view.name == "puzzle" else maze.labels
    values = {cell: int(text) for cell, text in numbers.items() if text.removeprefix("-").isdecimal()}
    step = maze.recipe.count_by or 0
    return [
        [other for other in others if cell in values and values.get(other) == values[cell] + step]
        for cell, others in enumerate(maze.grid.touching)
    ]


def stairs_on_page(tracing: Tracing, view: View) -> set[Passage]:
    """Return the stairs as pairs of cells: a foot, and a head at the same place on the next floor.

    A sign that points up leads to one that points down and has the same letter.
    """
    if not tracing.maze.recipe.floors:
        return set()
    cells_per_floor = len(tracing.maze.grid) // tracing.maze.recipe.floors
    if view.name != "puzzle":
        # A small answer leaves some out. Its puzzle shows that the maze's are the ones on the page.
        return {passage_between(a, b) for a, b in tracing.maze.passages if abs(a - b) == cells_per_floor}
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
    ink = ImageOps.invert(signs).point(lambda grey: grey > 60)  # Anything paler than this is a tint.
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


def broken_promises(tracing: Tracing, view: View, route: list[int]) -> Iterator[str]:
    """Yield how the page fails the keys that promise more than a way through: a word, a picture, or water."""
    recipe = tracing.maze.recipe
    shows_numbers = view.name == "numbers" or view.hints
    if recipe.uses("spell") and not shows_numbers and (view.name == "puzzle" or tracing.labels):
        word = "".join(filter(str.isalnum, normalize("NFC", recipe.spell or "")))
        if (spelt := "".join(tracing.labels.get(cell, "") for cell in route)) != word:
            yield f"has a route that spells `{spelt}`, and not `{word}`"
    if recipe.uses("reveal"):
        on_route = set(route)
        for cell, (row, column) in enumerate(tracing.maze.grid.addresses):
            # Each square of the picture is two cells by two.
            if in_mask(recipe.reveal_cells or (), (row // 2, column // 2)) and cell not in on_route:
                yield f"has a route that misses its picture, at [{row}, {column}]"
    if recipe.uses("weights") and view.name == "puzzle":
        for cell in sorted(tracing.shaded ^ tracing.maze.costs.keys()):
            yield f"has wrong or missing water, at {list(tracing.maze.grid.address(cell))}"
