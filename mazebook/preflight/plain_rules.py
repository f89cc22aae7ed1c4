"""Preflight's own reading of the kinds of puzzle that are solved just by going from cell to cell.

Nothing here may call on the kinds' own rules or marks: a slip in those is what it is here to catch.
"""

from collections.abc import Callable, Iterator
from unicodedata import normalize

from mazebook.core.graph import Graph, graph_from_passages
from mazebook.core.grids.grid import in_mask
from mazebook.draw.style import View
from mazebook.preflight.stairs import stairs_on_page
from mazebook.preflight.tracing import Tracing

PLAIN_KINDS = ("plain", "reveal", "spell", "count", "floors")
"""The kinds that this module covers. Every other kind must have its module in `page_rules/`."""


def _counting_moves(tracing: Tracing, view: View) -> Graph:
    """Return the moves from each cell to those beside it that hold the next number."""
    maze = tracing.maze
    # A small answer leaves the numbers out. Its puzzle shows that the maze's are the ones on the page.
    numbers = tracing.labels if view.name == "puzzle" else maze.labels
    values = {cell: int(text) for cell, text in numbers.items() if text.removeprefix("-").isdecimal()}
    step = maze.recipe.count_by or 0
    return [
        [other for other in others if cell in values and values.get(other) == values[cell] + step]
        for cell, others in enumerate(maze.grid.touching)
    ]


def _spelling_flaws(tracing: Tracing, view: View, route: list[int]) -> Iterator[str]:
    shows_numbers = view.name == "numbers" or view.hints
    if not shows_numbers and (view.name == "puzzle" or tracing.labels):
        word = "".join(filter(str.isalnum, normalize("NFC", tracing.maze.recipe.spell or "")))
        if (spelt := "".join(tracing.labels.get(cell, "") for cell in route)) != word:
            yield f"has a route that spells `{spelt}`, and not `{word}`"


def _picture_flaws(tracing: Tracing, view: View, route: list[int]) -> Iterator[str]:
    blocks, on_route = tracing.maze.recipe.reveal_cells or (), set(route)
    for cell, (row, column) in enumerate(tracing.maze.grid.addresses):
        if in_mask(blocks, (row // 2, column // 2)) and cell not in on_route:
            yield f"has a route that misses its picture, at [{row}, {column}]"


def _water_flaws(tracing: Tracing, view: View, route: list[int]) -> Iterator[str]:
    for cell in sorted(tracing.shaded ^ tracing.maze.costs.keys()) if view.name == "puzzle" else ():
        yield f"has wrong or missing water, at {list(tracing.maze.grid.address(cell))}"


MOVES: dict[str, Callable[[Tracing, View], Graph]] = {"count_by": _counting_moves}
"""For the maze keys under which a solver does not just follow the passages, these find the moves."""
PROMISES: dict[str, Callable[[Tracing, View, list[int]], Iterator[str]]] = {
    "spell": _spelling_flaws,
    "reveal": _picture_flaws,
    "weights": _water_flaws,
}
"""For the maze keys that promise more than a way through, these yield how the page breaks the promise."""


def moves_on_page(tracing: Tracing, view: View) -> Graph:
    own = (moves(tracing, view) for key, moves in MOVES.items() if tracing.maze.recipe.uses(key))
    return next(own, None) or graph_from_passages(
        len(tracing.maze.grid), tracing.passages | stairs_on_page(tracing, view)
    )


def broken_promises(tracing: Tracing, view: View, route: list[int]) -> Iterator[str]:
    for key, flaws in PROMISES.items():
        if tracing.maze.recipe.uses(key):
            yield from flaws(tracing, view, route)
