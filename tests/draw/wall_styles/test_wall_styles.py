"""Each wall style on each grid, read back from pixels."""

import re
from functools import cache
from itertools import pairwise, product
from math import hypot

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw
from scipy import ndimage

import mazebook
from mazebook.core.maze import data_of
from mazebook.draw.frame import frame_of
from mazebook.draw.maze_drawing import draw
from mazebook.draw.painters.svg import paint_svg, view_box_of
from mazebook.draw.style import Style, View
from mazebook.draw.wall_styles import FITTED_VARIANTS, WALL_CLASSES, WOVEN_VARIANTS, walls_of
from mazebook.presets.looks import VIEWS, WALL_STYLES
from tests.draw.pixel_checks import image_of, reached_from_outside
from tests.support import invoke, pixels_between

SCALE = 0.4
NEARBY = sorted(product(range(-20, 21), repeat=2), key=lambda step: hypot(*step))
MAZES = {
    **{grid: {"grid": grid, "size": "7x6"} for grid in ("square", "hex", "triangle", "octagon", "voronoi")},
    "polar": {"grid": "polar", "size": 4},
    "fitted": {"shape": "heart", "size": 9},
    "hole": {"shape": "ring", "grid": "hex", "size": 11},
    "braid": {"size": "7x6", "braid": 1},
    "weave": {"size": "8x8", "weave": 1},
}
every_style = pytest.mark.parametrize("style", WALL_STYLES)
every_maze = pytest.mark.parametrize("name", MAZES)


@cache
def maze_of(name):
    return mazebook.generate(generator=2, seed=2, **MAZES[name])


class Picture:
    def __init__(self, maze, style, view="solution", scale=0.2, **look):
        self.maze, look = data_of(maze), Style(wall_style=style, **look)
        self.svg = paint_svg(draw(self.maze, View(view), look, scale))
        self.walls, self.canvas = walls_of(self.maze, look, scale), view_box_of(frame_of(self.maze, look))
        self.centres = list(map(self.pixel, self.walls.centres))

    def pixel(self, point):
        return (point[0] - self.canvas.left) * SCALE, (point[1] - self.canvas.top) * SCALE

    def layer(self, name):
        return image_of(re.sub(rf'(?s)<g class="(?!{name})\w+">.*?</g>', "", self.svg), SCALE).convert("L")

    def ink(self, name):
        return self.layer(name).point(lambda grey: 255 * (grey < 200))

    def lines_met(self, ink, *points):
        pixels = [pixel for a, b in pairwise(points) for pixel in pixels_between(ink, a, b, 120)]
        return sum(now > before for before, now in pairwise([0, *pixels]))


def every_passage_is_open(picture):
    maze, ink, at = picture.maze, picture.ink("walls"), picture.centres
    for cell, other, side in maze.grid.borders:
        if other in maze.links[cell]:
            assert not picture.lines_met(ink, at[cell], picture.pixel(side.middle), at[other])
        elif side in maze.openings:
            assert not picture.lines_met(ink, at[cell], picture.pixel(side.middle))


def every_wall_is_closed(picture):
    """With the doors shut, paint poured into a cell reaches neither another cell nor the outside."""
    maze, ink = picture.maze, picture.ink("walls")
    walls = ink.copy()

    def post(x, y):
        """Rounding moves a door's post away from the corner of its cell."""
        near = ((x + across, y + down) for across, down in NEARBY)
        inside = (at for at in near if 0 <= at[0] < ink.width and 0 <= at[1] < ink.height)
        return next(filter(walls.getpixel, inside), (x, y))

    for cell, other, side in maze.grid.borders:
        if other in maze.links[cell] or side in maze.openings:
            start, middle, end = map(picture.pixel, (side.start, side.middle, side.end))
            ImageDraw.Draw(ink).line([post(*start), start, middle, end, post(*end)], 255, 2)
    puddles, _ = ndimage.label(np.asarray(ink) == 0)  # Ink is in puddle 0.
    poured = [puddles[int(y), int(x)] for x, y in [(0, 0), *picture.centres]]
    assert 0 not in poured and len(set(poured)) == len(poured)


def the_route_is_clear(picture):
    route = picture.ink("route")
    assert ImageChops.multiply(route, picture.ink("walls")).getbbox() is None
    maze, steps = picture.maze, set(map(frozenset, pairwise(picture.maze.solution)))
    for cell, other, side in maze.grid.borders:
        if other in maze.links[cell]:
            assert bool(route.getpixel(picture.pixel(side.middle))) == ({cell, other} in steps)


@every_style
@every_maze
def test_the_picture_is_the_maze(name, style):
    picture = Picture(maze_of(name), style)
    every_passage_is_open(picture)
    every_wall_is_closed(picture)
    the_route_is_clear(picture)


