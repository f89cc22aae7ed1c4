"""Draws hazards and items as a scene's pictures, or else as a warning triangle and a gem."""

from collections.abc import Callable, Iterator

from mazebook.core import Run, place_run
from mazebook.draw.drawing import BLACK, WHITE, Fill, Mark, Spot, Stroke
from mazebook.draw.geometry.symbols import DISC
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.pictures import picture_marks
from mazebook.draw.signs.spacing import spaced
from mazebook.draw.wall_styles.line import PICTURE_SHARE

AMBER, AQUA = "#ffc928", "#8fdcf5"
TRIANGLE: Run = ((0, -0.84), (0.92, 0.74), (-0.92, 0.74), (0, -0.84))
BAR: Run = ((0, -0.26), (0, 0.16))
DOT = place_run(DISC, 0.125, (0, 0.49))
GEM: Run = ((-0.52, -0.68), (0.52, -0.68), (0.95, -0.16), (0, 0.9), (-0.95, -0.16), (-0.52, -0.68))
FACETS: tuple[Run, ...] = (
    ((-0.95, -0.16), (0.95, -0.16)),
    ((-0.52, -0.68), (-0.36, -0.16), (0, 0.9), (0.36, -0.16), (0.52, -0.68)),
    ((-0.36, -0.16), (0, -0.68), (0.36, -0.16)),
)
SIGN_CORRIDORS = 0.38
"""The radius of a plain sign, in corridors."""
REACH_RADII = 1.15
"""How far a sign stretches from its centre with its line and its white edge, in radii."""
LEAST_PICTURE_PT = 4.2
"""Under this radius in points, a picture gives way to a sign. Corridors that pass preflight allow it."""
LEAST_DETAIL_PT = 3.5
"""Under this radius in points, a gem loses its facets."""
LEAST_SIGN_PT = 2.2
"""No sign has a smaller radius than this, in points."""


def hazard_and_item_marks(canvas: Canvas) -> Iterator[Mark]:
    yield from _marks(canvas, "hazard", _warning)
    yield from _marks(canvas, "item", _gem)


def _marks(canvas: Canvas, name: str, sign: Callable[[Canvas, Spot], Iterator[Mark]]) -> Iterator[Mark]:
    """Yield the scene's picture in each cell with the sign `name`, or `sign` where no picture will do."""
    picture = dict(canvas.style.sign_pictures).get(name)
    cells = canvas.maze.signs.get(name, ())
    radii = {cell: canvas.walls.picture_radius(cell) for cell in cells if picture}
    pictured = {cell: radius for cell, radius in radii.items() if radius * canvas.scale >= LEAST_PICTURE_PT}
    plain = {cell: REACH_RADII * canvas.sign_radius(SIGN_CORRIDORS, LEAST_SIGN_PT) for cell in cells}
    for cell, (centre, radius) in spaced(canvas, plain | pictured, 1).items():
        if picture and cell in pictured:
            if cell in canvas.route:  # It would show through line art.
                yield Fill([place_run(DISC, PICTURE_SHARE * radius, centre)], WHITE)
            yield from picture_marks(picture, Spot(centre, radius), canvas.style, canvas.least_line)
        else:
            yield from sign(canvas, Spot(centre, radius / REACH_RADII))


def _warning(canvas: Canvas, spot: Spot) -> Iterator[Mark]:
    triangle, bar, dot = ([place_run(run, spot.radius, spot.centre)] for run in (TRIANGLE, BAR, DOT))
    ground, ink = (BLACK, WHITE) if canvas.style.is_black else (AMBER, BLACK)
    yield Fill(triangle, ground)
    yield Stroke(triangle, BLACK, max(0.13 * spot.radius, canvas.least_line))
    yield Stroke(bar, ink, max(0.21 * spot.radius, canvas.least_line))
    yield Fill(dot, ink)


def _gem(canvas: Canvas, spot: Spot) -> Iterator[Mark]:
    gem, *facets = (place_run(run, spot.radius, spot.centre) for run in (GEM, *FACETS))
    line = max(0.12 * spot.radius, canvas.least_line)
    yield Stroke([gem], WHITE, max(0.36 * spot.radius, line))
    yield Fill([gem], WHITE if canvas.style.is_black else AQUA)
    yield Stroke([gem], BLACK, line)
    is_large = spot.radius * canvas.scale >= LEAST_DETAIL_PT
    yield Stroke(facets if is_large else facets[:1], BLACK, max(0.6 * line, canvas.least_line))
