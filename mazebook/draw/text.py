"""A maze on a square grid in `+---+` characters."""

from collections.abc import Callable

from mazebook.core.errors import MazeError
from mazebook.core.layout import Layout
from mazebook.core.paths import path_asked_for, root_asked_for
from mazebook.draw.style import View

NARROWEST = 3


def text_labels(layout: Layout, view: View) -> dict[int, str]:
    """What stands in the cells: every distance, the distances along a path, or the two ends."""
    path = path_asked_for(layout, view.name, view.root, view.path_to)
    if path or view.name in ("distances", "numbers"):
        distance = layout.flood(path[0] if path else root_asked_for(layout, view.root)).distance
        return {cell: str(distance[cell]) for cell in path or range(len(distance))}
    return {**dict.fromkeys(layout.costs, "~"), layout.finish: "F", layout.start: "S", **layout.labels}


def paint_text(layout: Layout, label: Callable[[int], str | None]) -> str:
    if layout.recipe.grid != "square":
        raise MazeError(
            f"text cannot show a {layout.recipe.grid} grid; write it as .svg, .png or .pdf", "grid"
        )
    grid, links, tunnels = layout.grid, layout.links, layout.tunnels
    labels = [label(cell) or "" for cell in range(len(grid))]
    for cell, (a, b) in tunnels.items():
        labels[cell] = labels[cell] or ("| |" if abs(a - b) == 2 else "===")  # The sides of the bridge.
    width = max(NARROWEST, *map(len, labels))

    def is_wall(a: int | None, b: int | None) -> bool:
        if a is None or b is None:
            return a != b
        return not (b in links[a] or a in tunnels or b in tunnels or layout.recipe.count_by)

    lines = []
    columns = range(grid.tiling.columns + 1)
    above: list[int | None] = [None] * (len(columns) + 1)
    for row in range(grid.tiling.rows + 1):
        # With an empty place at each end, so that index -1 is what lies left of the first cell.
        here = [*(grid.find((row, column)) for column in columns), None]
        posts = (" " if {here[c], here[c - 1], above[c], above[c - 1]} == {None} else "+" for c in columns)
        tops = (("-" if is_wall(above[c], here[c]) else " ") * width for c in columns)
        sides = ("|" if is_wall(here[c - 1], here[c]) else " " for c in columns)
        bodies = (("" if cell is None else labels[cell]).center(width) for cell in here)
        lines += ["".join(map(str.__add__, *pair)).rstrip() for pair in ((posts, tops), (sides, bodies))]
        above = here
    return "\n".join(lines[:-1]) + "\n"
