"""Plants a landscape's pictures in the room that a maze leaves, each kind at a size of its own."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import dist, inf, sqrt
from pathlib import Path
from typing import NamedTuple

from mazebook.art import facing_of
from mazebook.core import Box, Point
from mazebook.draw.drawing import Fill, Mark, Spot
from mazebook.draw.geometry.curves import Pose
from mazebook.draw.landscape.figure_outlines import outline_of
from mazebook.draw.landscape.ground import SEA_SAND_COLOUR
from mazebook.draw.landscape.outlines import ellipse
from mazebook.draw.landscape.room import Patch
from mazebook.draw.landscape.stage import Stage
from mazebook.draw.pictures import picture_marks
from mazebook.presets.landscapes import Pictures

# The sides that each kind of picture tries in turn, as shares of the stage's size. A hero has about 0.22.
LANDMARK_SIDES = (0.19, 0.165, 0.14, 0.12)
SCENERY_SIDES = (0.12, 0.098, 0.08, 0.066)
FAR_SCENERY_SIDES = (0.07, 0.056)
SURPRISE_SIDES = (0.092, 0.078, 0.066, 0.054)
DETAIL_SIDES = (0.046, 0.037)
LINE_ART_DETAIL_SIDES = (0.062, 0.052)
SKY_SIDES = (0.085, 0.065)

TINY_CREATURES = "🐌🦋🐛🐜🐝🪲🐞🦗🕷🪱🦂🪰🦟🦐"
TINY_SHARE = 0.72
"""These are drawn smaller than others of their kind, or a ladybird would be as large as a tree."""

MOST_INLAND_LANDMARKS = 2
MOST_SCENERY = 13
MOST_FAR_SCENERY = 5
MOST_IN_SKY = 2
MOST_DETAILS = 12
MOST_SURPRISES_AT_LARGE = 3
"""A maze with no wrong turns to wait at has so many of its surprises anywhere."""
LEAST_SIDE_PT = 13
LEAST_LINE_ART_PT = 25
"""A smaller picture would be a blot."""
GROVE_CHANCE = 0.7
MOST_FAILURES = 3
"""Once so many pictures of scenery have found no room, the land is full."""
PLACES_TRIED = 14
GAP_SQUARES = 1


class Planted(NamedTuple):
    """A picture in its place."""

    picture: str | Path
    spot: Spot
    box: Box  # What the picture itself covers of its spot.
    is_mirrored: bool
    stands: bool


def plant(stage: Stage) -> list[Planted]:
    """Return the landscape's pictures in their places, from the back to the front."""
    planter = _Planter(stage)
    planter.plant_all()
    return sorted(planter.planted, key=lambda one: one.box.bottom)


def picture_marks_of(planted: Sequence[Planted], stage: Stage) -> list[Mark]:
    least_line = stage.style.least_line / stage.scale
    return [
        mark
        for one in planted
        for mark in picture_marks(one.picture, one.spot, stage.style, least_line, is_mirrored=one.is_mirrored)
    ]


def footings(planted: Sequence[Planted], stage: Stage) -> Iterator[Mark]:
    """Yield a shadow under each picture that stands or, under water, a bank of sand."""
    is_under_water = "sea-bed" in stage.landscape.features
    if stage.has_sky or is_under_water:
        boxes = [one.box for one in planted if one.stands]
        shadows = [ellipse(box.at(0.5, 0.95), 0.46 * box.width, 0.085 * box.width) for box in boxes]
        yield Fill(shadows, stage.ink(SEA_SAND_COLOUR, 2.5) if is_under_water else stage.ground(2.8))


def _is_tiny(picture: str | Path) -> bool:
    return str(picture)[0] in TINY_CREATURES


