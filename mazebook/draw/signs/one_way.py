"""Draws the arrows of a one-way maze. Each stands in the doorway that it governs."""

from collections.abc import Iterator

from mazebook.core.geometry import place_run
from mazebook.draw.drawing import BLACK, WHITE, Fill, Mark
from mazebook.draw.geometry.symbols import arrow
from mazebook.draw.layers.canvas import Canvas

ARROW_RADIUS = 0.36  # In corridors.
LEAST_RADIUS_POINTS = 2.2


def arrow_marks(canvas: Canvas) -> Iterator[Mark]:
    maze = canvas.maze
    if not maze.one_way:
        return
    radius = canvas.radius(ARROW_RADIUS, LEAST_RADIUS_POINTS)
    doorways = (next(side for cell, side in maze.grid.sides(a) if cell == b) for a, b in maze.one_way)
    arrows = [place_run(arrow(doorway.outward), radius, doorway.middle) for doorway in doorways]
    if canvas.route:  # A white edge sets the arrows off from the route.
        yield Fill(arrows, WHITE, max(0.45 * radius, canvas.least_line))
    yield Fill(arrows, BLACK)
