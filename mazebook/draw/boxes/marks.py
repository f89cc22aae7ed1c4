"""Draws a page of boxes: as a puzzle, as its answer, and as an answer too small for the words on its tabs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from mazebook.core import Box, MazeData, Point, Run, direction, move_point, path_asked_for, place_run
from mazebook.draw.boxes.layout import (
    BOX_PADDING_EM,
    EM_UNITS,
    LEAST_BOX_TYPE_PT,
    PICTURE_EM,
    WAY_IN_EM,
    BoxExit,
    BoxLayout,
    box_layout_of,
)
from mazebook.draw.boxes.text import fit_text, one_font_for
from mazebook.draw.colours import LINE_TINT, legible_on, mix_colours, tint
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Mark, Spot, Stroke
from mazebook.draw.geometry.symbols import STAR, arrow, rounded_box
from mazebook.draw.pictures import aspect_of, figure_marks, picture_marks
from mazebook.draw.stations.layout import GOAL_SHARE, MOST_STRETCH
from mazebook.draw.stations.marks import tag_within
from mazebook.draw.style import Style, View
from mazebook.draw.tags import end_colour, tag_box

LEAST_FULL_ANSWER_PT = 12
"""A printed answer whose type would be smaller than this is drawn in its compact form."""
LEAST_QUESTION_PT = 6
"""A compact answer leaves out its questions if their type would be smaller than this."""
LINE_EM = 0.085
FINE_LINE_EM = 0.055
HEAVY_LINE_EM = 0.19
WRONG_WAY_COLOUR = tint(LINE_TINT)
TAG_EM = 1.6
"""The height of the tags at the start and the finish."""


def draw_boxes(maze: MazeData, view: View, style: Style, scale: float) -> Drawing:
    """Return the drawing of a maze of questions, for printing at `scale` points to one unit."""
    layout = box_layout_of(maze, style)
    route = path_asked_for(maze, view.route_name, view.root, view.path_to)
    is_small = EM_UNITS * scale < max(LEAST_FULL_ANSWER_PT if style.is_answer else 0, style.least_type)
    page_class = _CompactAnswer if route and is_small and not layout.is_example else _BoxPage
    return page_class(maze, layout, style, scale, route).draw()


@dataclass
class _BoxPage:
    """Draws a page of boxes in full, with every question, tab and arrow."""

    maze: MazeData
    layout: BoxLayout
    style: Style
    scale: float
    route: list[int]  # It is empty on a puzzle.

    def draw(self) -> Drawing:
        outlines = [self._outline(cell) for cell in range(len(self.maze.grid))]
        layers: dict[str, list[Mark]] = {
            "signs": list(self._arrows()),
            "cells": [Fill(outlines, WHITE)],
            "walls": [Stroke(outlines, self.style.wall_colour, self._line_width(LINE_EM))],
            "route": [],
            "ends": list(self._ends()),
            "labels": list(self._labels()),
        }
        if on_route := [outlines[cell] for cell in self.route]:
            layers["cells"].append(Fill(on_route, self._shade))
            layers["route"].append(Stroke(on_route, self.style.highlight, self._line_width(HEAVY_LINE_EM)))
        return Drawing(self.layout.frame(self.style), layers)

    def _box(self, cell: int) -> Box:
        return self.layout.boxes[cell]

    def _outline(self, cell: int) -> Run:
        return rounded_box(self._box(cell), EM_UNITS / 2)

    def _line_width(self, ems: float) -> float:
        """Return a width in units that is no thinner than the printer's least line."""
        return max(ems * EM_UNITS, self.style.least_line / self.scale)

    @property
    def _shade(self) -> str:
        """The pale colour of the boxes on the route, and of right answers off the route."""
        return self.style.pale_tint if self.style.is_black else mix_colours(WHITE, self.style.accent, 0.18)

    @cached_property
    def _right_ways(self) -> set[tuple[int, int]]:
        return {(question.cell, question.right_way) for question in self.maze.questions}

    def _ends(self) -> Iterator[Mark]:
        """Yield the marks of the start and the finish: pictures or a star, the way in, and heavy outlines."""
        entrance = self._box(self.maze.start).at(0.5, 0)
        # What stands beside the arrow does so on the side that has more of the page.
        side = 1 if entrance[0] < self.layout.frame(self.style).at(0.5, 0)[0] else -1
        tag = self._start_tag_box(entrance, side)
        if self.style.pictures:
            aspect = aspect_of(self.style.pictures[0])
            height = (PICTURE_EM - HEAVY_LINE_EM) * EM_UNITS * min(1, MOST_STRETCH / aspect)
            reach = max(0.9 * EM_UNITS, tag.width / 2 + 0.1 * EM_UNITS) + aspect * height / 2
            centre = entrance[0] + side * reach, -HEAVY_LINE_EM * EM_UNITS - height / 2
            hero = Box.centred(centre, aspect * height, height)
            yield from figure_marks(self.style.pictures[0], hero, -side, self.style, self._line_width(0))
        if not self.layout.is_example:
            yield from self._way_in(entrance)
            yield from tag_within(tag, 0, self.style, self.scale)
        yield from self._finish()
        if not self.route:
            outlines = [self._outline(self.maze.start), self._outline(self.maze.finish)]
            yield Stroke(outlines, self.style.highlight, self._line_width(HEAVY_LINE_EM))

    def _way_in(self, entrance: Point) -> Iterator[Mark]:
        """Yield the arrow above the start's box."""
        radius = 0.45 * WAY_IN_EM * EM_UNITS
        outline = place_run(arrow((0, 1)), radius, move_point(entrance, (0, -1), 1.1 * radius))
        has_tag = self.style.end_labels
        yield Fill([outline], end_colour(self.style, is_finish=False) if has_tag else self.style.highlight)

    def _start_tag_box(self, entrance: Point, side: int) -> Box:
        """Return the room of the start's tag: above the arrow, or beside it where no picture makes room."""
        height = TAG_EM * EM_UNITS
        words = self.style.end_labels[0] if self.style.end_labels else ""
        width = tag_box(words, (0, 0), height, self.style).width
        frame = self.layout.frame(self.style)
        x = entrance[0]
        if self.style.pictures:
            width = min(width, 2 * (x - frame.left), 2 * (frame.right - x), frame.width / 2)
            return Box.centred((x, -WAY_IN_EM * EM_UNITS - height / 2), width, height)
        width = min(width, frame.width / 2 - EM_UNITS)
        return Box.centred(
            (x + side * (0.9 * EM_UNITS + width / 2), -WAY_IN_EM * EM_UNITS / 2), width, height
        )

    def _finish(self) -> Iterator[Mark]:
        """Yield the goal or a star in the finish's box, above its tag if it has one."""
        room = self._box(self.maze.finish)
        foot = room._replace(top=room.bottom - min(0.4 * room.height, (TAG_EM + 0.4) * EM_UNITS))
        if tag := list(tag_within(foot.grown(-0.2 * EM_UNITS), 1, self.style, self.scale)):
            room = room._replace(bottom=foot.top + 0.3 * EM_UNITS)
        radius = 0.43 * min(room.width, room.height)
        if self.style.pictures:
            spot = Spot(room.at(0.5, 0.5), min(radius, GOAL_SHARE * PICTURE_EM * EM_UNITS / 2))
            yield from picture_marks(self.style.pictures[1], spot, self.style, self._line_width(0))
        else:
            yield Fill([place_run(STAR, radius, room.at(0.5, 0.5))], self.style.highlight)
        yield from tag

    def _arrows(self) -> Iterator[Mark]:
        """Yield the tab and the arrow of every way out of a box."""
        for box_exit in self.layout.exits():
            ink, ground, line_em = self._tab_look(box_exit)
            outline = _tab_outline(box_exit.tab, box_exit.heading)
            yield Fill([outline], ground)
            yield Stroke([outline], ink, self._line_width(line_em))
            tip = move_point(box_exit.tip, box_exit.heading, -self._line_width(LINE_EM))
            yield from _arrow_marks(box_exit.tail, tip, 0.62 * EM_UNITS, self._line_width(1.6 * LINE_EM), ink)

    def _tab_look(self, box_exit: BoxExit) -> tuple[str, str, float]:
        """Return the colour of a tab's line and arrow, its ground's colour, and its line's width in ems."""
        if box_exit.passage in pairwise(self.route):
            return self.style.highlight, self.style.highlight, FINE_LINE_EM
        if self.route and box_exit.passage in self._right_ways:
            return self.style.wall_colour, self._shade, 1.5 * LINE_EM
        return WRONG_WAY_COLOUR if self.route else self.style.wall_colour, WHITE, FINE_LINE_EM

    def _labels(self) -> Iterator[Mark]:
        """Yield the questions, as large as all their boxes allow, and then the answers."""
        least = max(self.style.least_type, 0 if self.route else LEAST_BOX_TYPE_PT) / self.scale
        # An example has so few words that they stay clear of each other even beyond their boxes.
        answer_size = max(EM_UNITS, least if self.layout.is_example else min(least, self.layout.largest_type))
        rooms = ((self._inside(cell), text) for cell, text in self.layout.questions.items() if text.width)
        fitting = (min(room.width / text.width, room.height / text.height) for room, text in rooms)
        question_size = max(answer_size, min([1.3 * EM_UNITS, *fitting]))
        for cell, text in self.layout.questions.items():
            yield from text.labels(self.layout.centres[cell], question_size, BLACK)
        for box_exit in self.layout.exits():
            ink, ground, _ = self._tab_look(box_exit)
            colour = ink if ink == WRONG_WAY_COLOUR else legible_on(ground)
            yield from box_exit.answer.labels(box_exit.tab.at(0.5, 0.5), answer_size, colour)

    def _inside(self, cell: int) -> Box:
        """Return a box less its padding."""
        return self._box(cell).grown(-BOX_PADDING_EM * EM_UNITS)


