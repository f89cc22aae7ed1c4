"""Turns a view of a maze into a drawing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from mazebook.core.geometry import Run, placed
from mazebook.core.graph import Flood
from mazebook.core.maze_data import MazeData
from mazebook.core.paths import path_asked_for, root_asked_for
from mazebook.core.puzzles import kind_of
from mazebook.draw.backdrop import backdrop_marks
from mazebook.draw.boxes.marks import draw_boxes
from mazebook.draw.colours import DARKEST_TINT, gradient, legible_on, mixed, tint
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Label, Mark, Stroke
from mazebook.draw.ends import end_marks, frame_of, path_end
from mazebook.draw.lanes import Lanes
from mazebook.draw.signs import sign_marks
from mazebook.draw.signs.canvas import Canvas
from mazebook.draw.signs.leaps import Leaps
from mazebook.draw.style import Style, View
from mazebook.draw.symbols import DIGIT_WIDTH, DISC, WAVES
from mazebook.draw.wall_styles import walls_of
from mazebook.draw.wall_styles.line import Pen
from mazebook.presets.looks import COLOURED_VIEWS, ROUTE_STYLES

SCREEN_SCALE = 0.2
"""Points to a unit where the printed size is not known: that of a middling maze on a full page."""
WATER, WAVE = "#cfe8fa", "#1d63a8"
BARRED, BARRED_TINT = "#f2a79b", 0.3
LAND, COAST, LAND_TINT = "#bfe2a6", "#6aa552", 0.12
GREY_WALL, FINE_WALL = 0.55, 0.7
"""The tint and the weight of a black answer's walls. A copier keeps a grey of more than half."""
BOLD_ROUTE, HEAVIEST_ROUTE = 2.2, 6
"""In points: what its route has if the corridor allows, and the most."""


def draw(maze: MazeData, view: View, style: Style, scale: float = SCREEN_SCALE) -> Drawing:
    """`scale` is the points on paper to one unit of the grid."""
    if maze.questions:
        return draw_boxes(maze, view, style, scale)
    sketch = _Sketch(maze, view, style, scale)
    layers = {
        "land": sketch.land(),
        "cells": sketch.cells(),
        "route": sketch.route(),
        "walls": sketch.walls(),
        "ends": sketch.ends(),
        "guides": sketch.guides(),
        "signs": sketch.signs(),
        "labels": sketch.labels(),
    }
    return Drawing(frame_of(maze, style), {name: list(marks) for name, marks in layers.items()})


