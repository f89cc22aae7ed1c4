"""Draws the numbers in the cells of a jumping maze."""

from collections.abc import Iterator

from mazebook.draw.drawing import Label, Mark
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.signs.leaps import Leaps


def jump_marks(canvas: Canvas) -> Iterator[Mark]:
    if not (numbers := canvas.maze.signs.get("jump")):
        return
    leaps = Leaps(canvas)
    if canvas.route and not (leaps.leaves_room and canvas.least_type <= canvas.walls.corridor):
        return
    for cell, far in numbers.items():
        centre, height = leaps.room_in(cell)
        size = min(0.52 * canvas.walls.corridor, 0.85 * height)
        yield Label(str(far), centre, max(canvas.least_type, size))
