"""Routes that double back or leap can be followed."""

from dataclasses import replace
from itertools import combinations, pairwise
from math import dist

import pytest

import mazebook
from mazebook.core.geometry import flatten_run, signed_double_area
from mazebook.core.grids.tiling import Size
from mazebook.core.maze import data_of
from mazebook.core.puzzles.look import maze_of_corridors
from mazebook.core.recipe import Recipe
from mazebook.draw.drawing import Label
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.lanes import Lanes
from mazebook.draw.maze_drawing import draw
from mazebook.draw.style import Style, View
from mazebook.draw.wall_styles.line import Walls

KDP = Style(is_black=True, is_answer=True, least_line=0.75, least_type=7)
CROSS = maze_of_corridors(Recipe(Size(5, 5)), [range(10, 15), range(2, 25, 5)], 10, 14)


def lanes(route):
    drawn = Lanes(Canvas(Walls(CROSS), View("solution"), KDP, 0.15, 5, route))
    (line,), (heads,) = drawn.line(), drawn.guides()
    return list(flatten_run(line.runs[0])), line.width, heads.runs


def crossings(points):
    def straddles(a, b, c, d):
        return signed_double_area(a, b, c) * signed_double_area(a, b, d) < -1e-6

    pairs = combinations(pairwise(points), 2)
    return sum(straddles(*one, *other) and straddles(*other, *one) for one, other in pairs)


@pytest.mark.parametrize("errand", [(7, 2, 7), (17, 22, 17), (7, 2, 7, 12, 11, 10, 11)])
def test_an_errand_to_either_side_does_not_cross_itself(errand):
    assert crossings(lanes([10, 11, 12, *errand, 12, 13, 14])[0]) == 0


def test_three_lanes_keep_apart_and_off_the_walls():
    points, width, _ = lanes([10, 11, 12, 13, 12, 11, 10, 11, 12, 13, 14])
    heights = sorted(a[1] for a, b in pairwise(points) if (a[0] < 170) != (b[0] < 170))
    assert len(heights) == 3
    assert all(below - above > 1.5 * width for above, below in pairwise([200, *heights, 300]))


def test_arrowheads_point_the_way_of_their_lane():
    points, _, heads = lanes([10, 11, 12, 13, 14, 13, 12, 11, 10])
    outward = next(a[1] for a, b in pairwise(points) if a[0] < 250 <= b[0])
    assert {(abs(tip[1] - outward) < 1, tip[0] > wing[0]) for tip, wing, _ in heads} == {
        (True, True),
        (False, False),
    }


def labels(drawing, layer):
    return [mark for mark in drawing.layers[layer] if isinstance(mark, Label)]


@pytest.fixture(scope="module")
def jump():
    return data_of(mazebook.generate(rule="jump", size="6x6"))


@pytest.mark.parametrize("points_to_a_cell", [15, 25, 60])
def test_steps_stand_clear_of_the_cells_own_numbers(jump, points_to_a_cell):
    drawing = draw(jump, View("solution"), KDP, points_to_a_cell / 100)
    steps, numbers = labels(drawing, "guides"), labels(drawing, "signs")
    assert len(numbers) == 35 and [int(step.text) for step in steps] == list(range(1, len(steps) + 1)) != []
    assert min(label.size for label in steps + numbers) * points_to_a_cell / 100 > 6.999
    assert all(dist(a.centre, b.centre) > 0.45 * (a.size + b.size) for a in steps for b in numbers)


def test_a_small_answer_keeps_its_steps_and_a_tiny_one_has_arrows(jump):
    small, tiny = (draw(jump, View("solution"), KDP, scale) for scale in (0.1, 0.06))
    assert labels(small, "guides") and not labels(small, "signs")
    assert len(tiny.layers["route"][0].runs) == len(labels(small, "guides"))
    assert not labels(tiny, "guides") + labels(tiny, "signs")


def test_pictures_do_not_take_the_ring_and_the_star(jump):
    drawing = draw(jump, View(), replace(KDP, pictures=("mouse", "cheese")))
    paths = [mark for mark in drawing.layers["ends"] if hasattr(mark, "runs")]
    marks = [at for mark in paths if min(at := mark.runs[0][0]) > 0 and max(at) < 600]
    assert [6 * (y // 100) + x // 100 for x, y in marks] == [
        6 * row + column for row, column in map(jump.grid.address, (jump.start, jump.finish))
    ]
