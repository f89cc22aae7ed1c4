"""Drawings are whole. With MAZEBOOK_SWEEP=1, this takes minutes, and tries some 300 shapes."""

import os
import random
from functools import cache
from itertools import product
from math import dist

import pytest
from scipy import ndimage

import mazebook
from mazebook.art import PLUMP_PICTURES
from mazebook.art.emoji_names import emoji_names
from mazebook.core.maze import data_of
from mazebook.draw.drawing import Label
from mazebook.draw.geometry.regions import Region
from mazebook.draw.maze_drawing import draw
from mazebook.draw.painters.svg import paint_svg
from mazebook.draw.style import Style, View
from mazebook.generators.v1.built_in_shapes import SHAPES
from tests.draw import pixel_checks as checks
from tests.support import composed, front

IS_SWEEP = bool(os.environ.get("MAZEBOOK_SWEEP"))
ALWAYS = (
    checks.has_blocked_end,
    checks.runs_over_frame,
    checks.has_lost_art,
    checks.has_specks,
    checks.has_covered_art,
)
LOOKS = {
    Style(is_black=True): (checks.has_false_opening, *ALWAYS),
    Style(wall_style="curved"): (checks.has_false_opening, checks.has_slivers, *ALWAYS),
    Style(wall_style="road"): (checks.has_blots, checks.has_broken_road, checks.has_slivers, *ALWAYS),
}
KNOWN_FLAWS = {
    "🦠": {"curved has_slivers", "road has_slivers"},  # Its red stalks show between black lines.
    "🛟": {"line has_blocked_end"},  # Its rope runs round the whole maze, outside the arrows.
    "🛹": {"line has_false_opening"},  # Its line art paints the wheels white over their black.
    "🫏": {"road has_specks"},  # A doorway cuts a dot from the line of a leg.
}
"""What the sweep finds. The test fails when one of these is mended, too."""


def swept_shapes():
    if not IS_SWEEP:
        return ["star", "🐠", "🦆", "🎇"]
    # Flags and skin tones would be most of the sample, and repeat the same few outlines.
    flags_and_tones = {*map(chr, range(0x1F1E6, 0x1F200)), *map(chr, range(0x1F3FB, 0x1F400))}
    plain = [
        emoji for emoji in emoji_names().values() if len(emoji) <= 2 and flags_and_tones.isdisjoint(emoji)
    ]
    return list(dict.fromkeys([*SHAPES, *PLUMP_PICTURES, *random.Random(1).sample(sorted(plain), 290)]))


def smallest_maze(shape):
    for size in (10, 16, 24):
        try:
            return data_of(mazebook.generate(generator=2, shape=shape, size=size, seed=1))
        except mazebook.MazeError:
            continue
    pytest.skip("too thin for a small maze")


def pixels_of(maze, style, view="puzzle", scale=None):
    """On a full page, unless a scale is given."""
    drawing = draw(maze, View(view), style, scale or 500 / max(maze.grid.box.width, maze.grid.box.height))
    return checks.Pixels(maze, paint_svg(drawing), drawing.frame)


def flaws_of(maze):
    flaws = set()
    for style, own_checks in LOOKS.items():
        pixels = pixels_of(maze, style)
        flaws |= {f"{style.wall_style} {check.__name__}" for check in own_checks if check(pixels)}
    return flaws


def mazes_of(tmp_path, keys):
    documents, _ = composed(tmp_path, {"book.md": front(f"generator: 2\n{keys}")})
    return [puzzle.maze for puzzle in documents["book"].puzzles]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("shape", swept_shapes())
def test_a_shape_is_whole_in_every_wall_style(shape):
    assert flaws_of(smallest_maze(shape)) == KNOWN_FLAWS.get(shape, set())


def test_an_opening_beside_an_eye_makes_no_second_way_in(tmp_path):
    for maze in mazes_of(tmp_path, "shape: sauropod\nage: 4\nseed: x\ncount: 4"):
        assert not checks.has_false_opening(pixels_of(maze, Style(is_black=True)))


def test_a_dragon_keeps_its_flame_and_the_tip_of_its_tail(tmp_path):
    (maze,) = mazes_of(tmp_path, "shape: dragon\ndifficulty: 6\ncount: 1")
    pixels = pixels_of(maze, Style())
    assert not checks.runs_over_frame(pixels)
    assert not checks.has_specks(pixels)


def test_coloured_lines_that_stand_alone_are_black_in_black_ink():
    pixels = pixels_of(smallest_maze("🦠"), Style(is_black=True))
    _, pieces = ndimage.label(pixels.inked | (pixels.beyond_floor == 0), checks.TOUCHING)
    assert pieces < 10, "each of its ten spikes is joined to it"


@pytest.mark.parametrize("keys", [{}, {"shape": "heart"}], ids=str)
def test_a_patch_on_a_road_has_round_ends(keys):
    maze = data_of(mazebook.generate(generator=2, rule="avoid", size=8, **keys))
    pixels = pixels_of(maze, Style(wall_style="road"))
    patches = pixels.shadow(pixels.layers("cells"))
    brush = 18
    corners = patches & (pixels.depth(pixels.depth(patches) <= brush) > brush + 4)
    assert patches.any() and not corners.any()


@cache
def maze_with_signs(kind, grid, seed):
    keys = {"floors": 3} if kind == "floors" else {"rule": kind}
    keys |= {"shape": "heart"} if grid == "fitted" else {"grid": grid}
    return data_of(mazebook.generate(generator=2, difficulty=5 + seed, seed=seed, **keys))


def swept_signs():
    if not IS_SWEEP:
        return [("keys", "square", 0), ("collect", "hex", 0)]
    kinds = ("keys", "avoid", "collect", "one-way", "floors")
    every = product(kinds, ("square", "hex", "triangle", "polar", "voronoi", "fitted"), range(3))
    return list(every)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("kind", "grid", "seed"), swept_signs())
@pytest.mark.parametrize(("view", "corridor"), [("puzzle", 14), ("solution", 5)])
def test_no_sign_covers_another_or_leaves_the_frame(kind, grid, seed, view, corridor):
    maze = maze_with_signs(kind, grid, seed)
    style = Style(is_black=True, is_answer=view == "solution", least_type=7, least_line=0.75)
    pixels = pixels_of(maze, style, view, corridor / maze.grid.tiling.room)
    assert not checks.has_covered_sign(pixels)
    assert not checks.runs_over_frame(pixels)


def test_a_key_beside_a_door_keeps_clear_and_keeps_its_letter_in_a_quarter_page_answer():
    maze = data_of(mazebook.generate(generator=2, rule="keys", difficulty=9, seed=1))
    style = Style(is_answer=True, least_type=5, least_line=0.5)
    scale = 230 / maze.grid.box.height
    assert not checks.has_covered_sign(pixels_of(maze, style, "solution", scale))
    signs = draw(maze, View("solution"), style, scale).layers["signs"]
    letters = sorted(mark.text for mark in signs if isinstance(mark, Label))
    assert letters == sorted([*maze.signs["key"].values(), *maze.signs["door"].values()])


def test_a_long_curve_of_the_picture_stays_round():
    half_circle = ((-500, 0), (-500, -667, 500, -667, 500, 0))
    (edge,) = Region.inside([half_circle]).runs
    sides = sorted(map(dist, edge, edge[1:]))
    assert sides[-2] < 40, "only its diameter is a long straight line"
