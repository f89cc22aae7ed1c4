"""Pales a picture until a pencil's line shows on it, while its face and markings can still be read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from mazebook.art import PICTURE_SIDE, PicturePath
from mazebook.core import Box, Run, flatten_run, signed_area
from mazebook.draw.colours import (
    DARKEST_TINT,
    colour_of,
    darkness_of,
    hue_lightness_saturation,
    mix_colours,
    tint,
)
from mazebook.draw.drawing import WHITE, Fill, Motif, Stroke

STRENGTH = 0.43
"""The share of its depth that a colour keeps."""
SATURATION_KEPT = 0.35
DARKEST_FLOOR = 0.3
"""How dark any large part may be, from 0 for white to 1 for black."""
FACE_STRENGTH = 0.72
"""The share that the dark parts of a face keep, which are too small to hide a pencil's line."""
FACE_GREY = 0.6
FACE_REACH = 0.14 * PICTURE_SIDE
"""How far a face reaches beyond its eyes."""
LARGEST_FEATURE = 0.02 * PICTURE_SIDE * PICTURE_SIDE
LEAST_GREY = 0.04
"""The palest grey where no printer asks for more. It is light, as a handout must spare toner."""
GREY_RANGE = 0.25
"""The darkest part of a picture has so much more black than the least."""
HIGHLIGHT_SHARE = 0.2
HIGHLIGHT_CONTRAST = 0.1
"""That share of a picture, at its lightest, is left white if it is this much lighter than the mean."""
DARKEST_HIGHLIGHT = 0.38
NEARLY_WHITE = 0.07
"""A colour that is no darker than this gets no grey."""


@lru_cache(maxsize=64)
def pale_motif(paths: tuple[PicturePath, ...], eyes: tuple[Box, ...], least_tint: float | None) -> Motif:
    """Return a picture in pale colours, or in flat greys if given a printer's `least_tint`."""
    face = Box.holding(eyes).grown(FACE_REACH) if eyes else Box(0, 0, 0, 0)
    greys = _greys(paths, max(LEAST_GREY, least_tint or 0))

    def pale(colour: str, runs: Sequence[Run]) -> str:
        is_feature = (
            darkness_of(colour) > 0.62
            and _lies_within(runs, face)
            and all(_area_of([run]) < LARGEST_FEATURE for run in runs)
        )
        if least_tint is None:
            return mix_colours(WHITE, colour, FACE_STRENGTH) if is_feature else _pastel(colour)
        is_eye = is_feature and all(any(_lies_within([run], eye) for eye in eyes) for run in runs)
        return tint(FACE_GREY if is_eye else DARKEST_TINT if is_feature else greys[colour])

    def marks_of(path: PicturePath) -> Iterator[Fill | Stroke]:
        if path.fill:
            yield Fill(path.runs, pale(path.fill, path.runs))
        if path.stroke:
            yield Stroke(path.runs, pale(path.stroke, path.runs), path.width)

    return Motif.of(mark for path in paths for mark in marks_of(path))


def _pastel(colour: str) -> str:
    """Return a colour made lighter. A dark one gains saturation, as white alone would turn it grey."""
    hue, lightness, saturation = hue_lightness_saturation(colour)
    depth = STRENGTH * (1 - lightness) ** 0.85
    # The plain mix would have this saturation. All of the colour's own would glare.
    mixed = saturation * min(1, lightness / (1 - lightness)) if lightness < 1 else 0
    pastel = colour_of(hue, 1 - depth, mixed + SATURATION_KEPT * (saturation - mixed))
    return mix_colours(WHITE, pastel, DARKEST_FLOOR / max(DARKEST_FLOOR, darkness_of(pastel)))


def _greys(paths: Sequence[PicturePath], least: float) -> dict[str, float]:
    """Return a share of black for each fill's colour, by how much of the picture is lighter than it.

    That parts a marking from its ground even if they are nearly as dark, and keeps a dark figure light.
    """
    areas: defaultdict[str, float] = defaultdict(float)
    for path in paths:
        if path.fill:
            areas[path.fill] += _area_of(path.runs)
    whole = sum(areas.values()) or 1
    mean = sum(darkness_of(colour) * area for colour, area in areas.items()) / whole
    greys = {}
    lighter = 0.0
    for colour in sorted(areas, key=darkness_of):
        rank = (lighter + areas[colour] / 2) / whole
        lighter += areas[colour]
        darkness = darkness_of(colour)
        is_highlight = rank < HIGHLIGHT_SHARE and darkness < min(mean - HIGHLIGHT_CONTRAST, DARKEST_HIGHLIGHT)
        grey = least + min(GREY_RANGE * max(rank * rank, darkness / 3), darkness / 2)
        greys[colour] = 0 if is_highlight or darkness < NEARLY_WHITE else min(grey, DARKEST_TINT)
    return greys


def _area_of(runs: Sequence[Run]) -> float:
    return sum(abs(signed_area(list(flatten_run(run, 3)))) for run in runs)


def _box_of(runs: Sequence[Run]) -> Box:
    """Return the box round the points at which the steps of some runs end."""
    return Box.around((step[-2], step[-1]) for run in runs for step in run)


def _lies_within(runs: Sequence[Run], box: Box) -> bool:
    roomy = box.grown(0.1 * box.width)
    return Box.holding([roomy, _box_of(runs)]) == roomy
