"""The built-in drawings: `shapes` for mazes to fill, and `pictures` for their starts and finishes.

Each is an SVG file of plain `<path>` elements in a square of `SIDE`, painted in order. Paths keep to
absolute `M`, `L`, `C` and `Z` and whole numbers, so that any painter can draw them with no SVG library.
"""

import re
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from mazebook.core.geometry import Run, Step
from mazebook.resources import ART

SIDE = 1000
SHAPES = tuple(sorted(file.stem for file in (ART / "shapes").glob("*.svg")))
PICTURES = tuple(sorted(file.stem for file in (ART / "pictures").glob("*.svg")))


class Outline(NamedTuple):
    runs: tuple[Run, ...]  # A closed run ends on its first point.
    fill: str | None  # `#rrggbb`, by the non-zero rule. In a shape, white cuts out.
    stroke: str | None  # With round joins and caps.
    width: float


@cache
def read_art(folder: str, name: str) -> tuple[Outline, ...]:
    return tuple(
        Outline(
            _runs(path.attrib["d"]),
            _paint(path.get("fill", "#000000")),
            _paint(path.get("stroke", "none")),
            float(path.get("stroke-width", 0)),
        )
        for path in ElementTree.parse(ART / folder / f"{name}.svg").iterfind("{*}path")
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
