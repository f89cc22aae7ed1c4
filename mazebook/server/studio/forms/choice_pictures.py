"""Draws a small picture of what each choice in a form gives, as a page would draw it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock

from starlette.requests import Request
from starlette.responses import Response

from mazebook import api
from mazebook.art import picture_named, read_svg_paths
from mazebook.core import FIRST_COURSES, Box, MazeData, MazeError, data_of, level_for_age
from mazebook.draw import (
    WHITE,
    Drawing,
    Fill,
    Label,
    Mark,
    Spot,
    Style,
    View,
    draw,
    picture_marks,
    rounded_box,
)
from mazebook.draw.painters.svg import paint_svg
from mazebook.faults import Faults, Where
from mazebook.generators import SHAPES
from mazebook.generators.v2.shapes.outlines import FOLDER as SHAPE_FOLDER
from mazebook.presets.fonts import FAMILIES, faces_of
from mazebook.presets.looks import PALETTES
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.presets.themes import THEMES
from mazebook.server.studio.forms.puzzle_choices import PUZZLES
from mazebook.server.studio.refusal import Refusal
from mazebook.spec import values
from mazebook.spec.appearance.scene import find_scene
from mazebook.spec.appearance.theme import find_theme
from mazebook.spec.files.project import Project
from mazebook.spec.values import file_names

TILE_POINTS = 110
"""Walls get the weight that they would have in a maze printed this wide."""
SHAPE_COLOUR = "#c9973f"
TILE_FRAME = Box(0, 0, 1000, 1000)
"""The places and sizes of the things on a tile are in the units of this frame, and were chosen by eye."""
SIZE_AT_LEVEL = (3, 4, 6, 7, 9, 12, 15, 19, 24, 30)
"""A maze of each size gives a hint of its level, without the slow search for a maze of that very level."""
SIZE_OF_PUZZLE = {"sums": "3x3", "questions": "3x3", "floors": "3x6", "reveal": "16", "jump": "4"}
KEYS_OF_GRID: dict[str, dict[str, object]] = {
    "trail": {"generator": 3, "algorithm": "designed", "size": "7x8"},
    "polar": {"size": "4"},
    "triangle": {"size": "11x6"},
    "fitted": {"size": "8", "shape": "heart"},
}
_drawing_lock = Lock()  # Pictures are drawn one at a time, to leave the processor to the preview's pages.


def send_choice_picture(project: Project, request: Request) -> Response:
    """Send, as SVG, the picture of the `value` in the request's query for the `key` in its path."""
    key = request.path_params["key"]
    value = request.query_params.get("value", "")[:80]  # The value becomes part of a key of the cache.
    # A project's own theme or scene may be changed at any time, so its picture is never cached.
    is_own = key in ("theme", "scene") and value in own_choices(project)[key]
    try:
        svg = _choice_as_svg(key, value, project) if is_own else _cached_svg(key, value, project)
    except (KeyError, ValueError, MazeError) as error:
        raise Refusal("there is no picture of this choice; check its name", 404) from error
    return Response(
        svg,
        media_type="image/svg+xml",
        headers={"Cache-Control": "no-store" if is_own else "private, max-age=86400"},  # One day.
    )


def _choice_as_svg(key: str, value: str, project: Project) -> str:
    with _drawing_lock:
        return paint_svg(DRAW_CHOICE[key](value, project))


_cached_svg = lru_cache(maxsize=1024)(_choice_as_svg)


def own_choices(project: Project) -> dict[str, list[str]]:
    """Return the names of the project's own themes and scenes, under the keys `theme` and `scene`."""
    return {
        "theme": list(project.templates_in("themes", ".css")),
        "scene": list(project.templates_in("scenes", ".toml")),
    }


def _sample_maze(**keys: object) -> MazeData:
    """Return a small maze that is the same every time, with any keys that are given."""
    return data_of(api.generate(**{"generator": 2, "seed": 7, "size": 6, "algorithm": "backtracker", **keys}))


def _draw_maze(
    maze: MazeData, style: Style | None = None, view: str = "puzzle", points: int = TILE_POINTS
) -> Drawing:
    return draw(maze, View(view), style or Style(), points / max(maze.grid.box.width, maze.grid.box.height))


def _draw_puzzle(name: str, _: Project) -> Drawing:
    maze = _sample_maze(**PUZZLES[name].asking, size=SIZE_OF_PUZZLE.get(name, "6"))
    if maze.questions:  # Only a corner of the page is shown, so that the words can be read.
        frame, layers = _draw_maze(maze, points=4 * TILE_POINTS)
        side = 0.64 * frame.width
        return Drawing(Box(frame.left, frame.top, frame.left + side, frame.top + side), layers)
    return _draw_maze(maze, view="solution" if name == "reveal" else "puzzle")


def _draw_algorithm(name: str, _: Project) -> Drawing:
    keys = {"generator": 3, "size": "6x7"} if name in FIRST_COURSES else {"size": 10}
    return _draw_maze(_sample_maze(algorithm=name, **keys))


def _draw_level(level: str, _: Project) -> Drawing:
    return _draw_maze(_sample_maze(size=SIZE_AT_LEVEL[values.level(level) - 1]))


