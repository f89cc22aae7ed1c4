"""The words in a box or on an arrow, measured in the font that prints them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mazebook.core.geometry import Box, Point
from mazebook.draw.drawing import Label
from mazebook.draw.lettering import lettering_for
from mazebook.draw.line_breaking import WORD, evened, wrapped

LEADING = 1.18
GLUE = "\N{NO-BREAK SPACE}"
KEPT_TOGETHER = re.compile(r"(?<=[+−×·÷«]) |(?<=\d :) | (?=[×·÷?!:;»])")
"""Only + and − may start a line, as in a written sum. French punctuation stays with its word."""
COLUMN = re.compile(r"\d+\n[+−] \d+")


class Text(NamedTuple):
    """Its measures are in ems."""

    lines: tuple[str, ...]
    width: float
    font: Path | None

    @property
    def height(self) -> float:
        return LEADING * len(self.lines)

    @property
    def is_column(self) -> bool:
        """Whether it is a sum with one number under the other."""
        return bool(COLUMN.fullmatch("\n".join(self.lines)))

    def labels(self, centre: Point, size: float, colour: str) -> Iterator[Label]:
        x, y = centre
        for number, line in enumerate(self.lines):
            below = (number - (len(self.lines) - 1) / 2) * LEADING * size
            label = Label(line, (x, y + below), size, colour, self.font)
            indent = size * (self.width - lettering_for(label).width_of(line)) / 2 if self.is_column else 0
            yield label._replace(centre=(x + indent, y + below))


def one_font_for(texts: Iterable[str], font: Path | None) -> Path | None:
    """The built-in one if only that has all their letters, so that no answer stands out from the rest."""
    letters = "".join(dict.fromkeys("".join(texts)))
    lettering = lettering_for(Label(letters, (0, 0), 1, font=font))
    return None if not lettering.key and all(lettering.glyph(letter).number for letter in letters) else font


@lru_cache(maxsize=8192)
def set_text(text: str, font: Path | None, width: float) -> Text:
    """A word is never broken, so a long one makes it wider than was asked."""
    lettering = lettering_for(Label(text, (0, 0), 1, font=font))
    words = [
        word.replace(GLUE, " ") for word in WORD.findall(KEPT_TOGETHER.sub(GLUE, " ".join(text.split())))
    ]
    measured = [(word, lettering.width_of(word.rstrip()), lettering.width_of(word)) for word in words]
    lines = wrapped(measured, width)
    if 1 < len(lines) < len(words):
        lines = evened(measured, width)
    return Text(tuple(lines), max(map(lettering.width_of, lines), default=0), font if lettering.key else None)


def largest_in(room: Box, text: str, font: Path | None, most: float) -> tuple[Text, float]:
    """The text as it best fills the room, and its size there."""
    settings = (set_text(text, font, width) for width in (40, 24, 18, 14, 11, 9, 7, 5, 3))
    sized = (
        (one, min(most, room.width / (one.width or 1), room.height / (one.height or 1))) for one in settings
    )
    return max(sized, key=lambda pair: pair[1])
