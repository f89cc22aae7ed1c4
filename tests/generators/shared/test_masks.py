import networkx as nx
import pytest

from mazebook.core.errors import MazeError
from mazebook.core.grids.grid import in_mask
from mazebook.core.grids.square import Square
from mazebook.generators.shared.bitmaps import fill_outlines
from mazebook.generators.shared.masks import mask_for
from mazebook.generators.silhouette import silhouette_of
from tests.core.kit import SHAPES, chosen, drawn, graph_of


def from_art(*rows):
    return silhouette_of([bytes(mark == "#" for mark in row) for row in rows])


def test_art_at_its_own_size_keeps_its_cells():
    art = ("#####", "#.#.#", "#####", "..#")
    assert mask_for(from_art(*(row.ljust(5) for row in art)), Square(5, 4)) == art


def test_islands_are_joined_by_one_short_bridge_at_the_foot():
    assert mask_for(from_art("##..##", "##..##", "##..##"), Square(6, 3)) == ("##..##", "##..##", "######")


def test_specks_and_pinholes_go_but_holes_stay():
    def is_ink(x, y):
        is_dirt = min(abs(x - 0.9) + abs(y - 0.9), abs(x - 0.55) + abs(y)) < 0.03
        return (0.1 < x * x + y * y < 0.6) != is_dirt

    shape = drawn(is_ink)
    assert sorted(part > 0 for part in shape.parts) == [False, True]
    mask = mask_for(shape, Square(21, 21))
    assert not in_mask(mask, (10, 10))
    assert in_mask(mask, (10, 17))


def test_a_blank_shape_is_refused():
    with pytest.raises(MazeError, match="the shape is blank"):
        from_art("...", "...")


def test_outlines_paint_and_erase():
    def square(low, high):
        return [((low, low), (high, low), (high, high), (low, high))]

    bitmap = fill_outlines([(square(0, 10), True), (square(3, 7), False)], resolution=100)
    assert sum(map(sum, bitmap)) == 100 * 100 - 40 * 40


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("size", "ends"), [("26x24", {}), ("27x31", {"start": "top-left", "finish": "bottom"})]
)
def test_the_route_of_a_reveal_is_the_whole_picture_and_two_leads(shape, size, ends):
    for seed, algorithm in enumerate(["backtracker", "sidewinder"]):
        maze = chosen(size, reveal=shape, seed=seed, algorithm=algorithm, **ends).maze
        graph, blocks = graph_of(maze), maze.recipe.reveal_cells
        assert nx.is_tree(graph)
        assert all(maze.openings)
        route = map(maze.grid.address, nx.shortest_path(graph, maze.start, maze.finish))
        shading = "".join("#" if in_mask(blocks, (row // 2, column // 2)) else "." for row, column in route)
        assert shading.strip(".") == "#" * 4 * "".join(blocks).count("#")
        assert shading.count(".") <= (45 if ends else 16)
