"""Measures text by the widths of its font's letters, for pages, covers and link previews alike."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from math import ceil
from pathlib import Path
from typing import NamedTuple
from unicodedata import combining, normalize

from mazebook.draw.line_breaking import WORD, Words, evened, wrapped
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.readers.font_files import opened

SLACK = 1.02
"""Kerning is not measured, and now and then it widens a line."""
SOFT_HYPHEN = "\N{SOFT HYPHEN}"
SIZE_STEP = 0.98
LONGEST_WORD = 20
"""In ems. A longer one is broken, as it would make its heading too small."""


class Block(NamedTuple):
    lines: list[str]  # An empty one parts two paragraphs, and is half as high.
    size: float
    leading: float

    @property
    def height(self) -> float:
        return sum(1 if line else 0.5 for line in self.lines) * self.size * self.leading


@dataclass(frozen=True)
class Type:
    font: str | Path
    weight: int
    leading: float = 1
    least: float = 0  # The typesetter raises smaller type to this, so it is measured at this.

    def as_set(self, size: float) -> float:
        return max(size, self.least)

    def width(self, text: str) -> float:
        """In ems. Elsewhere, sizes and widths are in any one unit."""
        return SLACK * sum(self._advances.get(code, 1) for code in map(ord, text))

    def line_size(self, text: str, width: float, most: float, least: float) -> float:
        """The size at which it fills one line, within these bounds."""
        return max(least, self.least, min(most, width / (self.width(text) or 1)))

    def unbroken_size(self, text: str, width: float) -> float:
        """The greatest size at which no word has to be broken."""
        widest = max((inked for _, inked, _ in self._words(text)), default=0)
        return self.as_set(width / min(widest or 1, LONGEST_WORD))

    def lines(self, text: str, width: float, size: float) -> list[str]:
        """Each as full as it can be, as a typesetter breaks them."""
        return wrapped(self._words(text), width / self.as_set(size))

    def line_count(self, text: str, width: float, size: float) -> int:
        """With the lines that a word too long for one is broken into."""
        size = self.as_set(size)
        return sum(ceil(self.width(line) * size / width) for line in self.lines(text, width, size))

    def size_within(self, text: str, width: float, height: float, most: float, least: float) -> float:
        """The greatest size at which its lines fit the height, or else the least."""
        size, least = most, self.as_set(least)
        while size > least and self.line_count(text, width, size) * size * self.leading > height:
            size *= SIZE_STEP
        return max(size, least)

    def hyphenated(self, text: str, width: float, size: float, language: str) -> str:
        """With soft hyphens in each word too long for a line: between syllables, if they are known."""
        import pyphen

        size = self.as_set(size)

        def parted(word: str) -> str:
            if self.width(word.rstrip()) * size <= width + 0.01:
                return word
            known = pyphen.language_fallback(language)
            parts = (
                pyphen.Pyphen(lang=known).inserted(word, SOFT_HYPHEN).split(SOFT_HYPHEN) if known else [word]
            )
            pieces = (
                re.findall(".{1,3} *", part) if self.width(part) * size > width / 2 else [part]
                for part in parts
            )
            return SOFT_HYPHEN.join(piece for part in pieces for piece in part)

        return WORD.sub(lambda word: parted(word[0]), text)

    def clipped(self, text: str, width: float, size: float) -> str:
        """One line, which ends in an ellipsis if there was more."""
        text, size = " ".join(text.split()), self.as_set(size)
        if self.width(text) * size <= width:
            return text
        room = width / size - self.width("…")
        kept = sum(used <= room for used in accumulate(map(self.width, text)))
        return text[:kept].rstrip() + "…"

    def fitted(self, text: str, width: float, height: float, most: float, least: float) -> Block | None:
        """None if it does not fit even at the least size. Blank lines part paragraphs."""
        paragraphs = [self._words(one) for one in re.split(r"\n\s*\n", text) if one]
        least = self.as_set(least)
        size = max(most, least)
        while True:
            lines = [line for words in paragraphs for line in ("", *evened(words, width / size))][1:]
            block = Block(lines, size, self.leading)
            widest = max((inked for words in paragraphs for _, inked, _ in words), default=0)
            if block.height <= height and widest * size <= width:
                return block
            if size == least:
                return None
            size = max(least, size * SIZE_STEP)

    def _words(self, text: str) -> Words:
        words = WORD.findall(re.sub(r"[ \t\n]+", " ", text).strip())
        return [(word, self.width(word.rstrip()), self.width(word)) for word in words]

    @cached_property
    def _advances(self) -> Mapping[int, float]:
        return {**_advances_of(FALLBACK, self.weight), **_advances_of(self.font, self.weight)}


def has_glyphs(font: str | Path, text: str) -> bool:
    return _advances_of(font, 400).keys() >= set(map(ord, text))


def headroom(text: str) -> float:
    """How far its accents may rise above the line, in ems. Vietnamese stacks two on one letter."""
    return 0.16 * max((sum(map(bool, map(combining, normalize("NFD", c)))) for c in text), default=0)


def capitals(text: str) -> str:
    """Greek drops its accents in them."""
    return text.upper().translate(str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ"))


def _advances_of(font: str | Path, weight: int) -> Mapping[int, float]:
    upright = (face for face in faces_of(font) if face.style == "normal")
    return _read_advances(min(upright, key=lambda face: abs(face.weight - weight)).data)


@lru_cache(maxsize=8)
def _read_advances(data: bytes) -> Mapping[int, float]:
    with opened(data) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
