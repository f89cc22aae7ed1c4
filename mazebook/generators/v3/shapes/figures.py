"""Finds the silhouette of an emoji, a drawing or a user's file, and where its picture and its eyes lie."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from mazebook.art import PICTURE_SIDE, PicturePath, is_from_openmoji, read_picture
from mazebook.art.names import PICTURES, SHORT_NAMES
from mazebook.art.polygons import ring_of
from mazebook.core import Box, MazeError, Point, Run, signed_area
from mazebook.core.grids.fitted.outline import Interior, Loop
from mazebook.generators.shared.bitmaps import fill_outlines
from mazebook.generators.shared.ink_mask import InkMask
from mazebook.generators.silhouette import ShapePicture, Silhouette, silhouette_of
from mazebook.generators.v1.built_in_shapes import SHAPES
from mazebook.generators.v2.shapes import files, outlines

DRAWN_SHAPES = tuple(name for name in PICTURES if name not in (*SHORT_NAMES, *SHAPES))
"""The names of mazebook's own drawings, which are shapes too."""
PIXEL = 3.125  # The side of a pixel, in units of the picture.
MARGIN_PIXELS = 10  # Round the picture's square.
SHEET_PIXELS = round(PICTURE_SIDE / PIXEL) + 2 * MARGIN_PIXELS
CURVE_SIDE = 18  # Curves are cut into sides of about this length, in units of the picture.
SEAM_PIXELS = 2  # Half of the widest crack between two colours that is closed.
SPECK = 0.0005
BRIGHTEST_EYE = 115  # The brightest channel of an eye's colour, out of 255.
EYE_BRIGHTNESS_RANGE = 20
EYE_LENGTHS = (0.02 * PICTURE_SIDE, 0.14 * PICTURE_SIDE)  # The least and the most, on its longer side.
LEAST_PLUMPNESS = 0.4  # The share of the square round an eye that the eye must fill.
MOST_SQUARENESS = 0.86  # The share of its own box that it may fill. An oval fills 0.79.
MOST_EYES = 4  # More dark dots than this are a pattern, such as seeds or spots.


@cache
def named_shape(name: str) -> Silhouette:
    """Return the silhouette of a plain shape such as `heart`, of an emoji, or of one of our drawings."""
    if name in SHAPES:
        return outlines.named_shape(name)
    if is_from_openmoji(name):
        raise MazeError(
            f"Noto has no drawing of {name} to cut a shape from; use a picture file instead", "shape"
        )
    paths = read_picture(name)
    fills = [list(map(_polyline, path.runs)) if path.fill else [] for path in paths]
    shape = silhouette_of(_covered_area(paths, fills).bitmap, SPECK)

    def in_pixels(box: Box) -> Box:
        return Box.around((x + shape.sheet.left, y + shape.sheet.top) for x, y in map(_pixel, box.corners))

    eyes = tuple(map(in_pixels, _eyes(paths, fills)))
    picture = ShapePicture(name, in_pixels(Box(0, 0, PICTURE_SIDE, PICTURE_SIDE)), eyes)
    return replace(shape, picture=picture, may_simplify=True)


def file_shape(name: str, data: bytes, invert: bool) -> Silhouette:
    """Return the shape in a file. Text art and the background of a picture have no picture to show."""
    shape = files.file_shape(name, data, invert)
    if invert or name.lower().endswith(".txt"):
        return shape
    return replace(shape, picture=ShapePicture("", shape.sheet))


def is_built_in(shape: Silhouette) -> bool:
    """Return whether a shape was cut from an emoji or from one of our drawings."""
    return bool(shape.picture and shape.picture.name)


def _covered_area(paths: Sequence[PicturePath], fills: Sequence[Sequence[list[Point]]]) -> InkMask:
    """Return all that the picture's fills and strokes cover."""
    sheet = Box(0, 0, PICTURE_SIDE, PICTURE_SIDE).grown(MARGIN_PIXELS * PIXEL).corners
    layers = [(list(map(tuple, rings)), True) for rings in fills]
    area = InkMask.of(fill_outlines([([sheet], False), *layers], SHEET_PIXELS), SHEET_PIXELS)
    for path in paths:
        if path.stroke:
            area |= _pixels_along(path.runs).dilate(min(MARGIN_PIXELS, round(path.width / PIXEL / 2)))
    return area.fill_gaps(SEAM_PIXELS)


def _pixels_along(runs: Sequence[Run]) -> InkMask:
    """Return the pixels through which some runs pass."""
    bitmap = [bytearray(SHEET_PIXELS) for _ in range(SHEET_PIXELS)]
    for line in map(_polyline, runs):
        # There and back, since a loop would join the ends of an open line.
        points = Loop([*line, *line[::-1]]).samples(PIXEL) if len(set(line)) > 1 else line
        for x, y in map(_pixel, points):
            if 0 <= min(x, y) <= max(x, y) < SHEET_PIXELS:
                bitmap[int(y)][int(x)] = 1
    return InkMask.of(bitmap, SHEET_PIXELS)


def _eyes(paths: Sequence[PicturePath], fills: Sequence[Sequence[list[Point]]]) -> list[Box]:
    """Return a box round each small, dark oval that shows, such as an eye or a nose, unless they are many."""
    dots = [
        (_brightness(path.fill), Box.around(ring))
        for number, (path, rings) in enumerate(zip(paths, fills))
        if path.fill and _brightness(path.fill) <= BRIGHTEST_EYE
        for ring in rings
        if _is_dot(ring) and not any(_hides(later, ring) for later in fills[number + 1 :])
    ]
    eyes: list[Box] = []
    # Spots and toes are seldom as dark as the eyes.
    darkest = [box for brightness, box in dots if brightness <= min(dots)[0] + EYE_BRIGHTNESS_RANGE]
    for dot in sorted(darkest, key=lambda box: -box.width * box.height):
        x, y = dot.at(0.5, 0.5)
        if not any(eye.left <= x <= eye.right and eye.top <= y <= eye.bottom for eye in eyes):
            eyes.append(dot)
    return eyes if len(eyes) <= MOST_EYES else []


def _brightness(colour: str) -> int:
    return max(bytes.fromhex(colour[1:]))


def _is_dot(ring: Sequence[Point]) -> bool:
    box = Box.around(ring)
    length = max(box.width, box.height)
    shortest, longest = EYE_LENGTHS
    if not shortest <= length <= longest:
        return False
    area = abs(signed_area(ring))
    return area >= LEAST_PLUMPNESS * length * length and area <= MOST_SQUARENESS * box.width * box.height


def _hides(rings: Sequence[list[Point]], dot: Sequence[Point]) -> bool:
    """Return whether a fill covers much of a dot's edge, as a glint or a pupil does not."""
    box = Box.around(dot)
    large = [ring for ring in rings if len(set(ring)) > 2 and abs(signed_area(ring)) > box.width * box.height]
    inside = Interior(map(Loop, large))
    return 3 * sum(point in inside for point in dot) > len(dot)


def _polyline(run: Run) -> list[Point]:
    return list(ring_of(run, CURVE_SIDE))


def _pixel(point: Point) -> Point:
    return point[0] / PIXEL + MARGIN_PIXELS, point[1] / PIXEL + MARGIN_PIXELS
