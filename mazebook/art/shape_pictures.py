"""Reads the drawings from which generators 1 and 2 cut shapes. Their numbers must not change."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from mazebook.art.emoji_names import AS_PICTURE
from mazebook.art.picture_path import BLACK, WHITE, PicturePath, is_dark
from mazebook.core import Run, Step
from mazebook.system.resources import ART

PLUMP_PICTURES = {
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
"""The files in `plump/` that stand in for emoji too thin or too plain to make a small child's maze."""


def read_shape_picture(emoji: str, *, line_art: bool = False) -> tuple[PicturePath, ...]:
    """Return the paths of the picture from which generator 2 cuts a maze in the shape of this emoji."""
    if name := PLUMP_PICTURES.get(emoji.removesuffix(AS_PICTURE)):
        return read_svg_paths(ART / "plump" / f"{name}.svg", line_art)
    from mazebook.art.openmoji import read_emoji  # It needs fontTools, which is slow to import.

    return read_emoji(emoji, line_art)


@cache
def read_svg_paths(file: Path, line_art: bool = False) -> tuple[PicturePath, ...]:
    """Return the paths in one of mazebook's own SVG files.

    Such a file has only plain `<path>` elements, which keep to absolute `M`, `L`, `C` and `Z` and to whole
    numbers.
    """
    return tuple(
        PicturePath(
            _parse_runs(path.attrib["d"]),
            fill=_parse_colour(path.get("fill", BLACK), line_art),
            stroke=_parse_colour(path.get("stroke", "none"), line_art),
            width=float(path.get("stroke-width", 0)),
        )
        for path in ElementTree.parse(file).iterfind("{*}path")
    )


def _parse_colour(value: str, line_art: bool) -> str | None:
    if value != "none" and line_art:
        return BLACK if is_dark(value) else WHITE
    return None if value == "none" else value


def _parse_runs(path_data: str) -> tuple[Run, ...]:
    runs: list[list[Step]] = []
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", path_data):
        if command == "M":
            runs.append([])
        run = runs[-1]
        if command != "Z":
            run.append(tuple(map(int, numbers.split())))
        elif run[-1][-2:] != run[0]:
            run.append(run[0])
    return tuple(map(tuple, runs))
