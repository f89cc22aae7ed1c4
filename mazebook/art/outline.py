"""What every drawing is made of."""

from typing import NamedTuple

from mazebook.core.geometry import Run

SIDE = 1000
BLACK, WHITE = "#000000", "#ffffff"


class Outline(NamedTuple):
    runs: tuple[Run, ...]  # A closed run ends on its first point.
    fill: str | None  # `#rrggbb`, by the non-zero rule. In a shape, white cuts out.
    stroke: str | None  # With round joins and caps.
    width: float


def is_dark(colour: str | None) -> bool:
    return bool(colour and max(bytes.fromhex(colour[1:])) < 80)
