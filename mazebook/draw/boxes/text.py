"""Breaks the words in a box or on a tab into lines, measured in the font that prints them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mazebook.core import Box, Point
from mazebook.draw.drawing import Label
from mazebook.draw.typography.label_fonts import font_for_text
from mazebook.draw.typography.line_breaking import WORD, wrap_words, wrap_words_evenly

LINE_HEIGHT_EM = 1.18
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
UNBREAKABLE_SPACE = re.compile(r"(?<=[+−×·÷«]) |(?<=\d :) | (?=[×·÷?!:;»])")
"""Only + and − may start a line, as in a written sum. French punctuation stays with its word."""
COLUMN_SUM = re.compile(r"\d+\n[+−] \d+")
"""A sum with one number under the other."""


class WrappedText(NamedTuple):
    """A text that has been broken into lines. Its width and height are in ems."""

    lines: tuple[str, ...]
    width: float
    font: Path | None

    @property
    def height(self) -> float:
        return LINE_HEIGHT_EM * len(self.lines)

    def labels(self, centre: Point, size: float, colour: str) -> Iterator[Label]:
        """Yield a label for each line. Lines are centred, but those of a column sum line up on the right."""
        x, y = centre
        is_column = COLUMN_SUM.fullmatch("\n".join(self.lines))
        for number, line in enumerate(self.lines):
            below = (number - (len(self.lines) - 1) / 2) * LINE_HEIGHT_EM * size
            indent = (
                size * (self.width - font_for_text(line, self.font).width_of(line)) / 2 if is_column else 0
            )
            yield Label(line, (x + indent, y + below), size, colour, self.font)


def one_font_for(texts: Iterable[str], font: Path | None) -> Path | None:
    """Return `font`, or None if only the built-in font has all the letters, so that no answer stands out."""
    letters = "".join(texts)
    chosen = font_for_text(letters, font)
    return None if chosen.file is None and chosen.has_letters(letters) else font


@lru_cache(maxsize=8192)
def wrap_text(text: str, font: Path | None, width: float) -> WrappedText:
    """Break a text into lines of `width` ems. A word is never broken, so a long one makes the text wider."""
    chosen = font_for_text(text, font)
    glued = UNBREAKABLE_SPACE.sub(NO_BREAK_SPACE, " ".join(text.split()))
    words = [word.replace(NO_BREAK_SPACE, " ") for word in WORD.findall(glued)]
    measured = [(word, chosen.width_of(word.rstrip()), chosen.width_of(word)) for word in words]
    lines = wrap_words(measured, width)
    if 1 < len(lines) < len(words):
        lines = wrap_words_evenly(measured, width)
    return WrappedText(tuple(lines), max(map(chosen.width_of, lines), default=0), chosen.file)


def fit_text(room: Box, text: str, font: Path | None, largest: float) -> tuple[WrappedText, float]:
    """Return the text in the lines that best fill the room, and its size there, up to `largest`."""

    def size_of(option: WrappedText) -> float:
        return min(largest, room.width / (option.width or 1), room.height / (option.height or 1))

    best = max((wrap_text(text, font, width) for width in (40, 24, 18, 14, 11, 9, 7, 5, 3)), key=size_of)
    return best, size_of(best)
