"""Small pictures of what each choice gives, drawn as a page would draw it."""

from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from mazebook import api
from mazebook.art import picture_named, read_outlines
from mazebook.core.difficulty import level_for_age
from mazebook.core.errors import MazeError
from mazebook.core.geometry import Box
from mazebook.core.maze import data_of
from mazebook.core.maze_data import MazeData
from mazebook.draw.drawing import WHITE, Drawing, Fill, Label, Mark
from mazebook.draw.ends import Spot, picture_marks
from mazebook.draw.style import Style, View
from mazebook.draw.svg import paint_svg
from mazebook.draw.symbols import rounded_box
from mazebook.draw.views import draw
from mazebook.faults import Faults, Where
from mazebook.generators import SHAPES
from mazebook.generators.v2.outlines import FOLDER as SHAPE_FOLDER
from mazebook.presets.fonts import FAMILIES, faces_of
from mazebook.presets.looks import PALETTES
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.presets.themes import THEMES
from mazebook.server.studio.context import Studio
from mazebook.server.studio.forms.puzzle_choices import PUZZLES
from mazebook.server.studio.refusal import Refusal
from mazebook.spec import values
from mazebook.spec.project import Project
from mazebook.spec.scene import find_scene
from mazebook.spec.theme import find_theme
from mazebook.spec.values import file_names

TILE_POINTS = 110
"""Walls get the weight that they would have in a maze printed this wide."""
SHAPE_COLOUR = "#c9973f"
FRAME = Box(0, 0, 1000, 1000)
SIZE_AT_LEVEL = (3, 4, 6, 7, 9, 12, 15, 19, 24, 30)  # A hint of each level, without the search for one.
SIZE_OF_PUZZLE = {"sums": "3x3", "questions": "3x3", "floors": "3x6", "reveal": "16", "jump": "4"}
_drawing = Lock()  # One at a time, to leave the processor to the pages.


def routes(studio: Studio) -> list[BaseRoute]:
    @lru_cache(maxsize=1024)
    def painted(key: str, value: str) -> str:
        with _drawing:
            return paint_svg(PAINTERS[key](value, studio.project))

    def picture(request: Request) -> Response:
        key, value = request.path_params["key"], request.query_params.get("value", "")[:80]
        # A project's own theme or scene may be changed at any time.
        is_own = value in own_choices(studio.project).get(key, ()) if key in ("theme", "scene") else False
        try:
            svg = (painted.__wrapped__ if is_own else painted)(key, value)
        except (KeyError, ValueError, MazeError) as error:
            raise Refusal("there is no picture of this choice; check its name", 404) from error
        kept = "no-store" if is_own else "private, max-age=86400"
        return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": kept})

    return [Route("/api/choices/{key}", picture)]


def own_choices(project: Project) -> dict[str, list[str]]:
    """The project's own themes and scenes."""
    files = list(project.template_files())
    return {
        key: [file.stem for file in files if file == project.templates / f"{key}s" / f"{file.stem}{suffix}"]
        for key, suffix in (("theme", ".css"), ("scene", ".toml"))
    }


def _maze(**keys: object) -> MazeData:
    usual: dict[str, Any] = {"generator": 2, "seed": 7, "size": 6, "algorithm": "backtracker"}
    return data_of(api.generate(**(usual | keys)))


def _drawn(
    maze: MazeData, style: Style | None = None, view: str = "puzzle", points: int = TILE_POINTS
) -> Drawing:
    box = maze.grid.box
    return draw(maze, View(view), style or Style(), points / max(box.width, box.height))


def _puzzle(name: str, _: Project) -> Drawing:
    maze = _maze(**PUZZLES[name].asking, size=SIZE_OF_PUZZLE.get(name, "6"))
    if maze.questions:  # Only a corner of the page, so that the words can be read.
        frame, layers = _drawn(maze, points=4 * TILE_POINTS)
        side = 0.64 * frame.width
        return Drawing(Box(frame.left, frame.top, frame.left + side, frame.top + side), layers)
    return _drawn(maze, view="solution" if name == "reveal" else "puzzle")


def _grid(name: str, _: Project) -> Drawing:
    sized = {"polar": {"size": "4"}, "triangle": {"size": "11x6"}, "fitted": {"size": "8", "shape": "heart"}}
    return _drawn(_maze(grid=name, **sized.get(name, {})))


def _level(level: str, _: Project) -> Drawing:
    return _drawn(_maze(size=SIZE_AT_LEVEL[values.level(level) - 1]))


