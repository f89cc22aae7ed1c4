"""Words for a fitted grid: true letter forms, joined in reading order."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from mazebook.core.geometry import Box, Point, Step, flattened
from mazebook.generators.silhouette import Bitmap, fill_outlines, silhouette_of
from mazebook.generators.v1.text_shapes import STRETCH, broken_into_lines, heavy_font
from mazebook.generators.v2.pieces import Canvas, Piece, box_of, ink_of, nearest, pieces_of, shifted

PIXEL = 5  # In thousandths of the type size. The other lengths are in pixels.
LETTER_GAP, WORD_GAP, LINE_GAP = 30, 84, 84
INSET = 0.75
"""Bridges keep so many of their widths from a letter's top and foot, or they would read as part of it."""
CLIMB = 0.4
"""How much longer a bridge may be for each step that it makes the route climb through a letter."""


class Lettering(NamedTuple):
    lines: list[list[Piece]]
    marks: list[Piece]  # Dots and accents. They get no bridge, and stay as outline.

    @property
    def pieces(self) -> list[Piece]:
        return [*(letter for line in self.lines for letter in line), *self.marks]

    @property
    def box(self) -> Box:
        return Box.around(corner for piece in self.pieces for corner in box_of(piece).corners)


@lru_cache(maxsize=64)
def lettering_of(text: str) -> Lettering:
    lines = list(map(_set_line, broken_into_lines(" ".join(unicodedata.normalize("NFC", text).split()))))
    width, top, whole = max(line.box.width for line in lines), 0.0, Lettering([], [])
    for line in lines:
        box = line.box
        across, down = int((width - box.width) // 2 - box.left), int(top - box.top)
        whole.lines.append([shifted(letter, across, down) for letter in line.lines[0]])
        whole.marks.extend(shifted(mark, across, down) for mark in line.marks)
        top += box.height + LINE_GAP
    return whole


def bridged_words(lettering: Lettering, width: int) -> tuple[Bitmap, list[Point]]:
    """Letters are joined high and low by turns, and lines by a lane. Also where to begin and to end."""
    canvas, lines = Canvas(lettering.pieces), lettering.lines
    for letters in lines:
        is_high = False
        for left, right in pairwise(letters):
            level = _join_letters(canvas, left, right, width, is_high=is_high)
            is_high = level > box_of(right).at(0, 0.5)[1]
    for upper, lower in pairwise(lines):
        lane = max(map(max, upper)) + (LINE_GAP - width) // 2
        foot, head = _stem(upper[-1], width, is_foot=True), _stem(lower[0], width, is_foot=False)
        canvas.block(*foot, foot[0] + width, lane + width)
        canvas.block(min(foot[0], head[0]), lane, max(foot[0], head[0]) + width, lane + width)
        canvas.block(head[0], lane, head[0] + width, head[1])
    first, last = lines[0][0], lines[-1][-1]
    return canvas.rows, [
        nearest(first, box_of(first).at(0, 0)),
        nearest(last, box_of(last).at(1, not is_high)),
    ]


def _set_line(text: str) -> Lettering:
    """Letters are spaced by their ink, and stand on row 0."""
    letters, marks, left = list[Piece](), list[Piece](), 0
    for character in text:
        if character == " ":
            left += WORD_GAP - LETTER_GAP
            continue
        pieces = _glyph(character)
        width, most = int(max(box_of(piece).right for piece in pieces)), max(map(ink_of, pieces))
        if letters and unicodedata.combining(character):  # An accent that Unicode does not compose.
            base = box_of(letters[-1])
            lift = min(0, int(base.top) - LETTER_GAP // 2 - max(map(max, pieces))) * (max(pieces[0]) < 0)
            marks += (shifted(piece, int(base.at(0.5, 0)[0]) - width // 2, lift) for piece in pieces)
            continue
        body = box_of(max(pieces, key=ink_of))
        for piece in sorted(pieces, key=box_of):
            is_beside = min(piece) < body.bottom and max(piece) > body.top and 2 * ink_of(piece) > most
            (letters if is_beside else marks).append(shifted(piece, left, 0))
        left += width + LETTER_GAP
    return Lettering([letters], marks)


@cache
def _glyph(character: str) -> list[Piece]:
    runs = [tuple(flattened(tuple(contour))) for contour in _contours(character)]
    box = Box.around(point for run in runs for point in run)
    shape = silhouette_of(fill_outlines([(runs, True)], round(max(box.width, box.height) / PIXEL)))
    return [shifted(piece, 0, round(box.top / PIXEL)) for piece in pieces_of(shape)]


def _contours(character: str) -> Iterator[list[Step]]:
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    glyphs = heavy_font().getGlyphSet()
    pen = DecomposingRecordingPen(glyphs, reverseFlipped=True)
    glyphs[heavy_font().getBestCmap()[ord(character)]].draw(pen)
    contour: list[Step] = []
    for command, given in pen.value:
        points = [(x, -STRETCH * y) for x, y in given]
        if command == "qCurveTo":
            for (x, y), end in decomposeQuadraticSegment(points):
                (from_x, from_y), (to_x, to_y) = contour[-1][-2:], end
                controls = (from_x + 2 * x, from_y + 2 * y, to_x + 2 * x, to_y + 2 * y)
                contour.append((*(value / 3 for value in controls), *end))
        elif points:
            contour += points
        else:
            yield contour
            contour = []


def _join_letters(canvas: Canvas, left: Piece, right: Piece, width: int, *, is_high: bool) -> float:
    """A level bridge, short and as high or as low as may be. Returns its height."""
    gaps = {y: right[y][0][0] - left[y][-1][1] for y in left if y in right}
    if 2 * len(gaps) < width:  # Such as a comma and a quotation mark.
        end = nearest(right, box_of(left).at(0.5, 0.5))
        canvas.bridge(nearest(left, end), end, width)
        return end[1]
    width = min(width, len(gaps))
    inset = min(int(INSET * width), (len(gaps) - width) // 2)
    levels = [range(top, top + width) for top in range(min(gaps) + inset, max(gaps) + 2 - width - inset)]
    lean = CLIMB if is_high else -CLIMB
    rows = min(levels, key=lambda rows: max(gaps[y] for y in rows) + lean * rows.start)
    for y in rows:
        canvas.block(left[y][-1][1], y, right[y][0][0], y + 1)
    return rows.start + width / 2


def _stem(letter: Piece, width: int, *, is_foot: bool) -> tuple[int, int]:
    """Where a lane meets a letter: its left edge in the last foot or the first head, and a row inside."""
    inset = min(width, len(letter) // 8)
    y = max(letter) - inset if is_foot else min(letter) + inset
    start, end = letter[y][-1 if is_foot else 0]
    return max(0, (start + end - width) // 2), y
