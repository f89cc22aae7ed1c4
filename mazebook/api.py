"""The functions of the public API, which docs/python.md describes.

Each imports what it needs only when it is called, so that `import mazebook` is quick.
"""

import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Literal

from mazebook.core import Address, MazeData, Place, data_of, look_of, seed_number
from mazebook.core.errors import MazeError as MazeError
from mazebook.core.maze import Distances as Distances
from mazebook.core.maze import Maze as Maze
from mazebook.core.maze import shape_file_of
from mazebook.draw import Style, View, draw
from mazebook.faults import ContentError as ContentError
from mazebook.pipeline.report import Report as Report
from mazebook.presets.looks import PALETTES, VIEWS, WALL_STYLES
from mazebook.spec import values

CellFunction = Callable[[Address], object]
"""A function that takes a cell's address, and returns its label or colour, or None if it has none."""


def generate(**keys: object) -> Maze:
    """Return the maze for these maze keys, written as in front matter. The same keys give the same maze."""
    from mazebook.compose.requests import request_for, shape_warnings
    from mazebook.generators.edited_mazes import edited_maze, remarks_on
    from mazebook.generators.worker import search
    from mazebook.spec.maze_arguments import validate_maze_keys

    given = validate_maze_keys(keys)
    request = request_for(given, 0, seed_number(given.seed or 0), lambda file, key: file)
    for shape_warning in shape_warnings(request).values():
        warnings.warn(shape_warning, stacklevel=2)
    data, _, warning = search(request)
    if warning:
        warnings.warn(warning, stacklevel=2)
    data = edited_maze(data, given.own_edits)
    if data.recipe.is_hand_made and not given.as_meant:
        for remark in remarks_on(data):
            warnings.warn(f"the maze {remark}, or add `as_meant: true`", stacklevel=2)
    return Maze(data, request.shape.file if request.shape else None)


def to_svg(
    maze: Maze,
    view: str = "puzzle",
    *,
    root: Place | None = None,
    path_to: Place | None = None,
    palette: str = "green",
    wall_style: str = "line",
    label: CellFunction | None = None,
    colour: CellFunction | None = None,
) -> str:
    """Return a view of the maze as SVG.

    Distances count from `root`, and `path_to` draws the path from there to a cell.
    """
    from mazebook.draw.painters.svg import paint_svg

    colours = _by_cell_number(maze, colour, partial(values.argument, "colour", values.colour))
    full_view = replace(_read_view(view, root, path_to), label=_by_cell_number(maze, label), colour=colours)
    return paint_svg(draw(_drawable_data(maze), full_view, _read_style(maze, palette, wall_style)))


def to_png(
    maze: Maze,
    view: str = "puzzle",
    *,
    root: Place | None = None,
    path_to: Place | None = None,
    palette: str = "green",
    wall_style: str = "line",
    paper: str | None = None,
    dpi: int | None = None,
) -> bytes:
    """Return a view of the maze as a PNG file, with the options of `to_svg`. This needs Cairo.

    With `paper` or `dpi` the maze fills a page, which by default is letter at 300 dpi.
    """
    from mazebook.draw.painters.png import paint_png

    if paper is not None or dpi is not None:
        from mazebook.export.images import MazeImage, image_png
        from mazebook.export.options import USUAL_DPI, read_dpi

        sheet = values.argument("paper", values.paper, "letter" if paper is None else paper)
        resolution = USUAL_DPI if dpi is None else read_dpi("dpi", dpi)
        return image_png(
            MazeImage(
                _drawable_data(maze),
                _read_view(view, root, path_to),
                _read_style(maze, palette, wall_style),
                sheet,
                resolution,
            )
        )
    zoom = 2 if len(data_of(maze).grid) <= 10_000 else 1  # Fine enough to print, where memory allows.
    return paint_png(
        to_svg(maze, view, root=root, path_to=path_to, palette=palette, wall_style=wall_style), zoom
    )


