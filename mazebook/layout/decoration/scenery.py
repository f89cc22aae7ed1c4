"""A scene's land and pictures: in the room that a maze leaves, or on their own. In points."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import sin, tau

from mazebook.core.geometry import Box, Point, Run, arc_as_curve, placed
from mazebook.core.rng import Rng, derive_seed
from mazebook.draw.colours import mixed
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Mark, Picture, Stroke
from mazebook.draw.ends import Spot, frame_of, picture_marks
from mazebook.draw.style import Style
from mazebook.draw.symbols import STAR
from mazebook.draw.views import draw
from mazebook.draw.wall_styles import walls_of
from mazebook.layout.decoration.free_room import STEP, FreeRoom
from mazebook.layout.placed_art import MazeArt
from mazebook.presets.scenes import Scene

CLEARANCE, END_CLEARANCE = 8, 40
"""From the walls; and from the start and the finish, for which no picture may be taken."""
BANDS, LEAST_BAND, MOST_BAND = (0.125, 0.09, 0.065), 24, 0.2
"""The shares of the height that a maze leaves at the foot: the first that it can spare."""
HILL, SKY = 0.06, 0.42
"""The shares of the height that the land reaches, and at which the sky begins."""
STANDING, FLOATING = (0.065, 0.2), (0.06, 0.135)
"""The least and the most of a picture's side, as shares of the height."""
FADE = 0.3
"""How far scenery in colour is paled, so that the start and the finish stand out from it."""
LEAST_PICTURE, MOST_IN_SKY, STARS = 22, 4, 32


def maze_room(art: MazeArt, room: Box, suits: Callable[[float], bool]) -> Box:
    """Return what lies above the band for scenery; or all, where no band leaves a scale that `suits`."""
    frame = frame_of(art.maze, art.style)
    largest = printed_scale(frame, art.style, room)
    if printed_scale(frame, art.style, room._replace(right=room.at(0.55, 0)[0])) == largest:
        return room  # The scenery has room enough at its sides.
    for share in BANDS:
        band = max(share * room.height, LEAST_BAND)
        above = room._replace(bottom=room.bottom - band - CLEARANCE)
        scale = printed_scale(frame, art.style, above)
        if band <= MOST_BAND * room.height and (scale == largest or suits(scale)):
            return above
    return room


def printed_scale(frame: Box, style: Style, room: Box) -> float:
    """Return the points to a unit of the grid, where a maze with this frame fills the room."""
    width, height = (frame.width, frame.height)[:: -1 if style.is_turned else 1]
    return min(room.width / width, room.height / height)


def scenery(scene: Scene, number: int, art: MazeArt, maze_box: Box, room: Box) -> Drawing:
    """Each maze has other hills, and begins its round of the pictures at another."""
    style, taken = art.style, _taken(art, maze_box)
    free = FreeRoom(room, (box.grown(CLEARANCE) for boxes in taken.values() for box in boxes))
    # The slot of one of two mazes on a page is low, but its pictures need not be as small.
    painter = _Painter(scene, style, free, max(room.height, 0.8 * room.width), number)
    painter.land()
    for box in taken.get("ends", ()):
        free.take(box.grown(END_CLEARANCE))
    marks = painter.filled(without=[*(style.pictures or ()), *dict(style.sign_pictures).values()])
    return Drawing(room, {"scenery": marks if style.is_black else [_faded(mark) for mark in marks]})


def _faded(mark: Mark) -> Mark:
    if isinstance(mark, Fill | Stroke):
        return mark._replace(colour=mixed(mark.colour, WHITE, FADE))
    return mark


def tableau(scene: Scene, style: Style, width: float, height: float) -> Drawing:
    """The scene's chief pictures side by side, with its scenery round them."""
    room = Box(0, 0, width, height)
    painter = _Painter(scene, style, FreeRoom(room, ()), min(2 * height, 1.25 * width), 0)
    painter.land()
    heroes = scene.cover[:3] or (scene.pairs[0].start, scene.pairs[0].finish)
    foot = height - (0.012 if scene.ground else 0.15) * painter.height
    sides = [min(0.29 * width, 0.5 * height) * (1.35 if at == 1 else 1) for at in range(len(heroes))]
    left = (width - sum(sides)) / 2
    for picture, side in zip(heroes, sides):
        painter.put(picture, Box(left, foot - side, left + side, foot), 0)
        left += side
    return Drawing(room, {"scenery": painter.filled(without=heroes)})


