"""Decides which of a landscape's pictures go where, each kind at a size of its own."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, pairwise
from pathlib import Path

from mazebook.art import UNCLEAR_AS_SMALL_LINE_ART, look_alikes_of
from mazebook.core import Box
from mazebook.draw.drawing import Fill, Mark
from mazebook.draw.geometry.curves import Pose
from mazebook.draw.landscape.ground import SEA_SAND_COLOUR
from mazebook.draw.landscape.outlines import ellipse
from mazebook.draw.landscape.planter import Planted, Planter, Site
from mazebook.draw.landscape.room import Patch
from mazebook.draw.landscape.stage import Stage
from mazebook.draw.pictures import picture_marks
from mazebook.presets.landscapes import Pictures

# The sides that each kind of picture tries in turn, as shares of the stage's size. A hero has about 0.22.
LANDMARK_SIDES = (0.19, 0.165, 0.14, 0.12, 0.1)
SCENERY_SIDES = (0.12, 0.098, 0.08, 0.066)
FAR_SCENERY_SIDES = (0.07, 0.056)
SURPRISE_SIDES = (0.092, 0.078, 0.066, 0.054)
DETAIL_SIDES = (0.046, 0.037)
LINE_ART_DETAIL_SIDES = (0.062, 0.052)
SKY_SIDES = (0.085, 0.065)
AFLOAT_SIDES = (0.11, 0.09, 0.07)

MOST_INLAND_LANDMARKS = 2
MOST_SWIMMERS = 2
MOST_IN_SKY = 2
MOST_FAR_SCENERY = 5
LEAST_SURPRISES = 4
SCENERY_ON_A_PAGE = 13
DETAILS_ON_A_PAGE = 12
SPARING_FULLNESS = 0.5
GROVE_CHANCE = 0.7
MOST_FAILURES = 3
"""Once more pictures of scenery than this have found no room, the land is full."""


def plant(stage: Stage) -> list[Planted]:
    """Return the landscape's pictures in their places, from the back to the front."""
    planter = Planter(stage)
    shore = stage.room.grown(stage.water, 0.012 * stage.size)
    dry = stage.room.patch_of(stage.land._replace(top=stage.land.top + 0.03 * stage.size)) & ~shore
    # What has most need of a certain place comes first.
    for step in (
        _plant_surface,
        _plant_surprises,
        _plant_landmarks,
        _plant_wanderers,
        _plant_swimmers,
        _plant_skyline,
        _plant_groves,
        _plant_details,
    ):
        step(planter, dry)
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
    if stage.has_sky or stage.is_under_water:
        boxes = [one.box for one in planted if one.has_footing]
        shadows = [ellipse(box.at(0.5, 0.95), 0.46 * box.width, 0.085 * box.width) for box in boxes]
        yield Fill(shadows, stage.ink(SEA_SAND_COLOUR, 2.5) if stage.is_under_water else stage.ground(2.8))


def _plant_surface(planter: Planter, _: Patch) -> None:
    """Under waves, set the swimmers afloat on them, fill the sky, and keep all that follows below them."""
    stage, room = planter.stage, planter.stage.room
    if stage.landscape.horizon != "waves":
        return
    waterline = stage.frame._replace(top=stage.horizon, bottom=stage.horizon + 0.01 * stage.size)
    afloat = Site(AFLOAT_SIDES, room.patch_of(waterline), has_footing=False, depth=0)
    _plant_up_to(1, planter, _mixed(planter, stage.landscape.swimmers), afloat)
    _plant_sky(planter)
    room.take(room.patch_of(stage.frame._replace(bottom=waterline.bottom)))


def _plant_surprises(planter: Planter, dry: Patch) -> None:
    stage = planter.stage
    site = Site(SURPRISE_SIDES, dry, has_footing=not stage.is_under_water)
    waiting = _surprises(planter)
    for nook in stage.nooks:
        if waiting and any(planter.plant(waiting[0], at_nook) for at_nook in _sites_at(nook, site, stage)):
            waiting.pop(0)


def _plant_wanderers(planter: Planter, dry: Patch) -> None:
    """Plant more of the surprises anywhere, until the land is alive. Under water there are twice as many."""
    stage = planter.stage
    shown = {one.picture for one in planter.planted}
    surprises = _surprises(planter)
    waiting = [picture for picture in surprises if picture not in shown]
    wanted = LEAST_SURPRISES * (1 + stage.is_under_water) - (len(surprises) - len(waiting))
    _plant_up_to(wanted, planter, waiting, Site(SURPRISE_SIDES, dry, has_footing=not stage.is_under_water))


def _surprises(planter: Planter) -> list[str | Path]:
    """Return the surprises, or none where they could be taken for the dangers or treasures on the paths."""
    stage = planter.stage
    return [] if stage.has_signs else _mixed(planter, stage.landscape.surprises)


def _sites_at(nook: Pose, site: Site, stage: Stage) -> Iterator[Site]:
    """Yield a site of each size just beyond the tip of a wrong turn, for a picture that looks along it."""
    for side in site.sides:
        length = side * stage.size * stage.picture_size
        middle = nook.ahead(0.5 * length).at
        within = stage.room.patch_round([middle], 1.05 * length)
        yield site._replace(
            sides=[side], within=within, near=middle, looking=-1 if nook.heading[0] > 0 else 1
        )