def _age(age: str, project: Project) -> Drawing:
    return _level(str(level_for_age(int(age))), project)


def _shape(name: str, project: Project) -> Drawing:
    """A built-in shape as its outline, an emoji as itself, and a scene as some of its shapes."""
    if name in SHAPES:
        return _silhouette(name)
    if name in SHAPE_SCENES:
        scene = find_scene(name, Where(project.content), "en", project, Faults())
        return _pictures(*[shape for shape in scene.shapes if not shape.isascii()][:4] if scene else [])
    return _picture(name, project)


def _silhouette(name: str) -> Drawing:
    """To fit a maze into each would keep the gallery waiting."""
    outlines = read_outlines(SHAPE_FOLDER / f"{name}.svg")
    frame = Box.around((step[-2], step[-1]) for outline in outlines for run in outline.runs for step in run)
    fills: list[Mark] = [Fill(its.runs, WHITE if its.fill == WHITE else SHAPE_COLOUR) for its in outlines]
    return Drawing(frame.grown(0.1 * frame.width), {"land": fills})


def _picture(name: str, _: Project) -> Drawing:
    """One picture, or a pair."""
    return _pictures(*file_names.PAIRS.get(name) or [name])


def _pictures(*names: str) -> Drawing:
    corners = [(270, 270), (730, 730), (730, 270), (270, 730)]
    spots = [Spot(corner, 270) for corner in corners] if len(names) > 1 else [Spot((500, 500), 480)]
    return Drawing(FRAME, {"ends": [mark for pair in zip(names, spots) for mark in _marks(*pair)]})


def _marks(name: str, spot: Spot) -> list[Mark]:
    if not (picture := picture_named(name)):
        raise KeyError(name)
    return list(picture_marks(picture, spot, Style(), 0))


def _scene(name: str, project: Project) -> Drawing:
    if not (scene := find_scene(name, Where(project.content), "en", project, Faults())):
        raise KeyError(name)
    ground = [Fill([rounded_box(Box(0, 760, 1000, 1000), 40)], scene.ground)] if scene.ground else []
    placed = [
        *zip(scene.sky, [Spot((800, 170), 140), Spot((150, 130), 100)]),
        *zip(scene.pairs[0][:2] if scene.pairs else (), [Spot((320, 570), 330), Spot((790, 720), 210)]),
    ]
    return Drawing(FRAME, {"land": [*ground], "ends": [mark for pair in placed for mark in _marks(*pair)]})


def _theme(name: str, project: Project) -> Drawing:
    if name not in (*THEMES, *own_choices(project)["theme"]):
        raise KeyError(name)
    _, theme = find_theme(name, Where(project.content), project, Faults())
    pictures = theme.pictures[0] if theme.pictures else None
    style = Style(theme.accent, boldness=theme.boldness, rounded=theme.rounded, pictures=pictures)
    frame, layers = _drawn(_maze(size="6x4", start="left", finish="right"), style, "solution")
    size = frame.width / 4.6
    centre = (frame.left + frame.right) / 2, frame.top - 0.75 * size
    heading = Label("Maze 1", centre, size, theme.accent, faces_of(theme.heading_font)[0].file)
    return Drawing(frame._replace(top=frame.top - 1.5 * size), layers | {"labels": [heading]})


def _font(name: str, _: Project) -> Drawing:
    file = faces_of(values.one_of(FAMILIES)(name))[0].file
    return Drawing(FRAME, {"labels": [Label("Ag", (500, 460), 620, font=file)]})


def _palette(name: str, _: Project) -> Drawing:
    return _drawn(_maze(size=8), Style(palette=PALETTES[name]), "distances")


PAINTERS: dict[str, Callable[[str, Project], Drawing]] = {
    "puzzle": _puzzle,
    "picture": _picture,
    "rule": _puzzle,
    "grid": _grid,
    "difficulty": _level,
    "age": _age,
    "shape": _shape,
    "reveal": _shape,
    "pictures": _picture,
    "scene": _scene,
    "theme": _theme,
    "font": _font,
    "heading_font": _font,
    "palette": _palette,
    "cover_palette": _palette,
    "algorithm": lambda name, _: _drawn(_maze(algorithm=name, size=10)),
    "wall_style": lambda name, _: _drawn(_maze(size=5), Style(wall_style=name)),
    "route_style": lambda name, _: _drawn(_maze(size=4), Style(route_style=name), "solution"),
}
"""By the key whose values they show. Any other key is offered in words."""
