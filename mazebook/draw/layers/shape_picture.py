"""Draws the picture that a shape was cut from: pale under the walls, and at full strength round them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from mazebook.art import PICTURE_SIDE, PicturePath, read_picture, read_shape_picture
from mazebook.core import Backdrop, Box
from mazebook.draw.colours import DARKEST_TINT, luminance, mix_colours, tint, to_printable_grey
from mazebook.draw.drawing import WHITE, Fill, Mark, Motif, Spot, Stamp, Stroke
from mazebook.draw.pictures import picture_marks
from mazebook.draw.style import Style

DARKEST_FLOOR = 0.33
"""How dark black becomes under the walls, so that a pencil's line still shows on it."""
PALE_BOOST = 0.6
"""Darkness is raised to this power, so that pale colours fade less than dark ones."""
MOST_STRENGTH = 0.6
"""No colour keeps more than this share of its strength, but for that of an eye."""
EYE_STRENGTH = 0.75
LEAST_GREY = 0.1
GREY_RANGE = 0.2
"""In black ink, the darkest part of a picture has this much more black than the palest."""
NEARLY_WHITE = 0.06
"""A colour that is no darker than this gets no grey."""


def paths_of(backdrop: Backdrop, file: Path | None) -> Sequence[PicturePath]:
    """Return the coloured paths of a shape's picture, in its own units. A file that is not given has none."""
    if backdrop.picture:
        return (read_shape_picture if backdrop.is_openmoji else read_picture)(backdrop.picture)
    from mazebook.draw.layers.traced_file import traced_file  # It needs Pillow.

    return traced_file(file) if file else ()


def full_picture(backdrop: Backdrop, style: Style, least_line: float) -> Iterator[Mark]:
    """Yield the marks of the picture at full strength. In black ink it is line art, or a file's greys."""
    square = _square_of(backdrop)
    if backdrop.picture:
        spot = Spot(square.at(0.5, 0.5), square.width / 2)
        # The picture turns with its maze, and not on its own as a hero does.
        yield from picture_marks(backdrop.picture, spot, replace(style, is_turned=False), least_line)
        return
    fills = (
        Fill(path.runs, to_printable_grey(path.fill, style.least_tint) if style.is_black else path.fill)
        for path in paths_of(backdrop, style.shape_file)
        if path.fill
    )
    yield Stamp(Motif.of(fills), square, least_line)


def pale_picture(backdrop: Backdrop, style: Style, least_line: float) -> Mark:
    """Return the mark of the picture as a floor. In black ink it has no lines, which would pass for walls."""
    square = _square_of(backdrop)
    zoom = PICTURE_SIDE / square.width
    corners = (square.left, square.top) * 2
    eyes = [Box(*((side - corner) * zoom for side, corner in zip(eye, corners))) for eye in backdrop.eyes]
    marks: list[Fill | Stroke] = []
    for path in paths_of(backdrop, style.shape_file):
        if path.fill:
            is_eye = _darkness(path.fill) > 0.5 and _lies_within(path, eyes)
            marks.append(Fill(path.runs, (_eye_colour if is_eye else _pale)(path.fill, style)))
        if path.stroke and not style.is_black and path.width >= least_line * zoom:
            marks.append(Stroke(path.runs, _pale(path.stroke, style), path.width))
    return Stamp(Motif.of(marks), square, least_line)


def _square_of(backdrop: Backdrop) -> Box:
    """Return the square in which the picture lies. A file that is not square fills its top or its left."""
    left, top, _, _ = box = backdrop.square
    side = max(box.width, box.height)
    return Box(left, top, left + side, top + side)


def _lies_within(path: PicturePath, eyes: Sequence[Box]) -> bool:
    """Return whether each run of a path keeps within the box of one of the eyes."""

    def holds(eye: Box, x: float, y: float) -> bool:
        return eye.left <= x <= eye.right and eye.top <= y <= eye.bottom

    roomy = [eye.grown(0.1 * eye.width) for eye in eyes]
    return all(any(all(holds(eye, *step[-2:]) for step in run) for eye in roomy) for run in path.runs)


def _eye_colour(colour: str, style: Style) -> str:
    return tint(DARKEST_TINT + 0.1) if style.is_black else mix_colours(WHITE, colour, EYE_STRENGTH)


def _pale(colour: str, style: Style) -> str:
    """Return the colour as it shows under the walls."""
    darkness = _darkness(colour)
    if style.is_black:
        grey = max(LEAST_GREY, style.least_tint) + GREY_RANGE * darkness
        return tint(min(grey, DARKEST_TINT)) if darkness > NEARLY_WHITE else WHITE
    strength = DARKEST_FLOOR * darkness ** (PALE_BOOST - 1) if darkness > 0 else 0
    return mix_colours(WHITE, colour, min(strength, MOST_STRENGTH))


@lru_cache(maxsize=1024)
def _darkness(colour: str) -> float:
    """Return how dark a colour looks, from 0 for white to 1 for black."""
    return float(1 - luminance(colour) ** (1 / 2.2))
