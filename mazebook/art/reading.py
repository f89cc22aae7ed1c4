"""Reads a picture as paths: from Noto's drawing or mazebook's own, in flat colours or as line art.

Pictures are flattened and traced when they are first used, in pure Python, so that a browser can do it too.
"""

from collections.abc import Iterable
from functools import cache

from mazebook.art.flattening import Layer, flatten
from mazebook.art.line_art.corrections import tracing_of
from mazebook.art.line_art.inking import to_line_art
from mazebook.art.names import DRAWN, SHORT_NAMES, is_emoji
from mazebook.art.noto import is_in_noto, noto_svg
from mazebook.art.picture_path import PICTURE_SIDE, PicturePath
from mazebook.art.polygons import ring_of
from mazebook.art.svg_reader import DRAWING_SIDE, Shape, read_shapes
from mazebook.core import Box, Run, Step
from mazebook.system.shared_results import shared_between_processes

LINE_WIDTHS = (9, 14, 21, 30)
"""The lines for which line art is worked out, within `PICTURE_SIDE`. A wider one has less detail."""
LEAST_EXTENT = 0.6 * DRAWING_SIDE
"""A drawing smaller than this, such as a dot, is meant to be small and does not fill the square."""


def read_picture(name: str, *, line_art: bool = False, line_width: float = 0) -> tuple[PicturePath, ...]:
    """Return the paths of a built-in picture or an emoji, centred in the square and enlarged to fill it.

    Line art is black on white, to be coloured in. `line_width` says how wide its line will be printed, within
    `PICTURE_SIDE`, so that details too small for that line are left out. No line is returned wider than that,
    or than the finest of `LINE_WIDTHS`.
    """
    if is_from_openmoji(name):
        from mazebook.art.openmoji import read_emoji  # It needs fontTools, which is slow to import.

        return read_emoji(name, line_art)
    width = max((width for width in LINE_WIDTHS if width <= line_width), default=LINE_WIDTHS[0])
    return _read(SHORT_NAMES.get(name, name), width if line_art else 0)


def is_from_openmoji(picture: object) -> bool:
    """Tell whether a picture is an emoji that Noto lacks, such as a country's flag, and so is OpenMoji's."""
    return is_emoji(picture) and not is_in_noto(str(picture))


@cache
@shared_between_processes(lambda picture: picture)
def box_of(picture: str) -> Box:
    """Return the smallest box round a picture, within the square of `PICTURE_SIDE`."""
    if is_from_openmoji(picture):
        return _box_round(read_picture(picture), 30)
    _, box = _drawing(SHORT_NAMES.get(picture, picture))
    scale = _scale_for(box)
    return Box.centred(
        (PICTURE_SIDE / 2, PICTURE_SIDE / 2), round(box.width * scale), round(box.height * scale)
    )


@cache
@shared_between_processes(lambda name, line_width: (name, line_width))
def _read(name: str, line_width: float) -> tuple[PicturePath, ...]:
    shapes, box = _drawing(name)
    layers = (
        to_line_art(shapes, line_width / _scale_for(box), tracing_of(name)) if line_width else flatten(shapes)
    )
    return tuple(_fitted(layer, box) for layer in layers if layer.runs)


@cache
def _drawing(name: str) -> tuple[list[Shape], Box]:
    """Return the shapes of a drawing, and the box round them."""
    shapes = read_shapes(noto_svg(name) if is_emoji(name) else (DRAWN / f"{name}.svg").read_bytes())
    return shapes, _box_round(shapes, 4)


def _box_round(paths: Iterable[Shape | PicturePath], side: float) -> Box:
    return Box.holding(
        Box.around(ring_of(run, side)).grown(path.width / 2) for path in paths for run in path.runs
    )


def _scale_for(box: Box) -> float:
    return PICTURE_SIDE / max(box.width, box.height, LEAST_EXTENT)


def _fitted(layer: Layer, box: Box) -> PicturePath:
    """Return the layer as a path in whole numbers, with the box in the middle of the square."""
    scale = _scale_for(box)
    x, y = box.at(0.5, 0.5)
    origin = (PICTURE_SIDE / 2 - x * scale, PICTURE_SIDE / 2 - y * scale) * 3

    def fit(run: Run) -> Run:
        steps: list[Step] = [
            tuple([round(start + value * scale) for start, value in zip(origin, step)]) for step in run
        ]
        return tuple(steps if layer.width or steps[-1][-2:] == steps[0] else [*steps, steps[0]])

    runs = tuple(map(fit, layer.runs))
    if layer.width:
        return PicturePath(runs, None, layer.colour.hex, max(1, round(layer.width * scale)))
    return PicturePath(runs, layer.colour.hex, None, 0)
