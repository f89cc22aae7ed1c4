"""Turns a miniature's words into bold outlines, which can be given an edge.

A real cover does this with HarfBuzz, as does a `Label` in a variable font. That library is not pure Python.
"""

from functools import cache
from typing import Any, NamedTuple

from mazebook.art.path_data import parse_path, transform_run
from mazebook.core import Point, Run, place_run
from mazebook.draw import Fill, Mark
from mazebook.presets.fonts import faces_of
from mazebook.readers.font_files import BOLD, open_font

HALF_CAPITAL_EMS = 0.35


class Letter(NamedTuple):
    """One letter of a font. Its lengths are in ems from its start on the baseline, with y downward."""

    runs: list[Run]
    advance: float  # How far the next letter starts from this one.


def words_mark(text: str, centre: Point, size: float, colour: str, family: str) -> Mark:
    """Return a line of bold words in one colour, centred on a point."""
    return Fill(outlines_of(text, centre, size, family), colour)


def outlines_of(text: str, centre: Point, size: float, family: str) -> list[Run]:
    """Return the outlines of a line of bold words, centred on a point."""
    letters = [letter_of(character, family) for character in text]
    x = centre[0] - size * sum(letter.advance for letter in letters) / 2
    baseline = centre[1] + size * HALF_CAPITAL_EMS
    outlines: list[Run] = []
    for letter in letters:
        outlines += [place_run(run, size, (x, baseline)) for run in letter.runs]
        x += size * letter.advance
    return outlines


@cache
def letter_of(character: str, family: str) -> Letter:
    """Return a character in the bold face of a built-in family."""
    from fontTools.pens.svgPathPen import SVGPathPen

    font = _bold_font(family)
    glyphs = font.getGlyphSet(location={"wght": BOLD} if "fvar" in font else None)
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    zoom = 1 / font["head"].unitsPerEm
    pen = SVGPathPen(glyphs)
    glyph.draw(pen)
    runs = [transform_run(run, (zoom, 0, 0, -zoom, 0, 0)) for run in parse_path(pen.getCommands())]
    return Letter(runs, glyph.width * zoom)


@cache
def _bold_font(family: str) -> Any:
    """Open the file that holds the bold upright face of a built-in family."""
    file = next(face.file for face in faces_of(family) if face.weight == BOLD and face.style == "normal")
    return open_font(file.read_bytes())