@dataclass
class _Sketch:
    maze: MazeData
    view: View
    style: Style
    scale: float

    def __post_init__(self) -> None:
        self.kind = kind_of(self.maze)
        self.layout = walls_of(self.maze, self.style, self.scale, with_ends=self.view.with_ends)
        self.room = self.layout.corridor
        self.root = root_asked_for(self.maze, self.view.root)
        route_of = "solution" if self.view.with_route else self.view.name
        self.path = path_asked_for(self.maze, route_of, self.view.root, self.view.path_to)
        self.shows_distances = self.view.name in COLOURED_VIEWS
        self.favours_route = self.style.is_answer and self.style.is_black and len(self.path) > 1
        weight = self.layout.weight * (FINE_WALL if self.favours_route else 1)
        self.wall = self.style.wall(self.room * self.scale, weight) / self.scale
        self.least_line = self.style.least_line / self.scale
        self.fine_line = max(self.least_line, 0.5 * self.wall)

    @cached_property
    def flood(self) -> Flood:
        return self.maze.flood(self.root)

    @cached_property
    def colours(self) -> Mapping[int, str]:
        maze, style = self.maze, self.style
        if self.view.colour:
            return {cell: colour for cell in range(len(maze.grid)) if (colour := self.view.colour(cell))}
        if self.shows_distances:
            order, distance, _ = self.flood
            stops = (tint(style.least_tint), tint(DARKEST_TINT)) if style.is_black else style.palette
            shades = gradient(stops, distance[order[-1]])
            return {cell: shades[distance[cell]] for cell in order}
        colours = dict.fromkeys(maze.costs, tint(max(0.14, style.least_tint)) if style.is_black else WATER)
        colours |= dict.fromkeys(self.kind.barred_cells, tint(BARRED_TINT) if style.is_black else BARRED)
        if self.kind.shades_route:
            wash = mixed(WHITE, style.accent, 0.6)
            colours |= dict.fromkeys(self.path, tint(DARKEST_TINT) if style.is_black else wash)
        return colours

    @cached_property
    def texts(self) -> Mapping[int, str]:
        view = self.view
        if view.label:
            return {cell: text for cell in range(len(self.maze.grid)) if (text := view.label(cell))}
        if view.name == "numbers" or view.hints:
            steps = enumerate(self.flood.distance)
            return {cell: str(step) for cell, step in steps if view.name == "numbers" or step < view.hints}
        return self.maze.labels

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

    def land(self) -> Iterator[Mark]:
        # Among the colours of distances, land must look like none of them.
        is_grey = self.style.is_black or self.shows_distances
        greys = tint(max(LAND_TINT, self.style.least_tint)), tint(GREY_WALL)
        land, coast = greys if is_grey else (LAND, COAST)
        yield from backdrop_marks(self.layout, style=self.style, wall=self.wall, land=land)
        yield from self.layout.ground(land, coast, self.fine_line)

    def cells(self) -> Iterator[Mark]:
        maze = self.maze
        by_colour: defaultdict[str, list[int]] = defaultdict(list)
        for cell, colour in self.colours.items():
            by_colour[colour].append(cell)
        for colour, cells in by_colour.items():
            if self.shows_distances or self.view.colour:
                runs = [run for cell in cells for run in self.layout.floor(cell)]
            else:
                runs = self.layout.patches(cells)
            yield Fill(runs, colour, self.fine_line)
        if self.view.with_cells:
            yield Stroke(self.layout.cell_lines(), tint(0.3), max(self.least_line, 0.3 * self.wall))
        if maze.costs:
            waves = [run for cell in maze.costs for run in self._waves(cell)]
            colour = BLACK if self.style.is_black or self.shows_distances else WAVE
            yield Stroke(waves, colour, self.fine_line)

    def _waves(self, cell: int) -> list[Run]:
        x, y = self.layout.centres[cell]
        if cell in self.written:
            return [placed(WAVES[0], 0.2 * self.room, (x, y + 0.42 * self.room))]
        return [placed(wave, 0.27 * self.room, (x, y)) for wave in WAVES]

    @cached_property
    def canvas(self) -> Canvas:
        return Canvas(self.layout, self.view, self.style, self.scale, self.wall, self.path)

    @cached_property
    def guided_route(self) -> Lanes | Leaps | None:
        """One that could not be followed as a plain line."""
        if self.kind.leaps and self.path:
            return Leaps(self.canvas)
        return Lanes(self.canvas) if len(set(self.path)) < len(self.path) else None

    def guides(self) -> Iterator[Mark]:
        return self.guided_route.guides() if self.guided_route else iter(())

    def route(self) -> Iterator[Mark]:
        return self.guided_route.line() if self.guided_route else self._plain_route()

    def _plain_route(self) -> Iterator[Mark]:
        if len(self.path) < 2:
            return
        style, room, wall = self.style, self.room, self.wall
        # Always a good deal heavier than the walls.
        width = max(self.least_line, min(0.34 * room, 3.2 * wall), min(2.4 * wall, 0.45 * room))
        if self.favours_route:
            heavy = max(
                min(0.38 * room, HEAVIEST_ROUTE / self.scale), min(0.55 * room, BOLD_ROUTE / self.scale)
            )
            width = max(self.least_line, min(heavy, 0.85 * (self.layout.door - wall)))
        stretches = [cells for cells in self.maze.grid.stretches(self.path) if len(cells) > 1]
        runs = [run for cells in stretches for run in self.layout.route(cells, wall + width / 2)]
        dashes = tuple(width * length for length in ROUTE_STYLES[style.route_style])
        if self.shows_distances and not style.is_black:
            yield Stroke(runs, WHITE, width + 0.16 * room)
        yield Stroke(runs, style.highlight, width, dashes=dashes)

    def walls(self) -> Iterator[Mark]:
        # Among shaded cells, grey walls would be lost.
        is_grey = self.favours_route and not (self.shows_distances or self.kind.shades_route)
        # Walls that a printer's least line makes thick are paler, or the whole answer would be dark.
        grey = max(DARKEST_TINT, GREY_WALL * min(1, 0.2 * self.room / self.wall))
        colour = tint(grey) if is_grey else self.style.wall_colour
        is_rounded = self.style.rounded or self.maze.recipe.grid != "square"
        return self.layout.marks(Pen(colour, self.wall, max(self.least_line, 0.3 * self.wall), is_rounded))

    def ends(self) -> Iterator[Mark]:
        maze, centre = self.maze, self.layout.centre
        # A disc under each label on the route keeps it legible.
        if discs := [
            placed(DISC, 0.4 * self.room, centre(cell)) for cell in self.path if cell in self.written
        ]:
            yield Fill(discs, WHITE)
            yield Stroke(discs, self.style.highlight, self.fine_line)
        marked = {maze.start, maze.finish} if self.view.with_ends else set()
        if marked:
            taken = {*self.written, *self.kind.numbered_cells}
            yield from end_marks(self.layout, self.style, self.wall, self.least_line, taken)
        roots = [self.root] if marked and self.view.root is not None else []
        tips = {*self.path[:1], *self.path[-1:], *roots}
        for cell in sorted(tips - marked - self.written.keys()):
            yield from path_end(centre(cell), self.room, self.style)

    def signs(self) -> Iterator[Mark]:
        return sign_marks(self.canvas)

    def labels(self) -> Iterator[Mark]:
        on_disc = set(self.path)
        for cell, text in self.written.items():
            ground = WHITE if cell in on_disc else self.colours.get(cell, WHITE)
            # Numbers are sized by the width of the built-in digits.
            font = None if text.isascii() and text.isdigit() else self.style.font
            yield Label(text, self.layout.centres[cell], self.type_size, legible_on(ground), font)
