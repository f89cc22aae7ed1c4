"""Draws the choices that are shown as pictures and not as mazes: shapes, emoji, pairs and scenes."""

from collections.abc import Sequence
from pathlib import Path

from mazebook.art import picture_named, read_svg_paths
from mazebook.core import Box
from mazebook.draw import WHITE, Drawing, Fill, Mark, Spot, Style, picture_marks, rounded_box
from mazebook.forms.choice_pictures.tile import TILE_FRAME
from mazebook.generators import SHAPES
from mazebook.generators.v2.shapes.outlines import FOLDER as SHAPE_FOLDER
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.spec.appearance.scene import scene_named
from mazebook.spec.files.project import Project
from mazebook.spec.values import file_names

SHAPE_COLOUR = "#c9973f"


def draw_shape(name: str, project: Project) -> Drawing:
    """Draw a built-in shape as its silhouette, a scene as some of its shapes, and an emoji as itself."""
    if name in SHAPES:
        return _draw_silhouette(name)
    if name in SHAPE_SCENES:
        scene = scene_named(name, project)
        return _draw_pictures(scene.shapes[:4] if scene else ())
    return draw_picture_or_pair(name, project)


def _draw_silhouette(name: str) -> Drawing:
    """Draw a built-in shape in one colour, as to fit a maze into each would keep the gallery waiting."""
    outlines = read_svg_paths(SHAPE_FOLDER / f"{name}.svg")
    frame = Box.around((step[-2], step[-1]) for outline in outlines for run in outline.runs for step in run)
    fills: list[Mark] = [
        Fill(outline.runs, WHITE if outline.fill == WHITE else SHAPE_COLOUR) for outline in outlines
    ]
    return Drawing(frame.grown(0.1 * frame.width), {"land": fills})


def draw_picture_or_pair(name: str, _: Project) -> Drawing:
    """Draw one picture, or both pictures of a pair that has this name."""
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


def draw_scene(name: str, project: Project) -> Drawing:
    """Draw a scene's ground, two things of its sky, and its first pair of pictures."""
    scene = scene_named(name, project)
    if not scene:
        raise KeyError(name)
    landscape = scene.landscapes[0]
    ground: list[Mark] = [Fill([rounded_box(Box(0, 760, 1000, 1000), 40)], landscape.ground)]
    sky = _marks_of_pictures(landscape.sky, [Spot((800, 170), 140), Spot((150, 130), 100)])
    pair = _marks_of_pictures(
        scene.pairs[0][:2] if scene.pairs else (), [Spot((320, 570), 330), Spot((790, 720), 210)]
    )
    return Drawing(TILE_FRAME, {"land": ground, "ends": sky + pair})
