"""A drawing: the short list of marks that every painter paints, in the grid's own coordinates."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazebook.core.geometry import Box, Point, Run

BLACK, WHITE = "#000000", "#ffffff"


class Fill(NamedTuple):
    runs: Sequence[Run]
    colour: str
    spread: float = 0  # An outline in the same colour, so that neighbouring fills overlap and show no seam.


class Stroke(NamedTuple):
    runs: Sequence[Run]
    colour: str
    width: float
    rounded: bool = True
    dashes: tuple[float, ...] = ()


class Label(NamedTuple):
    text: str
    centre: Point
    size: float
    colour: str = BLACK
    font: Path | None = None


class Picture(NamedTuple):
    file: Path
    box: Box
    is_grey: bool


Mark = Fill | Stroke | Label | Picture


class Drawing(NamedTuple):
    frame: Box
    layers: dict[str, list[Mark]]  # Painted in order: land, cells, route, walls, ends, guides, signs, labels.
