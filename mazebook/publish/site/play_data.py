"""What templates/site/maze.js needs to know of a maze, in the grid's own coordinates."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from mazebook.core.geometry import Point, Run, between, squared_distance
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid
from mazebook.core.layout import Layout
from mazebook.draw.style import Style
from mazebook.draw.views import corridor_of
from mazebook.draw.weave import tube_floor

OFF_CENTRE = 4
"""A door that is no further than this from halfway between two cells need not be mentioned."""

Shapes = dict[str, list[list[str]] | list[int]]


def play_data(layout: Layout, style: Style, *, is_longest: bool, has_answer: bool) -> str:
    """JSON of numbers, colours and path data, so it is safe in a page as it stands."""
    grid, recipe = layout.grid, layout.recipe
    passages = _counting_steps(layout, recipe.count_by) if recipe.count_by else list(layout.passages)
    data: dict[str, object] = {
        "room": corridor_of(layout),
        "centres": list(chain.from_iterable(grid.centres)),
        "passages": list(chain.from_iterable(passages)),
        "tunnels": list(layout.tunnels.values()),
        "costs": layout.costs,
        "isCounting": bool(recipe.count_by),
        "hasAnswer": has_answer,
    }
    if doors := _doors(grid):
        data["doors"] = [step for a, b in passages for step in doors.get((min(a, b), max(a, b)), (0, 0))]
    if not is_longest:
        data |= {"start": layout.start, "finish": layout.finish}
    else:
        data["start"] = len(grid) // 2  # Anywhere will do: to find the ends is the puzzle.
        if has_answer:
            data["longest"] = {"end": layout.longest[0], "cost": layout.cost(layout.longest)}
    if has_answer and not recipe.count_by:
        data |= {"palette": style.palette, **(_tube_shapes(layout) if recipe.weave else _cell_shapes(grid))}
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def _counting_steps(layout: Layout, step: int) -> list[Passage]:
    """Where there are no walls, the way leads wherever the count does."""
    numbers = {cell: int(label) for cell, label in layout.labels.items()}
    reached, passages = [layout.start], []
    for cell in reached:
        for other in layout.grid.touching[cell]:
            if numbers[other] == numbers[cell] + step:
                passages.append((cell, other))
                reached += [other] * (other not in reached)
    return passages


@lru_cache(maxsize=12)
def _doors(grid: Grid) -> dict[Passage, tuple[int, int]]:
    """How far each door lies from halfway between its two cells. On most grids, none does."""
    doors = {}
    for cell, other, border in () if grid.is_rectangle else grid.borders:
        if other is not None:
            door, halfway = border.middle, between(grid.centres[cell], grid.centres[other], 0.5)
            if squared_distance(door, halfway) > OFF_CENTRE**2:
                doors[cell, other] = round(door[0] - halfway[0]), round(door[1] - halfway[1])
    return doors


@lru_cache(maxsize=12)
def _cell_shapes(grid: Grid) -> Shapes:
    return _shapes(([outline] for outline in grid.outlines), grid.centres)


def _tube_shapes(layout: Layout) -> Shapes:
    openings = [side for side in layout.openings if side]
    floors = (tube_floor(layout, cell, openings) for cell in range(len(layout.grid)))
    return _shapes(floors, layout.grid.centres)


def _shapes(floors: Iterable[Sequence[Run]], centres: Sequence[Point]) -> Shapes:
    """Each shape once, and the number of each cell's: most grids have only a few."""
    numbers: dict[tuple[str, ...], int] = {}
    shape_of = [
        numbers.setdefault(tuple(_relative_path(run, centre) for run in runs), len(numbers))
        for runs, centre in zip(floors, centres)
    ]
    return {"shapes": list(map(list, numbers)), "shapeOf": shape_of}


def _relative_path(run: Run, origin: Point) -> str:
    (x, y), pieces = origin, list[str]()
    for *radius, to_x, to_y in run:
        arc = radius and f"a{abs(radius[0]):.0f} {abs(radius[0]):.0f} 0 0 {radius[0] > 0:d} "
        pieces.append(f"{arc or ('l' if pieces else 'm')}{to_x - x:.0f} {to_y - y:.0f}")
        x, y = to_x, to_y
    return "".join(pieces) + "z"
