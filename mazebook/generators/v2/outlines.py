"""From a shape to the outline that a fitted grid follows."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from mazebook.art import is_emoji, read_outlines
from mazebook.core.geometry import UNIT, Box, distance
from mazebook.core.grids.fitted import Fitted
from mazebook.core.grids.fitted.cells import OUTSIDE
from mazebook.core.grids.fitted.outline import MOST_POINTS, Outline, written
from mazebook.core.grids.tiling import Size
from mazebook.generators import v1
from mazebook.generators.silhouette import Silhouette, fill_outlines, silhouette_of
from mazebook.generators.v2.emoji_shapes import emoji_shape, outlines_of
from mazebook.generators.v2.pieces import box_of, bridged, ink_of, pieces_of, spans_of
from mazebook.generators.v2.tracing import FINENESS, pixel_loops, rounded, trace
from mazebook.generators.v2.words import bridged_words, lettering_of

FOLDER = Path(__file__).with_name("shapes")
RESOLUTION, COARSE, SPECK = 640, 120, 0.0003
FEWEST_CELLS = 12
LEAST_FILLED, LEAST_OF_A_WORD, MOST_CUT_OFF = 0.65, 0.85, 0.12
"""Shares of a shape: with less in corridors, or more beyond a thin neck, it needs a larger size."""
LEAST_THICKNESS, BRIDGE = 1.25, 0.85  # In corridors.


@cache
def named_shape(name: str) -> Silhouette:
    if is_emoji(name):
        return emoji_shape(name)
    layers = ((outline.runs, outline.fill != "#ffffff") for outline in read_outlines(FOLDER / f"{name}.svg"))
    return silhouette_of(fill_outlines(layers, RESOLUTION), SPECK)


def text_shape(text: str) -> Silhouette:
    return replace(v1.GENERATOR.text_shape(text), text=text)


@lru_cache(maxsize=512)
def outline_for(shape: Silhouette, size: Size) -> Outline | None:
    """None if the shape is too fine for this size."""
    columns, rows = size.columns, size.rows or size.columns
    if shape.emoji:
        cuts = outlines_of(shape.emoji, columns, rows) if columns * rows <= Fitted.most_cells else ()
        return next((cut for cut in cuts if _does_justice(Fitted(columns, rows, cut))), None)
    shape = shape if shape.text else _enlarged(shape)
    box, ink, thickness = _bulk(shape)
    corridor = max(box.width / columns, box.height / rows)  # In pixels.
    if (
        ink < FEWEST_CELLS * corridor * corridor
        or thickness < LEAST_THICKNESS * corridor
        or columns * rows > Fitted.most_cells
    ):
        return None
    outline = _traced(shape, _bridge_for(corridor) if shape.text or spans_of(shape) else 0)
    if sum(text.count(" ") + 1 for text in outline) > 2 * MOST_POINTS:
        return None
    tiling = Fitted(columns, rows, outline)
    return outline if _does_justice(tiling) else None


def _bridge_for(corridor: float) -> int:
    """In steps, so that sizes near each other share an outline."""
    step = 1 + int(corridor) // 12
    return max(3, step * round(BRIDGE * corridor / step))


def _does_justice(tiling: Fitted) -> bool:
    layout, ends = tiling.layout, tiling.word_ends
    gates = [cell.centre for cell in layout.cells.values() if any(row == OUTSIDE for row, _ in cell.doors)]
    return (
        len(layout.cells) >= FEWEST_CELLS
        and len(gates) > 1
        and layout.filled >= (LEAST_OF_A_WORD if ends else LEAST_FILLED)
        and layout.cut_off <= MOST_CUT_OFF
        and all(any(distance(gate, end) < 2.5 * UNIT for gate in gates) for end in ends)
    )


@lru_cache(maxsize=64)
def _bulk(shape: Silhouette) -> tuple[Box, int, float]:
    """Its box, its area and the mean length of its rows, which rule out small sizes without laying a cell."""
    pieces = lettering_of(shape.text).pieces if shape.text else pieces_of(shape)
    ink, stretches = sum(map(ink_of, pieces)), sum(len(row) for piece in pieces for row in piece.values())
    return Box.around(corner for piece in pieces for corner in box_of(piece).corners), ink, ink / stretches


@lru_cache(maxsize=32)
def _enlarged(shape: Silhouette) -> Silhouette:
    """A drawing of a few pixels or characters, with its stairs smoothed away."""
    if max(shape.width, shape.height) >= COARSE:
        return shape
    loops = [tuple(rounded(rounded(loop))) for loop in pixel_loops(bridged(shape, 0))]
    return silhouette_of(fill_outlines([(loops, True)], RESOLUTION), SPECK)


@lru_cache(maxsize=64)
def _traced(shape: Silhouette, bridge: int) -> Outline:
    if not shape.text:
        return written(trace(bridged(shape, bridge)))
    bitmap, ends = bridged_words(lettering_of(shape.text), bridge)
    return written([*trace(bitmap), [(x * FINENESS, y * FINENESS) for x, y in ends]])