def _draw_shape(name: str, project: Project) -> Drawing:
    """Draw a built-in shape as its silhouette, a scene as some of its shapes, and an emoji as itself."""
    if name in SHAPES:
        return _draw_silhouette(name)
    if name in SHAPE_SCENES:
        scene = find_scene(name, Where(project.content), "en", project, Faults())
        return _draw_pictures(scene.shapes[:4] if scene else ())
    return _draw_picture_or_pair(name, project)


def _draw_silhouette(name: str) -> Drawing:
    """Draw a built-in shape in one colour, as to fit a maze into each would keep the gallery waiting."""
    outlines = read_svg_paths(SHAPE_FOLDER / f"{name}.svg")
    frame = Box.around((step[-2], step[-1]) for outline in outlines for run in outline.runs for step in run)
    fills: list[Mark] = [
        Fill(outline.runs, WHITE if outline.fill == WHITE else SHAPE_COLOUR) for outline in outlines
    ]
    return Drawing(frame.grown(0.1 * frame.width), {"land": fills})


def _draw_picture_or_pair(name: str, _: Project) -> Drawing:
    return _draw_pictures(file_names.PAIRS.get(name) or [name])


def _draw_pictures(names: Sequence[str | Path]) -> Drawing:
    """Draw one picture in the middle of a tile, or up to four in its corners."""
    corners = [(270, 270), (730, 730), (730, 270), (270, 730)]
    spots = [Spot(corner, 270) for corner in corners] if len(names) > 1 else [Spot((500, 500), 480)]
    return Drawing(TILE_FRAME, {"ends": _marks_of_pictures(names, spots)})


def _marks_of_pictures(names: Sequence[str | Path], spots: list[Spot]) -> list[Mark]:
    """Return the marks that draw each named picture on its spot, for as many as there are spots."""
    marks: list[Mark] = []
    for name, spot in zip(names, spots):
        picture = name if isinstance(name, Path) else picture_named(name)
        if not picture:
            raise KeyError(name)
        marks += picture_marks(picture, spot, Style(), 0)
    return marks


def _draw_scene(name: str, project: Project) -> Drawing:
    """Draw a scene's ground, two things of its sky, and its first pair of pictures."""
    scene = find_scene(name, Where(project.content), "en", project, Faults())
    if not scene:
        raise KeyError(name)
    landscape = scene.landscapes[0]
    ground: list[Mark] = [Fill([rounded_box(Box(0, 760, 1000, 1000), 40)], landscape.ground)]
    sky = _marks_of_pictures(landscape.sky, [Spot((800, 170), 140), Spot((150, 130), 100)])
    pair = _marks_of_pictures(
        scene.pairs[0][:2] if scene.pairs else (), [Spot((320, 570), 330), Spot((790, 720), 210)]
    )
    return Drawing(TILE_FRAME, {"land": ground, "ends": sky + pair})


def _draw_theme(name: str, project: Project) -> Drawing:
    """Draw a solved maze under a heading, in a theme's colour, lines and font."""
    if name not in (*THEMES, *own_choices(project)["theme"]):
        raise KeyError(name)
    _, theme = find_theme(name, Where(project.content), project, Faults())
    pictures = theme.pictures[0] if theme.pictures else None
    style = Style(theme.accent, boldness=theme.boldness, rounded=theme.rounded, pictures=pictures)
    frame, layers = _draw_maze(_sample_maze(size="6x4", start="left", finish="right"), style, "solution")
    font_size = frame.width / 4.6
    centre = (frame.left + frame.right) / 2, frame.top - 0.75 * font_size
    heading = Label("Maze 1", centre, font_size, theme.accent, faces_of(theme.heading_font)[0].file)
    return Drawing(frame._replace(top=frame.top - 1.5 * font_size), layers | {"labels": [heading]})


def _draw_font(name: str, _: Project) -> Drawing:
    file = faces_of(values.one_of(FAMILIES)(name))[0].file
    return Drawing(TILE_FRAME, {"labels": [Label("Ag", (500, 460), 620, font=file)]})


def _draw_palette(name: str, _: Project) -> Drawing:
    return _draw_maze(_sample_maze(size=8), Style(palette=PALETTES[name]), "distances")


DRAW_CHOICE: dict[str, Callable[[str, Project], Drawing]] = {
    "puzzle": _draw_puzzle,
    "rule": _draw_puzzle,
    "grid": lambda name, _: _draw_maze(_sample_maze(grid=name, **KEYS_OF_GRID.get(name, {}))),
    "difficulty": _draw_level,
    "age": lambda age, project: _draw_level(str(level_for_age(int(age))), project),
    "shape": _draw_shape,
    "reveal": _draw_shape,
    "picture": _draw_picture_or_pair,
    "pictures": _draw_picture_or_pair,
    "scene": _draw_scene,
    "theme": _draw_theme,
    "font": _draw_font,
    "heading_font": _draw_font,
    "palette": _draw_palette,
    "cover_palette": _draw_palette,
    "algorithm": _draw_algorithm,
    "wall_style": lambda name, _: _draw_maze(_sample_maze(size=5), Style(wall_style=name)),
    "route_style": lambda name, _: _draw_maze(_sample_maze(size=4), Style(route_style=name), "solution"),
}
"""This has, for each key whose values are offered as pictures, the function that draws one value."""
