"""Embeds the font and the images that a painter's operators name."""

from hashlib import sha256
from string import ascii_letters, digits, punctuation
from typing import Any

import pydyf

from mazebook.draw import lettering
from mazebook.draw.pdf import FONT, PdfPainter


def embed(painter: PdfPainter, pdf: Any) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Add them to a pydyf document. Returns the entries for its resources: fonts, then images."""

    def added(thing: Any) -> bytes:
        pdf.add_object(thing)
        return bytes(thing.reference)

    images = {}
    for name, image in painter.images.values():
        space = "/DeviceGray" if image.mode == "L" else "/DeviceRGB"
        form = {"Type": "/XObject", "Subtype": "/Image", "ColorSpace": space, "BitsPerComponent": 8}
        size = {"Width": image.width, "Height": image.height}
        images[name] = added(pydyf.Stream([image.tobytes()], form | size, compress=True))
    if not painter.characters:
        return {}, images

    # With all of ASCII in it, most documents share one subset, which takes a while to cut.
    characters = frozenset(painter.characters).union(ascii_letters, digits, punctuation, " ·")
    glyphs = {character: lettering.glyph(character) for character in sorted(characters)}
    data = lettering.subset(characters)
    tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(data).digest()[:6])
    name = f"/{tag}+{lettering.FONT_NAME}"
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": "[-800 -360 1400 1110]",
        "ItalicAngle": 0,
        "Ascent": 935,
        "Descent": -265,
        "CapHeight": lettering.CAP_HEIGHT,
        "StemV": 110,
        "FontFile2": added(pydyf.Stream([data], {"Length1": len(data)}, compress=True)),
    }
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "CIDToGIDMap": "/Identity",
        "W": pydyf.Array(f"{glyph.number} [{glyph.advance}]" for glyph in glyphs.values()),
        "FontDescriptor": added(pydyf.Dictionary(descriptor)),
    }
    font = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([added(pydyf.Dictionary(descendant))]),
        "ToUnicode": added(pydyf.Stream(_to_unicode(glyphs), compress=True)),
    }
    return {FONT: added(pydyf.Dictionary(font))}, images


def _to_unicode(glyphs: dict[str, lettering.Glyph]) -> list[str]:
    """The map through which a reader can search and copy the labels."""
    return [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(
            f"1 beginbfchar <{g.number:04x}> <{c.encode('utf-16-be').hex()}> endbfchar"
            for c, g in glyphs.items()
        ),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
