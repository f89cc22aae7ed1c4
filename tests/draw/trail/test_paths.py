"""The drawn paths of a trail are measured by shapely."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LinearRing, LineString, Point, Polygon, STRtree, box

import mazebook
from mazebook.core import data_of, flatten_run
from mazebook.draw import Style, frame_of, walls_of

KEYS = [
    *({"algorithm": course} for course in ("straight", "curves", "zigzag", "one-fork", "two-forks")),
    *({"difficulty": level} for level in (1, 2, 3, 4, 5)),
    {"difficulty": 3, "rule": "avoid"},
    {"size": "11x13", "braid": 0.5},
    {"size": "9x11", "algorithm": "prim"},
]


def walls_for(keys, seed, aspect):
    maze = data_of(mazebook.generate(generator=3, grid="trail", seed=seed, **keys))
    return walls_of(maze, Style(aspect=aspect))


def line(run):
    return LineString(list(flatten_run(run, 5)))


def paved_area(walls):
    outer, *islands = sorted(
        (Polygon(line(run).coords) for run in walls.outline), key=lambda ring: -ring.area
    )
    return Polygon(outer.exterior, [island.exterior for island in islands])


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(KEYS), st.integers(0, 10**6), st.sampled_from([None, 0.5, 0.75, 1.1, 1.45]))
def test_paths_never_touch_and_keep_their_width_within_the_frame(keys, seed, aspect):
    walls = walls_for(keys, seed, aspect)
    maze = walls.maze
    assert all(LinearRing(line(run).coords).is_simple for run in walls.outline)
    paved = paved_area(walls)
    assert paved.is_valid and len(paved.interiors) == len(maze.packed) // 2 - len(maze.grid) + 1
    assert box(*frame_of(maze, walls.style)).contains(paved)

    passages = list(maze.passages)
    middles = [line(walls.route(passage, 0)[0]) for passage in passages]
    for one, other in zip(*STRtree(middles).query(middles, "dwithin", walls.corridor + 8)):
        near = {cell for end in passages[one] for cell in (end, *maze.links[end])}
        assert not near.isdisjoint(passages[other])
    widths = [2 * paved.boundary.distance(Point(walls.door(*passage).at)) for passage in passages]
    assert 0.9 * walls.corridor < min(widths) <= max(widths) < 1.02 * walls.corridor


@pytest.mark.parametrize("keys", KEYS[1:10:2])
@pytest.mark.parametrize("aspect", [0.7, 1.3])
def test_a_trail_fills_a_box_of_any_proportions(keys, aspect):
    walls = walls_for(keys, 3, aspect)
    assert walls.box.height / walls.box.width == pytest.approx(aspect, abs=0.01)
    assert paved_area(walls).convex_hull.area > 0.62 * walls.box.width * walls.box.height


def test_a_straight_path_is_straight_and_a_zigzag_has_corners():
    straight, zigzag = (walls_for({"algorithm": course}, 5, 1.1) for course in ("straight", "zigzag"))
    middles = [line(walls.route(walls.maze.solution, 0)[0]).simplify(3) for walls in (straight, zigzag)]
    assert len(middles[0].coords) == 2 and 4 <= len(middles[1].coords) <= 6


@pytest.mark.parametrize("aspect", [0.45, 0.8, 1.1, 1.45])
def test_a_zigzag_keeps_its_width_round_every_corner(aspect):
    for seed in range(60):
        walls = walls_for({"algorithm": "zigzag"}, seed, aspect)
        middle = line(walls.route(walls.maze.solution, 0)[0])
        paved = paved_area(walls)
        assert paved.is_valid and paved.boundary.distance(middle) > 0.45 * walls.corridor, seed
        assert box(*frame_of(walls.maze, walls.style)).contains(paved), seed


def test_the_clearings_of_the_ends_keep_apart_on_the_smallest_trail():
    for seed in range(10):
        clearings = walls_for({"size": 5}, seed, 0.5).clearings.values()
        for one, other in combinations(clearings, 2):
            assert Point(one.centre).distance(Point(other.centre)) > one.radius + other.radius
