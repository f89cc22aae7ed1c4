"""Draws a scene's land and pictures: in the room that a maze leaves, or on their own for a title page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import sin, tau

from mazebook.core import Box, Point, Rng, derive_seed, place_run
from mazebook.draw import (
    BLACK,
    STAR,
    Drawing,
    Fill,
    Mark,
    Spot,
    Stroke,
    Style,
    faded,
    frame_of,
    mix_colours,
    picture_marks,
)
from mazebook.layout.decoration.free_room import CELL_PT, FreeRoom, footprint_by_layer
from mazebook.layout.placed_art import MazeArt, printed_scale
from mazebook.presets.scenes import Scene

WALL_CLEARANCE_PT = 8
END_CLEARANCE_PT = 40
"""Scenery keeps this far from the start and the finish, so that no picture is mistaken for them."""
BAND_SHARES = (0.125, 0.09, 0.065)
"""The shares of its height that a maze may give up to scenery. The first that it can spare is used."""
LEAST_BAND_PT = 24
MOST_BAND_SHARE = 0.2
HILL_HEIGHT_SHARE = 0.06
SKY_FROM_SHARE = 0.42
STANDING_SIDE_SHARES = (0.065, 0.2)
"""The least and the greatest side of a picture that stands on the land, as shares of the height."""
FLOATING_SIDE_SHARES = (0.06, 0.135)
FADE_SHARE = 0.3
"""How far scenery in colour is paled, so that the start and the finish stand out from it."""
LEAST_PICTURE_PT = 22
MOST_PICTURES_IN_SKY = 4
MOST_STARS = 32


def box_above_scenery(art: MazeArt, room: Box, is_large_enough: Callable[[float], bool]) -> Box:
    """Return the part of `room` that a maze keeps, once it has left a band at the bottom for scenery.

    The maze keeps all of it if every band would shrink it to a scale that is not large enough.
    """
    frame = frame_of(art.maze, art.style)
    largest = printed_scale(frame, art.style, room)
    if printed_scale(frame, art.style, room._replace(right=room.at(0.55, 0)[0])) == largest:
        return room  # The maze is narrow, so the scenery has room enough at its sides.
    for share in BAND_SHARES:
        band = max(share * room.height, LEAST_BAND_PT)
        above = room._replace(bottom=room.bottom - band - WALL_CLEARANCE_PT)
        scale = printed_scale(frame, art.style, above)
        if band <= MOST_BAND_SHARE * room.height and (scale == largest or is_large_enough(scale)):
            return above
    return room


def draw_scenery(scene: Scene, number: int, art: MazeArt, maze_box: Box, room: Box) -> Drawing:
    """Fill what a maze in `maze_box` leaves of `room`. The maze's `number` varies the hills and pictures."""
    footprint = footprint_by_layer(art, maze_box)
    free = FreeRoom(room, (box.grown(WALL_CLEARANCE_PT) for boxes in footprint.values() for box in boxes))
    # The slot of one of two mazes on a page is low, but its pictures need not be as small.
    painter = _ScenePainter(scene, art.style, free, max(room.height, 0.8 * room.width), number)
    painter.add_land()
    for box in footprint.get("ends", ()):
        free.take(box.grown(END_CLEARANCE_PT))
    painter.add_scenery(without=[*(art.style.pictures or ()), *dict(art.style.sign_pictures).values()])
    marks = painter.marks if art.style.is_black else [faded(mark, FADE_SHARE) for mark in painter.marks]
    return Drawing(room, {"scenery": marks})


def draw_tableau(scene: Scene, style: Style, width: float, height: float) -> Drawing:
    """Draw the scene's chief pictures side by side, the second one largest, with its scenery round them."""
    room = Box(0, 0, width, height)
    painter = _ScenePainter(scene, style, FreeRoom(room, ()), min(2 * height, 1.25 * width), 0)
    painter.add_land()
    pictures = scene.cover[:3] or (scene.pairs[0].start, scene.pairs[0].finish)
    bottom = height - (0.012 if scene.ground else 0.15) * painter.height
    sides = [min(0.29 * width, 0.5 * height) * factor for factor in (1, 1.35, 1)[: len(pictures)]]
    left = (width - sum(sides)) / 2
    for picture, side in zip(pictures, sides):
        painter.add_picture(picture, Box(left, bottom - side, left + side, bottom), 0)
        left += side
    painter.add_scenery(without=pictures)
    return Drawing(room, {"scenery": painter.marks})


