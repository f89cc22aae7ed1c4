"""Web fonts, cut down to what a page needs."""

import logging
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from mazebook.presets.fonts import Face, faces_of
from mazebook.publish.site.paths import ASSETS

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
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools.subset").setLevel(logging.ERROR)  # It names each table that it drops.
    options = Options(hinting=False)
    if cut.characters == LATIN or cut.family == "fira-sans":
        # Layout tables take ten times as long as the rest. Only headings are large enough to miss them.
        is_heading = (cut.face.weight, cut.face.style) == (700, "normal")
        options.layout_features = ["kern"]
        options.drop_tables += ["GSUB"] if is_heading else ["GSUB", "GPOS", "GDEF"]
    subsetter = Subsetter(options)
    subsetter.populate(text=cut.characters)
    with TTFont(cut.face.file, lazy=True, recalcTimestamp=False, recalcBBoxes=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(data := BytesIO())
    return data.getvalue()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:8]
