"""Measures text by the widths of its font's letters, for pages, covers and link previews alike.

`Typeface.width` is in ems. Every other size and width may be in any unit, so long as all are in the same one.

Large print is one number, `min_font_size_pt`, to which the typesetter raises any smaller type. A `Typeface`
measures at that size, so a page needs no case of its own if it takes its heights from `size_as_set`.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from math import ceil
from pathlib import Path
from typing import NamedTuple
from unicodedata import combining, normalize

from mazebook.draw.typography.line_breaking import WORD, MeasuredWords, wrap_words, wrap_words_evenly
from mazebook.presets.fonts import FALLBACK_FAMILY, faces_of
from mazebook.readers.font_files import open_font

KERNING_ALLOWANCE = 1.02
"""Kerning is not measured, and now and then it widens a line."""
SOFT_HYPHEN = "\N{SOFT HYPHEN}"
SIZE_STEP = 0.98
"""The factor by which type shrinks at each try, until it fits."""
LONGEST_WORD_EMS = 20
"""A longer word is broken, as it would make its heading too small."""


class TextBlock(NamedTuple):
    """Text that has been broken into lines, with the size of type at which it fits."""

    lines: list[str]  # An empty line parts two paragraphs, and is half as high.
    size: float
    leading: float  # The height of a line, in ems.

    @property
    def height(self) -> float:
        return sum(1 if line else 0.5 for line in self.lines) * self.size * self.leading


@dataclass(frozen=True)
class Typeface:
    """A font in one weight, which tells how much room a text takes in it."""

    font: str | Path
    weight: int
    leading: float = 1  # The height of a line, in ems.
    least: float = 0  # The typesetter raises smaller type to this, so it is measured at this.

    def size_as_set(self, size: float) -> float:
        """Return the size that the typesetter will really use when it is asked for this one."""
        return max(size, self.least)

    def width(self, text: str) -> float:
        """Return the width of a text on one line, in ems."""
        return KERNING_ALLOWANCE * sum(self._advances.get(code, 1) for code in map(ord, text))

    def line_size(self, text: str, width: float, most: float, least: float) -> float:
        """Return the size at which a text fills one line, kept between `least` and `most`."""
        return max(least, self.least, min(most, width / (self.width(text) or 1)))

    def unbroken_size(self, text: str, width: float) -> float:
        """Return the greatest size at which no word of a text has to be broken."""
        widest = max((inked for _, inked, _ in self._words(text)), default=0)
        return self.size_as_set(width / min(widest or 1, LONGEST_WORD_EMS))

    def lines(self, text: str, width: float, size: float) -> list[str]:
        """Break a text into lines as a typesetter does, each as full as it can be."""
        return wrap_words(self._words(text), width / self.size_as_set(size))

    def line_count(self, text: str, width: float, size: float) -> int:
        """Count the lines of a text, with those that a word too long for one line is broken into."""
        size = self.size_as_set(size)
        return sum(ceil(self.width(line) * size / width) for line in self.lines(text, width, size))

    def size_within(self, text: str, width: float, height: float, most: float, least: float) -> float:
        """Return the greatest size at which a text's lines fit the height, or else `least`."""
        size = most
        least = self.size_as_set(least)
        while size > least and self.line_count(text, width, size) * size * self.leading > height:
            size *= SIZE_STEP
        return max(size, least)

    def hyphenate(self, text: str, width: float, size: float, language: str) -> str:
        """Put soft hyphens into each word too long for a line: between its syllables, if they are known."""
        import pyphen

        size = self.size_as_set(size)

        def hyphenate(word: str) -> str:
            if self.width(word.rstrip()) * size <= width + 0.01:
                return word
            if dictionary := pyphen.language_fallback(language):
                word = pyphen.Pyphen(lang=dictionary).inserted(word, SOFT_HYPHEN)
            # A syllable that is itself too long may break after every third letter.
            pieces = (
                re.findall(".{1,3} *", syllable) if self.width(syllable) * size > width / 2 else [syllable]
                for syllable in (word.split(SOFT_HYPHEN) if dictionary else [word])
            )
            return SOFT_HYPHEN.join(piece for part in pieces for piece in part)

        return WORD.sub(lambda word: hyphenate(word[0]), text)

    def clip_to_line(self, text: str, width: float, size: float) -> str:
        """Return as much of a text as fits on one line, with an ellipsis if there was more."""
        text = " ".join(text.split())
        size = self.size_as_set(size)
        if self.width(text) * size <= width:
            return text
        room = width / size - self.width("…")
        kept = sum(used <= room for used in accumulate(map(self.width, text)))
        return text[:kept].rstrip() + "…"

    def fit_block(
        self, text: str, width: float, height: float, most: float, least: float
    ) -> TextBlock | None:
        """Break a text into even lines at the greatest size that fits, or return None if none does.

        Blank lines part paragraphs.
        """
        paragraphs = [self._words(one) for one in re.split(r"\n\s*\n", text) if one]
        widest = max((inked for words in paragraphs for _, inked, _ in words), default=0)

        def lines_within(ems: float) -> list[str]:
            return [line for words in paragraphs for line in ("", *wrap_words_evenly(words, ems))][1:]

        return self.shrink_to_fit(lines_within, widest, width, height, most, least)

    def shrink_to_fit(
        self,
        lines_within: Callable[[float], list[str]],
        widest: float,
        width: float,
        height: float,
        most: float,
        least: float,
    ) -> TextBlock | None:
        """Return a text's lines at the greatest size from `most` down to `least` that fits, or None.

        `lines_within` breaks the text for a width in ems. `widest` is the width of its longest word, in ems.
        """
        least = self.size_as_set(least)
        size = max(most, least)
        while True:
            block = TextBlock(lines_within(width / size), size, self.leading)
            if block.height <= height and widest * size <= width:
                return block
            if size == least:
                return None
            size = max(least, size * SIZE_STEP)

    def _words(self, text: str) -> MeasuredWords:
        """Return each word with its width in ems, without and with the space that follows it."""
        words = WORD.findall(re.sub(r"[ \t\n]+", " ", text).strip())
        return [(word, self.width(word.rstrip()), self.width(word)) for word in words]

    @cached_property
    def _advances(self) -> Mapping[int, float]:
        """The width of each character in ems, by its code point. The built-in font fills any gaps."""
        return {**_advances_of(FALLBACK_FAMILY, self.weight), **_advances_of(self.font, self.weight)}


def has_glyphs(font: str | Path, text: str) -> bool:
    """Return whether a font has every character of a text."""
    return _advances_of(font, 400).keys() >= set(map(ord, text))


def headroom(text: str) -> float:
    """Return how far a text's accents may rise above the line, in ems. Vietnamese stacks two on a letter."""
    accents = (sum(combining(piece) > 0 for piece in normalize("NFD", letter)) for letter in text)
    return 0.16 * max(accents, default=0)


def to_capitals(text: str) -> str:
    """Return a text in capitals, in which Greek drops its accents."""
    return text.upper().translate(str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ"))


def _advances_of(font: str | Path, weight: int) -> Mapping[int, float]:
    upright = (face for face in faces_of(font) if face.style == "normal")
    return _read_advances(min(upright, key=lambda face: abs(face.weight - weight)).data)


@lru_cache(maxsize=8)
def _read_advances(data: bytes) -> Mapping[int, float]:
    with open_font(data) as font:
        em = font["head"].unitsPerEm
        return {code: font["hmtx"][glyph][0] / em for code, glyph in font.getBestCmap().items()}
