"""Breaks text into lines at the largest size that fits, by the widths of its font's letters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import combining, normalize

from mazebook.presets.fonts import FALLBACK, faces_of

WORD = re.compile(r"[\u2e80-\ud7ff] *|[^ \u2e80-\ud7ff]+?(?:-(?=\w)| +|$|(?=[\u2e80-\ud7ff]))")
"""Up to where a line may break: after a space or a hyphen, or between East Asian characters."""
SLACK = 1.02
"""Kerning is not measured, and now and then it widens a line."""
SIZE_STEP = 0.98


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
    leading: float

    def width(self, text: str) -> float:
        """In ems."""
        return SLACK * sum(self._advances.get(ord(character), 1) for character in text)

    @cached_property
    def _advances(self) -> Mapping[int, float]:
        return {**_advances_of(FALLBACK, self.weight), **_advances_of(self.font, self.weight)}

    def fitted(self, text: str, width: float, height: float, most: float, least: float) -> Block | None:
        """None if it does not fit even at the least size. Blank lines part paragraphs."""
        paragraphs = [
            [(word, self.width(word.rstrip()), self.width(word)) for word in WORD.findall(one)]
            for one in (re.sub(r"[ \t\n]+", " ", one).strip() for one in re.split(r"\n\s*\n", text))
            if one
        ]
        size = max(most, least)
        while True:
            lines = [line for words in paragraphs for line in ("", *_evened(words, width / size))][1:]
            block = Block(lines, size, self.leading)
            widest = max((inked for words in paragraphs for _, inked, _ in words), default=0)
            if block.height <= height and widest * size <= width:
                return block
            if size == least:
                return None
            size = max(least, size * SIZE_STEP)


def headroom(text: str) -> float:
    """How far its accents may rise above the line, in ems. Vietnamese stacks two on one letter."""
    return 0.16 * max((sum(map(bool, map(combining, normalize("NFD", c)))) for c in text), default=0)


def capitals(text: str) -> str:
    """Greek drops its accents in them."""
    return text.upper().translate(str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ"))


Words = list[tuple[str, float, float]]
"""Each with its width at the end of a line, and with the space that follows it."""


def _evened(words: Words, width: float) -> list[str]:
    """As few lines as the width allows, and as even as they can be, so that no word is left on its own."""
    lines = _wrapped(words, width)
    while width > 1 and len(narrower := _wrapped(words, width := 0.97 * width)) == len(lines):
        lines = narrower
    return lines


def _wrapped(words: Words, width: float) -> list[str]:
    lines, used = list[str](), width
    for word, inked, advance in words:
        if used + inked > width:
            lines.append("")
            used = 0
        lines[-1] += word
        used += advance
    return [line.rstrip() for line in lines]


def _advances_of(font: str | Path, weight: int) -> Mapping[int, float]:
    upright = (face for face in faces_of(font) if face.style == "normal")
    file = min(upright, key=lambda face: abs(face.weight - weight)).file
    return _read_advances(file, file.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _read_advances(file: Path, changed: int) -> Mapping[int, float]:
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
