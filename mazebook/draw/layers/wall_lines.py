"""Draws the layer of walls: chooses their weight and colour, and has the wall style draw them."""

from collections.abc import Iterator, Sequence

from mazebook.core import look_of
from mazebook.draw.colours import DARKEST_TINT, LINE_TINT, tint
from mazebook.draw.drawing import Mark
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.line import Pen, Walls

ANSWER_WALL_SHARE = 0.7
"""The weight of the walls in a black answer, as a share of the usual, so that its route stands out."""


def wall_width(walls: Walls, style: Style, scale: float, route: Sequence[int]) -> float:
    """Return the width of a wall, in units of the grid. It grows more slowly than the corridor does."""
    share = ANSWER_WALL_SHARE if style.is_black_answer and len(route) > 1 else 1
    corridor_pt = walls.corridor * scale
    heaviest_pt = min(1.2 * style.enlargement + 0.035 * corridor_pt, 4 * style.enlargement)
    usual_pt = min(0.085 * corridor_pt, heaviest_pt) * style.boldness * (walls.weight * share)
    # A weight that the user chose takes the place of the usual one, but may not choke the corridor.
    return max(style.least_line, min(style.wall_weight or usual_pt, 0.3 * corridor_pt)) / scale


def wall_marks(canvas: Canvas) -> Iterator[Mark]:
    """Return the marks of the walls. They are grey in a black answer, unless shaded cells would hide them."""
    colour = canvas.style.wall_colour
    has_shaded_cells = canvas.view.shows_distances or look_of(canvas.maze).shades_route
    if canvas.style.is_black_answer and len(canvas.route) > 1 and not has_shaded_cells:
        # Walls that a printer's least line makes thick are paler, or the whole answer would be dark.
        colour = tint(max(DARKEST_TINT, LINE_TINT * min(1, 0.2 * canvas.walls.corridor / canvas.wall_width)))
    return canvas.walls.marks(
        Pen(
            colour,
            width=canvas.wall_width,
            finest=max(canvas.least_line, 0.3 * canvas.wall_width),
            rounded=canvas.style.rounded or canvas.maze.recipe.grid != "square",
        )
    )