class _CompactAnswer(_BoxPage):
    """Draws a small answer: the boxes grow into the gaps and hold their own answers, with no wrong arrows."""

    @cached_property
    def _font(self) -> Path | None:
        texts = (text for question in self.maze.questions for text in (question.ask, question.answer))
        return one_font_for(texts, self.style.text_font)

    @property
    def _gap(self) -> float:
        """The gap between two boxes, which is a share of the shorter way from one to the next."""
        return 0.18 * min(
            self.layout.bounds.width / self.maze.grid.tiling.columns,
            self.layout.bounds.height / self.maze.grid.tiling.rows,
        )

    def _box(self, cell: int) -> Box:
        row, column = self.maze.grid.address(cell)
        inset = 0.04 * self.layout.bounds.width  # So that answers side by side do not run together.
        across = (self.layout.bounds.width - 2 * inset + self._gap) / self.maze.grid.tiling.columns
        down = (self.layout.bounds.height + self._gap) / self.maze.grid.tiling.rows
        left, top = inset + column * across, row * down
        return Box(left, top, left + across - self._gap, top + down - self._gap)

    def _arrows(self) -> Iterator[Mark]:
        """Yield the one right arrow of each box. It is smaller and grey off the route."""
        for question in self.maze.questions:
            box = self._box(question.cell)
            across, down = heading = direction(box.at(0.5, 0.5), self._box(question.right_way).at(0.5, 0.5))
            tail = box.at(0.5 + across / 2, 0.5 + down / 2)
            if (question.right_way, question.cell) in self._right_ways:  # Two arrows share the gap.
                tail = move_point(tail, (-down, across), 0.5 * self._gap)
            ink, head_share = (
                (self.style.highlight, 1) if question.cell in self.route else (WRONG_WAY_COLOUR, 0.6)
            )
            yield from _arrow_marks(
                tail,
                move_point(tail, heading, self._gap),
                head_share * self._gap,
                self._line_width(LINE_EM),
                ink,
            )

    def _labels(self) -> Iterator[Mark]:
        """Yield each box's question, if there is room for questions, and its right answer below."""
        share, question_size, answer_size = self._divide_boxes()
        for question in self.maze.questions:
            room = self._inside(question.cell)
            _, split = room.at(0, share)
            if share:
                yield from self._fit_labels(question.ask, room._replace(bottom=split), question_size)
            yield from self._fit_labels(question.answer, room._replace(top=split), answer_size)

    def _divide_boxes(self) -> tuple[float, float, float]:
        """Return the share of a box's height for its question, and the sizes of questions and of answers."""
        room = self._inside(0)
        least = self.style.least_type / self.scale
        usual = min(0.4 * room.height, 11 / self.scale)

        def size_for_all(texts: Iterator[str], share: float, largest: float) -> float:
            part = Box.centred((0, 0), room.width, share * room.height)
            return min(fit_text(part, text, self._font, max(least, largest))[1] for text in texts)

        for share in (0.45, 0.6, 0.72):
            question_size = size_for_all((box.ask for box in self.maze.questions), share, 0.8 * usual)
            answer_size = size_for_all((box.answer for box in self.maze.questions), 1 - share, 1.15 * usual)
            if min(question_size, answer_size) >= max(least, LEAST_QUESTION_PT / self.scale):
                return share, question_size, answer_size
        return 0, 0, max(least, 1.4 * usual)

    def _fit_labels(self, words: str, room: Box, largest: float) -> Iterator[Mark]:
        text, size = fit_text(room, words, self._font, largest)
        return text.labels(room.at(0.5, 0.5), size, BLACK)


def _arrow_marks(tail: Point, tip: Point, head_length: float, line_width: float, ink: str) -> Iterator[Mark]:
    across, down = direction(tail, tip)
    neck = move_point(tip, (across, down), -head_length)
    barbs = (move_point(neck, (-down, across), side * 0.62 * head_length) for side in (1, -1))
    yield Stroke([(tail, neck)], ink, line_width)
    yield Fill([(tip, *barbs)], ink)


def _tab_outline(tab: Box, heading: Point) -> Run:
    """Return a tab's outline, which is round where the arrow leaves it.

    Its other end is tucked under its box, whose own rounded corner may be near.
    """
    tab = Box.around(
        (*tab.corners, *(move_point(corner, heading, -0.1 * EM_UNITS) for corner in tab.corners))
    )
    middle_x, middle_y = tab.at(0.5, 0.5)
    is_ahead = ((x - middle_x) * heading[0] + (y - middle_y) * heading[1] > 0 for x, y in tab.corners)
    return rounded_box(tab, *(0.4 * EM_UNITS if ahead else 0.0 for ahead in is_ahead))
