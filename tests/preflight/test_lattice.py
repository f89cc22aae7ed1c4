"""The lines of pixels along which preflight looks for walls."""

import networkx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mazebook import generate
from mazebook.preflight.lattice import PixelLattice

POINTS = st.tuples(st.integers(0, 300), st.integers(0, 300))


@pytest.fixture(scope="module")
def lattice():
    grid = generate(size=4, seed=1)._data.grid
    return PixelLattice(grid, grid.box, tuple(grid.centres), 100, 0, 1)


@given(POINTS, POINTS)
def test_a_line_joins_its_ends_by_the_shortest_way_that_has_no_diagonal_step(lattice, start, end):
    indices = {index for part in lattice.line(start, end) for index in range(lattice.width**2)[part]}
    pixels = {(index % lattice.width, index // lattice.width) for index in indices}
    (x, y), (to_x, to_y) = ends = lattice.pixel(start), lattice.pixel(end)
    graph = networkx.grid_2d_graph(
        range(min(x, to_x), max(x, to_x) + 1), range(min(y, to_y), max(y, to_y) + 1)
    )
    assume(ends[0] != ends[1])
    assert networkx.shortest_path_length(graph.subgraph(pixels), *ends) == len(pixels) - 1
