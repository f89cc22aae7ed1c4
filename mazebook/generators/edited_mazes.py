"""Applies an author's edits to a finished maze. They have the same effect in every generator."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mazebook.core import (
    COMPASS,
    FARTHEST,
    TRAIL,
    UNREACHED,
    MazeData,
    MazeError,
    Passage,
    Place,
    cell_near_shares,
    dead_ends_of,
    has_one_route,
    kind_for,
    locate,
    pack,
)
from mazebook.core.edits import Edits, Wall, wall_between
from mazebook.core.puzzles.tasks import TASKS


def edited_maze(maze: MazeData, edits: Edits) -> MazeData:
    """Return the maze with the edits made and noted in its recipe. A `MazeError` names the key at fault."""
    if not any(edits):
        return maze
    check_editable(maze, next(iter(edits.as_keys())))

    passages = {(min(passage), max(passage)) for passage in maze.passages}
    to_open = set(_passages_at(maze, edits.open, "open"))
    to_close = set(_passages_at(maze, edits.close, "close"))
    if both := _walls_at(maze, to_open & to_close):
        raise MazeError(f"the wall {list(both[0])} is both opened and closed; keep one of them", "close")
    edited = replace(maze, packed=pack(sorted((passages | to_open) - to_close)))
    edited = _with_ends_moved(edited, edits)

    made = edits_between(maze, edited)
    if not any(made):
        return maze
    _check_way_through(edited, made)
    check_task(edited, "close")
    edited = replace(edited, recipe=replace(maze.recipe, hand_edits=maze.recipe.hand_edits.then(made)))
    return _settled_trail(edited, to_open - passages) if maze.recipe.grid == TRAIL else edited


def edits_between(before: MazeData, after: MazeData) -> Edits:
    """Return the fewest edits that turn one maze into another on the same grid."""
    old, new = open_walls(before), open_walls(after)
    start, finish = after.grid.address(after.start), after.grid.address(after.finish)
    return Edits(
        tuple(sorted(new - old)),
        tuple(sorted(old - new)),
        None if start == before.grid.address(before.start) else start,
        None if finish == before.grid.address(before.finish) else finish,
    )


def open_walls(maze: MazeData) -> set[Wall]:
    """Return the maze's passages as the keys `open` and `close` name them."""
    return set(_walls_at(maze, maze.passages))


def is_editable(maze: MazeData) -> bool:
    return kind_for(maze.recipe).takes_edits and TASKS[maze.task].takes_any_walls


def check_editable(maze: MazeData, key: str) -> None:
    """Raise a `MazeError` that blames `key` if the maze's puzzle rests on its walls and ends as they are."""
    if not is_editable(maze):
        kind = kind_for(maze.recipe)
        puzzle = f"task: {maze.task}" if kind.takes_edits else kind.as_typed
        raise MazeError(
            f"an edit could spoil a maze with `{puzzle}`; remove the edits, and `reroll` the maze instead",
            key,
        )


def check_task(maze: MazeData, key: str) -> None:
    """Raise a `MazeError` that blames `key` if a task that is about every cell cannot reach them all."""
    if TASKS[maze.task].needs_every_cell and maze.sealed:
        raise MazeError(
            f"`task: {maze.task}` needs every cell, and {_name(maze, maze.sealed[0])} is sealed off; "
            "open a way to it",
            key,
        )


def remarks_on(maze: MazeData) -> Iterator[str]:
    """Yield what an author should know of a maze that was edited or typed, each with its remedy."""
    if not maze.recipe.braid and not has_one_route(maze.links, maze.solution):
        yield "has more than one route, and its answer shows a shortest; close a wall on one of them"
    if sealed := maze.sealed:
        cells = "1 cell" if len(sealed) == 1 else f"{len(sealed):,} cells"
        yield f"has {cells} that nobody can reach, at {_name(maze, sealed[0])}; open a wall there"


def _passages_at(maze: MazeData, walls: Iterable[Wall], key: str) -> Iterator[Passage]:
    """Yield the two cells of each wall, the lower number first. Refuse what is no wall of this maze."""
    grid = maze.grid
    for wall in walls:
        one, other = sorted((grid.cell_at(wall[:2], key), grid.cell_at(wall[2:], key)))
        if other not in grid.neighbours[one]:
            problem = "is too short for a passage" if other in grid.touching[one] else "does not exist"
            beside = ", ".join(_name(maze, cell) for cell in grid.neighbours[one])
            raise MazeError(
                f"the wall {list(wall)} {problem}; pair {_name(maze, one)} with one of: {beside}", key
            )
        if one in maze.tunnels or other in maze.tunnels:
            raise MazeError(f"the wall {list(wall)} is part of a bridge; choose one that is not", key)
        yield one, other


