"""The fonts in which drawings are labelled: a built-in one, and the user's own for letters in cells."""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from mazebook.core.geometry import Point
from mazebook.draw.drawing import Label
from mazebook.readers.font_files import REGULAR, opened, static_font
from mazebook.system.resources import font_file

BUILT_IN = "FiraSans-Medium"
EM, CAP_HEIGHT = 1000, 691
"""Every font is scaled to this em, and centred as if its capitals were so high."""


class Glyph(NamedTuple):
    number: int
    name: str
    advance: int


class Lettering:
    def __init__(self, data: bytes, name: str, key: str = "", file: Path | None = None) -> None:
        self._file = file
        self.name, self.key = name, key  # The key tells fonts apart within one PDF or SVG.
        self._font = opened(data)
        self._zoom = EM / self._font["head"].unitsPerEm
        self.glyph, self.outline, self.subset = cache(self._glyph), cache(self._outline), cache(self._subset)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process opens the font for itself, once."""
        return _lettering_in, (self._file,)

    def has_letters(self, text: str) -> bool:
        """Return whether none of the text's characters would be drawn as an empty box."""
        return all(self.glyph(character).number for character in text)

    def width_of(self, text: str) -> float:
        """In ems."""
        return sum(self.glyph(character).advance for character in text) / EM

    def offsets(self, text: str) -> Iterator[tuple[str, int]]:
        offset = 0
        for character in text:
            yield character, offset
            offset += self.glyph(character).advance

    def baseline_start(self, label: Label) -> Point:
        x, y = label.centre
        return x - label.size * self.width_of(label.text) / 2, y + label.size * CAP_HEIGHT / EM / 2

    def _glyph(self, character: str) -> Glyph:
        """Number 0, an empty box, where the font has none."""
        font = self._font
        codes = font.getBestCmap()
        # Few fonts have a word processor's hyphens.
        plain = "-" if character in "\u2010\u2011" else character
        name = codes.get(ord(character)) or codes.get(ord(plain)) or font.getGlyphName(0)
        return Glyph(font.getGlyphID(name), name, round(font["hmtx"][name][0] * self._zoom))

    def _outline(self, character: str) -> str:
        """SVG path data, with the y axis upward."""
        from fontTools.pens.svgPathPen import SVGPathPen

        self._draw(self.glyph(character), pen := SVGPathPen(None, ntos="{:.0f}".format))
        return str(pen.getCommands())

    def _subset(self, characters: frozenset[str]) -> bytes:
        """A TrueType font of these characters alone, under their old numbers, whatever kind this font is."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        glyphs = set(map(self.glyph, characters))
        names = [".notdef", *(f"g{number + 1}" for number in range(max(glyphs).number))]
        outlines, metrics = dict.fromkeys(names, TTGlyphPen(None).glyph()), dict.fromkeys(names, (0, 0))
        for glyph in glyphs:
            self._draw(glyph, Cu2QuPen(pen := TTGlyphPen(None), max_err=1))
            outline = outlines[names[glyph.number]] = pen.glyph()
            metrics[names[glyph.number]] = glyph.advance, outline.coordinates.calcIntBounds()[0]
        builder = FontBuilder(EM)
        builder.updateHead(created=self._font["head"].created, modified=self._font["head"].modified)
        builder.setupGlyphOrder(names)
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader()
        builder.setupNameTable({"psName": self.name})
        builder.setupPost(keepGlyphNames=False)
        builder.save(data := BytesIO())
        return data.getvalue()

    def _draw(self, glyph: Glyph, pen: Any) -> None:
        from fontTools.pens.recordingPen import DecomposingRecordingPen
        from fontTools.pens.transformPen import TransformPen

        glyphs = self._font.getGlyphSet()
        glyphs[glyph.name].draw(recording := DecomposingRecordingPen(glyphs))
        recording.replay(TransformPen(pen, (self._zoom, 0, 0, self._zoom, 0, 0)))


@cache
def built_in() -> Lettering:
    return Lettering(font_file("fira_sans", BUILT_IN).read_bytes(), BUILT_IN)


def lettering_for(label: Label) -> Lettering:
    """The label's own font, if that has its letters."""
    own = _lettering_in(label.font)
    return own if own.has_letters(label.text) else built_in()


def _lettering_in(file: Path | None) -> Lettering:
    return _own(file, file.stat().st_mtime_ns) if file else built_in()


@lru_cache(maxsize=8)
def _own(file: Path, changed: int) -> Lettering:
    data = static_font(file, REGULAR)
    return Lettering(data, "Letters", f"-{crc32(data):08x}", file)
