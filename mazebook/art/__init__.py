"""The drawings: a picture is the name of a built-in one, or an emoji.

A built-in one is an SVG file of plain `<path>` elements in a square of `SIDE`, painted in order. Paths keep
to absolute `M`, `L`, `C` and `Z` and whole numbers, so that any painter can draw them with no SVG library.
"""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from mazebook.art.emoji_names import emoji_named, emoji_names
from mazebook.art.outline import BLACK, SIDE, WHITE, Outline, is_dark
from mazebook.core.geometry import Run, Step
from mazebook.system.resources import ART

__all__ = [
    "PICTURES",
    "SIDE",
    "Outline",
    "is_emoji",
    "picture_named",
    "picture_names",
    "read_picture",
    "read_shape_picture",
]

PICTURES = tuple(sorted(file.stem for file in (ART / "pictures").glob("*.svg")))
PLUMP = {
    "🦕": "sauropod",
    "🦖": "t-rex",
    "⛄": "snowman",
    "🎄": "christmas-tree",
    "🦇": "bat",
    "🦉": "owl",
    "🐙": "octopus",
    "🚚": "lorry",
    "🪐": "planet",
    "🌋": "volcano",
    "🐳": "whale",
    "🐖": "pig",
    "🐄": "cow",
    "🦣": "mammoth",
}
"""Our own drawings, for emoji that are too thin or too plain to make a small child's maze."""


def picture_named(typed: str) -> str | None:
    """A built-in name wins over an emoji's."""
    return name if (name := typed.strip().lower()) in PICTURES else emoji_named(typed)


def picture_names() -> list[str]:
    return list(dict.fromkeys([*PICTURES, *emoji_names()]))


def is_emoji(picture: object) -> bool:
    """Of a picture or a shape that has been read, which may also be a built-in name or a file."""
    return isinstance(picture, str) and not picture.isascii()


def read_picture(name: str, *, line_art: bool = False) -> tuple[Outline, ...]:
    """In the square of `SIDE`. Line art is black lines on white, to be coloured in."""
    if is_emoji(name):
        from mazebook.art.openmoji import read_emoji

        return read_emoji(name, line_art)
    outlines = read_outlines(ART / "pictures" / f"{name}.svg")
    return tuple(map(_uncoloured, outlines)) if line_art else outlines


def read_shape_picture(emoji: str, *, line_art: bool = False) -> tuple[Outline, ...]:
    """The drawing from which a maze is cut."""
    if not (name := PLUMP.get(emoji.removesuffix("\ufe0f"))):
        return read_picture(emoji, line_art=line_art)
    outlines = read_outlines(ART / "plump" / f"{name}.svg")
    return tuple(map(_uncoloured, outlines)) if line_art else outlines


def _uncoloured(outline: Outline) -> Outline:
    fill, stroke = (colour and (BLACK if is_dark(colour) else WHITE) for colour in outline[1:3])
    return outline._replace(fill=fill, stroke=stroke)


@cache
def read_outlines(file: Path) -> tuple[Outline, ...]:
    return tuple(
        Outline(
            _runs(path.attrib["d"]),
            _paint(path.get("fill", "#000000")),
            _paint(path.get("stroke", "none")),
            float(path.get("stroke-width", 0)),
        )
        for path in ElementTree.parse(file).iterfind("{*}path")
    )


def _paint(value: str) -> str | None:
    return None if value == "none" else value


def _runs(data: str) -> tuple[Run, ...]:
    runs: list[list[Step]] = []
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", data):
        if command == "M":
            runs.append([])
        run = runs[-1]
        if command != "Z":
            run.append(tuple(map(int, numbers.split())))
        elif run[-1][-2:] != run[0]:
            run.append(run[0])
    return tuple(map(tuple, runs))
