"""Writes a maze on a square grid as plain text, in `+---+` characters."""

from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate

from mazebook.core import MazeData, MazeError, look_of, path_asked_for, root_asked_for, rules_of
from mazebook.draw.style import View


def text_labels(maze: MazeData, view: View) -> dict[int, str]:
    """Return what stands in the cells: the distances along a path, every distance, or the ends and signs."""
    signs = dict(look_of(maze).text_signs)
    if path := path_asked_for(maze, view.name, view.root, view.path_to):
        return signs | _distances_along(maze, path)
    if view.shows_distances:
        flood = maze.flood(root_asked_for(maze, view.root))
        return {cell: str(flood.distance[cell]) for cell in flood.order}
    labels = {**dict.fromkeys(maze.costs, "~"), maze.finish: "F", maze.start: "S", **maze.labels}
    return labels | {cell: labels.get(cell, "") + sign for cell, sign in signs.items()}


def _distances_along(maze: MazeData, path: list[int]) -> dict[int, str]:
    """Return each cell's distance along the path. A cell that is passed again has a number for each time."""
    visits = defaultdict(list)
    for cell, distance in zip(path, accumulate((maze.costs.get(cell, 1) for cell in path[1:]), initial=0)):
        visits[cell].append(str(distance))
    return {cell: ",".join(distances) for cell, distances in visits.items()}


def paint_text(maze: MazeData, label: Callable[[int], str | None]) -> str:
    """Return the maze as lines of text, with what `label` gives in each cell. The top floor comes first."""
    if maze.recipe.grid != "square":
        raise MazeError(f"text cannot show a {maze.recipe.grid} grid; write it as .svg, .png or .pdf", "grid")
    if maze.questions:
        raise MazeError("text cannot show boxes and their arrows; write it as .svg, .png or .pdf")
    labels = [label(cell) or "" for cell in range(len(maze.grid))]
    for bridge, (a, b) in maze.tunnels.items():
        labels[bridge] = labels[bridge] or ("| |" if abs(a - b) == 2 else "===")  # The sides of the bridge.
    rows = maze.recipe.tiling.rows  # Of one floor.
    floors = [
        "\n".join(_floor_lines(maze, labels, range(first, first + rows))) + "\n"
        for first in range(0, maze.grid.tiling.rows, rows)
    ]
    named = [f"Floor {number}\n{floor}" for number, floor in enumerate(floors, 1)]
    return "\n".join(reversed(named)) if maze.recipe.floors else floors[0]


def _floor_lines(maze: MazeData, labels: list[str], rows: range) -> list[str]:
    """Return the lines of one floor: for each row, the walls above its cells, and then the cells."""
    width = max(3, *map(len, labels))
    has_walls = rules_of(maze).has_walls
    one_way = set(maze.one_way)

    def border(a: int | None, b: int | None, wall: str, onward: str, back: str) -> str:
        """Return what lies between two places: the wall, an arrow from `a` to `b` or back, or spaces."""
        if a is None or b is None:
            return " " * len(wall) if a == b else wall
        if has_walls and not (b in maze.links[a] or a in maze.tunnels or b in maze.tunnels):
            return wall
        if (a, b) in one_way:
            return onward.center(len(wall))
        return (back if (b, a) in one_way else "").center(len(wall))

    lines = []
    columns = range(maze.grid.tiling.columns + 1)
    above: list[int | None] = [None] * (len(columns) + 1)
    for row in (*rows, -1):  # Row -1 has no cells, and so gives the bottom wall.
        # There is an empty place at each end, so that index -1 is what lies left of the first cell.
        here = [*(maze.grid.find((row, column)) for column in columns), None]
        posts = (" " if {here[c], here[c - 1], above[c], above[c - 1]} == {None} else "+" for c in columns)
        tops = (border(above[c], here[c], "-" * width, "v", "^") for c in columns)
        sides = (border(here[c - 1], here[c], "|", ">", "<") for c in columns)
        bodies = (("" if cell is None else labels[cell]).center(width) for cell in here)
        lines.append("".join(post + top for post, top in zip(posts, tops)).rstrip())
        lines.append("".join(side + body for side, body in zip(sides, bodies)).rstrip())
        above = here
    return lines[:-1]
