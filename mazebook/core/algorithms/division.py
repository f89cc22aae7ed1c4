"""Recursive division: long straight walls, and rooms within rooms."""

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid


def division(grid: Grid, chance: Chance) -> list[Passage]:
    """Cut each room in two across its longer side, and leave one door in the cut."""
    width, passages = grid.tiling.columns, []
    rooms = [(range(grid.tiling.rows), range(width))]
    while rooms:
        rows, columns = rooms.pop()
        if len(rows) == len(columns) == 1:
            continue
        if len(rows) + chance.random() - 0.5 > len(columns):
            cut = 1 + chance.below(len(rows) - 1)
            door = rows[cut] * width + chance.pick(columns)
            passages.append((door - width, door))
            rooms += [(rows[:cut], columns), (rows[cut:], columns)]
        else:
            cut = 1 + chance.below(len(columns) - 1)
            door = chance.pick(rows) * width + columns[cut]
            passages.append((door - 1, door))
            rooms += [(rows, columns[:cut]), (rows, columns[cut:])]
    return passages
