"""Draws the layer of ends: what marks the start, the finish, and the two tips of any other route."""

from collections.abc import Iterator, Set

from mazebook.core import Run, look_of, place_run
from mazebook.draw.drawing import WHITE, Fill, Mark, Spot, Stroke
from mazebook.draw.geometry.symbols import DISC, STAR, arrow
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.end_spots import DOT_RADIUS_CORRIDORS, inner_radius, spot_outside
from mazebook.draw.pictures import picture_marks


def end_marks(canvas: Canvas, root: int, labelled: Set[int], fine_line: float) -> Iterator[Mark]:
    """Yield discs under the route's labels, the start and the finish, and a hollow dot at any other tip."""
    # A disc under each label on the route keeps it legible.
    if discs := [_disc(canvas, cell, 0.4) for cell in canvas.route if cell in labelled]:
        yield Fill(discs, WHITE)
        yield Stroke(discs, canvas.style.highlight, fine_line)
    tips = {*canvas.route[:1], *canvas.route[-1:]}
    if canvas.view.with_ends:
        filled = canvas.maze.signs.get(look_of(canvas.maze).filling_sign, ())
        yield from _start_and_finish(canvas, {*labelled, *filled})
        # Unless the view names another root, the root is the start, and so gets no dot.
        tips = (tips | {root}) - {canvas.maze.start, canvas.maze.finish}
    for cell in sorted(tips.difference(labelled)):
        yield Fill([_disc(canvas, cell, 0.36)], canvas.style.highlight)
        yield Fill([_disc(canvas, cell, 0.18)], WHITE)


def _start_and_finish(canvas: Canvas, labelled: Set[int]) -> Iterator[Mark]:
    """Yield an arrow or a picture outside each opening, and a dot, star, ring or picture in each cell."""
    for is_finish, cell, opening, picture in zip(
        (False, True),
        (canvas.maze.start, canvas.maze.finish),
        canvas.maze.openings,
        canvas.style.pictures or (None, None),
    ):
        if opening:
            outside = spot_outside(canvas.maze.grid, opening, canvas.style)
            if picture:
                yield from picture_marks(picture, outside, canvas.style, canvas.least_line)
                if not look_of(canvas.maze).marks_ends:
                    continue
            else:
                heading = opening.outward if is_finish else (-opening.outward[0], -opening.outward[1])
                yield Fill(
                    [place_run(arrow(heading), outside.radius, outside.centre)], canvas.style.highlight
                )

        inside = Spot(canvas.walls.centre(cell), inner_radius(canvas.walls, cell))
        if cell in labelled:
            yield Stroke([_disc(canvas, cell, 0.4)], canvas.style.highlight, canvas.wall_width)
        elif picture and not opening:
            yield from picture_marks(picture, inside, canvas.style, canvas.least_line)
        elif is_finish:
            yield Fill([place_run(STAR, inside.radius, inside.centre)], canvas.style.highlight)
        else:
            yield Fill([_disc(canvas, cell, DOT_RADIUS_CORRIDORS)], canvas.style.highlight)


def _disc(canvas: Canvas, cell: int, radius_corridors: float) -> Run:
    return place_run(DISC, radius_corridors * canvas.walls.corridor, canvas.walls.centre(cell))
