"""Draws line art: white and black fills, and one line along the stretches of outline where two areas meet."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from mazebook.art.flattening import Layer
from mazebook.art.line_art.areas import Area, areas_of
from mazebook.art.line_art.patches import Patch, patches_of
from mazebook.art.masks import EVERYTHING, MARGIN, PIXELS_PER_UNIT, SIDE, Mask, grown, shrunk, without
from mazebook.art.paints import PAPER, Colour
from mazebook.art.svg_reader import Shape
from mazebook.core import Point, Run, Step, point_between

INK = Colour(0, 0, 0)
SAMPLE_STEP = 0.8
"""An outline is tested at points this far apart, in the drawing's units."""
LONGEST_GAP_SAMPLES = 2
SHORTEST_LINE_SAMPLES = 4


def to_line_art(shapes: list[Shape], line_width: float) -> list[Layer]:
    """Return black and white layers that show the drawing with lines of this width."""
    patches = patches_of(shapes)
    areas = areas_of(patches, line_width)
    area_of = {patch: area for area in areas for patch in area.patches}
    lines = [
        stretch
        for area in areas
        for line, patch in area.lines
        for stretch in _stretches(line, without(grown(patch.mask, 2), shrunk(patch.covered)))
    ]
    silhouette = black = 0
    for area in areas:
        silhouette |= area.visible
        black |= area.visible if area.is_black else 0
    # A hairline between two patches is no gap in the drawing.
    paper = EVERYTHING ^ shrunk(grown(silhouette))
    for patch in patches:
        area = area_of[patch]
        # Of two neighbours, the upper one has the curve between them. Black needs no line but the outermost.
        beside = without(grown(patch.visible), patch.mask | patch.covered | area.visible | black)
        if edge := beside & paper if area.is_black else beside & (silhouette | paper):
            near_edge = grown(edge, 2)
            lines += (stretch for run in patch.runs for stretch in _stretches(run, near_edge))
    return [*_fills(patches, area_of), Layer(tuple(lines), INK, line_width)]


def _fills(patches: list[Patch], area_of: dict[Patch, Area]) -> Iterator[Layer]:
    """Yield the black patches, and those white ones that hide the background or some black."""
    white = 0
    for patch in patches:
        if area_of[patch].is_black:
            white = without(white, patch.mask)
            yield Layer(patch.runs, INK)
        elif without(patch.visible, white):
            white |= patch.mask
            yield Layer(patch.runs, PAPER)


def _stretches(run: Run, mask: Mask) -> Iterator[Run]:
    """Yield the stretches of a run that lie on the mask, without short gaps and stubs."""
    bits = (mask & EVERYTHING).to_bytes(SIDE * SIDE // 8, "little")
    places, is_on = [], []
    for number, (before, step) in enumerate(pairwise(run), 1):
        x, y = before[-2:]
        x1, y1, x2, y2, x3, y3 = step if len(step) == 6 else _as_curve((x, y), step)
        count = int((abs(x1 - x) + abs(y1 - y) + abs(x3 - x1) + abs(y3 - y1)) / SAMPLE_STEP) + 1
        bx, by, cx, cy = 3 * (x1 - x), 3 * (y1 - y), 3 * (x2 - 2 * x1 + x), 3 * (y2 - 2 * y1 + y)
        dx, dy = x3 - x - bx - cx, y3 - y - by - cy
        for piece in range(count):
            t = (piece + 0.5) / count
            column = int((x + t * (bx + t * (cx + t * dx))) * PIXELS_PER_UNIT + MARGIN) % SIDE
            row = int((y + t * (by + t * (cy + t * dy))) * PIXELS_PER_UNIT + MARGIN) % SIDE
            places.append((number, piece, count))
            is_on.append(bits[row * SIDE + column >> 3] >> (column & 7) & 1)
    for first, last in _spans(is_on, is_closed=run[-1][-2:] == run[0]):
        (start, piece, count), (end, last_piece, last_count) = places[first], places[last]
        yield _part(run, (start, piece / count), (end, (last_piece + 1) / last_count))


def _spans(is_on: list[int], is_closed: bool) -> list[list[int]]:
    """Return the first and the last index of each long stretch of ones."""
    spans: list[list[int]] = []
    index = 0
    for value, group in groupby(is_on):
        length = len(list(group))
        if value and spans and index - spans[-1][1] <= LONGEST_GAP_SAMPLES + 1:
            spans[-1][1] = index + length - 1
        elif value:
            spans.append([index, index + length - 1])
        index += length
    goes_round = is_closed and is_on[0] and is_on[-1]
    return [
        [first, last]
        for first, last in spans
        if last - first + 1 >= SHORTEST_LINE_SAMPLES or (goes_round and (first == 0 or last == index - 1))
    ]


def _part(run: Run, start: tuple[int, float], end: tuple[int, float]) -> Run:
    """Return a run from one place to another, each given as the number of a step and a share of it."""
    part: list[Step] = []
    for number in range(start[0], end[0] + 1):
        step = run[number]
        points = [(run[number - 1][-2], run[number - 1][-1]), *zip(step[::2], step[1::2])]
        until = end[1] if number == end[0] else 1
        if until < 1:
            points = _split(points, until)[0]
        if number == start[0]:
            points = _split(points, start[1] / until)[1]
            part.append(points[0])
        part.append(tuple(value for point in points[1:] for value in point))
    return tuple(part)


def _split(points: list[Point], share: float) -> tuple[list[Point], list[Point]]:
    """Return the control points of the two parts of a line or a curve, by de Casteljau's construction."""
    before, after = [], []
    while points:
        before.append(points[0])
        after.append(points[-1])
        points = [point_between(a, b, share) for a, b in pairwise(points)]
    return before, after[::-1]


def _as_curve(start: Point, line: Step) -> Step:
    end = line[0], line[1]
    return (*point_between(start, end, 1 / 3), *point_between(start, end, 2 / 3), *end)
