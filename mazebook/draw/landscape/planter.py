"""Finds a place for one picture after another, and takes each from the stage's room."""

from collections.abc import Sequence
from math import dist, inf, sqrt
from pathlib import Path
from typing import NamedTuple

from mazebook.art import facing_of
from mazebook.core import Box, Point
from mazebook.draw.drawing import Spot
from mazebook.draw.landscape.figure_outlines import FigureOutline, outline_of, spans_of
from mazebook.draw.landscape.room import ANYWHERE, Patch
from mazebook.draw.landscape.stage import Stage
from mazebook.draw.pictures import ink_of_line_art

TINY_CREATURES = "🐌🦋🐛🐜🐝🪲🐞🦗🕷🪱🦂🪰🦟🦐"
TINY_SHARE = 0.72
"""These are drawn smaller than others of their kind, or a ladybird would be as large as a tree."""
LEAST_SIDE_PT = 13
LEAST_LINE_ART_PT = 25
"""A smaller picture would be a blot."""
MOST_INK_SHARE = 0.47
PLACES_TRIED = 12
GAP_SQUARES = 1


class Planted(NamedTuple):
    """A picture in its place."""

    picture: str | Path
    spot: Spot
    box: Box  # What the picture itself covers of its spot.
    is_mirrored: bool
    has_footing: bool


class Site(NamedTuple):
    """Where and how a picture would like to be planted."""

    sides: Sequence[float]  # It takes the first that finds room. They are shares of the stage's size.
    on: Patch = ANYWHERE  # Its foot lies in this.
    within: Patch = ANYWHERE  # All of it lies in this.
    has_footing: bool = True  # It casts a shadow.
    near: Point | None = None  # With None, it keeps as far from the others as it can.
    looking: int = 0  # To the left for -1, to the right for 1, and either way for 0.
    depth: float = 0.08  # This share of its height, from its foot up, lies in `on` too.


class Planter:
    """Plants pictures on a stage, and keeps the list of them."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.rng = stage.rng("planting")
        self.planted: list[Planted] = []

    def plant(self, picture: str | Path, site: Site) -> Planted | None:
        """Plant a picture as large as there is room for, or return None if there is none."""
        stage, room = self.stage, self.stage.room
        is_mirrored = facing_of(picture) * (site.looking or self.rng.pick((-1, 1))) < 0
        outline = outline_of(picture, is_mirrored)
        least_pt = LEAST_LINE_ART_PT if stage.style.is_black else LEAST_SIDE_PT
        for share in site.sides:
            squares = round(share * self._full_side(picture, outline) / room.square)
            side = squares * room.square
            if side * stage.scale < least_pt:
                break
            spans = spans_of(picture, is_mirrored, squares)
            places = room.places(spans, site.within, site.on, round(site.depth * len(spans)))
            if places and not self._is_blot(picture, side, outline):
                to_middle = side * outline.box.width / 2, side * outline.box.height / 2
                corner = max(
                    places.some(PLACES_TRIED, self.rng),
                    key=lambda at: self._merit(picture, at, to_middle, site),
                )
                wider = [(first - GAP_SQUARES, after + GAP_SQUARES) for first, after in (*spans, spans[-1])]
                room.take(room.patch_under(wider, corner))
                left, top = corner[0] - room.square / 2, corner[1] - room.square / 2
                box = Box(left, top, left + 2 * to_middle[0], top + 2 * to_middle[1])
                centre = left + side * (0.5 - outline.box.left), top + side * (0.5 - outline.box.top)
                self.planted.append(
                    Planted(picture, Spot(centre, side / 2), box, is_mirrored, site.has_footing)
                )
                return self.planted[-1]
        return None

    def _is_blot(self, picture: str | Path, side: float, outline: FigureOutline) -> bool:
        """Tell whether a picture has so many lines that they would run together at this size in black ink."""
        style = self.stage.style
        if not style.is_black or isinstance(picture, Path):
            return False
        return ink_of_line_art(picture, side * self.stage.scale, style) > MOST_INK_SHARE * outline.area

    def _full_side(self, picture: str | Path, outline: FigureOutline) -> float:
        """Return the length of which a picture's side is a share. A plump picture looks larger than it is."""
        slenderness = min(1.1, 0.85 / sqrt(sqrt(outline.area)))
        life_size = TINY_SHARE if str(picture)[0] in TINY_CREATURES else 1
        return self.stage.size * self.stage.picture_size * slenderness * life_size

    def _merit(self, picture: str | Path, corner: Point, to_middle: Point, site: Site) -> float:
        """Return how good a place is: near where it was wanted, or else far from others and from its like."""
        place = corner[0] + to_middle[0], corner[1] + to_middle[1]
        if site.near:
            return -dist(place, site.near)
        gaps = [dist(place, other.spot.centre) / (1 + (other.picture == picture)) for other in self.planted]
        return min(gaps, default=inf)
