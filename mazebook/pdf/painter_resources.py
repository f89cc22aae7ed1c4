"""Embeds the fonts and the pictures that a painter's operators name."""

from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from string import ascii_letters, digits, punctuation

from pikepdf import Array, Dictionary, Name, Object, Pdf

from mazebook.art import PICTURE_SIDE
from mazebook.draw.painters.images import EncodedImage
from mazebook.draw.painters.pdf import FONT_RESOURCE, PdfPainter
from mazebook.draw.typography.label_fonts import CAP_HEIGHT, Glyph, LabelFont

COMMON_CHARACTERS = ascii_letters + digits + punctuation + " ·"
MOTIF_BOX = [-PICTURE_SIDE // 4] * 2 + [5 * PICTURE_SIDE // 4] * 2
"""A form is cut off at its box, so this leaves room for heavy lines round the motif's square."""


def embed_pictures(painter: PdfPainter, pdf: Pdf, resources: Object) -> None:
    """Add a painter's motifs and images to the resources of some pages, and of the groups on them.

    A picture that any page of the file has already is not stored again.
    """
    names = [f"/{name}" for name in (*painter.motifs, *painter.images)]
    stored = {
        name: others.XObject[name]
        for others in distinct_resources(pdf)
        for name in others.XObject.keys() & {*names}
    }
    for name, operators in painter.motifs.items():
        if f"/{name}" not in stored:
            stored[f"/{name}"] = _make_form(operators, pdf)
    for name, image in painter.images.items():
        if f"/{name}" not in stored:
            stored[f"/{name}"] = _make_image(image, pdf)
    for holder in list(_with_groups(resources)):
        for name in names:
            holder.XObject[name] = stored[name]


def distinct_resources(pdf: Pdf) -> list[Object]:
    """Return the resources of all the pages, each once. The pages of one part share theirs."""
    return list({page.Resources.objgen: page.Resources for page in pdf.pages}.values())


def _with_groups(resources: Object) -> Iterator[Object]:
    """Yield these resources, and those of the groups within them, which a style sheet's opacity makes."""
    yield resources
    for _, thing in resources.XObject.items():
        if "/Group" in thing:
            yield from _with_groups(thing.Resources)


def _make_form(operators: str, pdf: Pdf) -> Object:
    return pdf.make_stream(
        operators.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=MOTIF_BOX, Resources=Dictionary()
    )


def _make_image(image: EncodedImage, pdf: Pdf) -> Object:
    """Return an image, with its stencil as a hard mask. Unlike a soft mask, that is no transparency."""
    width, height = image.size
    make_stream = partial(pdf.make_stream, Type=Name.XObject, Subtype=Name.Image, Width=width, Height=height)
    space = Name.DeviceGray if image.mode == "L" else Name.DeviceRGB
    stream = make_stream(image.data, ColorSpace=space, BitsPerComponent=8)
    if image.stencil:
        stream.Mask = make_stream(image.stencil, ImageMask=True, Decode=[1, 0])
    else:
        stream.Filter = Name.DCTDecode
    return stream


def embed_fonts(painter: PdfPainter, pdf: Pdf, resources: Object) -> None:
    """Add a painter's fonts to the resources of a page, or of several pages that share them."""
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
