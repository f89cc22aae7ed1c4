"""Paints the ground of a landscape, and its forms: hills, fields, craters, shores and ponds."""

from collections.abc import Callable, Iterator
from math import ceil, cos, sin, tau

from mazebook.core import Box, Point, Rng, Run, flatten_run, place_run
from mazebook.draw.colours import channels, mix_colours
from mazebook.draw.drawing import BLACK, WHITE, Clipped, Fill, Mark, Stroke
from mazebook.draw.landscape.outlines import blob, down_to, ellipse, ridge, rolling, smooth_line, wobbles
from mazebook.draw.landscape.sky import wave_line
from mazebook.draw.landscape.stage import Stage, deepened
from mazebook.draw.landscape.strewing import RIPPLE, spread_out

SAND_COLOUR = "#f3dfa6"
SEA_SAND_COLOUR = "#e6c987"
WATER_COLOURS = ("#a5e0f3", "#72c8ec", "#5ab7e4")
"""From the shallows to the deep."""
SNOW_BLUE = 225
CRUST_COLOUR = "#7a5548"
LAVA_COLOURS = ("#e8492a", "#fb7a2c", "#ffd54a")
FIELD_COLOURS = ("#f0d571", "#c9a06c", "#8fcb62")
NEBULA_COLOURS = ("#b455c9", "#3fa9d9", "#e0679a")
POND_RADIUS_SHARE = 0.155
SHORE_WIDTH_SHARE = 0.2
LANDMARK_ROOM_SHARE = 0.1
MOST_CRATERS = 9
MOST_COPSES = 8


def ground_marks(stage: Stage) -> Iterator[Mark]:
    """Yield the ground, and then each of its forms in the order in which they lie on each other."""
    edge = _edge(stage)
    outline = down_to(edge, stage.frame.bottom + 1)
    yield Fill([outline], stage.ground())
    _keep_room_for_a_landmark(stage)
    names = stage.landscape.features
    forms = (mark for name, paint in FORMS.items() if name in names for mark in paint(stage, stage.rng(name)))
    yield Clipped([outline], list(forms))
    if stage.has_sky and stage.style.is_black:
        yield Stroke([edge], BLACK, stage.line)
    elif stage.landscape.horizon == "waves":
        yield Stroke([edge], WHITE, 0.005 * stage.size)


def _keep_room_for_a_landmark(stage: Stage) -> None:
    widest = stage.open_place(LANDMARK_ROOM_SHARE * stage.size, stage.rng("landmark"))
    if widest and stage.landscape.landmarks:
        centre, radius = widest
        stage.landmark_room = stage.room.patch_round([centre], 1.5 * radius)


def _edge(stage: Stage) -> Run:
    """Return the line along the top of the ground."""
    left, top, right, _ = stage.land
    if not stage.has_sky:
        return (left - 1, top - 1), (right + 1, top - 1)
    if stage.landscape.horizon == "waves":
        return wave_line(stage, top - 0.012 * stage.size, stage.rng("edge"))
    return ridge(rolling(left, right, top, 0.009 * stage.size, 0.3 * stage.size, stage.rng("edge")))


def _slopes(stage: Stage, rng: Rng, height: float, length: float) -> list[list[Point]]:
    """Return the crests and troughs of several lines across the land, from the back to the front."""
    left, top, right, _ = stage.land
    count = ceil(3.6 * stage.land.height / stage.size)
    levels = (top + stage.land.height * (number + 0.75) / (count + 0.35) for number in range(count))
    return [rolling(left, right, y, height * stage.size, length * stage.size, rng) for y in levels]


