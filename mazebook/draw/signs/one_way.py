"""Draws the arrows of a one-way maze. Each stands in the doorway that it governs."""

from collections.abc import Iterator

from mazebook.core import place_run
from mazebook.draw.drawing import BLACK, WHITE, Fill, Mark
from mazebook.draw.geometry.symbols import arrow
from mazebook.draw.layers.canvas import Canvas

ARROW_RADIUS_CORRIDORS = 0.36
LEAST_RADIUS_PT = 2.2


def arrow_marks(canvas: Canvas) -> Iterator[Mark]:
    if not canvas.maze.one_way:
        return
    radius = canvas.sign_radius(ARROW_RADIUS_CORRIDORS, LEAST_RADIUS_PT)
    doorways = (canvas.walls.door(*passage) for passage in canvas.maze.one_way)
    arrows = [place_run(arrow(doorway.heading), radius, doorway.at) for doorway in doorways]
    if canvas.route:  # A white edge sets the arrows off from the route.
        yield Fill(arrows, WHITE, max(0.45 * radius, canvas.least_line))
    yield Fill(arrows, BLACK)
