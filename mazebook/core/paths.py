"""The root and the path that a view of a maze is about."""

from mazebook.core.errors import MazeError
from mazebook.core.maze_data import MazeData
from mazebook.core.places import FARTHEST, Place, locate
from mazebook.core.puzzles import kind_of


def need_distances(maze: MazeData, what: str, key: str | None, remedy: str) -> None:
    """Refuse what would count steps that the puzzle does not allow."""
    if not (kind := kind_of(maze)).has_distances:
        raise MazeError(
            f"{what} counts plain steps, which says nothing with {kind.as_typed()}; {remedy}", key
        )


def root_asked_for(maze: MazeData, root: Place | None) -> int:
    return maze.start if root is None else _cell(maze, root, maze.start, "root")


def path_asked_for(maze: MazeData, view: str, root: Place | None, path_to: Place | None) -> list[int]:
    """The cells that the view draws a line through, if any."""
    if view not in ("puzzle", "solution"):
        need_distances(maze, f"the view `{view}`", "view", "use `puzzle` or `solution`")
    for key in (key for key, place in (("root", root), ("path_to", path_to)) if place is not None):
        need_distances(maze, f"`{key}`", key, "remove it")
    origin = root_asked_for(maze, root)
    if path_to is not None:
        return maze.flood(origin).path_to(_cell(maze, path_to, origin, "path_to"))
    if view == "solution":
        return kind_of(maze).solution if root is None else maze.flood(origin).path_to(maze.finish)
    if view == "longest":
        return maze.longest if root is None else path_asked_for(maze, view, root, FARTHEST)
    return []


def _cell(maze: MazeData, place: Place, origin: int, key: str) -> int:
    return maze.flood(origin).order[-1] if place == FARTHEST else locate(maze.grid, place, key)
