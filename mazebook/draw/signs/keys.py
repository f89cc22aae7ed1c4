"""Draws keys and doors. In any ink, a key is light with a black letter, and a door black with a white one."""

from collections.abc import Iterator

from mazebook.core import Point, Run, move_point, place_run
from mazebook.draw.drawing import BLACK, WHITE, Fill, Label, Mark, Stroke
from mazebook.draw.geometry.symbols import DISC
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.signs.spacing import spaced

GOLD = "#ffe27a"
# The shapes are given round (0, 0), in radii of the sign.
DOOR: Run = ((-0.72, -0.78), (0.72, -0.78), (0.72, 1), (-0.72, 1))
FRAME: Run = ((-0.9, 0.96), (-0.9, -0.96), (0.9, -0.96), (0.9, 0.96))
KNOB = place_run(DISC, 0.13, (0.46, 0.5))
PLATE = (0, -0.16)  # Where the door's letter stands.
BOW, BOW_RADIUS = (-0.28, -0.28), 0.66
BLADE: tuple[Run, ...] = (
    ((0.2, 0.2), (0.86, 0.86)),
    ((0.8, 0.8), (0.58, 1.02)),
    ((0.54, 0.54), (0.34, 0.74)),
)
LETTER_RADII = 1.05
"""The size of a sign's letter, in radii of the sign."""
SIGN_CORRIDORS = 0.39
"""The radius of a sign, in corridors."""
REACH, REACH_ON_ROUTE = 1.05, 1.18
"""How far a sign stretches from its centre, in radii. On a route it has a white edge."""
SNUGGEST_SHARE = 0.85
"""A sign still holds a letter of the least type when it is this share of the size that suits one."""


def key_and_door_marks(canvas: Canvas) -> Iterator[Mark]:
    keys, doors = (canvas.maze.signs.get(name, {}) for name in ("key", "door"))
    radius = canvas.sign_radius(SIGN_CORRIDORS, canvas.style.least_type / LETTER_RADII)
    spots = spaced(canvas, dict.fromkeys([*keys, *doors], radius), REACH_ON_ROUTE if canvas.route else REACH)
    for cell, letter in keys.items():
        yield from _key(canvas, *spots[cell], str(letter))
    for cell, letter in doors.items():
        yield from _door(canvas, *spots[cell], str(letter))


def _key(canvas: Canvas, centre: Point, radius: float, letter: str) -> Iterator[Mark]:
    middle = move_point(centre, BOW, radius)
    line = max(0.13 * radius, canvas.least_line)
    bow = [place_run(DISC, BOW_RADIUS * radius, middle)]
    blade = [place_run(run, radius, centre) for run in BLADE]
    if canvas.route:
        yield Stroke(bow + blade, WHITE, max(0.42 * radius, line))
    yield Stroke(blade, BLACK, max(0.19 * radius, line))
    yield Fill(bow, WHITE if canvas.style.is_black else GOLD)
    yield Stroke(bow, BLACK, line)
    yield from _letter(canvas, Label(letter, middle, LETTER_RADII * radius, BLACK))


def _door(canvas: Canvas, centre: Point, radius: float, letter: str) -> Iterator[Mark]:
    door, frame = ([place_run(run, radius, centre)] for run in (DOOR, FRAME))
    if canvas.route:
        yield Fill(frame, WHITE, max(0.25 * radius, canvas.least_line))
    yield Stroke(frame, BLACK, max(0.1 * radius, canvas.least_line))
    yield Fill(door, BLACK)
    yield Fill([place_run(KNOB, radius, centre)], WHITE)
    yield from _letter(canvas, Label(letter, move_point(centre, PLATE, radius), LETTER_RADII * radius, WHITE))


def _letter(canvas: Canvas, label: Label) -> Iterator[Mark]:
    """Yield the letter at a printable size. If it is far too small, an answer does without it."""
    if label.size > SNUGGEST_SHARE * canvas.least_type:
        yield label._replace(size=max(label.size, canvas.least_type))
    elif canvas.view.name == "puzzle":
        yield label