def _hills(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield rolling slopes, each with a sunlit brow. They deepen toward the front."""
    for number, crests in enumerate(_slopes(stage, rng, 0.06, 0.42)):
        depth = (1.1, 0, 1.5, 0.4)[number % 4]
        lower = [(x + 0.03 * stage.size, y + 0.018 * stage.size) for x, y in crests]
        if not stage.style.is_black:
            yield Fill([down_to(ridge(crests), stage.frame.bottom)], stage.ground(depth - 1))
        yield Fill([down_to(ridge([crests[0], *lower[1:]]), stage.frame.bottom)], stage.ground(depth))


def _dunes(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield long crescents of shade, which taper to a point at each trough."""
    for crests in _slopes(stage, rng, 0.045, 0.26):
        middle = sum(y for _, y in crests) / len(crests)
        lower = [(x + 0.05 * stage.size, y + 0.06 * stage.size) if y < middle else (x, y) for x, y in crests]
        yield Fill([down_to(ridge(crests), stage.frame.bottom)], stage.ground(1.5))
        yield Fill([down_to(ridge(lower), stage.frame.bottom)], stage.ground())


def _furrows(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield strips of field, each ploughed in another direction, with a hedge along its top."""
    slopes = _slopes(stage, rng, 0.05, 0.5)
    for number, crests in enumerate(slopes):
        field = down_to(ridge(crests), stage.frame.bottom)
        colour = mix_colours(stage.landscape.ground, FIELD_COLOURS[(number + stage.seed) % 3], 0.55)
        yield Fill([field], stage.ink(colour, 0))
        top, lean = crests[0][1] - 0.12 * stage.size, (0.45 if number % 2 else -0.45) * stage.size
        bottom = top + 0.6 * stage.size
        starts = range(
            round(stage.frame.left - abs(lean)),
            round(stage.frame.right + abs(lean)),
            round(0.04 * stage.size),
        )
        furrows = [
            (
                (x, top),
                (
                    x + 0.6 * lean,
                    top + 0.15 * stage.size,
                    x + lean,
                    top + 0.35 * stage.size,
                    x + lean,
                    bottom,
                ),
            )
            for x in starts
        ]
        if number < len(slopes) - 1 or number % 2:
            yield Clipped([field], [Stroke(furrows, stage.ink(deepened(colour, 1.3), 1), 0.012 * stage.size)])
        yield Stroke([ridge(crests)], stage.ground(2.2), 0.011 * stage.size)


def _nebulae(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield a few clouds of faint colour, each with a brighter heart."""
    for number, colour in enumerate(rng.shuffled(NEBULA_COLOURS)):
        centre = stage.frame.at(
            (0.1, 0.9)[(number + stage.seed) % 2] + 0.2 * (rng.random() - 0.5), 0.3 + 0.3 * number
        )
        radii = wobbles(rng)
        for ring, share in enumerate((0.46, 0.34, 0.2), 1):
            glow = mix_colours(stage.landscape.ground, colour, 0.09 * ring)
            yield Fill(
                [blob(centre, share * stage.size, 0.7 * share * stage.size, radii)], stage.ink(glow, ring % 2)
            )


def _sea_bed(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield water that deepens downward, shafts of sunlight in it, and sand along the bottom."""
    left, top, right, bottom = stage.land
    slant = 0.45 * stage.size
    shafts = [
        (
            (x, top - stage.size),
            (x + 0.01 * stage.size, top - stage.size),
            (x + slant, bottom),
            (x + slant - 0.13 * stage.size, bottom),
        )
        for x, _ in rolling(left - 0.2 * stage.size, right, 0, 0, 0.24 * stage.size, rng)
    ]
    for number, crests in enumerate(
        [[(left, top - stage.size), (right, top - stage.size)], *_slopes(stage, rng, 0.02, 0.25)]
    ):
        depth = down_to(ridge(crests), bottom)
        yield Fill([depth], stage.ink(deepened(stage.landscape.ground, 0.7 * number), number % 2))
        if not stage.style.is_black:
            yield Clipped([depth], [Fill(shafts, deepened(stage.landscape.ground, 0.85 * number - 0.9))])
    for rise, steps in ((0.1, 2), (0.055, 0)):
        crests = rolling(left, right, bottom - rise * stage.size, 0.025 * stage.size, 0.24 * stage.size, rng)
        yield Fill(
            [down_to(ridge(crests), bottom)], stage.ink(deepened(SEA_SAND_COLOUR, steps), 2 + steps / 2)
        )


def _shore(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield the sea along one side of the land, with a beach and a line of surf."""
    left, top, right, bottom = stage.land
    edge, inward = rng.pick(((left, 1), (right, -1)))
    bays = rolling(top - 0.1 * stage.size, bottom, 0, 0.045 * stage.size, 0.2 * stage.size, rng)

    def sea(width: float) -> Run:
        coast = smooth_line([(edge + inward * (width * stage.size + sway), y) for y, sway in bays])
        beyond = edge - inward * stage.size
        return (*coast, (beyond, bays[-1][0]), (beyond, bays[0][0]), coast[0])

    yield Fill([sea(SHORE_WIDTH_SHARE + 0.035)], stage.ink(_bank_colour(stage), 0))
    yield Fill([sea(SHORE_WIDTH_SHARE + 0.008)], WHITE)
    yield from _water(stage, [sea(SHORE_WIDTH_SHARE - 0.055 * ring) for ring in range(3)], rng)


def _pond(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield a pond in a clearing. A path that it reaches crosses it as a causeway."""
    if rings := _pool(stage, POND_RADIUS_SHARE, rng):
        yield Fill(rings[:1], stage.ink(_bank_colour(stage), 1))
        yield from _water(stage, rings[1:], rng)


def _bank_colour(stage: Stage) -> str:
    """Return the colour of the ground at the water's edge. It is sandy, unless the ground is snow or ice."""
    red, _, blue = channels(stage.landscape.ground)
    is_frozen = blue > max(red, SNOW_BLUE)
    return mix_colours(deepened(stage.landscape.ground, 1.5), WHITE if is_frozen else SAND_COLOUR, 0.7)


def _lava(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield two pools of lava, each in a crust of stones, with bright streaks and bubbles."""
    for share in (0.095, 0.065):
        if rings := _pool(stage, share, rng, bays=11):
            box = Box.around(flatten_run(rings[1], 1))
            unit = box.width / 20
            stones = [
                ellipse(at, unit * (1 + rng.random()), unit * (0.8 + 0.4 * rng.random()))
                for at in flatten_run(rings[1], 2)
            ]
            yield Fill(rings[:1], stage.ink(deepened(CRUST_COLOUR, 2), 5))
            yield Fill(rings[1:2], stage.ink(LAVA_COLOURS[0], 1))
            yield Fill(rings[2:3], stage.ink(LAVA_COLOURS[1], None))
            yield Fill(stones[::2], stage.ink(CRUST_COLOUR, 4))
            streaks = [place_run(RIPPLE, 2.2 * unit, box.at(*at)) for at in ((0.38, 0.4), (0.6, 0.58))]
            bubbles = [
                ellipse(box.at(*at), size * unit, 0.8 * size * unit)
                for *at, size in ((0.65, 0.36, 0.9), (0.33, 0.6, 0.6))
            ]
            yield Stroke([*streaks, *bubbles], stage.ink(LAVA_COLOURS[2], 5), max(0.45 * unit, stage.line))
            stage.room.take(stage.room.patch_within(flatten_run(rings[0], 3)))


def _pool(stage: Stage, radius_share: float, rng: Rng, bays: int = 9) -> list[Run]:
    """Return four rings round a free place, each inside the last, or none if there is no room."""
    place = stage.open_place(0.6 * radius_share * stage.size, rng)
    if not place:
        return []
    radii = wobbles(rng, bays, 0.17)
    reaches = (1.75 * place[1] * share for share in (1.1, 1, 0.78, 0.46))
    return [blob(place[0], 1.15 * reach, 0.82 * reach, radii) for reach in reaches]


def _water(stage: Stage, rings: list[Run], rng: Rng) -> Iterator[Mark]:
    """Yield water that deepens from ring to ring, with ripples, and note that nothing can stand there."""
    dimming = 0.4 * (stage.landscape.light == "night")
    for ring, colour in zip(rings, WATER_COLOURS):
        yield Fill([ring], stage.ink(mix_colours(colour, stage.landscape.ground, dimming), 2))
    if stage.style.is_black:
        yield Stroke(rings[:1], stage.ink(BLACK, 7), stage.line)
    water = stage.room.patch_within(flatten_run(rings[0], 4)) & stage.room.patch_of(stage.land)
    stage.water |= water
    places = spread_out(stage, water, 0.016 * stage.size, 0.075 * stage.size, rng)
    yield Stroke([place_run(RIPPLE, 0.015 * stage.size, at) for at in places], WHITE, 1.4 * stage.line)


def _craters(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield craters of falling size, each with a raised rim and a shaded hollow."""
    for number in range(MOST_CRATERS):
        if place := stage.open_place(0.062 * 0.88**number * stage.size, rng):
            (x, y), radius = place
            yield Fill([ellipse((x, y + 0.1 * radius), radius, 0.66 * radius)], stage.ground(2))
            yield Fill([ellipse((x, y), 0.94 * radius, 0.6 * radius)], stage.ink(stage.ground(-1.5), None))
            yield Fill([ellipse((x, y), 0.72 * radius, 0.42 * radius)], stage.ground(4.5))
            yield Fill([ellipse((x, y + 0.12 * radius), 0.6 * radius, 0.29 * radius)], stage.ground(2.5))
            stage.room.take(stage.room.patch_of(Box.centred((x, y), 2 * radius, 1.4 * radius)))


def _copses(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield clumps of round trees as a map shows them, in every clearing that is left."""
    for number in range(MOST_COPSES):
        if place := stage.open_place(0.075 * 0.87**number * stage.size, rng):
            (x, y), radius = place
            count = min(max(round(radius / stage.size / 0.011), 1), 5)
            crown = radius * (0.85 if count == 1 else 0.48)
            phase = tau * rng.random()
            turns = (phase + tau * tree / count for tree in range(count))
            trees = [
                (x + (0.9 * radius - crown) * cos(turn), y + (0.9 * radius - crown) * sin(turn))
                for turn in turns
            ]
            for x, y in sorted(trees, key=lambda tree: tree[1]):
                leaves = [1 - 0.1 * (leaf % 2) - 0.05 * rng.random() for leaf in range(14)]
                yield Fill([blob((x, y), crown, crown, leaves)], stage.ground(8))
                yield Fill(
                    [blob((x - 0.08 * crown, y - 0.12 * crown), 0.8 * crown, 0.8 * crown, leaves)],
                    stage.ground(5),
                )
            stage.room.take(stage.room.patch_round([place[0]], 1.2 * radius))


FORMS: dict[str, Callable[[Stage, Rng], Iterator[Mark]]] = {
    "hills": _hills,
    "dunes": _dunes,
    "furrows": _furrows,
    "nebulae": _nebulae,
    "sea-bed": _sea_bed,
    "shore": _shore,
    "pond": _pond,
    "lava": _lava,
    "craters": _craters,
    "copses": _copses,
}
"""What paints each form of the ground, from the lowest up."""
