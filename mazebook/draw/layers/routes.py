"""Draws the layer of the route: the line that an answer draws through the maze."""

from collections.abc import Iterator

from mazebook.core import rules_of
from mazebook.draw.drawing import WHITE, Mark, Stroke
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.lanes import Lanes
from mazebook.draw.signs.leaps import Leaps
from mazebook.presets.looks import ROUTE_STYLES

BOLD_ROUTE_PT = 2.2
"""The weight that the route of a black answer has even in a narrow corridor, as far as there is room."""
HEAVIEST_ROUTE_PT = 6


def guided_route(canvas: Canvas) -> Lanes | Leaps | None:
    """Return what draws a route that leaps or doubles back, or None if a plain line can be followed."""
    if rules_of(canvas.maze).leaps and canvas.route:
        return Leaps(canvas)
    return Lanes(canvas) if len(set(canvas.route)) < len(canvas.route) else None


def plain_route_marks(canvas: Canvas) -> Iterator[Mark]:
    """Yield the route as a plain line, with a white edge where it lies on the colours of distances."""
    if len(canvas.route) < 2:
        return
    width = route_width(canvas)
    runs = [
        run
        for cells in canvas.maze.grid.stretches(canvas.route)
        if len(cells) > 1
        for run in canvas.walls.route(cells, clearance=canvas.wall_width + width / 2)
    ]
    if canvas.view.shows_distances and not canvas.style.is_black:
        yield Stroke(runs, WHITE, width + 0.16 * canvas.walls.corridor)
    yield Stroke(
        runs,
        canvas.style.highlight,
        width,
        dashes=tuple(width * length for length in ROUTE_STYLES[canvas.style.route_style]),
    )


def route_width(canvas: Canvas) -> float:
    """Return a width that is a good deal heavier than the walls, and heavier still in a black answer."""
    corridor = canvas.walls.corridor
    if not canvas.style.is_black_answer:
        # A third of the corridor, within 2.4 to 3.2 times a wall, but always under half the corridor.
        return max(
            canvas.least_line,
            min(0.34 * corridor, 3.2 * canvas.wall_width),
            min(2.4 * canvas.wall_width, 0.45 * corridor),
        )
    # In black, weight alone tells the route from the walls. It still has to pass the narrowest gap.
    heavy = max(
        min(0.38 * corridor, HEAVIEST_ROUTE_PT / canvas.scale),
        min(0.55 * corridor, BOLD_ROUTE_PT / canvas.scale),
    )
    return max(canvas.least_line, min(heavy, 0.85 * (canvas.walls.narrowest_gap - canvas.wall_width)))