class _ScenePainter:
    """Puts the parts of a scene into free room, and gathers their `marks`.

    Sizes and gaps are shares of `height`. `number` seeds the hills and places, and chooses the first picture.
    """

    def __init__(self, scene: Scene, style: Style, free: FreeRoom, height: float, number: int) -> None:
        self.scene = scene
        self.style = replace(style, is_turned=False)
        self.free = free
        self.height = height
        self.number = number
        self.rng = Rng(derive_seed("scenery", number))
        self.marks: list[Mark] = []

    def add_land(self) -> None:
        """Add a hill on each free stretch along the bottom, and let nothing stand between the hills."""
        if not self.scene.ground:
            return
        height = HILL_HEIGHT_SHARE * self.height
        hills = [box for box in self.free.free_stretches(height) if box.width > 2.5 * height]
        edges = [
            self.free.box.left,
            *(x for box in hills for x in (box.left, box.right)),
            self.free.box.right,
        ]
        for left, right in zip(edges[::2], edges[1::2]):
            self.free.take(
                Box(left, self.free.box.bottom - height, right, self.free.box.bottom).grown(0.3 * height)
            )
        for box in hills:
            self.marks += _hill_marks(box.grown(-1), self.scene.ground, self.style, self.rng)

    def add_scenery(self, without: Sequence[object]) -> None:
        """Scatter the scene's pictures, but for those in `without`. With no land, all float among stars."""
        standing = self._rotate(self.scene.scenery, without)
        floating = self._rotate(self.scene.sky, without)[:MOST_PICTURES_IN_SKY]
        top = self.free.box.height
        if self.scene.ground:
            ground = 0.15 * HILL_HEIGHT_SHARE * self.height
            self._scatter(standing, STANDING_SIDE_SHARES, lowest=ground, highest=ground, gap=0.015)
            self._scatter(floating, FLOATING_SIDE_SHARES, lowest=SKY_FROM_SHARE * top, highest=top, gap=0.06)
        else:
            self._scatter(standing[:3], STANDING_SIDE_SHARES, lowest=0, highest=top, gap=0.08)
            self._scatter(floating, FLOATING_SIDE_SHARES, lowest=0, highest=top, gap=0.07)
            self._add_stars()

    def add_picture(self, picture: str, box: Box, gap: float) -> None:
        self.marks += picture_marks(
            picture, Spot(box.at(0.5, 0.5), box.width / 2), self.style, self.style.least_line
        )
        self.free.take(box.grown(gap * self.height))

    def _rotate(self, pictures: Sequence[str], without: Sequence[object]) -> list[str]:
        """Return the pictures that may be used, in an order that begins at another one for each maze."""
        usable = [picture for picture in pictures if picture not in without]
        start = 2 * self.number % max(len(usable), 1)
        return usable[start:] + usable[:start]

    def _scatter(
        self,
        pictures: Sequence[str],
        sides: tuple[float, float],
        *,
        lowest: float,
        highest: float,
        gap: float,
    ) -> None:
        """Add each picture for which there is room, a little smaller than the last, for depth."""
        least = max(sides[0] * self.height, LEAST_PICTURE_PT)
        for index, picture in enumerate(pictures):
            most = max(sides[1] * self.height * 0.9**index, least + CELL_PT)
            if box := self.free.find_square(least, most, lowest, highest, self.rng):
                self.add_picture(picture, box, gap)

    def _add_stars(self) -> None:
        colour = BLACK if self.style.is_black else self.scene.accent or self.style.accent
        for _ in range(MOST_STARS):
            if box := self.free.find_square(12, 12, 0, self.free.box.height, self.rng):
                self.marks.append(
                    Fill([place_run(STAR, 2.5 + 3 * self.rng.random(), box.at(0.5, 0.5))], colour)
                )
                self.free.take(box.grown(0.035 * self.height))


def _hill_marks(box: Box, colour: str, style: Style, rng: Rng) -> Iterator[Mark]:
    """Yield the fill and the outline of a hill with a wavy top. In black ink it has no fill."""
    phase = tau * rng.random()
    waves = (0.06 + 0.05 * rng.random()) * box.width / box.height

    def top_at(across: float) -> Point:
        # The second factor brings the land down to the bottom of the box at both ends.
        height = (0.85 + 0.15 * sin(phase + tau * waves * across)) * (1 - abs(2 * across - 1) ** 14) ** 0.5
        return box.at(across, 1 - height)

    # The points lie closer together at the ends, where the hill is steep.
    land = [(*(top_at(0.5 + sin(tau * (step / 240 - 0.25)) / 2) for step in range(121)), top_at(0))]
    if not style.is_black:
        yield Fill(land, colour)
    yield Stroke(
        land, BLACK if style.is_black else mix_colours(colour, BLACK, 0.25), max(1.2, style.least_line)
    )
