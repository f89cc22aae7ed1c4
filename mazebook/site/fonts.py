"""Makes the web fonts, cut down to the characters that the pages need, and finds their licences."""

from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.presets.fonts import FALLBACK_FAMILY, FontFace, faces_of
from mazebook.readers.font_files import open_font
from mazebook.site.paths import ASSETS

LATIN = "".join(map(chr, range(0x20, 0x7F))) + "".join(map(chr, range(0xA0, 0x100))) + "Œœ–—‘’‚“”„•…€"
"""Every site has these characters, in a file that does not change with the text, so browsers can keep it."""

# The numbers of records in a font's table of names.
FAMILY_ID = 1
STYLE_AND_VERSION_IDS = (2, 5)
FACE_NAME_IDS = (3, 4, 6)
NOTICE_IDS = (0, 13, 14)  # The copyright, the licence, and the licence's address.
WINDOWS_ENGLISH = (3, 1, 0x409)


class FontSubset(NamedTuple):
    """One face of a font, cut down to some characters. Each becomes a file."""

    family: str
    face: FontFace
    characters: str

    @property
    def path(self) -> str:
        part = "latin" if self.characters == LATIN else _digest(self.characters.encode())
        return f"{ASSETS}fonts/{self.family}-{self.face.weight}-{self.face.style}-{part}.woff"

    @property
    def unicode_range(self) -> str:
        if self.characters == LATIN:
            return "U+20-FF,U+152-153,U+2013-2026,U+20AC"
        return ",".join(f"U+{ord(character):X}" for character in self.characters)


def web_family_name(font: str | Path) -> str:
    """Return the font's name on the site. A licence may reserve its true name for the whole, uncut font."""
    return f"own-{_digest(font.read_bytes())}" if isinstance(font, Path) else f"web-{_digest(font.encode())}"


def licence_of(font: str | Path) -> bytes:
    """Return a built-in font's whole licence, or what the user's own font says of its terms."""
    face = faces_of(font)[0]
    if not isinstance(font, Path):
        return (face.file.parent.parent / "LICENSE").read_bytes()
    return "\n\n".join(filter(None, map(open_font(face.data)["name"].getDebugName, NOTICE_IDS))).encode()


def subsets_of(font: str | Path, text: str) -> list[FontSubset]:
    """Return the subsets that a text needs of each face: the Latin one, and one with its other characters."""
    family = web_family_name(font)
    others = "".join(sorted(filter(str.isprintable, set(text) - set(LATIN))))
    return [FontSubset(family, face, part) for face in faces_of(font) for part in (LATIN, others) if part]


@lru_cache(maxsize=32)
def make_woff(subset: FontSubset) -> bytes:
    """Return a subset as a WOFF file. HarfBuzz cuts it, as fontTools takes a second over one site's fonts."""
    import uharfbuzz

    plan = uharfbuzz.SubsetInput()
    plan.flags = uharfbuzz.SubsetFlags.NO_HINTING
    plan.unicode_set.update(map(ord, subset.characters))
    plan.name_id_set.update(NOTICE_IDS)
    plan.drop_table_tag_set.add(_tag("STAT"))  # It points to names that go.
    if subset.characters == LATIN or subset.family == web_family_name(FALLBACK_FAMILY):
        # Layout tables add half to the file. Only headings are large enough to miss them.
        plan.layout_feature_tag_set.clear()
        plan.layout_feature_tag_set.update(map(_tag, ("kern", "lnum")))
        if (subset.face.weight, subset.face.style) != (700, "normal"):
            plan.drop_table_tag_set.update(map(_tag, ("GSUB", "GPOS", "GDEF")))
    with open_font(uharfbuzz.subset(uharfbuzz.Face(subset.face.data), plan).blob.data) as font:
        _rename(font, subset)
        font.flavor = "woff"
        buffer = BytesIO()
        font.save(buffer)
    return buffer.getvalue()


def _rename(font: Any, subset: FontSubset) -> None:
    """Replace every name by which the font goes, and keep its notices."""
    face_name = f"{subset.family}-{subset.face.weight}-{subset.face.style}"
    table = font["name"]
    table.names = [record for record in table.names if record.nameID in NOTICE_IDS + STYLE_AND_VERSION_IDS]
    table.setName(subset.family, FAMILY_ID, *WINDOWS_ENGLISH)
    for name_id in FACE_NAME_IDS:
        table.setName(face_name, name_id, *WINDOWS_ENGLISH)
    if "CFF " in font:
        outlines = font["CFF "].cff
        outlines.fontNames = [face_name]
        outlines.topDictIndex[0].FamilyName = subset.family
        outlines.topDictIndex[0].FullName = face_name


def _tag(name: str) -> int:
    """Return the number by which HarfBuzz knows a table or a feature."""
    return int.from_bytes(name.encode())


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:8]
