"""Makes the silhouette of some words, for grids whose cells are cut from a regular pattern."""

import unicodedata
from functools import cache, lru_cache

from mazebook.core import Box, MazeError, Point, Run, flatten_run, place_run, point_between
from mazebook.generators.shared.bitmaps import fill_outlines
from mazebook.generators.shared.lettering import HEIGHT_SCALE, break_into_lines, pen_commands
from mazebook.generators.silhouette import Silhouette, silhouette_of

MAX_CHARACTERS = 60

# These lengths are in thousandths of the type size.
PIXEL = 10

GUIDES = (0, 534, 696)
"""The heights of the baseline and of the tops of x and H."""
OVERSHOOT = 24
"""Round letters pass a guide by up to this much, which cells would show as bumps."""
LETTER_GAP = 160
WORD_GAP = 420
LINE_GAP = 200
PINHOLE_PIXELS = 40
"""A sharp notch, as in an M, leaves holes under this area, which no grid could show. A dot is far larger."""


@lru_cache(maxsize=256)
def text_shape(text: str) -> Silhouette:
    """Return the words in heavy letters, on as many centred lines as suit a page."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > MAX_CHARACTERS:
        raise MazeError(
            f"the text has {len(text)} characters; shorten it to {MAX_CHARACTERS} or fewer", "text"
        )
    if not text:
        raise MazeError("the text is empty; give a word or a name", "text")
    runs: list[Run] = []
    top = 0.0
    for line in map(_set_line, break_into_lines(text)):
        box = _box(line)
        runs += _shift(line, -box.width // 2, top - box.top)
        top += box.height + LINE_GAP
    box = _box(runs)
    bitmap = fill_outlines([(runs, True)], round(max(box.width, box.height) / PIXEL))
    return silhouette_of(bitmap, speck=PINHOLE_PIXELS / sum(row.count(1) for row in bitmap))


def _set_line(line: str) -> list[Run]:
    """Return the outlines of a line's letters, spaced by their ink, or else cells would merge them."""
    runs: list[Run] = []
    left = 0.0
    last = None  # The box of the letter before.
    for character in line:
        if character == " ":
            left += WORD_GAP - LETTER_GAP
            continue
        glyph = _glyph(character)
        box = _box(glyph)
        if last and unicodedata.combining(character):  # An accent that Unicode does not compose.
            lift = min(0, last.top - LETTER_GAP // 2 - box.bottom) if box.bottom < 0 else 0
            runs += _shift(glyph, last.at(0.5, 0)[0] - box.at(0.5, 0)[0], lift)
        else:
            runs += _shift(glyph, left - box.left, 0)
            last = Box(left, box.top, left + box.width, box.bottom)
            left = last.right + LETTER_GAP
    return runs


@cache
def _glyph(character: str) -> list[Run]:
    """Return the outlines of a character as polygons, with four sides for each curve."""
    from fontTools.pens.basePen import decomposeQuadraticSegment

    contours: list[list[Point]] = []
    for command, points in pen_commands(character):
        if command == "moveTo":
            contours.append([])
        if command == "qCurveTo":
            for control, end in decomposeQuadraticSegment(points):
                start = contours[-1][-1]
                contours[-1] += (
                    point_between(point_between(start, control, t), point_between(control, end, t), t)
                    for t in (0.25, 0.5, 0.75, 1)
                )
        else:
            contours[-1] += points
    return [tuple((x, -HEIGHT_SCALE * _snap_to_guide(y)) for x, y in contour) for contour in contours]


def _snap_to_guide(height: float) -> float:
    return next((guide for guide in GUIDES if abs(height - guide) <= OVERSHOOT), height)


def _box(runs: list[Run]) -> Box:
    return Box.around(point for run in runs for point in flatten_run(run))


def _shift(runs: list[Run], across: float, down: float) -> list[Run]:
    return [place_run(run, 1, (across, down)) for run in runs]