@every_style
@every_maze
def test_a_small_black_answer_has_a_heavy_route_between_grey_walls(name, style):
    picture = Picture(maze_of(name), style, scale=0.08, is_black=True, is_answer=True, least_line=0.75)
    the_route_is_clear(picture)
    assert picture.layer("route").getextrema()[0] == 0
    assert 100 < picture.layer("walls").getextrema()[0] < 170
    route, wall = (
        float(re.search(rf'"{layer}">\n.*?stroke-width="(.*?)"', picture.svg)[1])
        for layer in ("route", "walls")
    )
    assert route > 2.5 * wall >= 2.5 * 0.75 / 0.08 - 0.1


@every_style
def test_a_tunnel_is_cut_by_both_sides_of_its_bridge(style):
    picture = Picture(maze_of("weave"), style)
    assert picture.maze.tunnels
    for a, b in picture.maze.tunnels.values():
        assert picture.lines_met(picture.ink("walls"), picture.centres[a], picture.centres[b]) == 2


@every_maze
def test_a_road_is_as_wide_as_it_is_said_to_be(name):
    picture = Picture(maze_of(name), "road", "puzzle", wall_weight=0.5)
    ink, radius = picture.ink("walls"), picture.walls.corridor / 2 * SCALE

    def meets_a_kerb(x, y, share):
        disc = Image.new("L", ink.size)
        ImageDraw.Draw(disc).circle((x, y), share * radius, 255)
        return bool(ImageChops.multiply(disc, ink).getbbox())

    assert not any(meets_a_kerb(*centre, 0.75) for centre in picture.centres)
    plain = [at for at, links in zip(picture.centres, picture.maze.links) if len(links) == 2]
    assert sum(meets_a_kerb(*centre, 1.1) for centre in plain) > 0.9 * len(plain)


@pytest.mark.parametrize("name", ["square", "hex", "voronoi", "fitted"])
@pytest.mark.parametrize("style", ["curved", "road"])
def test_colour_keeps_within_rounded_walls(style, name):
    picture = Picture(maze_of(name), style, "distances", palette=("#808080", "#808080"))
    walls = picture.ink("walls")
    for side in filter(None, picture.maze.openings):
        ImageDraw.Draw(walls).circle(picture.pixel(side.middle), 0.8 * side.length * SCALE, 255)
    outside = ndimage.minimum_filter(reached_from_outside(np.asarray(walls) == 0), 3)
    colour = picture.ink("cells")
    assert not np.asarray(colour)[outside].any()
    assert all(colour.getpixel(centre) for centre in picture.centres)


def test_a_fitted_shape_keeps_its_outline():
    picture = Picture(maze_of("fitted"), "curved")
    maze, ink = picture.maze, picture.ink("walls")
    rim = [side for _, other, side in maze.grid.borders if other is None and side not in maze.openings]
    assert all(ink.getpixel(picture.pixel(point)) for side in rim for point in (side.start, *side.via))


@pytest.mark.parametrize(("least", "grey"), [(0, 224), (0.2, 204)])
def test_black_land_is_the_lightest_tint_that_prints(least, grey):
    land = Picture(maze_of("square"), "road", is_black=True, least_tint=least).layer("land")
    assert max(range(255), key=land.histogram().__getitem__) == grey


def test_only_an_answer_gives_up_a_road_too_small_to_print():
    def has_land(**look):
        return 'class="land"' in Picture(maze_of("square"), "road", scale=0.03, least_line=0.75, **look).svg

    assert has_land() and not has_land(is_answer=True)


@pytest.mark.parametrize("style", ["curved", "road"])
@pytest.mark.parametrize(
    "keys",
    [{"size": "1x1"}, {"size": 2, "grid": "polar"}, {"size": 5, "count_by": 2}, {"size": 6, "weights": 0.3}],
    ids=str,
)
def test_every_view_of_odd_mazes(keys, style):
    maze = mazebook.generate(**keys)
    for view in VIEWS:
        assert mazebook.to_svg(maze, view, wall_style=style) != mazebook.to_svg(maze, view)


def test_every_style_that_can_be_typed_has_a_class():
    assert tuple(WALL_CLASSES) == WALL_STYLES
    assert {*WOVEN_VARIANTS, *FITTED_VARIANTS} <= set(WALL_STYLES)


def test_the_command_and_the_functions_take_a_style(tmp_path):
    maze = mazebook.generate(size=5)
    invoke("maze", "--size", 5, "--wall-style", "road", "-o", tmp_path / "maze.svg")
    assert (tmp_path / "maze.svg").read_text() == mazebook.to_svg(maze, wall_style="road")
    for painter in (mazebook.to_png, mazebook.to_pdf):
        assert painter(maze, wall_style="curved") != painter(maze)
    with pytest.raises(mazebook.MazeError, match="did you mean `road`"):
        mazebook.to_svg(maze, wall_style="raod")
