"""`mazebook maze`: one maze, from keys on the command line."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from mazebook import api
from mazebook.core import Maze, MazeError, data_of, root_asked_for, rules_of
from mazebook.core.measuring.measures import measures_of
from mazebook.export.options import read_dpi
from mazebook.spec import values
from mazebook.spec.files.project import UsageError
from mazebook.system.staged_files import write_file

MAX_CELLS_LISTED = 100


def make_one_maze(
    arguments: list[str],
    view: str,
    look: dict[str, Any],
    paper: str | None,
    dpi: str | None,
    output: Path | None,
    *,
    with_stats: bool,
) -> str:
    """Make a maze, write it to `output` if that is given, and return the text to print.

    `arguments` has the maze keys as typed, and `look` has `root`, `path_to`, `palette` and `wall_style`.
    """
    resolution = None if dpi is None else read_dpi("--dpi", dpi)
    if resolution and not (output and output.suffix.lower() == ".png"):
        raise UsageError("--dpi is for a PNG; add -o maze.png")
    writers: dict[str, Callable[[Maze], str | bytes]] = {
        ".svg": lambda maze: api.to_svg(maze, view, **look),
        ".png": lambda maze: api.to_png(maze, view, paper=paper, dpi=resolution, **look),
        ".pdf": lambda maze: api.to_pdf(maze, view, paper=paper or "letter", **look),
        ".txt": lambda maze: api.to_text(maze, view, root=look["root"], path_to=look["path_to"]),
        ".json": api.to_json,
    }
    if output and output.suffix.lower() not in writers:
        raise UsageError(
            f"{output} is no kind of file that a maze can be; end its name in {', '.join(writers)}"
        )
    maze = api.generate(**_parse_keys(arguments))
    stats = _statistics(maze, look["root"]) if with_stats else ""
    if output:
        data = writers[output.suffix.lower()](maze)
        write_file(output, data.encode() if isinstance(data, str) else data)
        return stats
    try:
        return str(writers[".txt"](maze)) + stats
    except MazeError:
        if with_stats:  # Not every maze can be shown as text, but all have statistics.
            return stats
        raise


def _parse_keys(arguments: list[str]) -> dict[str, str]:
    """Return the maze keys on a command line. A value runs to the next key, so `20 x 30` needs no quotes."""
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


def _statistics(maze: Maze, root: str | None) -> str:
    facts = {
        "code": maze.code,
        "cells": len(maze.cells),
        "solution": f"{len(maze.solution) - 1} steps, from {maze.start} to {maze.finish}",
        **(_distance_facts(maze, root) if rules_of(data_of(maze)).has_distances else {}),
        "level": f"{maze.level} (effort {maze.effort})",
    }
    return "".join(f"{name}: {fact}\n" for name, fact in facts.items())


def _distance_facts(maze: Maze, root: str | None) -> dict[str, object]:
    """Return the statistics that hold only where the puzzle's rule leaves distances their meaning."""
    data = data_of(maze)
    origin = root_asked_for(data, None if root is None else values.argument("root", values.place, root))
    distances = maze.distances(data.grid.addresses[origin])
    longest = maze.longest_path()
    measures = measures_of(data)
    farthest = list(map(str, distances.farthest))
    more = f" and {len(farthest) - MAX_CELLS_LISTED} more" if len(farthest) > MAX_CELLS_LISTED else ""
    return {
        "greatest distance": f"{distances.max}, from {distances.root}",
        "farthest cells": ", ".join(farthest[:MAX_CELLS_LISTED]) + more,
        "longest path": f"{len(longest) - 1} steps, from {longest[0]} to {longest[-1]}",
        "dead ends": f"{len(maze.dead_ends)} ({len(maze.dead_ends) / len(distances):.1%})",
        "cover": f"{measures.cover:.2f} of the blocks of the page",
        "decoys": measures.decoys,
        "gap": f"{measures.gap:.2f} of the route has no decoy",
        "lump": f"{measures.lump:.2f} of the cells lie behind one wrong turn",
    }