def _plant_landmarks(planter: Planter, dry: Patch) -> None:
    """Plant landmarks in the widest clearings, and one more that may stand on the horizon."""
    stage = planter.stage
    landmarks = _mixed(planter, stage.landscape.landmarks)
    inland = Site(LANDMARK_SIDES, dry, stage.room.patch_of(stage.land))
    left_over = _plant_up_to(MOST_INLAND_LANDMARKS, planter, landmarks, inland)
    below_words = stage.room.patch_of(stage.frame._replace(top=stage.skyline - 0.045 * stage.size))
    _plant_up_to(1, planter, left_over, inland._replace(within=below_words))


def _plant_swimmers(planter: Planter, _: Patch) -> None:
    stage = planter.stage
    if stage.water:
        site = Site(SURPRISE_SIDES, stage.water, has_footing=False, depth=0.65)
        _plant_up_to(MOST_SWIMMERS, planter, _mixed(planter, stage.landscape.swimmers), site)


def _plant_skyline(planter: Planter, _: Patch) -> None:
    """Plant the sky's pictures, and small scenery along the horizon."""
    stage, room = planter.stage, planter.stage.room
    if stage.landscape.horizon in ("none", "waves"):
        return
    _plant_sky(planter)
    if stage.landscape.horizon != "sea":
        brow = stage.frame._replace(
            top=stage.horizon + 0.004 * stage.size, bottom=stage.horizon + 0.036 * stage.size
        )
        for picture in islice(cycle(_mixed(planter, stage.landscape.scenery)), MOST_FAR_SCENERY):
            planter.plant(picture, Site(FAR_SCENERY_SIDES, room.patch_of(brow) & ~stage.water))


def _plant_sky(planter: Planter) -> None:
    stage = planter.stage
    sky = stage.room.patch_of(stage.frame._replace(bottom=stage.horizon - 0.035 * stage.size))
    site = Site(SKY_SIDES, within=sky, has_footing=False)
    _plant_up_to(MOST_IN_SKY, planter, _mixed(planter, stage.landscape.sky), site)


def _plant_groves(planter: Planter, dry: Patch) -> None:
    """Plant scenery, and where there is room a smaller picture beside and half behind each."""
    stage, room = planter.stage, planter.stage.room
    pictures = pairwise(cycle(_mixed(planter, stage.landscape.scenery)))
    failures = 0
    for picture, following in islice(pictures, _count(stage, SCENERY_ON_A_PAGE)):
        free_before = room.free
        planted = planter.plant(picture, Site(SCENERY_SIDES, dry))
        failures += not planted
        if failures > MOST_FAILURES:
            break
        if planted and stage.has_sky and planter.rng.random() < GROVE_CHANCE:
            # For a moment only the picture's heart is taken, so that its companion may overlap it.
            taken, box = free_before & ~room.free, planted.box
            room.free = free_before & ~room.patch_of(box.grown(-0.27 * min(box.width, box.height)))
            planter.plant(planter.rng.pick((picture, picture, following)), _site_behind(box, dry, stage))
            room.take(taken)


def _site_behind(box: Box, dry: Patch, stage: Stage) -> Site:
    share = max(box.width, box.height) / (stage.size * stage.picture_size)
    feet = Box(*box.at(-1, 0.5), *box.at(2, 0.85))
    return Site(
        sides=(0.85 * share, 0.68 * share),
        on=dry & stage.room.patch_of(feet),
        within=stage.room.patch_of(box.grown(0.6 * box.width)),
        near=box.at(0.5, 0.4),
    )


def _plant_details(planter: Planter, dry: Patch) -> None:
    stage = planter.stage
    count, sides = _count(stage, DETAILS_ON_A_PAGE), DETAIL_SIDES
    if stage.style.is_black:  # Line art needs more room to be read, and more quiet round it.
        count, sides = count // 2, LINE_ART_DETAIL_SIDES
    for detail in islice(cycle(_mixed(planter, stage.landscape.details)), count):
        planter.plant(detail, Site(sides, dry, has_footing=False))


def _plant_up_to(most: int, planter: Planter, pictures: Iterable[str | Path], site: Site) -> list[str | Path]:
    """Plant the first so many of the pictures that find room, and return the others."""
    left_over = []
    for picture in pictures:
        if most > 0 and planter.plant(picture, site):
            most -= 1
        else:
            left_over.append(picture)
    return left_over


def _mixed(planter: Planter, pictures: Pictures) -> list[str | Path]:
    """Return the pictures in random order, but for any like the page's hero, its goal or its signs."""
    style = planter.stage.style
    in_the_puzzle = (*(style.pictures or ()), *dict(style.sign_pictures).values())
    barred = {other for picture in in_the_puzzle for other in look_alikes_of(picture)}
    if style.is_black:
        barred |= UNCLEAR_AS_SMALL_LINE_ART
    return planter.rng.shuffled(picture for picture in pictures if picture not in barred)


def _count(stage: Stage, on_a_page: float) -> int:
    """Return how many pictures suit the stage, of a kind of which a usual page has so many."""
    on_a_page *= SPARING_FULLNESS if stage.style.spares_ink else 1
    return round(on_a_page * stage.fullness * stage.land.width * stage.land.height / stage.size**2 / 1.15)
