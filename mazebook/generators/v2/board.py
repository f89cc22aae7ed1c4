"""What the designer works on, and the one gait in which it walks both the route and the wrong turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mazebook.core.geometry import Point
from mazebook.core.graph import Graph
from mazebook.core.measures import blocks_of

LEAN = 0.3
"""How often a walker takes the step that brings it nearest to its target."""


@dataclass(frozen=True, eq=False)
class Board:
    """A graph whose cells have places on the page. It need be no grid."""

    neighbours: Graph
    centres: Sequence[Point]
    is_shaped: bool = False

    def __len__(self) -> int:
        return len(self.centres)

    @cached_property
    def blocks(self) -> list[int]:
        return blocks_of(self.centres)

    def nearest(self, cells: Sequence[int], target: int, sign: int = 1) -> int:
        """With a sign of -1, the farthest. Written out, as the designer spends most of its time here."""
        centres, best, least = self.centres, cells[0], float("inf")
        to_x, to_y = centres[target]
        for cell in cells:
            x, y = centres[cell]
            if (far := sign * ((x - to_x) * (x - to_x) + (y - to_y) * (y - to_y))) < least:
                best, least = cell, far
        return best

    def step(self, options: list[int], before: int, target: int, luck: float, steadiness: float) -> int:
        """Toward the target, straight on, or anywhere, as one random number has it."""
        if luck < LEAN:
            return self.nearest(options, target)
        if luck < LEAN + steadiness:
            return self.nearest(options, before, -1)
        return options[int(luck * 4096) % len(options)]