class _Painter:
    """Puts a scene into free room. The sizes are shares of `height`."""

    def __init__(self, scene: Scene, style: Style, free: FreeRoom, height: float, number: int) -> None:
        self.scene, self.style, self.free = scene, replace(style, is_turned=False), free
        self.height, self.number, self.rng = height, number, Rng(derive_seed("scenery", number))
        self.marks = list[Mark]()

    def land(self) -> None:
        """A hill on each free stretch of the foot. Nothing may stand where there is none."""
        if not self.scene.ground:
            return
        room, height = self.free.box, HILL * self.height
        hills = [box for box in self.free.stretches(height) if box.width > 2.5 * height]
        edges = [room.left, *(x for box in hills for x in (box.left, box.right)), room.right]
        for left, right in zip(edges[::2], edges[1::2]):
            self.free.take(Box(left, room.bottom - height, right, room.bottom).grown(0.3 * height))
        for box in hills:
            self.marks += _hill(box.grown(-1), self.scene.ground, self.style, self.rng)

    def filled(self, without: Sequence[object]) -> list[Mark]:
        def in_turn(pictures: Sequence[str]) -> list[str]:
            others = [picture for picture in pictures if picture not in without]
            at = 2 * self.number % max(len(others), 1)
            return others[at:] + others[:at]

        scene, top = self.scene, self.free.box.height
        if scene.ground:
            foot = 0.15 * HILL * self.height
            self._scatter(in_turn(scene.scenery), STANDING, foot, foot, 0.015)
            self._scatter(in_turn(scene.sky)[:MOST_IN_SKY], FLOATING, SKY * top, top, 0.06)
        else:
            self._scatter(in_turn(scene.scenery)[:3], STANDING, 0, top, 0.08)
            self._scatter(in_turn(scene.sky)[:MOST_IN_SKY], FLOATING, 0, top, 0.07)
            self._stars()
        return self.marks

    def put(self, picture: str, box: Box, gap: float) -> None:
        self.marks += picture_marks(
            picture, Spot(box.at(0.5, 0.5), box.width / 2), self.style, self.style.least_line
        )
        self.free.take(box.grown(gap * self.height))

    def _scatter(
        self, pictures: Sequence[str], sides: tuple[float, float], lowest: float, highest: float, gap: float
    ) -> None:
        """Each may be a little smaller than the last, which gives the page depth."""
        least, most = max(sides[0] * self.height, LEAST_PICTURE), sides[1] * self.height
        for at, picture in enumerate(pictures):
            if box := self.free.square(least, max(most * 0.9**at, least + STEP), lowest, highest, self.rng):
                self.put(picture, box, gap)

    def _stars(self) -> None:
        colour = BLACK if self.style.is_black else self.scene.accent or self.style.accent
        for _ in range(STARS):
            if box := self.free.square(12, 12, 0, self.free.box.height, self.rng):
                self.marks.append(Fill([placed(STAR, 2.5 + 3 * self.rng.random(), box.at(0.5, 0.5))], colour))
                self.free.take(box.grown(0.035 * self.height))


def _hill(box: Box, colour: str, style: Style, rng: Rng) -> Iterator[Mark]:
    phase, waves = tau * rng.random(), (0.06 + 0.05 * rng.random()) * box.width / box.height

    def brow(across: float) -> Point:
        """The land comes down to the foot of the box at both ends."""
        height = (0.85 + 0.15 * sin(phase + tau * waves * across)) * (1 - abs(2 * across - 1) ** 14) ** 0.5
        return box.at(across, 1 - height)

    land = [(*(brow(0.5 + sin(tau * (step / 240 - 0.25)) / 2) for step in range(121)), brow(0))]
    if not style.is_black:
        yield Fill(land, colour)
    yield Stroke(land, BLACK if style.is_black else mixed(colour, BLACK, 0.25), max(1.2, style.least_line))


def _taken(art: MazeArt, room: Box) -> dict[str, list[Box]]:
    """By layer, boxes that cover the maze as it is printed in the middle of the room."""
    maze, style, frame = art.maze, art.style, frame_of(art.maze, art.style)
    scale, (x, y), (to_x, to_y) = printed_scale(frame, style, room), frame.at(0.5, 0.5), room.at(0.5, 0.5)

    def printed(box: Box) -> Box:
        left, top, right, bottom = box.left - x, box.top - y, box.right - x, box.bottom - y
        if style.is_turned:
            left, top, right, bottom = top, -right, bottom, -left
        return Box(to_x + left * scale, to_y + top * scale, to_x + right * scale, to_y + bottom * scale)

    layers = {
        name: [box for mark in marks for box in _boxes(mark, is_whole=name == "ends")]
        for name, marks in draw(maze, art.view, style, scale).layers.items()
    }
    cells = [walls_of(maze, style).box] if maze.grid.is_rectangle else map(_bounds, maze.grid.outlines)
    layers["cells"] = [*cells, *layers.get("cells", ())]
    return {name: [*map(printed, set(boxes))] for name, boxes in layers.items()}


def _boxes(mark: Mark, *, is_whole: bool) -> Iterator[Box]:
    """One for each of its runs, or else for each step of them."""
    if isinstance(mark, Picture):
        yield mark.box
    elif isinstance(mark, Fill | Stroke):
        steps = ((a[-2:], b) for run in mark.runs for a, b in pairwise(run))
        yield from map(_bounds, mark.runs if is_whole else steps)


def _bounds(run: Run) -> Box:
    """A curve lies within its control points."""
    numbers = [*run[0]]
    for a, b in pairwise(run):
        numbers += arc_as_curve((a[-2], a[-1]), b) if len(b) == 3 else b
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs), max(ys))
