"""Draws line art: white and black fills, and one line along the stretches of outline where two areas meet."""

from collections.abc import Iterator

from mazebook.art.flattening import Layer
from mazebook.art.line_art.area import Area
from mazebook.art.line_art.corrections import Tracing
from mazebook.art.line_art.joining import areas_of
from mazebook.art.line_art.patches import Patch, patches_of
from mazebook.art.line_art.stretches import Stretch, stretches_on
from mazebook.art.masks import EVERYTHING, grown, shrunk, without
from mazebook.art.paints import PAPER, Colour
from mazebook.art.svg_reader import Shape
from mazebook.core import Run

INK = Colour(0, 0, 0)
STUB_REACH = 3.2
"""A stub that begins this near to the end of a line, in the drawing's units, may close a gap."""


def to_line_art(shapes: list[Shape], line_width: float, tracing: Tracing) -> list[Layer]:
    """Return black and white layers that show the drawing with lines of this width."""
    patches = patches_of(shapes)
    areas = areas_of(patches, line_width, tracing)
    creases = (
        stretch.run
        for area in areas
        for line, patch in area.lines
        for stretch in stretches_on(line, without(grown(patch.mask, 2), shrunk(patch.covered)))
        if not stretch.is_stub
    )
    lines = (*_without_stray_stubs([*_edges(areas)]), *creases)
    return [*_fills(patches, areas), Layer(lines, INK, line_width)]


def _edges(areas: list[Area]) -> Iterator[Stretch]:
    """Yield the stretches of the patches' outlines along which an area meets another, or the paper."""
    silhouette = black = 0
    for area in areas:
        silhouette |= area.visible
        black |= area.visible if area.is_black else 0
    inland = shrunk(silhouette)
    paper = EVERYTHING ^ silhouette
    paper &= grown(shrunk(paper), 4)  # A hairline between two patches is no gap in the drawing.
    for area in areas:
        # Black needs no line but the outermost.
        others = paper if area.is_black else without(silhouette | paper, area.visible | black)
        for patch in area.patches:
            # Of two neighbours, the upper one has the curve between them.
            if edge := without(grown(patch.visible) & others, patch.mask | patch.covered):
                near_edge = grown(edge) | without(grown(edge & paper, 2), inland)
                for run in patch.runs:
                    yield from stretches_on(run, near_edge)


def _without_stray_stubs(stretches: list[Stretch]) -> Iterator[Run]:
    """Yield the runs of the long stretches, and of those stubs that carry one on. Others would be bumps."""
    ends = [step[-2:] for run, is_stub in stretches if not is_stub for step in (run[0], run[-1])]
    for run, is_stub in stretches:
        x, y = run[0]
        if not is_stub or any(abs(x - a) < STUB_REACH and abs(y - b) < STUB_REACH for a, b in ends):
            yield run


def _fills(patches: list[Patch], areas: list[Area]) -> Iterator[Layer]:
    """Yield the black patches, and those white ones that hide the background or some black."""
    black = {patch for area in areas if area.is_black for patch in area.patches}
    white = 0
    for patch in patches:
        if patch in black:
            white = without(white, patch.mask)
            yield Layer(patch.runs, INK)
        elif without(patch.visible, white):
            white |= patch.mask
            yield Layer(patch.runs, PAPER)
