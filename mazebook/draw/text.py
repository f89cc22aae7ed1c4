"""A maze on a square grid in `+---+` characters."""

from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate

from mazebook.core.errors import MazeError
from mazebook.core.maze_data import MazeData
from mazebook.core.paths import path_asked_for, root_asked_for
from mazebook.core.puzzles import kind_of
from mazebook.draw.style import View

NARROWEST = 3
SIGNS: dict[str, Callable[[MazeData, int, str], str]] = {
    "hazard": lambda maze, cell, value: "X",
    "item": lambda maze, cell, value: "*",
    "key": lambda maze, cell, letter: letter.lower(),
    "door": lambda maze, cell, letter: f"[{letter}]",
    "jump": lambda maze, cell, far: far,
    "stairs": lambda maze, cell, letter: letter + ("^" if maze.climbs_from(cell) else "v"),
}
"""How each sign is written, by its name."""


def text_labels(maze: MazeData, view: View) -> dict[int, str]:
    """What stands in the cells: the distances along a path, every distance, or the two ends and the signs."""
    if path := path_asked_for(maze, view.name, view.root, view.path_to):
        return _signs(maze) | _distances_along(maze, path)
    if view.name in ("distances", "numbers"):
        return dict(enumerate(map(str, maze.flood(root_asked_for(maze, view.root)).distance)))
    marks = {**dict.fromkeys(maze.costs, "~"), maze.finish: "F", maze.start: "S", **maze.labels}
    return marks | {cell: marks.get(cell, "") + sign for cell, sign in _signs(maze).items()}


def _signs(maze: MazeData) -> dict[int, str]:
    return {
        cell: write(maze, cell, str(value))
        for name, write in SIGNS.items()
        for cell, value in maze.signs.get(name, {}).items()
    }


def _distances_along(maze: MazeData, path: list[int]) -> dict[int, str]:
    """A cell that it passes again has a number for each time."""
    visits = defaultdict[int, list[str]](list)
    for cell, far in zip(path, accumulate((maze.costs.get(cell, 1) for cell in path[1:]), initial=0)):
        visits[cell].append(str(far))
    return {cell: ",".join(numbers) for cell, numbers in visits.items()}


def paint_text(maze: MazeData, label: Callable[[int], str | None]) -> str:
    if maze.recipe.grid != "square":
        raise MazeError(f"text cannot show a {maze.recipe.grid} grid; write it as .svg, .png or .pdf", "grid")
    if maze.questions:
        raise MazeError("text cannot show boxes and their arrows; write it as .svg, .png or .pdf")
    grid, links, tunnels = maze.grid, maze.links, maze.tunnels
    has_walls, one_way = kind_of(maze).has_walls, set(maze.one_way)
    labels = [label(cell) or "" for cell in range(len(grid))]
    for cell, (a, b) in tunnels.items():
        labels[cell] = labels[cell] or ("| |" if abs(a - b) == 2 else "===")  # The sides of the bridge.
    width = max(NARROWEST, *map(len, labels))

    def is_wall(a: int | None, b: int | None) -> bool:
        if a is None or b is None:
            return a != b
        return not (b in links[a] or a in tunnels or b in tunnels or not has_walls)

    def border(a: int | None, b: int | None, wall: str, arrows: str) -> str:
        """`arrows` has the one that points from `a` to `b`, and the one that points back."""
        arrow = arrows[0] if (a, b) in one_way else arrows[1] if (b, a) in one_way else ""
        return wall if is_wall(a, b) else arrow.center(len(wall))

    def lines_of(rows: range) -> str:
        lines = []
        columns = range(grid.tiling.columns + 1)
        above: list[int | None] = [None] * (len(columns) + 1)
        for row in (*rows, -1):
            # With an empty place at each end, so that index -1 is what lies left of the first cell.
            here = [*(grid.find((row, column)) for column in columns), None]
            meeting = ({here[c], here[c - 1], above[c], above[c - 1]} for c in columns)
            posts = (" " if cells == {None} else "+" for cells in meeting)
            tops = (border(above[c], here[c], "-" * width, "v^") for c in columns)
            sides = (border(here[c - 1], here[c], "|", "><") for c in columns)
            bodies = (("" if cell is None else labels[cell]).center(width) for cell in here)
            lines += ["".join(map(str.__add__, *pair)).rstrip() for pair in ((posts, tops), (sides, bodies))]
            above = here
        return "\n".join(lines[:-1]) + "\n"

    rows = maze.recipe.tiling.rows
    floors = [lines_of(range(first, first + rows)) for first in range(0, grid.tiling.rows, rows)]
    named = [f"Floor {number}\n{lines}" for number, lines in enumerate(floors, 1)]
    return "\n".join(reversed(named)) if maze.recipe.floors else floors[0]
