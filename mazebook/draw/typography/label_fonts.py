"""Opens the fonts in which drawings are labelled: a built-in one, and the user's own."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from mazebook.core import Point
from mazebook.draw.drawing import Label
from mazebook.readers.font_files import REGULAR, open_font, static_font
from mazebook.system.resources import font_file

BUILT_IN_FONT_NAME = "FiraSans-Medium"
UNITS_PER_EM = 1000
"""Every font is scaled to this em."""
CAP_HEIGHT = 691
"""Every label is centred as if its capitals were this high, in thousandths of an em."""


class Glyph(NamedTuple):
    """What a font draws for one character."""

    number: int  # Glyph 0 is the empty box that stands for a missing character.
    name: str
    advance: int  # How far the pen moves on, in thousandths of an em.


class LabelFont:
    """An open font, which measures labels and gives their outlines. It sets letters singly, from the left.

    `file` is the user's font file, or None for the built-in font. fontTools is slow to import, so each method
    imports only the parts that it needs.
    """

    def __init__(self, data: bytes, file: Path | None = None) -> None:
        self.file = file
        self.name = "Letters" if file else BUILT_IN_FONT_NAME
        self.key = f"-{crc32(data):08x}" if file else ""  # It tells fonts apart within one PDF or SVG.
        self._font = open_font(data)
        self._zoom = UNITS_PER_EM / self._font["head"].unitsPerEm
        # Each font has caches of its own, which are freed with it.
        self.glyph = cache(self._find_glyph)
        self.svg_path = cache(self._make_svg_path)
        self.subset = cache(self._make_subset)

    def __reduce__(self) -> tuple[object, ...]:
        """Send only the file's name to another process, which opens the font for itself, once."""
        return _open_font, (self.file,)

    def has_letters(self, text: str) -> bool:
        """Tell whether none of the text's characters would be drawn as an empty box."""
        return all(self.glyph(character).number for character in text)

    def width_of(self, text: str) -> float:
        """Return the width of the text, in ems."""
        return sum(self.glyph(character).advance for character in text) / UNITS_PER_EM

    def baseline_start(self, label: Label) -> Point:
        """Return the point at which the label's first letter stands, so that the whole label is centred."""
        x, y = label.centre
        return x - label.size * self.width_of(label.text) / 2, y + label.size * CAP_HEIGHT / UNITS_PER_EM / 2

    def _find_glyph(self, character: str) -> Glyph:
        """Return the character's glyph, or the empty box if the font has none."""
        names = self._font.getBestCmap()
        # Few fonts have a word processor's hyphens.
        stand_in = "-" if character in "\N{HYPHEN}\N{NON-BREAKING HYPHEN}" else character
        name = names.get(ord(character)) or names.get(ord(stand_in)) or self._font.getGlyphName(0)
        return Glyph(self._font.getGlyphID(name), name, round(self._font["hmtx"][name][0] * self._zoom))

    def _make_svg_path(self, character: str) -> str:
        """Return the character's outline as SVG path data, with the y axis upward."""
        from fontTools.pens.svgPathPen import SVGPathPen

        pen = SVGPathPen(None, ntos="{:.0f}".format)
        self._draw_glyph(self.glyph(character), pen)
        return str(pen.getCommands())

    def _make_subset(self, characters: frozenset[str]) -> bytes:
        """Return a TrueType font of these characters alone, under their old numbers, from any font."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        glyphs = set(map(self.glyph, characters))
        names = [".notdef", *(f"g{number + 1}" for number in range(max(glyphs).number))]
        outlines = dict.fromkeys(names, TTGlyphPen(None).glyph())
        metrics = dict.fromkeys(names, (0, 0))
        for glyph in glyphs:
            pen = TTGlyphPen(None)
            self._draw_glyph(glyph, Cu2QuPen(pen, max_err=1))
            outline = outlines[names[glyph.number]] = pen.glyph()
            metrics[names[glyph.number]] = glyph.advance, outline.coordinates.calcIntBounds()[0]
        builder = FontBuilder(UNITS_PER_EM)
        builder.updateHead(created=self._font["head"].created, modified=self._font["head"].modified)
        builder.setupGlyphOrder(names)
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader()
        builder.setupNameTable({"psName": self.name})
        builder.setupPost(keepGlyphNames=False)
        data = BytesIO()
        builder.save(data)
        return data.getvalue()

    def _draw_glyph(self, glyph: Glyph, pen: Any) -> None:
        """Draw a glyph with a fontTools pen, scaled to `UNITS_PER_EM` and with its components drawn out."""
        from fontTools.pens import recordingPen, transformPen

        glyphs = self._font.getGlyphSet()
        recording = recordingPen.DecomposingRecordingPen(glyphs)
        glyphs[glyph.name].draw(recording)
        recording.replay(transformPen.TransformPen(pen, (self._zoom, 0, 0, self._zoom, 0, 0)))


def built_in_font_file() -> Path:
    return font_file("fira_sans", BUILT_IN_FONT_NAME)


@cache
def built_in_font() -> LabelFont:
    return LabelFont(built_in_font_file().read_bytes())


def font_for_text(text: str, file: Path | None) -> LabelFont:
    """Return the font in the user's file if that has all the text's letters, or else the built-in font."""
    font = _open_font(file)
    return font if font.has_letters(text) else built_in_font()


def font_for_label(label: Label) -> LabelFont:
    """Return the font in which the label is painted."""
    return font_for_text(label.text, label.font)


def _open_font(file: Path | None) -> LabelFont:
    return _open_user_font(file, file.stat().st_mtime_ns) if file else built_in_font()


@lru_cache(maxsize=8)
def _open_user_font(file: Path, modified_ns: int) -> LabelFont:
    """Open a font file. Its time is part of the cache's key, so that a changed file is opened again."""
    return LabelFont(static_font(file, REGULAR), file)
