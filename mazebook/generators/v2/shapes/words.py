"""Sets words for a fitted grid: true letter forms, joined by bridges in reading order."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from mazebook.core import Box, Point, Step, flatten_run
from mazebook.generators.shared.bitmaps import Bitmap, fill_outlines
from mazebook.generators.shared.lettering import HEIGHT_SCALE, break_into_lines, pen_commands
from mazebook.generators.silhouette import silhouette_of
from mazebook.generators.v2.shapes.pieces import (
    BridgeCanvas,
    Piece,
    area_of,
    box_of,
    nearest_edge_point,
    pieces_of,
    shift_piece,
)

PIXEL = 5  # In thousandths of the type size. The other lengths are in pixels.
LETTER_GAP = 30
WORD_GAP = LINE_GAP = 84
INSET = 0.75
"""A bridge keeps this share of its width from a letter's top and foot, or it would read as part of it."""
CLIMB = 0.4
"""How much longer a bridge may be for each step that it makes the route climb through a letter."""


class SetText(NamedTuple):
    """Words as pieces of ink at their places: the letters of each line, and the marks over and under them."""

    lines: list[list[Piece]]
    marks: list[Piece]  # Dots and accents. They get no bridge, and stay as outline.

    @property
    def pieces(self) -> list[Piece]:
        return [*(letter for line in self.lines for letter in line), *self.marks]

    @property
    def box(self) -> Box:
        return Box.holding(map(box_of, self.pieces))


@lru_cache(maxsize=64)
def lettering_of(text: str) -> SetText:
    """Set the text in centred lines, with the top left of the whole at (0, 0)."""
    lines = list(map(_set_line, break_into_lines(" ".join(unicodedata.normalize("NFC", text).split()))))
    width = max(line.box.width for line in lines)
    top = 0.0
    whole = SetText([], [])
    for line in lines:
        across, down = int((width - line.box.width) // 2 - line.box.left), int(top - line.box.top)
        whole.lines.append([shift_piece(letter, across, down) for letter in line.lines[0]])
        whole.marks.extend(shift_piece(mark, across, down) for mark in line.marks)
        top += line.box.height + LINE_GAP
    return whole


def join_words(lettering: SetText, width: int) -> tuple[Bitmap, list[Point]]:
    """Return the words as one piece, and the points at which a route through them begins and ends.

    Letters are joined high and low by turns, so that the route climbs through each. A lane between two lines
    leads from the end of one to the start of the next.
    """
    canvas = BridgeCanvas(lettering.pieces)
    for letters in lettering.lines:
        is_high = False
        for left, right in pairwise(letters):
            level = _join_letters(canvas, left, right, width, is_high=is_high)
            is_high = level > box_of(right).at(0, 0.5)[1]
    for upper, lower in pairwise(lettering.lines):
        lane = max(map(max, upper)) + (LINE_GAP - width) // 2
        foot, head = _lane_end(upper[-1], width, is_foot=True), _lane_end(lower[0], width, is_foot=False)
        canvas.fill_box(*foot, foot[0] + width, lane + width)
        canvas.fill_box(min(foot[0], head[0]), lane, max(foot[0], head[0]) + width, lane + width)
        canvas.fill_box(head[0], lane, head[0] + width, head[1])
    first, last = lettering.lines[0][0], lettering.lines[-1][-1]
    return canvas.rows, [
        nearest_edge_point(first, box_of(first).at(0, 0)),
        nearest_edge_point(last, box_of(last).at(1, not is_high)),
    ]


def _set_line(text: str) -> SetText:
    """Set one line, whose letters are spaced by their ink and stand on row 0."""
    letters: list[Piece] = []
    marks: list[Piece] = []
    left = 0
    for character in text:
        if character == " ":
            left += WORD_GAP - LETTER_GAP
            continue
        pieces = _glyph(character)
        width = int(max(box_of(piece).right for piece in pieces))
        if letters and unicodedata.combining(character):  # An accent that Unicode does not compose.
            base = box_of(letters[-1])
            lift = (
                min(0, int(base.top) - LETTER_GAP // 2 - max(map(max, pieces))) if max(pieces[0]) < 0 else 0
            )
            marks += (shift_piece(piece, int(base.at(0.5, 0)[0]) - width // 2, lift) for piece in pieces)
            continue
        body = max(pieces, key=area_of)
        for piece in sorted(pieces, key=box_of):
            # A large piece beside the body, as in Ы, is joined like a letter.
            is_beside = (
                min(piece) <= max(body) and max(piece) > min(body) and 2 * area_of(piece) > area_of(body)
            )
            (letters if is_beside else marks).append(shift_piece(piece, left, 0))
        left += width + LETTER_GAP
    return SetText([letters], marks)


@cache
def _glyph(character: str) -> list[Piece]:
    """Return the pieces of a character, with its left edge at x = 0 and its baseline at y = 0."""
    runs = [tuple(flatten_run(tuple(contour))) for contour in _contours(character)]
    box = Box.around(point for run in runs for point in run)
    shape = silhouette_of(fill_outlines([(runs, True)], round(max(box.width, box.height) / PIXEL)))
    return [shift_piece(piece, 0, round(box.top / PIXEL)) for piece in pieces_of(shape)]


def _contours(character: str) -> Iterator[list[Step]]:
    """Yield the closed outlines of a character, with the font's quadratic curves as cubic ones."""
    from fontTools.pens.basePen import decomposeQuadraticSegment

    contour: list[Step] = []
    for command, given in pen_commands(character):
        points = [(x, -HEIGHT_SCALE * y) for x, y in given]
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


def _join_letters(canvas: BridgeCanvas, left: Piece, right: Piece, width: int, *, is_high: bool) -> float:
    """Paint a short, level bridge between two letters, as high or as low as may be, and return its y."""
    gaps = {y: right[y][0][0] - left[y][-1][1] for y in left if y in right}
    if 2 * len(gaps) < width:  # Such as a comma and a quotation mark.
        end = nearest_edge_point(right, box_of(left).at(0.5, 0.5))
        canvas.bridge(nearest_edge_point(left, end), end, width)
        return end[1]
    width = min(width, len(gaps))
    inset = min(int(INSET * width), (len(gaps) - width) // 2)
    levels = [range(top, top + width) for top in range(min(gaps) + inset, max(gaps) + 2 - width - inset)]
    lean = CLIMB if is_high else -CLIMB
    rows = min(levels, key=lambda rows: max(gaps[y] for y in rows) + lean * rows.start)
    for y in rows:
        canvas.fill_box(left[y][-1][1], y, right[y][0][0], y + 1)
    return rows.start + width / 2


def _lane_end(letter: Piece, width: int, *, is_foot: bool) -> tuple[int, int]:
    """Return where a lane meets a letter's last foot or first head: its left edge, and a row inside."""
    inset = min(width, len(letter) // 8)
    y = max(letter) - inset if is_foot else min(letter) + inset
    start, end = letter[y][-1 if is_foot else 0]
    return max(0, (start + end - width) // 2), y
