from itertools import pairwise, product
from math import dist

import networkx as nx
import pytest

from mazebook.core.geometry import flatten_run
from mazebook.core.graph import edges
from mazebook.core.grids import TILINGS
from mazebook.core.grids.border import Border, chain_borders
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.polar import cells_in
from mazebook.core.grids.voronoi import NARROWEST_DOOR, PERIOD, Voronoi
from mazebook.core.maze import Maze
from tests.core.kit import PATTERNS, carved, chosen, size_of


def segments(run):
    return list(pairwise(flatten_run(run, 4)))


def cross(one, other):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    def straddles(line, ends):
        sides = [side(*line, end) for end in ends]
        return sides[0] * sides[1] <= 0 and any(sides)

    return straddles(one, other) and straddles(other, one)


def crosses_a_wall(data, path):
    doors = set(map(frozenset, data.passages))
    walls = chain_borders([border for a, b, border in data.grid.borders if frozenset((a, b)) not in doors])
    line = segments(data.grid.tiling.line_through([data.grid.address(cell) for cell in path]))
    return any(cross(*pair) for wall in walls for pair in product(segments(wall), line))


@pytest.mark.parametrize("grid", PATTERNS)
@pytest.mark.parametrize("seed", range(4))
def test_a_route_crosses_no_wall(grid, seed):
    data = carved(
        5 if grid == "polar" else "8x7", seed, grid=grid, algorithm=("backtracker", "wilson")[seed % 2]
    )
    assert not crosses_a_wall(data, data.solution)
    assert not crosses_a_wall(data, data.longest)
    walled_off = next([a, b] for a, b in edges(data.grid.neighbours) if b not in data.links[a])
    assert crosses_a_wall(data, walled_off)


@pytest.mark.parametrize("grid", PATTERNS)
def test_a_line_runs_from_centre_to_centre(grid):
    grid = carved(5, grid=grid).grid
    for a, b in [(3, 3), *edges(grid.neighbours)]:
        for path in ([a, b], [b, a]) if a != b else ([a],):
            line = grid.tiling.line_through([grid.address(cell) for cell in path])
            assert (line[0][-2:], line[-1][-2:]) == (grid.centre(path[0]), grid.centre(path[-1]))


@pytest.mark.parametrize("name", PATTERNS)
def test_neighbours_agree_on_their_border_and_the_box_holds_it(name):
    grid = Grid(TILINGS[name].of(size_of("27x26" if name == "voronoi" else "12x13")))
    box = grid.box.grown(2)
    for cell in range(len(grid)):
        assert all(cell in grid.neighbours[other] for other in grid.neighbours[cell])
        for other, (start, end, radius, _) in grid.sides(cell):
            assert other is None or (cell, (end, start, -radius, ())) in grid.sides(other)
            assert box.left <= start[0] <= box.right
            assert box.top <= start[1] <= box.bottom


def test_every_voronoi_size_is_in_one_piece_with_wide_doors():
    """A door toward the corner, from every cell of the repeating patch, proves it for all sizes."""
    tiling = Voronoi(1, 1)
    for row, column in product(range(PERIOD + 1), repeat=2):
        doors, centre = tiling.doors(row, column), tiling.centre(row, column)
        assert row == column == 0 or any(0 <= a <= row and 0 <= b <= column for a, b in doors)
        for other, side in zip(tiling.around(row, column), tiling.borders(row, column)):
            assert other not in doors or side.length >= NARROWEST_DOOR
            assert dist(centre, side.middle) >= tiling.room / 2
    for size in [(1, 60), (60, 1), (2, 30), (12, 18)]:
        assert nx.is_connected(nx.Graph(edges(Grid(Voronoi(*size)).neighbours)))


def test_polar_cells_are_of_even_size():
    widths = [6.283 * (ring + 0.5) / cells_in(ring) for ring in range(1, 300)]
    assert 0.7 < min(widths) < max(widths) < 1.7


@pytest.mark.parametrize(
    ("size", "keys", "outward"),
    [
        ("5x7", {}, [(0, -1), (0, 1)]),
        ("5x7", {"start": "left", "finish": "right"}, [(-1, 0), (1, 0)]),
        ("1x1", {}, [(0, -1), (0, 1)]),
        ("5x7", {"start": "bottom", "finish": "centre"}, [(0, 1), None]),
    ],
)
def test_ends_open_away_from_the_maze(size, keys, outward):
    assert [side and side.outward for side in carved(size, **keys).openings] == outward


def test_a_polar_maze_runs_from_rim_to_centre():
    maze = Maze(carved(6, grid="polar"))
    assert (maze.start[0], maze.finish) == (5, (0, 0))


def test_the_edge_of_a_hole_is_not_a_way_out():
    grid = chosen(20, shape="ring").maze.grid
    assert all(dist(grid.centre(cell), grid.box.at(0.5, 0.5)) > 800 for cell in grid.rim)


def test_a_wall_that_both_its_cells_list_is_still_drawn():
    """As in a fitted grid, where two cells may meet along a second side."""
    (run,) = chain_borders([Border((0, 0), (30, 40)), Border((30, 40), (0, 0))])
    assert set(run) == {(0, 0), (30, 40)}
