from array import array
from dataclasses import replace

import pytest

from mazebook.core.fingerprint import code_of, likeness_of
from tests.core.kit import carved


def moved(maze, move):
    grid = maze.grid
    return replace(maze, packed=array("I", (grid.cell_at(move(*grid.address(cell))) for cell in maze.packed)))


@pytest.mark.parametrize(
    ("grid", "size", "move"),
    [
        ("square", "5x7", lambda row, column: (row, 4 - column)),
        ("square", "5x7", lambda row, column: (6 - row, column)),
        ("square", "5x5", lambda row, column: (column, 4 - row)),
        ("hex", "5x7", lambda row, column: (6 - row, column)),
        ("hex", "5x6", lambda row, column: (5 - row, 4 - column)),
        ("triangle", "7x4", lambda row, column: (row, 6 - column)),
        ("octagon", "5x5", lambda row, column: (column, row)),
        ("polar", "3", lambda ring, place: (ring, (0, 7, 15)[ring] - place)),
    ],
)
def test_a_mirror_image_is_alike_but_has_its_own_code(grid, size, move):
    maze = carved(size, grid=grid)
    assert likeness_of(moved(maze, move)) == likeness_of(maze)
    assert code_of(moved(maze, move)) != code_of(maze)


def test_three_by_three_has_28_mazes_apart_from_mirrors_and_turns():
    mazes = [carved(3, seed, algorithm="wilson") for seed in range(2000)]
    assert len(set(map(code_of, mazes))) == 192
    assert len(set(map(likeness_of, mazes))) == 28


def test_ends_and_marks_change_the_code():
    variants = [{}, {"finish": "centre"}, {"weights": 0.2}, {"count_by": 2}, {"count_by": 3}]
    assert len({code_of(carved(6, **keys)) for keys in variants}) == len(variants)
