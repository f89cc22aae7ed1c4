"""Web fonts, cut down to what a page needs."""

from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from mazebook.presets.font_files import opened
from mazebook.presets.fonts import FALLBACK, Face, faces_of
from mazebook.site.paths import ASSETS

LATIN = "".join(map(chr, range(0x20, 0x7F))) + "".join(map(chr, range(0xA0, 0x100))) + "Œœ–—‘’‚“”„•…€"
"""Always there, in a file of its own that does not change with the text, so that browsers can keep it."""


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
    return f"own-{_digest(font.read_bytes())}" if isinstance(font, Path) else font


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
    if cut.characters == LATIN or cut.family == FALLBACK:
        # Layout tables add half to the file. Only headings are large enough to miss them.
        plan.layout_feature_tag_set.clear()
        plan.layout_feature_tag_set.update(map(_tag, ("kern", "lnum")))
        if (cut.face.weight, cut.face.style) != (700, "normal"):
            plan.drop_table_tag_set.update(map(_tag, ("GSUB", "GPOS", "GDEF")))
    with opened(uharfbuzz.subset(uharfbuzz.Face(cut.face.data), plan).blob.data) as font:
        font.flavor = "woff"
        font.save(data := BytesIO())
    return data.getvalue()


def _tag(name: str) -> int:
    return int.from_bytes(name.encode())


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:8]
