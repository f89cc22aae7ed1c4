"""The heavy font in which words become shapes, and how those words are broken into lines."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from mazebook.core import MazeError, Point
from mazebook.system.resources import font_file

HEIGHT_SCALE = 1.25
"""The page's width limits a word. Taller letters give the bars of an e more rows, with no more columns."""


def break_into_lines(text: str) -> list[str]:
    """Return the lines that let the letters be largest on a page that is a little higher than wide."""
    words = re.findall(r"[^ -]*-+ ?|[^ -]+ ?", text)

    def wrap(width: int) -> list[str]:
        lines = [words[0]]
        for word in words[1:]:
            if len((lines[-1] + word).rstrip()) > width:
                lines.append("")
            lines[-1] += word
        return [line.rstrip() for line in lines]

    # Seven letters across fill the page as five lines down do. Of equals, the fewest lines come first.
    choices = map(wrap, range(len(text), 0, -1))
    return min(choices, key=lambda lines: max(5 * max(map(len, lines)), 7 * len(lines)))


def pen_commands(character: str) -> list[tuple[str, tuple[Point, ...]]]:
    """Return the fontTools pen commands that draw a character, in thousandths of the type size with y up."""
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    glyphs = _heavy_font().getGlyphSet()
    pen = DecomposingRecordingPen(glyphs, reverseFlipped=True)
    if name := _heavy_font().getBestCmap().get(ord(character)):
        glyphs[name].draw(pen)
    if not pen.value:
        raise MazeError(
            f"there is no letter shape for {character!r} (U+{ord(character):04X}); "
            "use Latin, Greek or Cyrillic letters, or a picture as `shape`",
            "text",
        )
    return list(pen.value)


@cache
def _heavy_font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(heavy_font_file().read_bytes()))


def heavy_font_file() -> Path:
    return font_file("fira_sans", "FiraSans-Black")
