"""Paints the sky of a landscape, and what lies far off along its horizon."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from mazebook.core import Box, Point, Rng, Run, Step, place_run, point_between
from mazebook.draw.colours import LINE_TINT, mix_colours, tint
from mazebook.draw.drawing import WHITE, Fill, Mark, Stroke
from mazebook.draw.geometry.symbols import rounded_box
from mazebook.draw.landscape.outlines import down_to, ellipse, ridge, rolling
from mazebook.draw.landscape.stage import Stage, deepened, is_dark
from mazebook.draw.landscape.strewing import SPARKLE
from mazebook.presets.landscapes import Landscape


class Light(NamedTuple):
    """The colours of the sky at one time of day."""

    high: str
    low: str
    cloud: str
    rock: str  # Far mountains and towns.


LIGHTS = {
    "day": Light("#a6dcf7", "#dff4fc", "#f4fbff", "#a3b4d9"),
    "dusk": Light("#fbc394", "#ffeebd", "#fff0d4", "#cf9fb9"),
    "night": Light("#22265c", "#474a99", "#363a7e", "#30336e"),
}
SKY_BANDS = 4
TALLEST_SKYLINE_SHARE = 0.13
SKYLINE_LEEWAY_SHARE = 0.018
SEA_COLOUR = "#58b7e6"
FOREST_COLOUR = "#3f9161"
WINDOW_COLOUR = "#ffe9a0"


def has_dark_top(landscape: Landscape, *, is_black: bool) -> bool:
    """Tell whether words at the top of a landscape have to be white."""
    top = landscape.ground if landscape.horizon == "none" else LIGHTS[landscape.light].high
    return is_dark(top) and not (is_black or landscape.background)


def sky_marks(stage: Stage) -> Iterator[Mark]:
    """Yield the sky, its clouds or stars, and the far things. The ground will cover their feet."""
    if not stage.has_sky:
        return
    if not stage.style.is_black:
        yield from _bands(stage)
        yield from (_stars if stage.landscape.light == "night" else _clouds)(stage, stage.rng("sky"))
    # In colour, far things without windows are quiet enough to rise a little behind the words.
    is_quiet = not stage.style.is_black and stage.landscape.horizon != "town"
    leeway = SKYLINE_LEEWAY_SHARE * stage.size if is_quiet else 0
    height = min(stage.horizon - stage.skyline + leeway, TALLEST_SKYLINE_SHARE * stage.size)
    if far_things := HORIZONS.get(stage.landscape.horizon):
        yield from far_things(stage, height, stage.rng("horizon"))


def _light(stage: Stage) -> Light:
    return LIGHTS[stage.landscape.light]


def _bands(stage: Stage) -> Iterator[Mark]:
    """Yield the sky as bands that pale toward the horizon."""
    left, top, right, _ = stage.frame
    rng, bottom = stage.rng("bands"), _foot(stage)
    yield Fill([Box(left, top, right, bottom).corners], _light(stage).high)
    for band in range(1, SKY_BANDS):
        y = top + (stage.horizon - top) * (0.1 + band / (SKY_BANDS + 0.5))
        edge = ridge(rolling(left, right, y, 0.009 * stage.size, 0.4 * stage.size, rng))
        yield Fill([down_to(edge, bottom)], mix_colours(*_light(stage)[:2], band / (SKY_BANDS - 1)))


def _clouds(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield a few clouds. They are so pale that words may lie on them."""
    sky = stage.frame._replace(bottom=stage.horizon)
    count = ceil(3 * sky.width / stage.size)
    puffs: list[Run] = []
    for number in range(count):
        x, y = sky.at((number + rng.random()) / count, 0.3 + 0.3 * (number % 2) + 0.15 * rng.random())
        unit = stage.size * (0.015 + 0.008 * rng.random())
        side = rng.pick((-1, 1))
        puffs.append(rounded_box(Box(x - 3.4 * unit, y - 1.3 * unit, x + 3.4 * unit, y), 0.65 * unit))
        puffs.append(ellipse((x + side * 0.6 * unit, y - 1.55 * unit), 1.5 * unit, 1.4 * unit))
        puffs.append(ellipse((x - side * 1.4 * unit, y - 1.2 * unit), 1.1 * unit, unit))
    yield from (Fill([puff], _light(stage).cloud) for puff in puffs)


