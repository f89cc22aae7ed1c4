"""Holds what SVG and PDF write alike: numbers, a stamp's matrix, and the paths of a motif."""

from collections.abc import Iterator, Sequence

from mazebook.core import Run
from mazebook.draw.drawing import Fill, Motif, Stamp, Stroke


def outlined_fills(motif: Motif) -> Iterator[tuple[Sequence[Run], Fill | None, Stroke | None]]:
    """Yield the runs of each of a motif's paths with its fill and its stroke, to be written once."""
    for before, mark, after in zip((None, *motif.marks), motif.marks, (*motif.marks[1:], None)):
        if isinstance(mark, Fill):
            yield mark.runs, mark, after if isinstance(after, Stroke) and after.runs == mark.runs else None
        elif not (isinstance(before, Fill) and before.runs == mark.runs):
            yield mark.runs, None, mark


def format_matrix(stamp: Stamp) -> str:
    """Write the six numbers that place a stamp."""
    a, b, c, d, x, y = stamp.matrix
    factors = (f"{factor:.7f}" if factor else "0" for factor in (a, b, c, d))
    return f"{' '.join(factors)} {x:z.2f} {y:z.2f}"


def format_number(value: float) -> str:
    """Write a length to one decimal place, or to none if it is whole."""
    return str(value) if type(value) is int else f"{value:z.1f}".removesuffix(".0")
