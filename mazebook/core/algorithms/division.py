"""Recursive division: long straight walls, and rooms within rooms."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def division(grid: Grid, rng: Rng) -> list[Passage]:
    """Cut each room in two across its longer side, and leave one door in the cut."""
    width, passages = grid.tiling.columns, []
    rooms = [(range(grid.tiling.rows), range(width))]
    while rooms:
        rows, columns = rooms.pop()
        if len(rows) == len(columns) == 1:
            continue
        if len(rows) + rng.random() - 0.5 > len(columns):
            cut = 1 + rng.below(len(rows) - 1)
            door = rows[cut] * width + rng.pick(columns)
            passages.append((door - width, door))
            rooms += [(rows[:cut], columns), (rows[cut:], columns)]
        else:
            cut = 1 + rng.below(len(columns) - 1)
            door = rng.pick(rows) * width + columns[cut]
            passages.append((door - 1, door))
            rooms += [(rows, columns[:cut]), (rows, columns[cut:])]
    return passages
