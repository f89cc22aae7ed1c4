"""Takes a drawing apart into patches: single pieces of one colour, with what can be seen of each."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from mazebook.art.flattening import OPAQUE, in_one_colour
from mazebook.art.masks import Mask, grown, mask_of, without
from mazebook.art.paints import PAPER, Colour
from mazebook.art.polygons import Ring, ring_of
from mazebook.art.svg_reader import Shape
from mazebook.core import Run, direction, move_point, point_between

LEAST_OPACITY = 0.52
"""A fainter patch is shading, unless it stands out from the rest of the drawing, as a wing does."""
FAINTEST_OPACITY = 0.2
WHITEST = 245
LARGEST_STAR_PIXELS = 300
"""Some drawings have white stars round them, which only show on a dark screen."""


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
    patches: list[Patch] = []
    painted = 0
    for shape in shapes:
        colour = in_one_colour(shape).colour
        if shape.is_shading or colour.opacity < FAINTEST_OPACITY:
            continue
        for patch in _pieces(shape, colour.over(PAPER)):
            stands_out = without(patch.mask, painted).bit_count() > 0.4 * patch.mask.bit_count()
            if colour.opacity < OPAQUE and patches and not stands_out:
                below = max(reversed(patches), key=lambda below: (below.mask & patch.mask).bit_count())
                patch.colour = colour.over(below.colour)
            is_unseen = patch.colour.lightness > WHITEST and not patch.mask & grown(painted)
            is_star = is_unseen and patch.mask.bit_count() < LARGEST_STAR_PIXELS
            if (colour.opacity > LEAST_OPACITY or stands_out) and not is_star:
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
            if outline:
                # The outline may cross itself, which leaves holes in its mask.
                mask = mask_of([outline]) | mask_of([run], max(0.1, shape.width - 0.6))
                yield Patch((outline,), colour, mask, centre_line=run)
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
    there_and_back = [point for point, _ in groupby([*line, *line[::-1]])]
    for (before, point), (_, after) in pairwise([*pairwise(there_and_back), there_and_back[:2]]):
        (x, y), (next_x, next_y) = direction(before, point), direction(point, after)
        normals = [(y, -x), (next_y, -next_x)]
        if x * next_x + y * next_y < 0.9 and x * next_y - y * next_x > -1e-6:
            normals.insert(1, direction((next_x, next_y), (x, y)))
            for at in (2, 1):
                normals.insert(at, direction((0, 0), point_between(normals[at - 1], normals[at], 0.5)))
        outline += (move_point(point, normal, radius) for normal in normals)
    return (*outline, *outline[:1])
