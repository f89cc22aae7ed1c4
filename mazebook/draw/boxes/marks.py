"""Draws a page of boxes: as a puzzle, as its answer, and as an answer too small for the arrows' words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from mazebook.core.geometry import Box, Point, Run, direction, moved, placed
from mazebook.core.maze_data import MazeData
from mazebook.core.paths import path_asked_for
from mazebook.core.question import QuestionBox
from mazebook.draw.boxes.plan import BOX_PADDING, EM, LEAST_TYPE, PICTURE, WAY_IN, Way, plan_of
from mazebook.draw.boxes.text import largest_in, one_font_for
from mazebook.draw.colours import legible_on, mixed, tint
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Mark, Stroke
from mazebook.draw.ends import Spot, picture_marks
from mazebook.draw.style import Style, View
from mazebook.draw.symbols import STAR, arrow, rounded_box

LAYERS = ("signs", "cells", "walls", "route", "ends", "labels")
SMALL_TYPE, SMALL_ASK = 12, 6
"""In points. Under the first, a printed answer is brief. Under the second, it has no questions."""
LINE, FINE_LINE, HEAVY_LINE = 0.085, 0.055, 0.19
HEAD, RADIUS, LARGEST_ASK = 0.62, 0.5, 1.3
"""In ems, as are the lines."""
BRIEF_GAP = 0.18  # Of the shorter way from one box to the next.
BRIEF_INSET = 0.04  # Of the width, on each side, so that answers side by side do not run together.
WRONG_WAY = tint(0.55)

Layered = Iterator[tuple[str, Mark]]


def draw_boxes(maze: MazeData, view: View, style: Style, scale: float) -> Drawing:
    route = path_asked_for(maze, "solution" if view.with_route else view.name, view.root, view.path_to)
    is_small = EM * scale < max(SMALL_TYPE * style.is_answer, style.least_type)
    sketch = (_Brief if route and is_small and not plan_of(maze, style).is_strip else _Full)(
        maze, style, scale, route
    )
    layers = defaultdict(list)
    for layer, mark in sketch.marks():
        layers[layer].append(mark)
    return Drawing(sketch.plan.frame(style), {name: layers[name] for name in LAYERS})


@dataclass
class _Full:
    maze: MazeData
    style: Style
    scale: float
    route: list[int]

    def __post_init__(self) -> None:
        style = self.style
        self.plan, self.steps = plan_of(self.maze, style), set(pairwise(self.route))
        least = max(style.least_type, 0 if self.route else LEAST_TYPE) / self.scale
        # An example has so few words that they stay clear of each other even beyond their boxes.
        self.type_size = max(EM, least if self.plan.is_strip else min(least, self.plan.largest_type))
        self.right_ways = {(box.cell, box.right_way) for box in self.maze.questions}
        self.wash = tint(max(0.14, style.least_tint)) if style.is_black else mixed(WHITE, style.accent, 0.18)

    def marks(self) -> Layered:
        maze = self.maze
        outlines = [rounded_box(self.box(cell), RADIUS * EM) for cell in range(len(maze.grid))]
        yield "cells", Fill(outlines, WHITE)
        yield "walls", Stroke(outlines, self.style.wall_colour, self.line(LINE))
        if on_route := [outlines[cell] for cell in self.route]:
            yield "cells", Fill(on_route, self.wash)
            yield "route", Stroke(on_route, self.style.highlight, self.line(HEAVY_LINE))
        yield from (("ends", mark) for mark in self.ends())
        yield from self.contents()

    def box(self, cell: int) -> Box:
        return self.plan.boxes[cell]

    def line(self, ems: float) -> float:
        return max(ems * EM, self.style.least_line / self.scale)

    def ends(self) -> Iterator[Mark]:
        style, start, finish = self.style, self.box(self.maze.start), self.box(self.maze.finish)
        goal = Spot(finish.at(0.5, 0.5), 0.43 * min(finish.width, finish.height))
        door = start.at(0.5, 0)
        if style.pictures:
            # The picture stands beside the arrow, on the side that has more of the page.
            side = 1 if door[0] < self.plan.frame(style).at(0.5, 0)[0] else -1
            radius = 0.47 * PICTURE * EM
            hero = Spot((door[0] + side * (radius + 0.8 * EM), -PICTURE * EM / 2), radius)
            for picture, spot in zip(style.pictures, (hero, goal)):
                yield from picture_marks(picture, spot, style, self.line(0))
        else:
            yield Fill([placed(STAR, goal.radius, goal.centre)], style.highlight)
        if not self.plan.is_strip:
            radius = 0.45 * WAY_IN * EM
            yield Fill([placed(arrow((0, 1)), radius, moved(door, (0, -1), 1.1 * radius))], style.highlight)
        if not self.route:
            outlines = [rounded_box(box, RADIUS * EM) for box in (start, finish)]
            yield Stroke(outlines, style.highlight, self.line(HEAVY_LINE))

    def contents(self) -> Layered:
        plan = self.plan
        rooms = ((self.box(cell).grown(-BOX_PADDING * EM), text) for cell, text in plan.asks.items())
        fits = (min(room.width / text.width, room.height / text.height) for room, text in rooms if text.width)
        size = max(self.type_size, min([LARGEST_ASK * EM, *fits]))
        for cell, text in plan.asks.items():
            yield from (("labels", label) for label in text.labels(plan.centres[cell], size, BLACK))
        for way in plan.ways():
            yield from self.way(way)

    def way(self, way: Way) -> Layered:
        ink, ground, line = self.style.wall_colour, WHITE, self.line(FINE_LINE)
        if way[:2] in self.steps:
            ink = ground = self.style.highlight
        elif self.route and way[:2] in self.right_ways:
            ground, line = self.wash, self.line(1.5 * LINE)
        elif self.route:
            ink = WRONG_WAY
        outline = _tab(way.tab, way.heading)
        yield "signs", Fill([outline], ground)
        yield "signs", Stroke([outline], ink, line)
        tip = moved(way.tip, way.heading, -self.line(LINE))
        yield from _arrow(way.tail, tip, HEAD * EM, self.line(1.6 * LINE), ink)
        colour = ink if ink == WRONG_WAY else legible_on(ground)
        for label in way.answer.labels(way.tab.at(0.5, 0.5), self.type_size, colour):
            yield "labels", label


class _Brief(_Full):
    """The boxes grow into the gaps and hold their own right answers. Only the right arrows are left."""

    @cached_property
    def font(self) -> Path | None:
        texts = (text for box in self.maze.questions for text in (box.ask, box.answer))
        return one_font_for(texts, self.style.text_font)

    @property
    def gap(self) -> float:
        whole, tiling = self.plan.box, self.maze.grid.tiling
        return BRIEF_GAP * min(whole.width / tiling.columns, whole.height / tiling.rows)

    def box(self, cell: int) -> Box:
        whole, tiling, (row, column) = self.plan.box, self.maze.grid.tiling, self.maze.grid.address(cell)
        inset = BRIEF_INSET * whole.width
        across = (whole.width - 2 * inset + self.gap) / tiling.columns
        down = (whole.height + self.gap) / tiling.rows
        left, top = inset + column * across, row * down
        return Box(left, top, left + across - self.gap, top + down - self.gap)

    def contents(self) -> Layered:
        least, boxes = self.style.least_type / self.scale, self.maze.questions
        room = self.box(0).grown(-BOX_PADDING * EM)
        most = min(0.4 * room.height, 11 / self.scale)

        def size_of(texts: Iterator[str], share: float, most: float) -> float:
            part = Box.centred((0, 0), room.width, share * room.height)
            return min(largest_in(part, text, self.font, most)[1] for text in texts)

        for share in (0.45, 0.6, 0.72):  # Of a box, for its question.
            ask = size_of((box.ask for box in boxes), share, max(least, 0.8 * most))
            answer = size_of((box.answer for box in boxes), 1 - share, max(least, 1.15 * most))
            if min(ask, answer) >= max(least, SMALL_ASK / self.scale):
                break
        else:
            share, answer = 0, max(least, 1.4 * most)
        for box in boxes:
            inner = self.box(box.cell).grown(-BOX_PADDING * EM)
            split = inner.at(0, share)[1]
            if share:
                yield from self._words(box.ask, inner._replace(bottom=split), ask)
            yield from self._words(box.answer, inner._replace(top=split), answer)
            yield from self._pointer(box)

    def _words(self, words: str, room: Box, most: float) -> Layered:
        text, size = largest_in(room, words, self.font, most)
        return (("labels", label) for label in text.labels(room.at(0.5, 0.5), size, BLACK))

    def _pointer(self, question: QuestionBox) -> Layered:
        box, is_on_route = self.box(question.cell), question.cell in self.route
        across, down = heading = direction(box.at(0.5, 0.5), self.box(question.right_way).at(0.5, 0.5))
        tail = box.at(0.5 + across / 2, 0.5 + down / 2)
        if (question.right_way, question.cell) in self.right_ways:
            tail = moved(tail, (-down, across), 0.5 * self.gap)
        ink, head = (self.style.highlight, 1) if is_on_route else (WRONG_WAY, 0.6)
        return _arrow(tail, moved(tail, heading, self.gap), head * self.gap, self.line(LINE), ink)


def _arrow(tail: Point, tip: Point, head: float, line: float, ink: str) -> Layered:
    across, down = heading = direction(tail, tip)
    neck = moved(tip, heading, -head)
    barbs = (moved(neck, (-down, across), side * 0.62 * head) for side in (1, -1))
    yield "signs", Stroke([(tail, neck)], ink, line)
    yield "signs", Fill([(tip, *barbs)], ink)


def _tab(box: Box, heading: Point) -> Run:
    """Round where the arrow leaves it. Its other end is tucked under its box, whose corner may be near."""
    box = Box.around((*box.corners, *(moved(corner, heading, -0.1 * EM) for corner in box.corners)))
    x, y = box.at(0.5, 0.5)
    radii = [0.4 * EM * ((cx - x) * heading[0] + (cy - y) * heading[1] > 0) for cx, cy in box.corners]
    return rounded_box(box, *radii)
