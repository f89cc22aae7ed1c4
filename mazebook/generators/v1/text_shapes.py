"""Silhouettes from words."""

import re
import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from mazebook.core.errors import MazeError
from mazebook.core.geometry import Box, Point, Run, between, flattened, placed
from mazebook.generators.silhouette import Silhouette, fill_outlines, silhouette_of
from mazebook.system.resources import font_file

MAX_CHARACTERS = 60

# Lettering, in thousandths of the type size.
PIXEL = 10
STRETCH = 1.25
"""The page's width limits a word. Taller letters give the bars of an e more rows, with no more columns."""
GUIDES, OVERSHOOT = (0, 534, 696), 24
"""The baseline and the tops of x and H. Round letters pass them a little, which cells would show as warts."""
LETTER_GAP, WORD_GAP, LINE_GAP = 160, 420, 200
PINHOLE = 40
"""In pixels. A sharp notch, as in an M, leaves such holes, which no grid could show. A dot is far larger."""


@lru_cache(maxsize=256)
def text_shape(text: str) -> Silhouette:
    """The words in heavy letters, on as many centred lines as suit a page."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > MAX_CHARACTERS:
        remedy = f"shorten it to {MAX_CHARACTERS} or fewer"
        raise MazeError(f"the text has {len(text)} characters; {remedy}", "text")
    if not text:
        raise MazeError("the text is empty; give a word or a name", "text")
    runs: list[Run] = []
    top = 0.0
    for line in map(_set_line, broken_into_lines(text)):
        box = _box(line)
        runs += _shifted(line, -box.width // 2, top - box.top)
        top += box.height + LINE_GAP
    box = _box(runs)
    bitmap = fill_outlines([(runs, True)], round(max(box.width, box.height) / PIXEL))
    return silhouette_of(bitmap, speck=PINHOLE / sum(row.count(1) for row in bitmap))


def broken_into_lines(text: str) -> list[str]:
    """The lines that let the letters be largest on a page a little higher than wide."""
    words = re.findall(r"[^ -]*-+ ?|[^ -]+ ?", text)

    def wrapped(measure: int) -> list[str]:
        lines = [words[0]]
        for word in words[1:]:
            if len((lines[-1] + word).rstrip()) > measure:
                lines.append("")
            lines[-1] += word
        return [line.rstrip() for line in lines]

    # Seven letters across fill the page as five lines down do. Of equals, the fewest lines come first.
    choices = map(wrapped, range(len(text), 0, -1))
    return min(choices, key=lambda lines: max(5 * max(map(len, lines)), 7 * len(lines)))


def _set_line(line: str) -> list[Run]:
    """Letters are spaced by their ink, since the font's own spacing would let cells merge them."""
    runs: list[Run] = []
    left, last = 0.0, None
    for character in line:
        if character == " ":
            left += WORD_GAP - LETTER_GAP
            continue
        glyph, box = _glyph(character), _box(_glyph(character))
        if last and unicodedata.combining(character):  # An accent that Unicode does not compose.
            lift = min(0, last.top - LETTER_GAP // 2 - box.bottom) if box.bottom < 0 else 0
            runs += _shifted(glyph, last.at(0.5, 0)[0] - box.at(0.5, 0)[0], lift)
        else:
            runs += _shifted(glyph, left - box.left, 0)
            last = Box(left, box.top, left + box.width, box.bottom)
            left = last.right + LETTER_GAP
    return runs


@cache
def heavy_font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(font_file("fira_sans", "FiraSans-Black").read_bytes()))


@cache
def _glyph(character: str) -> list[Run]:
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    glyphs = heavy_font().getGlyphSet()
    pen = DecomposingRecordingPen(glyphs, reverseFlipped=True)
    if name := heavy_font().getBestCmap().get(ord(character)):
        glyphs[name].draw(pen)
    if not pen.value:
        problem = f"there is no letter shape for {character!r} (U+{ord(character):04X})"
        raise MazeError(f"{problem}; use Latin, Greek or Cyrillic letters, or a picture as `shape`", "text")
    contours: list[list[Point]] = []
    for command, points in pen.value:
        if command == "moveTo":
            contours.append([])
        if command == "qCurveTo":
            for control, end in decomposeQuadraticSegment(points):
                start = contours[-1][-1]
                contours[-1] += (
                    between(between(start, control, t), between(control, end, t), t)
                    for t in (0.25, 0.5, 0.75, 1)
                )
        else:
            contours[-1] += points
    return [tuple((x, -STRETCH * _levelled(y)) for x, y in contour) for contour in contours]


def _levelled(height: float) -> float:
    return next((guide for guide in GUIDES if abs(height - guide) <= OVERSHOOT), height)


def _box(runs: list[Run]) -> Box:
    return Box.around(point for run in runs for point in flattened(run))


def _shifted(runs: list[Run], across: float, down: float) -> list[Run]:
    return [placed(run, 1, (across, down)) for run in runs]