def _walls_at(maze: MazeData, passages: Iterable[Passage]) -> tuple[Wall, ...]:
    return tuple(sorted(wall_between(*map(maze.grid.address, passage)) for passage in passages))


def _with_ends_moved(maze: MazeData, edits: Edits) -> MazeData:
    """Return the maze with its ends where the edits put them. An end is never in water."""
    start, finish = maze.start, maze.finish
    if edits.move_start not in (None, FARTHEST):
        start = _cell_for_end(maze, edits.move_start, "move_start")
    if edits.move_finish not in (None, FARTHEST):
        finish = _cell_for_end(maze, edits.move_finish, "move_finish")
    if edits.move_start == FARTHEST:
        start = _farthest_from(maze, finish, "move_start")
    if edits.move_finish == FARTHEST:
        finish = _farthest_from(maze, start, "move_finish")

    if start == finish:
        key = "move_finish" if edits.move_finish else "move_start"
        raise MazeError("start and finish are the same cell; move one of them", key)
    costs = {cell: cost for cell, cost in maze.costs.items() if cell not in (start, finish)}
    return replace(maze, start=start, finish=finish, costs=costs)


def cells_for_end(maze: MazeData, key: str) -> tuple[list[int], str]:
    """Return the cells to which this key may move its end, and what is wrong with any other."""
    if maze.recipe.grid == TRAIL:
        return dead_ends_of(maze.links), "is not the tip of a path"
    level = [cell for cell in range(len(maze.grid)) if cell not in maze.tunnels]
    if key == "move_finish" and (room := maze.recipe.room):
        return [cell for cell in level if cell in room.doors], "cannot open into the room"
    return level, "is on a bridge"


def _cell_for_end(maze: MazeData, place: Place, key: str) -> int:
    allowed, problem = cells_for_end(maze, key)
    if isinstance(place, str):
        cell = None if maze.recipe.grid == TRAIL else locate(maze.grid, place)
        return cell if cell in allowed else cell_near_shares(maze.grid, allowed, COMPASS[place])
    cell = maze.grid.cell_at(place, key)
    if cell not in allowed:
        raise MazeError(f"{list(place)} {problem}; choose a cell such as {_name(maze, allowed[0])}", key)
    return cell


def _farthest_from(maze: MazeData, other_end: int, key: str) -> int:
    allowed = set(cells_for_end(maze, key)[0])
    return next((cell for cell in reversed(maze.flood(other_end).order) if cell in allowed), other_end)


def _check_way_through(maze: MazeData, made: Edits) -> None:
    """Refuse a maze that cannot be solved, and name a closed wall that is to blame if there is one."""
    distance = maze.flood(maze.start).distance
    if distance[maze.finish] != UNREACHED:
        return
    for wall in made.close:
        reached = [distance[maze.grid.cell_at(side)] != UNREACHED for side in (wall[:2], wall[2:])]
        if reached[0] != reached[1]:
            raise MazeError(
                f"closing the wall {list(wall)} leaves no way through; open another way first", "close"
            )
    key = "move_finish" if made.move_finish else "move_start"
    raise MazeError("this end is in a sealed part, so there is no way through; open a way to it first", key)


def _settled_trail(maze: MazeData, opened: Iterable[Passage]) -> MazeData:
    """Return an edited trail as it can be drawn: without the cells that no path reaches any more."""
    for one, other in sorted(opened):
        wall = list(wall_between(maze.grid.address(one), maze.grid.address(other)))
        if set(maze.links[one]).intersection(maze.links[other]):
            raise MazeError(f"a path at {wall} would enclose no land; choose another place", "open")
        if any(len(maze.links[end]) > 1 for end in {one, other} & {maze.start, maze.finish}):
            raise MazeError(f"a path at {wall} would be a second way into a clearing; choose another", "open")
    return maze.with_only([cell for cell, others in enumerate(maze.links) if others])


def _name(maze: MazeData, cell: int) -> str:
    return str(list(maze.grid.address(cell)))
