"""`mazebook maze`: one maze, from keys on the command line."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mazebook import api
from mazebook.commands.saving import save
from mazebook.core.grids.tiling import Address
from mazebook.core.maze import Maze, layout_of
from mazebook.core.paths import root_asked_for
from mazebook.spec import values
from mazebook.spec.project import UsageError

MOST_LISTED = 100


def one_maze(
    arguments: list[str],
    view: str,
    root: str | None,
    path_to: str | None,
    palette: str,
    paper: str,
    stats: bool,
    output: Path | None,
) -> str:
    """Writes the file, if one is asked for, and returns what is to be printed."""
    writers: dict[str, Callable[[Maze], str | bytes]] = {
        ".svg": lambda maze: api.to_svg(maze, view, root=root, path_to=path_to, palette=palette),
        ".png": lambda maze: api.to_png(maze, view, root=root, path_to=path_to, palette=palette),
        ".pdf": lambda maze: api.to_pdf(maze, view, root=root, path_to=path_to, palette=palette, paper=paper),
        ".txt": lambda maze: api.to_text(maze, view, root=root, path_to=path_to),
        ".json": api.to_json,
    }
    if output and output.suffix.lower() not in writers:
        raise UsageError(
            f"{output} is no kind of file that a maze can be; end its name in {', '.join(writers)}"
        )
    maze = api.generate(**_keys(arguments))
    printed = _stats(maze, root) if stats else ""
    if output:
        data = writers[output.suffix.lower()](maze)
        save(output, data.encode() if isinstance(data, str) else data)
    elif not stats or layout_of(maze).recipe.grid == "square":
        printed = f"{writers['.txt'](maze)!s}{printed}"
    return printed


def _keys(arguments: list[str]) -> dict[str, str]:
    """A value runs to the next key, so `--size 20 x 30` needs no quotes."""
    words: dict[str, list[str]] = {}
    for argument in arguments:
        if argument.startswith("--"):
            key, _, value = argument[2:].partition("=")
            if key in words:
                raise UsageError(f"--{key} is given twice; keep one")
            words[key] = [value] if value else []
        elif words:
            words[key].append(argument)
        else:
            raise UsageError(f"`{argument}` has no key before it; write keys as in --size 20x30")
    if empty := [key for key, value in words.items() if not value]:
        raise UsageError(f"--{empty[0]} is no option, or has no value; write keys as in --size 20x30")
    return {key: " ".join(value) for key, value in words.items()}


def _stats(maze: Maze, root: str | None) -> str:
    layout = layout_of(maze)
    origin = root_asked_for(layout, None if root is None else values.argument("root", values.place, root))
    distances, longest = maze.distances(layout.grid.addresses[origin]), maze.longest_path()
    cells, dead_ends = len(distances), len(maze.dead_ends)
    facts = {
        "code": maze.code,
        "cells": cells,
        "solution": f"{len(maze.solution) - 1} steps, from {maze.start} to {maze.finish}",
        "greatest distance": f"{distances.max}, from {distances.root}",
        "farthest cells": _listed(distances.farthest),
        "longest path": f"{len(longest) - 1} steps, from {longest[0]} to {longest[-1]}",
        "dead ends": f"{dead_ends} ({dead_ends / cells:.1%})",
        "level": f"{maze.level} (effort {maze.effort})",
    }
    return "".join(f"{name}: {fact}\n" for name, fact in facts.items())


def _listed(cells: Iterable[Address]) -> str:
    names = list(map(str, cells))
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return ", ".join(names[:MOST_LISTED]) + more
