"""A font whose letters are plain bars, so that a weight can be read off a page as a width."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

LETTERS = "lxさくらאבגדابتث😊"
EM = 2048


def bars(width, *, is_cff=False):
    """Each letter is a bar of `width` thousandths of an em, with 200 beside it."""
    names, ink = [".notdef", "space", *(f"uni{ord(c):04X}" for c in LETTERS)], round(width * EM / 1000)
    advance, glyphs = ink + EM // 5, {}
    for name in names:
        pen = T2CharStringPen(advance, None) if is_cff else TTGlyphPen(None)
        if name != "space":
            pen.moveTo((0, 0))
            for corner in (0, 1400), (ink, 1400), (ink, 0):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if is_cff else pen.glyph()
    builder = FontBuilder(EM, isTTF=not is_cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, " " + LETTERS), names[1:])))
    builder.setupCFF("Bars", {}, glyphs, {}) if is_cff else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (advance, 0)))
    builder.setupHorizontalHeader(ascent=1800, descent=-400)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(sTypoAscender=1800, sTypoDescender=-400, usWinAscent=1800, usWinDescent=400)
    builder.setupPost()
    return saved(builder.font)


def saved(font, flavor=None):
    font.flavor = flavor
    font.save(data := BytesIO())
    return data.getvalue()