def to_pdf(
    maze: Maze,
    view: str = "puzzle",
    *,
    root: Place | None = None,
    path_to: Place | None = None,
    palette: str = "green",
    wall_style: str = "line",
    paper: str = "letter",
) -> bytes:
    """Return a view of the maze as a PDF of one page, with the options of `to_svg`."""
    from mazebook.layout.single_maze_sheet import SheetWords
    from mazebook.pdf.single_maze import sheet_pdf

    data = _drawable_data(maze)
    shown = _read_view(view, root, path_to)
    words = SheetWords(blanks=look_of(data).blanks if shown.name == "puzzle" else (), footing=[maze.code])
    style = _read_style(maze, palette, wall_style)
    return sheet_pdf(data, shown, style, words, values.argument("paper", values.paper, paper))


def to_text(
    maze: Maze,
    view: str = "puzzle",
    *,
    root: Place | None = None,
    path_to: Place | None = None,
    label: CellFunction | None = None,
) -> str:
    """Return a maze on a square grid in `+---+` characters. `label` replaces the view's own labels."""
    from mazebook.draw.plain_text import paint_text, text_labels

    data = data_of(maze)
    return paint_text(
        data, _by_cell_number(maze, label) or text_labels(data, _read_view(view, root, path_to)).get
    )


def to_json(maze: Maze) -> str:
    """Return the maze's cells, passages, ends and solution as JSON, as in a site's maze.json."""
    from mazebook.draw.maze_json import maze_json

    return maze_json(data_of(maze), Style())


def build(
    path: str | PathLike[str] = "content",
    output: str | PathLike[str] | None = None,
    *,
    only: Literal["site", "pdf"] | None = None,
    strict: bool = False,
    drafts: bool = False,
    jobs: int = 1,
    cache: bool = True,
) -> Report:
    """Make the PDFs and the site, as `mazebook build` does. Raise `ContentError` if the content has faults.

    With more than one job, call this under `if __name__ == "__main__":`.
    """
    from mazebook.pipeline import incremental
    from mazebook.spec.files.project import Project
    from mazebook.system.workers import Workers

    if only not in (None, "site", "pdf"):
        raise ValueError(f"only is {only!r}; give 'site', 'pdf' or None")
    project = Project.around(Path(path))
    with Workers(jobs) as workers:
        return incremental.build_if_changed(
            project,
            Path(output or project.output),
            workers,
            only=only,
            strict=strict,
            drafts=drafts,
            use_cache=cache,
        )


def _drawable_data(maze: Maze) -> MazeData:
    """Return the maze's data, unless its words would come out as empty boxes."""
    from mazebook.draw.typography.label_fonts import built_in_font

    data = data_of(maze)
    question_texts = (text for box in data.questions for text in (box.ask, *dict(box.exits).values()))
    for text in (*data.labels.values(), *question_texts):
        if not built_in_font().has_letters("".join(text.split())):
            raise MazeError(
                f"the built-in font cannot draw `{text}`; "
                "use Latin, Greek or Cyrillic letters, or build a document that has a `font`"
            )
    return data


def _read_view(name: str, root: Place | None, path_to: Place | None) -> View:
    root = None if root is None else values.argument("root", values.place, root)
    path_to = None if path_to is None else values.argument("path_to", values.place, path_to)
    return View(values.argument("view", values.one_of(VIEWS), name), root, path_to)


def _read_style(maze: Maze, palette: str, wall_style: str) -> Style:
    return Style(
        shape_file=shape_file_of(maze),
        palette=PALETTES[values.argument("palette", values.one_of(PALETTES), palette)],
        wall_style=values.argument("wall_style", values.one_of(WALL_STYLES), wall_style),
    )


def _by_cell_number(
    maze: Maze, function: CellFunction | None, read: Callable[[object], str] = str
) -> Callable[[int], str | None] | None:
    """Turn a user's function of addresses into one of cell numbers. `read` checks each of its results."""
    if function is None:
        return None

    def value_at(cell: int) -> str | None:
        value = function(data_of(maze).grid.addresses[cell])
        return None if value is None else read(value)

    return value_at
