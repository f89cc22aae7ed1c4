"""Looks at a maze's signs on its page, without its walls."""

from functools import cached_property

from PIL import Image, ImageStat

from mazebook.core.geometry import Box, Point
from mazebook.preflight.tracing import IS_INK, Tracing

PIXELS_ACROSS = 24  # To a corridor.
MIDDLE, INSIDE = 0.2, 0.32
"""A letter lies within the first of these corridors of a cell's centre, and any picture within the second."""
SPILL = 0.1
"""Less than this share of the darkest sign's ink is only the corner of a picture in the next cell."""


class PrintedSigns:
    """The ink of the signs of one maze on a printed page."""

    def __init__(self, tracing: Tracing) -> None:
        self._tracing, self._room = tracing, tracing.walls.corridor
        self._box, self._zoom = tracing.maze.grid.box.grown(self._room), PIXELS_ACROSS / self._room

    @cached_property
    def cells(self) -> list[int]:
        """The cells that have a sign in them."""
        inks = [self.ink_at(centre, INSIDE * self._room) for centre in self._tracing.walls.centres]
        least = SPILL * max(inks)
        return [cell for cell, ink in enumerate(inks) if ink > least]

    def ink_at(self, point: Point, reach: float) -> float:
        """Return the share of a square round the point that is inked."""
        x, y = point[0] - self._box.left, point[1] - self._box.top
        left, top, right, bottom = (round(side * self._zoom) for side in Box(x, y, x, y).grown(reach))
        return ImageStat.Stat(self._ink.crop((left, top, right, bottom))).mean[0] / 255

    def letter(self, cell: int) -> str:
        centre = self._tracing.walls.centres[cell]
        middle = Box(*centre, *centre).grown(MIDDLE * self._room)
        return self._tracing.page.text_in(middle, self._tracing.painted)

    @cached_property
    def _ink(self) -> Image.Image:
        page, painted = self._tracing.page, self._tracing.painted
        others = [thing for name, things in painted.layers.items() if name != "Signs" for thing, _ in things]
        with page.without(others):
            return page.pixels(self._box, self._zoom, painted).point(IS_INK)
