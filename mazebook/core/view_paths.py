"""Finds the root and the path that a view of a maze shows, from the keys `view`, `root` and `path_to`."""

from mazebook.core.errors import MazeError
from mazebook.core.maze_data import MazeData
from mazebook.core.places import FARTHEST, Place, locate
from mazebook.core.puzzles import kind_for, rules_of


def require_distances(maze: MazeData, what: str, key: str | None, remedy: str) -> None:
    """Raise a MazeError if plain distances mean nothing under the rules of this maze's puzzle.

    `what` names the feature that needs distances, and `key` is the maze key to blame.
    """
    if not rules_of(maze).has_distances:
        raise MazeError(
            f"{what} counts plain steps, which says nothing with {kind_for(maze.recipe).as_typed}; {remedy}",
            key,
        )


def root_asked_for(maze: MazeData, root: Place | None) -> int:
    """Return the cell from which distances are counted, which is the start unless `root` is given."""
    return maze.start if root is None else _cell(maze, root, maze.start, "root")


def path_asked_for(maze: MazeData, view: str, root: Place | None, path_to: Place | None) -> list[int]:
    """Return the cells that the view draws a line through, or an empty list if it draws none."""
    if view not in ("puzzle", "solution"):
        require_distances(maze, f"the view `{view}`", "view", "use `puzzle` or `solution`")
    if root is not None or path_to is not None:
        key = "path_to" if root is None else "root"
        require_distances(maze, f"`{key}`", key, "remove it")
    origin = root_asked_for(maze, root)
    if path_to is not None:
        return maze.flood(origin).path_to(_cell(maze, path_to, origin, "path_to"))
    if view == "solution":
        return rules_of(maze).solution if root is None else maze.flood(origin).path_to(maze.finish)
    if view == "longest":
        return maze.longest if root is None else path_asked_for(maze, view, root, FARTHEST)
    return []


def _cell(maze: MazeData, place: Place, origin: int, key: str) -> int:
    """Return the cell that a place names, where `farthest` means the farthest from `origin`."""
    cell = maze.flood(origin).order[-1] if place == FARTHEST else locate(maze.grid, place, key)
    if cell in maze.sealed:
        raise MazeError(f"`{key}` is in a sealed part of the maze; give a cell that the start leads to", key)
    return cell
