"""Finds the outline that a fitted grid follows, for a shape at a size. Also reads the built-in shapes."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from mazebook.art import is_emoji
from mazebook.core import UNIT, Box, Size, distance
from mazebook.core.grids.fitted import Fitted
from mazebook.core.grids.fitted.cells import OUTSIDE
from mazebook.core.grids.fitted.outline import MOST_POINTS, Outline, encode_outline
from mazebook.generators.shared.bitmaps import fill_outlines, paint_drawing
from mazebook.generators.shared.text_shapes import text_shape as text_silhouette
from mazebook.generators.silhouette import Silhouette, silhouette_of
from mazebook.generators.v2.shapes.emoji import emoji_outlines, emoji_shape
from mazebook.generators.v2.shapes.pieces import area_of, box_of, bridge_ends, join_pieces, pieces_of
from mazebook.generators.v2.shapes.tracing import FINENESS, cut_corners, pixel_loops, trace
from mazebook.generators.v2.shapes.words import join_words, lettering_of

FOLDER = Path(__file__).with_name("drawings")
RESOLUTION = 640  # The pixels along the longer side of a shape.
COARSE_PIXELS = 120  # A smaller shape than this has visible stairs.
SPECK = 0.0003
FEWEST_CELLS = 12
# A shape needs a larger size if a smaller share of it has corridors, or a larger share lies beyond a neck.
LEAST_FILLED = 0.65
LEAST_FILLED_OF_A_WORD = 0.85
MOST_CUT_OFF = 0.12
LEAST_THICKNESS_CORRIDORS = 1.25
BRIDGE_CORRIDORS = 0.85


@cache
def named_shape(name: str) -> Silhouette:
    """Return the silhouette of an emoji or of a built-in shape."""
    if is_emoji(name):
        return emoji_shape(name)
    return silhouette_of(paint_drawing(FOLDER / f"{name}.svg", RESOLUTION), SPECK)


def text_shape(text: str) -> Silhouette:
    """Return the silhouette of some words. It keeps their text, which a fitted grid sets afresh."""
    return replace(text_silhouette(text), text=text)


@lru_cache(maxsize=512)
def outline_for(shape: Silhouette, size: Size) -> Outline | None:
    """Return the shape's outline for a fitted grid, or None if the shape is too fine for this size."""
    columns, rows = size.sides
    if columns * rows > Fitted.most_cells:
        return None
    outlines = emoji_outlines(shape.emoji, columns, rows) if shape.emoji else _outlines(shape, columns, rows)
    return next((outline for outline in outlines if shows_shape(Fitted(columns, rows, outline))), None)


def _outlines(shape: Silhouette, columns: int, rows: int) -> list[Outline]:
    """Return the outline of a drawing or of words in a list, which is empty if it clearly cannot work."""
    shape = shape if shape.text else _enlarge(shape)
    box, ink, thickness = _measure_shape(shape)
    corridor = max(box.width / columns, box.height / rows)  # In pixels.
    if ink < FEWEST_CELLS * corridor * corridor or thickness < LEAST_THICKNESS_CORRIDORS * corridor:
        return []
    outline = _trace_shape(shape, _bridge_width(corridor) if shape.text or bridge_ends(shape) else 0)
    return [outline] if sum(text.count(" ") + 1 for text in outline) <= 2 * MOST_POINTS else []


def _bridge_width(corridor: float) -> int:
    """Return a bridge's width in pixels. It goes up in steps, so that similar sizes share an outline."""
    step = 1 + int(corridor) // 12
    return max(3, step * round(BRIDGE_CORRIDORS * corridor / step))


def shows_shape(tiling: Fitted) -> bool:
    """Return whether the cells fill enough of the shape, and offer a way in and a way out."""
    layout = tiling.layout
    exits = [cell.centre for cell in layout.cells.values() if any(row == OUTSIDE for row, _ in cell.doors)]
    return (
        len(layout.cells) >= FEWEST_CELLS
        and len(exits) > 1
        and layout.filled >= (LEAST_FILLED_OF_A_WORD if tiling.word_ends else LEAST_FILLED)
        and layout.cut_off <= MOST_CUT_OFF
        and all(any(distance(centre, end) < 2.5 * UNIT for centre in exits) for end in tiling.word_ends)
    )


@lru_cache(maxsize=64)
def _measure_shape(shape: Silhouette) -> tuple[Box, int, float]:
    """Return the shape's box, its area and its mean thickness, which rule out small sizes cheaply."""
    pieces = lettering_of(shape.text).pieces if shape.text else pieces_of(shape)
    ink = sum(map(area_of, pieces))
    stretches = sum(len(row) for piece in pieces for row in piece.values())
    return Box.holding(map(box_of, pieces)), ink, ink / stretches


@lru_cache(maxsize=32)
def _enlarge(shape: Silhouette) -> Silhouette:
    """Return the shape enlarged and with its stairs smoothed if it has few pixels, or else unchanged."""
    if max(shape.width, shape.height) >= COARSE_PIXELS:
        return shape
    loops = [tuple(cut_corners(cut_corners(loop))) for loop in pixel_loops(join_pieces(shape, 0))]
    return silhouette_of(fill_outlines([(loops, True)], RESOLUTION), SPECK)


@lru_cache(maxsize=64)
def _trace_shape(shape: Silhouette, bridge: int) -> Outline:
    """Return the outline of the shape, with its pieces joined by bridges of this width in pixels."""
    if not shape.text:
        return encode_outline(trace(join_pieces(shape, bridge)))
    bitmap, ends = join_words(lettering_of(shape.text), bridge)
    return encode_outline([*trace(bitmap), [(x * FINENESS, y * FINENESS) for x, y in ends]])