class _Planter:
    """Finds places for pictures, and takes them from the stage's room."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.room = stage.room
        self.rng = stage.rng("planting")
        self.planted: list[Planted] = []
        self.dry = self.room.patch_of(
            stage.land._replace(top=stage.land.top + 0.03 * stage.size)
        ) & ~self.room.grown(stage.water, 0.012 * stage.size)
        # Scenery never repeats the hero, the goal or a sign.
        self.barred = {*(stage.style.pictures or ()), *dict(stage.style.sign_pictures).values()}

    def plant_all(self) -> None:
        """Plant every kind of picture. What has most need of a certain place comes first."""
        stage, landscape = self.stage, self.stage.landscape
        surprises = self._mixed(landscape.surprises)
        for nook in stage.nooks:
            if surprises and self._plant_at_nook(surprises[0], nook):
                surprises.pop(0)
        landmarks = self._mixed(landscape.landmarks)
        self._plant_some(
            landmarks, LANDMARK_SIDES, MOST_INLAND_LANDMARKS, self.dry, self.room.patch_of(stage.land)
        )
        unplanted = [one for one in landmarks if all(other.picture != one for other in self.planted)]
        below_words = self.room.patch_of(stage.frame._replace(top=stage.skyline - 0.045 * stage.size))
        self._plant_some(unplanted, LANDMARK_SIDES, 1, self.dry, below_words)  # It may stand on the horizon.
        for swimmer in self._mixed(landscape.swimmers)[:2]:
            self._plant(swimmer, SURPRISE_SIDES, standing_on=stage.water, stands=False)
        for picture in surprises[: max(0, MOST_SURPRISES_AT_LARGE - len(stage.nooks))]:
            self._plant(picture, SURPRISE_SIDES, standing_on=self.dry, stands=not self._is_afloat)
        if stage.has_sky:
            self._plant_skyline()
        scenery = list(islice(cycle(self._mixed(landscape.scenery)), self._count(MOST_SCENERY)))
        self._plant_groves(scenery)
        # Line art needs more room to be read, and more quiet round it.
        most, sides = (
            (MOST_DETAILS // 2, LINE_ART_DETAIL_SIDES)
            if stage.style.is_black
            else (MOST_DETAILS, DETAIL_SIDES)
        )
        for detail in islice(cycle(self._mixed(landscape.details)), self._count(most)):
            self._plant(detail, sides, standing_on=self.dry, stands=False)

    @property
    def _is_afloat(self) -> bool:
        return "sea-bed" in self.stage.landscape.features

    def _count(self, on_a_page: int) -> int:
        """Return how many pictures suit the stage, of a kind of which a usual page has so many."""
        return round(on_a_page * self.stage.land.width * self.stage.land.height / self.stage.size**2 / 1.15)

    def _mixed(self, pictures: Pictures) -> list[str | Path]:
        return self.rng.shuffled(picture for picture in pictures if picture not in self.barred)

    def _plant_skyline(self) -> None:
        """Plant the sky's pictures, and small scenery along the horizon."""
        stage = self.stage
        sky = self.room.patch_of(stage.frame._replace(bottom=stage.horizon - 0.035 * stage.size))
        for picture in self._mixed(stage.landscape.sky)[:MOST_IN_SKY]:
            self._plant(picture, SKY_SIDES, within=sky, stands=False)
        if stage.landscape.horizon not in ("waves", "sea"):
            brow = stage.frame._replace(
                top=stage.horizon + 0.004 * stage.size, bottom=stage.horizon + 0.036 * stage.size
            )
            far = list(islice(cycle(self._mixed(stage.landscape.scenery)), MOST_FAR_SCENERY))
            self._plant_some(far, FAR_SCENERY_SIDES, len(far), self.room.patch_of(brow) & ~stage.water)

    def _plant_some(
        self, pictures: Sequence[str | Path], sides: Sequence[float], most: int, on: Patch, within: Patch = -1
    ) -> None:
        """Plant up to so many of the pictures, and try no more of one that has found no room."""
        unplaced = set()
        limit = len(self.planted) + most
        for picture in pictures:
            if (
                len(self.planted) < limit
                and picture not in unplaced
                and not self._plant(picture, sides, within, on)
            ):
                unplaced.add(picture)

    def _plant_groves(self, pictures: Sequence[str | Path]) -> None:
        """Plant scenery, and where there is room a smaller picture beside and half behind each."""
        failures = 0
        for picture, companion in zip(pictures, (*pictures[1:], pictures[0]) if pictures else ()):
            free = self.room.free
            if failures > MOST_FAILURES or not self._plant(picture, SCENERY_SIDES, standing_on=self.dry):
                failures += 1
            elif self.stage.has_sky and self.rng.random() < GROVE_CHANCE:
                box, taken = self.planted[-1].box, free & ~self.room.free
                self.room.free = free & ~self.room.patch_of(box.grown(-0.27 * min(box.width, box.height)))
                feet = Box(box.left - box.width, box.at(0, 0.5)[1], box.right + box.width, box.at(0, 0.85)[1])
                sides = [
                    share * max(box.width, box.height) / self.stage.size / self.stage.picture_size
                    for share in (0.85, 0.68)
                ]
                near = self.room.patch_of(box.grown(0.6 * box.width))
                twin = self.rng.pick((picture, picture, companion))
                self._plant(twin, sides, near, self.dry & self.room.patch_of(feet), near=box.at(0.5, 0.4))
                self.room.take(taken)

    def _plant_at_nook(self, picture: str | Path, nook: Pose) -> bool:
        """Plant a picture just beyond the tip of a wrong turn, looking at whoever comes."""
        for side in SURPRISE_SIDES:
            length = side * self.stage.size * self.stage.picture_size
            within = self.room.patch_round([nook.ahead(0.55 * length).at], 1.05 * length)
            target = nook.ahead(0.5 * length).at
            looking = -1 if nook.heading[0] > 0 else 1
            if self._plant(picture, [side], within, self.dry, not self._is_afloat, target, looking):
                return True
        return False

    def _plant(
        self,
        picture: str | Path,
        sides: Sequence[float],
        within: Patch = -1,
        standing_on: Patch = -1,
        stands: bool = True,
        near: Point | None = None,
        looking: int = 0,
    ) -> bool:
        """Plant a picture at the first of the sides for which there is room, and tell whether there was."""
        is_mirrored = facing_of(picture) * (looking or self.rng.pick((-1, 1))) < 0
        outline = outline_of(picture).mirrored() if is_mirrored else outline_of(picture)
        shares = outline.box
        sides = [TINY_SHARE * side for side in sides] if _is_tiny(picture) else sides
        for share in sides:
            # A plump picture looks larger than a slender one of the same height.
            side = (
                share * self.stage.size * self.stage.picture_size * min(1.1, 0.85 / sqrt(sqrt(outline.area)))
            )
            if side * self.stage.scale < (LEAST_LINE_ART_PT if self.stage.style.is_black else LEAST_SIDE_PT):
                return False
            spans = outline.spans(side / self.room.square)
            # A swimmer lies deep in its water. Nothing else needs more than its feet on its ground.
            foot_rows = 2 * len(spans) // 3 if standing_on is self.stage.water else min(2, len(spans) // 6)
            corners = self.room.places(spans, within, standing_on, foot_rows).some(PLACES_TRIED, self.rng)
            half = self.room.square / 2
            boxes = {
                (x, y): Box(
                    x - half, y - half, x - half + side * shares.width, y - half + side * shares.height
                )
                for x, y in corners
            }
            if boxes:
                corner = max(boxes, key=lambda at: self._merit(picture, boxes[at].at(0.5, 0.5), near))
                box = boxes[corner]
                centre = box.left + side * (0.5 - shares.left), box.top + side * (0.5 - shares.top)
                self.planted.append(Planted(picture, Spot(centre, side / 2), box, is_mirrored, stands))
                wider = [(first - GAP_SQUARES, after + GAP_SQUARES) for first, after in (*spans, spans[-1])]
                self.room.take(self.room.patch_under(wider, corner))
                return True
        return False

    def _merit(self, picture: str | Path, place: Point, near: Point | None) -> float:
        """Return how good a place is: near where it was wanted, or else far from others and from its like."""
        if near:
            return -dist(place, near)
        gaps = (dist(place, other.spot.centre) / (1 + (other.picture == picture)) for other in self.planted)
        return min(gaps, default=inf)
