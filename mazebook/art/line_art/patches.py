"""Takes a drawing apart into patches: single pieces of one colour, with what can be seen of each."""

from collections.abc import Iterator
from dataclasses import dataclass

from mazebook.art.flattening import in_one_colour
from mazebook.art.masks import Mask, mask_of, without
from mazebook.art.paints import PAPER, Colour
from mazebook.art.polygons import Ring, ring_of
from mazebook.art.svg_reader import Shape
from mazebook.core import Run, direction, move_point

LEAST_OPACITY = 0.62
"""A fainter patch is shading, unless it stands out from the rest of the drawing, as a wing does."""
FAINTEST_OPACITY = 0.2


@dataclass(eq=False)
class Patch:
    """One piece of a shape, with its holes."""

    runs: tuple[Run, ...]
    colour: Colour
    mask: Mask
    visible: Mask = 0
    covered: Mask = 0  # All that lies above it.
    centre_line: Run = ()  # The line of which it is the stroke, if it is one.


def patches_of(shapes: list[Shape]) -> list[Patch]:
    """Return the patches that can be seen, from the bottom up, without the see-through shading."""
    patches = []
    painted = 0
    for shape in shapes:
        colour = in_one_colour(shape).colour
        if shape.is_shading or colour.opacity < FAINTEST_OPACITY:
            continue
        for patch in _pieces(shape, colour.over(PAPER)):
            stands_out = without(patch.mask, painted).bit_count() > 0.4 * patch.mask.bit_count()
            if colour.opacity > LEAST_OPACITY or stands_out:
                patches.append(patch)
                painted |= patch.mask
    covered = 0
    for patch in reversed(patches):
        patch.visible, patch.covered = without(patch.mask, covered), covered
        covered |= patch.mask
    return [patch for patch in patches if patch.visible]


def _pieces(shape: Shape, colour: Colour) -> Iterator[Patch]:
    if shape.width:
        for run in shape.runs:
            outline = _outline_of_stroke(ring_of(run), shape.width / 2)
            yield Patch((outline,), colour, mask_of([run], shape.width), centre_line=run)
        return
    closed = (run if run[-1][-2:] == run[0] else (*run, run[0]) for run in shape.runs)
    pieces: list[Patch] = []
    for mask, run in sorted(((mask_of([run]), run) for run in closed), key=lambda pair: -pair[0].bit_count()):
        around = (piece for piece in pieces if (piece.mask & mask).bit_count() > 0.9 * mask.bit_count())
        if holed := next(around, None):
            holed.runs += (run,)
            holed.mask = without(holed.mask, mask)
        elif mask:
            pieces.append(Patch((run,), colour, mask))
    yield from pieces


def _outline_of_stroke(line: Ring, radius: float) -> Run:
    """Return the outline of a line that is this far from its middle to its edge, with round ends."""
    outline: Ring = []
    for points in (line, line[::-1]):
        for before, point, after in zip([points[0], *points], points, [*points[1:], points[-1]]):
            x, y = direction(before, after)
            outline.append(move_point(point, (y, -x), radius))
        for ahead, aside in ((0.5, 0.87), (0.87, 0.5), (1, 0), (0.87, -0.5), (0.5, -0.87)):
            outline.append(move_point(points[-1], (ahead * x + aside * y, ahead * y - aside * x), radius))
    return (*outline, outline[0])
