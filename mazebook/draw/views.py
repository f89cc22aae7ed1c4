"""Turns a view of a maze into a drawing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from mazebook.core.geometry import Border, Run, placed
from mazebook.core.graph import Flood
from mazebook.core.layout import Layout
from mazebook.core.paths import path_asked_for, root_asked_for
from mazebook.draw import weave
from mazebook.draw.colours import DARKEST_TINT, gradient, legible_on, mixed, tint
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Label, Mark, Stroke
from mazebook.draw.ends import end_marks, frame_of, path_end
from mazebook.draw.style import Style, View
from mazebook.draw.symbols import DISC, WAVES
from mazebook.draw.walls import inner_borders, outer_wall, walls
from mazebook.presets.looks import ROUTE_STYLES

SCREEN_SCALE = 0.2
"""Points to a unit where the printed size is not known: that of a middling maze on a full page."""
WATER, WAVE = "#cfe8fa", "#1d63a8"
DIGIT_WIDTH = 0.58  # In ems.


def draw(layout: Layout, view: View, style: Style, scale: float = SCREEN_SCALE) -> Drawing:
    """`scale` is the points on paper to one unit of the grid."""
    sketch = _Sketch(layout, view, style, scale)
    layers = {
        "cells": sketch.cells(),
        "route": sketch.route(),
        "walls": sketch.walls(),
        "ends": sketch.ends(),
        "labels": sketch.labels(),
    }
    return Drawing(frame_of(layout, style), {name: list(marks) for name, marks in layers.items()})


def corridor_of(layout: Layout) -> float:
    """The width of the corridors from the middle of one wall to the middle of the other."""
    return weave.TUBE if layout.recipe.weave else layout.grid.tiling.room


@dataclass
class _Sketch:
    layout: Layout
    view: View
    style: Style
    scale: float

    def __post_init__(self) -> None:
        self.room = corridor_of(self.layout)
        self.wall = self.style.wall(self.room * self.scale) / self.scale
        self.least_line = self.style.least_line / self.scale
        self.fine_line = max(self.least_line, 0.5 * self.wall)
        self.root = root_asked_for(self.layout, self.view.root)
        route_of = "solution" if self.view.with_route else self.view.name
        self.path = path_asked_for(self.layout, route_of, self.view.root, self.view.path_to)
        self.shows_distances = self.view.name in ("distances", "numbers")
        self.openings: list[Border] = [side for side in self.layout.openings if side and self.view.with_ends]

    @cached_property
    def flood(self) -> Flood:
        return self.layout.flood(self.root)

    @cached_property
    def colours(self) -> Mapping[int, str]:
        layout, style = self.layout, self.style
        if self.view.colour:
            return {cell: colour for cell in range(len(layout.grid)) if (colour := self.view.colour(cell))}
        if self.shows_distances:
            order, distance, _ = self.flood
            stops = (tint(style.least_tint), tint(DARKEST_TINT)) if style.is_black else style.palette
            shades = gradient(stops, distance[order[-1]])
            return {cell: shades[distance[cell]] for cell in order}
        colours = dict.fromkeys(layout.costs, tint(max(0.14, style.least_tint)) if style.is_black else WATER)
        if layout.recipe.reveal_cells:
            colours |= dict.fromkeys(
                self.path, tint(DARKEST_TINT) if style.is_black else mixed(WHITE, style.accent, 0.6)
            )
        return colours

    @cached_property
    def texts(self) -> Mapping[int, str]:
        view = self.view
        if view.label:
            return {cell: text for cell in range(len(self.layout.grid)) if (text := view.label(cell))}
        if view.name == "numbers" or view.hints:
            steps = enumerate(self.flood.distance)
            return {cell: str(step) for cell, step in steps if view.name == "numbers" or step < view.hints}
        return self.layout.labels

    @cached_property
    def type_size(self) -> float:
        """Of the labels; 0 where there are none, or where an answer is too small for them."""
        if not self.texts:
            return 0
        width = DIGIT_WIDTH * max(map(len, self.texts.values()))
        size, least = self.room * min(0.52, 0.66 / width), self.style.least_type / self.scale
        if size >= least or max(1, width) * least <= 0.85 * self.room:
            return max(size, least)
        return size if self.view.name in ("puzzle", "numbers") else 0

    @property
    def written(self) -> Mapping[int, str]:
        return self.texts if self.type_size else {}

    def cells(self) -> Iterator[Mark]:
        layout = self.layout
        by_colour: defaultdict[str, list[Run]] = defaultdict(list)
        if layout.recipe.weave:
            for cell, colour in self.colours.items():
                by_colour[colour] += weave.tube_floor(layout, cell, self.openings)
        elif self.colours:
            outlines = layout.grid.outlines
            for cell, colour in self.colours.items():
                by_colour[colour].append(outlines[cell])
        yield from (Fill(runs, colour, self.fine_line) for colour, runs in by_colour.items())
        if self.view.with_cells:
            yield Stroke(inner_borders(layout.grid), tint(0.3), max(self.least_line, 0.3 * self.wall))
        if layout.costs:
            waves = [run for cell in layout.costs for run in self._waves(cell)]
            yield Stroke(
                waves, BLACK if self.style.is_black or self.shows_distances else WAVE, self.fine_line
            )

    def _waves(self, cell: int) -> list[Run]:
        x, y = self.layout.grid.centres[cell]
        if cell in self.written:
            return [placed(WAVES[0], 0.2 * self.room, (x, y + 0.42 * self.room))]
        return [placed(wave, 0.27 * self.room, (x, y)) for wave in WAVES]

    def route(self) -> Iterator[Mark]:
        if len(self.path) < 2:
            return
        layout, style = self.layout, self.style
        # Always a good deal heavier than the walls, which is all that tells them apart in black.
        width = max(
            self.least_line, min(0.34 * self.room, 3.2 * self.wall), min(2.4 * self.wall, 0.45 * self.room)
        )
        if layout.recipe.weave:
            runs = weave.line_with_gaps(layout, self.path, self.wall + width / 2)
        else:
            runs = [layout.grid.tiling.line_through([layout.grid.addresses[cell] for cell in self.path])]
        dashes = tuple(width * length for length in ROUTE_STYLES[style.route_style])
        if self.shows_distances and not style.is_black:
            yield Stroke(runs, WHITE, width + 0.16 * self.room)
        yield Stroke(runs, style.highlight, width, dashes=dashes)

    def walls(self) -> Iterator[Mark]:
        layout = self.layout
        if layout.recipe.count_by:
            yield Stroke(inner_borders(layout.grid), BLACK, max(self.least_line, 0.3 * self.wall))
            runs = outer_wall(layout.grid, self.openings)
        else:
            runs = (weave.tube_walls if layout.recipe.weave else walls)(layout, self.openings)
        yield Stroke(
            runs,
            self.style.wall_colour,
            self.wall,
            rounded=self.style.rounded or layout.recipe.grid != "square",
        )

    def ends(self) -> Iterator[Mark]:
        layout, centre = self.layout, self.layout.grid.centre
        # A disc under each label on the route keeps it legible.
        if discs := [
            placed(DISC, 0.4 * self.room, centre(cell)) for cell in self.path if cell in self.written
        ]:
            yield Fill(discs, WHITE)
            yield Stroke(discs, self.style.highlight, self.fine_line)
        marked = {layout.start, layout.finish} if self.view.with_ends else set()
        if marked:
            yield from end_marks(layout, self.style, self.room, self.wall, self.least_line, self.written)
        tips = {
            *self.path[:1],
            *self.path[-1:],
            *([self.root] if marked and self.view.root is not None else []),
        }
        for cell in sorted(tips - marked - self.written.keys()):
            yield from path_end(centre(cell), self.room, self.style)

    def labels(self) -> Iterator[Mark]:
        on_disc = set(self.path)
        for cell, text in self.written.items():
            ground = WHITE if cell in on_disc else self.colours.get(cell, WHITE)
            yield Label(text, self.layout.grid.centres[cell], self.type_size, legible_on(ground))
