"""Keys and doors. A key is light with a black letter and a door black with a white one, in any ink."""

from collections.abc import Iterator

from mazebook.core.geometry import Point, Run, moved, placed
from mazebook.draw.drawing import BLACK, WHITE, Fill, Label, Mark, Stroke
from mazebook.draw.signs.canvas import Canvas
from mazebook.draw.symbols import DISC

GOLD = "#ffe27a"
DOOR: Run = ((-0.72, -0.78), (0.72, -0.78), (0.72, 1), (-0.72, 1))
FRAME: Run = ((-0.9, 0.96), (-0.9, -0.96), (0.9, -0.96), (0.9, 0.96))
KNOB, PLATE = placed(DISC, 0.13, (0.46, 0.5)), (0, -0.16)
BOW, BOW_RADIUS = (-0.28, -0.28), 0.66
BLADE: tuple[Run, ...] = (
    ((0.2, 0.2), (0.86, 0.86)),
    ((0.8, 0.8), (0.58, 1.02)),
    ((0.54, 0.54), (0.34, 0.74)),
)
LETTER = 1.05
"""Like the shapes, in radii of the sign."""
SIGN = 0.39
"""That radius, in corridors."""


def key_marks(canvas: Canvas) -> Iterator[Mark]:
    for cell, letter in canvas.maze.signs.get("key", {}).items():
        centre, radius = canvas.walls.centre(cell), _radius(canvas)
        middle, line = moved(centre, BOW, radius), max(0.13 * radius, canvas.least_line)
        bow, blade = (
            [placed(DISC, BOW_RADIUS * radius, middle)],
            [placed(run, radius, centre) for run in BLADE],
        )
        if canvas.route:
            yield Stroke(bow + blade, WHITE, 3.2 * line)
        yield Stroke(blade, BLACK, max(0.19 * radius, line))
        yield Fill(bow, WHITE if canvas.style.is_black else GOLD)
        yield Stroke(bow, BLACK, line)
        yield from _letter(canvas, str(letter), middle, BLACK)


def door_marks(canvas: Canvas) -> Iterator[Mark]:
    for cell, letter in canvas.maze.signs.get("door", {}).items():
        centre, radius = canvas.walls.centre(cell), _radius(canvas)
        door, frame = ([placed(run, radius, centre)] for run in (DOOR, FRAME))
        if canvas.route:
            yield Fill(frame, WHITE, max(0.25 * radius, canvas.least_line))
        yield Stroke(frame, BLACK, max(0.1 * radius, canvas.least_line))
        yield Fill(door, BLACK)
        yield Fill([placed(KNOB, radius, centre)], WHITE)
        yield from _letter(canvas, str(letter), moved(centre, PLATE, radius), WHITE)


def _radius(canvas: Canvas) -> float:
    return canvas.radius(SIGN, canvas.style.least_type / LETTER)


def _letter(canvas: Canvas, letter: str, centre: Point, colour: str) -> Iterator[Mark]:
    """An answer can do without letters that would be too small to print. A puzzle cannot."""
    size, least = LETTER * _radius(canvas), canvas.style.least_type / canvas.scale
    if size > 0.99 * least:
        yield Label(letter, centre, max(size, least), colour)
    elif canvas.view.name == "puzzle":
        yield Label(letter, centre, size, colour)
