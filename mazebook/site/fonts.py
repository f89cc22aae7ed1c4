"""Web fonts, cut down to what a page needs."""

from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.presets.fonts import FALLBACK, Face, faces_of
from mazebook.readers.font_files import opened
from mazebook.site.paths import ASSETS

LATIN = "".join(map(chr, range(0x20, 0x7F))) + "".join(map(chr, range(0xA0, 0x100))) + "Œœ–—‘’‚“”„•…€"
"""Always there, in a file of its own that does not change with the text, so that browsers can keep it."""

# The numbers of records in a font's table of names.
FAMILY = 1
STYLE = 2
VERSION = 5
FACE_NAMES = (3, 4, 6)
NOTICES = (0, 13, 14)  # The copyright, the licence, and the licence's address.
WINDOWS_ENGLISH = (3, 1, 0x409)


class Cut(NamedTuple):
    family: str
    face: Face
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


def family_of(font: str | Path) -> str:
    """Return the font's name on the site. A licence may reserve its true name for the whole, uncut font."""
    return f"own-{_digest(font.read_bytes())}" if isinstance(font, Path) else f"web-{_digest(font.encode())}"


def licence_path(font: str | Path) -> str:
    return f"{ASSETS}fonts/{family_of(font)}-licence.txt"


def licence_of(font: str | Path) -> bytes:
    """Return a built-in font's whole licence, or what the user's own font says of its terms."""
    face = faces_of(font)[0]
    if not isinstance(font, Path):
        return (face.file.parent.parent / "LICENSE").read_bytes()
    notices = map(opened(face.data)["name"].getDebugName, NOTICES)
    return "\n\n".join(filter(None, notices)).encode()


def cuts_of(font: str | Path, text: str) -> list[Cut]:
    family, others = family_of(font), "".join(sorted(c for c in set(text) - set(LATIN) if c.isprintable()))
    return [Cut(family, face, part) for face in faces_of(font) for part in (LATIN, others) if part]


@lru_cache(maxsize=32)
def woff(cut: Cut) -> bytes:
    """By HarfBuzz, as fontTools takes a second over the fonts of one site."""
    import uharfbuzz

    plan = uharfbuzz.SubsetInput()
    plan.flags = uharfbuzz.SubsetFlags.NO_HINTING
    plan.unicode_set.update(map(ord, cut.characters))
    plan.name_id_set.update(NOTICES)
    plan.drop_table_tag_set.add(_tag("STAT"))  # It points to names that go.
    if cut.characters == LATIN or cut.family == family_of(FALLBACK):
        # Layout tables add half to the file. Only headings are large enough to miss them.
        plan.layout_feature_tag_set.clear()
        plan.layout_feature_tag_set.update(map(_tag, ("kern", "lnum")))
        if (cut.face.weight, cut.face.style) != (700, "normal"):
            plan.drop_table_tag_set.update(map(_tag, ("GSUB", "GPOS", "GDEF")))
    with opened(uharfbuzz.subset(uharfbuzz.Face(cut.face.data), plan).blob.data) as font:
        _rename(font, cut)
        font.flavor = "woff"
        font.save(data := BytesIO())
    return data.getvalue()


def _rename(font: Any, cut: Cut) -> None:
    """Replace every name by which the font goes, and keep its notices."""
    face_name = f"{cut.family}-{cut.face.weight}-{cut.face.style}"
    new_names = {FAMILY: cut.family} | dict.fromkeys(FACE_NAMES, face_name)
    table = font["name"]
    table.names = [record for record in table.names if record.nameID in (*NOTICES, STYLE, VERSION)]
    for number, name in new_names.items():
        table.setName(name, number, *WINDOWS_ENGLISH)
    if "CFF " in font:
        outlines = font["CFF "].cff
        outlines.fontNames = [face_name]
        outlines.topDictIndex[0].FamilyName = cut.family
        outlines.topDictIndex[0].FullName = face_name


def _tag(name: str) -> int:
    return int.from_bytes(name.encode())


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:8]
