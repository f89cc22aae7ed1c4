"""The one font in which drawings are labelled."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

from mazebook.core.geometry import Point
from mazebook.draw.drawing import Label
from mazebook.resources import font_file

FONT_NAME = "FiraSans-Medium"
EM, CAP_HEIGHT = 1000, 691


class Glyph(NamedTuple):
    number: int
    name: str
    advance: int


def _open() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(font_file("fira_sans", FONT_NAME), lazy=True, recalcTimestamp=False)


_font = cache(_open)


@cache
def glyph(character: str) -> Glyph:
    """Number 0, an empty box, where the font has none."""
    name = _font().getBestCmap().get(ord(character), ".notdef")
    return Glyph(_font().getGlyphID(name), name, _font()["hmtx"][name][0])


@cache
def outline(character: str) -> str:
    """SVG path data, with the y axis upward."""
    from fontTools.pens.svgPathPen import SVGPathPen

    glyphs = _font().getGlyphSet()
    pen = SVGPathPen(glyphs, ntos="{:.0f}".format)
    glyphs[glyph(character).name].draw(pen)
    return str(pen.getCommands())


def width_of(text: str) -> float:
    """In ems."""
    return sum(glyph(character).advance for character in text) / EM


def offsets(text: str) -> Iterator[tuple[str, int]]:
    offset = 0
    for character in text:
        yield character, offset
        offset += glyph(character).advance


def baseline_start(label: Label) -> Point:
    x, y = label.centre
    return x - label.size * width_of(label.text) / 2, y + label.size * CAP_HEIGHT / EM / 2


@cache
def subset(characters: frozenset[str]) -> bytes:
    """The font with these characters alone, under their old glyph numbers."""
    from fontTools.subset import Options, Subsetter

    font = _open()
    options = Options(retain_gids=True, hinting=False, notdef_outline=True, layout_features=[])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "meta"]
    subsetter = Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.save(data := BytesIO())
    return data.getvalue()
