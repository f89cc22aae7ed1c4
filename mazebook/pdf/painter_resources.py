"""Embeds the fonts and the images that a painter's operators name."""

from hashlib import sha256
from string import ascii_letters, digits, punctuation

from pikepdf import Array, Dictionary, Name, Object, Pdf

from mazebook.draw.painters.pdf import FONT_RESOURCE, PdfPainter
from mazebook.draw.typography.label_fonts import CAP_HEIGHT, Glyph, LabelFont

COMMON_CHARACTERS = ascii_letters + digits + punctuation + " ·"


def embed_resources(painter: PdfPainter, pdf: Pdf, resources: Object) -> None:
    """Add a painter's images and fonts to the resources of a page, or of several pages that share them."""
    for name, image in painter.images.values():
        resources.XObject[f"/{name}"] = pdf.make_stream(
            image.tobytes(),
            Type=Name.XObject,
            Subtype=Name.Image,
            ColorSpace=Name.DeviceGray if image.mode == "L" else Name.DeviceRGB,
            BitsPerComponent=8,
            Width=image.width,
            Height=image.height,
        )
    for lettering, letters in painter.characters.items():
        resources.Font[f"/{FONT_RESOURCE}{lettering.key}"] = pdf.make_indirect(
            _make_font(lettering, letters, pdf)
        )


def _make_font(lettering: LabelFont, letters: set[str], pdf: Pdf) -> Dictionary:
    """Return the PDF font for a subset that has these letters."""
    # With all of ASCII in it, most documents share one subset, which takes a while to cut.
    characters = frozenset(letters).union(c for c in COMMON_CHARACTERS if lettering.glyph(c).number)
    # Where two characters share a glyph, the one in use comes last and gives it its meaning.
    glyphs = {c: lettering.glyph(c) for c in (*sorted(characters - letters), *sorted(letters))}
    data = lettering.subset(characters)
    name = Name(f"/{subset_tag(data)}+{lettering.name}")
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=4,  # Symbolic: the font has glyphs beyond the standard Latin set.
        FontBBox=[-800, -360, 1400, 1110],
        ItalicAngle=0,
        Ascent=935,
        Descent=-265,
        CapHeight=CAP_HEIGHT,
        StemV=110,
        FontFile2=pdf.make_stream(data, Length1=len(data)),
    )
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=Array([entry for glyph in glyphs.values() for entry in (glyph.number, [glyph.advance])]),
        FontDescriptor=pdf.make_indirect(descriptor),
    )
    return Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=name,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(descendant)],
        ToUnicode=pdf.make_stream("\n".join(_to_unicode(glyphs)).encode()),
    )


def subset_tag(program: bytes) -> str:
    """Return the six capitals before a font's name, which tell one subset of it from another."""
    return "".join(chr(ord("A") + byte % 26) for byte in sha256(program).digest()[:6])


def _to_unicode(glyphs: dict[str, Glyph]) -> list[str]:
    """Return the lines of the map through which a reader can search and copy the labels."""
    return [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(
            f"1 beginbfchar <{glyph.number:04x}> <{character.encode('utf-16-be').hex()}> endbfchar"
            for character, glyph in glyphs.items()
        ),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