def _stars(stage: Stage, rng: Rng) -> Iterator[Mark]:
    """Yield stars where the sky is free, so that none is taken for a mark of punctuation."""
    sky = stage.room.patch_of(stage.frame._replace(bottom=stage.horizon))
    places = stage.room.places([(0, 2)] * 2, sky).some(round(26 * stage.frame.width / stage.size), rng)
    yield Fill(
        [place_run(SPARKLE, stage.size * (0.003 + 0.005 * rng.random()), at) for at in places], WINDOW_COLOUR
    )


def _far(stage: Stage, outlines: Sequence[Run], colour: str) -> Iterator[Mark]:
    """Yield a far thing in its colour or, in black ink, in outline."""
    yield Fill(outlines, stage.ink(colour, None))
    if stage.style.is_black:
        yield Stroke(outlines, tint(LINE_TINT), stage.line)


def _hazy(stage: Stage, colour: str, haze: float) -> str:
    """Return a colour as it looks from afar."""
    return mix_colours(colour, _light(stage).low, haze)


def _foot(stage: Stage) -> float:
    return stage.horizon + 0.02 * stage.size


def _hills(stage: Stage, height: float, rng: Rng) -> Iterator[Mark]:
    left, _, right, _ = stage.frame
    for rise, length, haze in ((0.62, 0.2, 0.55), (0.3, 0.27, 0.22)):
        crests = rolling(left, right, stage.horizon - rise * height, 0.38 * height, length * stage.size, rng)
        colour = _hazy(stage, deepened(stage.landscape.ground, 3), haze)
        yield from _far(stage, [down_to(ridge(crests), _foot(stage))], colour)


def _mountains(stage: Stage, height: float, rng: Rng) -> Iterator[Mark]:
    """Yield peaks, each with a shaded side and the tallest with snow, behind a row of foothills."""
    left, _, right, _ = stage.frame
    peaks = [(x, 0.55 + 0.45 * rng.random()) for x, _ in rolling(left, right, 0, 0, 1.9 * height, rng)]
    for x, rise in sorted(peaks, key=lambda peak: -peak[1]):
        peak = x, stage.horizon - rise * height
        reach = 1.45 * (_foot(stage) - peak[1])
        west, east = (x - reach, _foot(stage)), (x + reach, _foot(stage))
        colour = _hazy(stage, _light(stage).rock, 0.6 * (rise - 0.55))
        yield from _far(stage, [(west, peak, east, west)], colour)
        if not stage.style.is_black:
            yield Fill([(peak, east, (x + 0.2 * reach, east[1]), peak)], deepened(colour, 1.3))
        if rise > 0.72:
            yield from _far(stage, [_snow_cap(west, peak, east)], mix_colours(WHITE, _light(stage).low, 0.3))
    crests = rolling(left, right, stage.horizon - 0.14 * height, 0.16 * height, 0.22 * stage.size, rng)
    yield from _far(stage, [down_to(ridge(crests), _foot(stage))], _hazy(stage, stage.ground(3), 0.25))


def _snow_cap(west: Point, peak: Point, east: Point) -> Run:
    first, last = point_between(peak, east, 0.2), point_between(peak, west, 0.2)
    drop = first[1] - peak[1]
    hem = (point_between(first, last, step / 4) for step in (1, 2, 3))
    return (peak, first, *((x, y + lift * drop) for (x, y), lift in zip(hem, (-0.2, 0.15, -0.2))), last, peak)


def _forest(stage: Stage, height: float, rng: Rng) -> Iterator[Mark]:
    """Yield two rows of tree tops."""
    left, _, right, _ = stage.frame
    for rise, haze in ((0.62, 0.55), (0.2, 0.25)):
        dips = rolling(left, right, stage.horizon - rise * height, 0.14 * height, 0.045 * stage.size, rng)
        edge = _scalloped(dips, -min(0.36 * height, 0.026 * stage.size))
        yield from _far(stage, [down_to(edge, _foot(stage))], _hazy(stage, FOREST_COLOUR, haze))


def _sea(stage: Stage, height: float, rng: Rng) -> Iterator[Mark]:
    left, _, right, _ = stage.frame
    sea = Box(left - 1, stage.horizon - 0.7 * height, right + 1, _foot(stage))
    yield from _far(stage, [sea.corners], _hazy(stage, SEA_COLOUR, 0.15))
    glints = rolling(left, right, stage.horizon - 0.4 * height, 0.16 * height, 0.07 * stage.size, rng)
    lines = [((x, y), (x + 0.03 * stage.size, y)) for x, y in glints]
    yield Stroke(lines, tint(LINE_TINT) if stage.style.is_black else _light(stage).low, 1.5 * stage.line)


def _town(stage: Stage, height: float, rng: Rng) -> Iterator[Mark]:
    """Yield a row of houses and towers with windows."""
    x, pane = stage.frame.left, 0.007 * stage.size
    while x < stage.frame.right:
        width, rise = pane * rng.pick((5, 7, 7, 9)), 0.4 + 0.6 * rng.random()
        top = stage.horizon - rise * height
        eaves = top + (0.35 * width if rise < 0.7 else 0)
        house = (
            (x, _foot(stage)),
            (x, eaves),
            (x + width / 2, top),
            (x + width, eaves),
            (x + width, _foot(stage)),
        )
        yield from _far(stage, [house], _hazy(stage, _light(stage).rock, 0.5 * rng.random()))
        corners = [
            (x + pane * (1 + 2 * column), eaves + pane * (1 + 2.2 * row))
            for column in range(round(width / pane) // 2)
            for row in range(ceil((stage.horizon - eaves) / pane / 2.2))
            if rng.random() < 0.75
        ]
        lit = WINDOW_COLOUR if stage.landscape.light != "day" else _light(stage).low
        yield Fill([Box(*at, at[0] + pane, at[1] + 1.2 * pane).corners for at in corners], stage.ink(lit, 2))
        x += width + pane * rng.pick((0, 0, 1))


def _waves(stage: Stage, height: float, rng: Rng) -> Iterator[Mark]:
    """Yield a far row of waves. The ground, which is water, has the near row as its edge."""
    edge = wave_line(stage, stage.horizon - min(0.5 * height, 0.022 * stage.size), rng)
    yield from _far(stage, [down_to(edge, _foot(stage))], deepened(stage.landscape.ground, 2.5))


def wave_line(stage: Stage, y: float, rng: Rng) -> Run:
    """Return a line of pointed waves across the stage."""
    crests = rolling(stage.frame.left, stage.frame.right, y, 0.002 * stage.size, 0.075 * stage.size, rng)
    return _scalloped(crests, 0.018 * stage.size)


def _scalloped(points: Sequence[Point], sag: float) -> Run:
    """Return a line that sags between each point and the next, or bulges upward if `sag` is negative."""
    steps: list[Step] = [points[0]]
    for to_x, to_y in points[1:]:
        x, y = steps[-1][-2:]
        inset = (0.25 if sag > 0 else 0.05) * (to_x - x)
        steps.append((x + inset, y + sag * 1.3, to_x - inset, to_y + sag * 1.3, to_x, to_y))
    return tuple(steps)


HORIZONS: dict[str, Callable[[Stage, float, Rng], Iterator[Mark]]] = {
    "hills": _hills,
    "dunes": _hills,
    "mountains": _mountains,
    "forest": _forest,
    "sea": _sea,
    "town": _town,
    "waves": _waves,
}
"""For each value of `horizon`, what paints it in a band of a given height."""
