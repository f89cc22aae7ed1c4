"""Draws the lowest layer: a shape's floor, the picture that it was cut from, and the land between roads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from mazebook.art import PICTURE_SIDE, PicturePath
from mazebook.core import Backdrop, Box, look_of
from mazebook.core.grids.fitted import Fitted
from mazebook.draw.colours import LINE_TINT, is_colourful, mix_colours, tint
from mazebook.draw.drawing import WHITE, Clipped, Fill, Mark
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.room import floor_marks
from mazebook.draw.layers.shape_art import ShapeArt
from mazebook.draw.layers.shape_picture import full_picture, pale_picture, paths_of
from mazebook.draw.pictures import faded

LAND_COLOUR = "#bfe2a6"
COAST_COLOUR = "#6aa552"
SAND_COLOUR = "#f8e6c0"
"""The floor of a shape with no colour of its own. A pale grey would be under a printer's least tint."""
ART_REACH_UNITS = 40
ART_REACH_SHARE = 0.06
"""Line art shows this near to the points that stand for it: in units, or as a share of the picture."""
ROAD_FADING = 0.45
"""The share of white that a road adds to the pale picture."""


def land_marks(canvas: Canvas, fine_line: float) -> Iterator[Mark]:
    """Yield a shape's picture and floor, and then whatever ground the wall style has."""
    # Among the colours of distances, land must look like none of them.
    is_grey = canvas.style.is_black or canvas.view.shows_distances
    land = tint(max(0.12, canvas.style.least_tint)) if is_grey else LAND_COLOUR
    yield from _shape_marks(canvas, land)
    yield from canvas.walls.ground(land, tint(LINE_TINT) if is_grey else COAST_COLOUR, fine_line)
    if backdrop := _floor_picture(canvas):
        yield from _picture_marks(canvas, backdrop)
    yield from floor_marks(canvas)


def _picture_marks(canvas: Canvas, backdrop: Backdrop) -> Iterator[Mark]:
    """Yield the picture under the walls. Where there are roads, it is stronger on the land than on them."""
    style = canvas.style
    paving = canvas.walls.paving
    if canvas.maze.labels or canvas.maze.signs:  # One of them may stand on an eye, so that is pale too.
        backdrop = backdrop._replace(eyes=())
    pale = [pale_picture(backdrop, style, canvas.least_line)]
    if not paving:
        yield Clipped(backdrop.floor, pale)
        return
    is_pale = style.is_black or backdrop.is_openmoji
    yield Clipped(backdrop.floor, pale if is_pale else [*full_picture(backdrop, style, canvas.least_line)])
    yield Fill(paving, WHITE)
    if not is_pale:
        yield Clipped(paving, [faded(mark, ROAD_FADING) for mark in pale])


def _shape_marks(canvas: Canvas, land: str) -> Iterator[Mark]:
    """Yield a shape's picture, and then the maze's floor over it, so that no art can cross a corridor."""
    tiling = canvas.maze.grid.tiling
    if not isinstance(tiling, Fitted):
        return
    floor = land if canvas.walls.verge else _floor_colour(canvas)
    backdrop = tiling.backdrop
    if backdrop and backdrop.is_openmoji:
        art = ShapeArt(backdrop, canvas.walls.openings, canvas.walls.verge, canvas.style.is_black)
        yield from art.marks(floor, canvas.walls.outline_width(canvas.wall_width))
    elif backdrop and backdrop.art:
        yield from _outside_marks(canvas, backdrop)
    yield Fill([tuple(loop) for loop in tiling.lines if len(loop) > 2], floor)


def _outside_marks(canvas: Canvas, backdrop: Backdrop) -> Iterator[Mark]:
    """Yield the picture at full strength, for the parts of it that lie outside the maze."""
    marks = list(full_picture(backdrop, canvas.style, canvas.least_line))
    if not (canvas.style.is_black and backdrop.picture):
        yield from marks
        return
    # Line art may also outline a faint glow, which the openings were not kept clear of.
    side = 2 * max(ART_REACH_UNITS, ART_REACH_SHARE * backdrop.square.width)
    yield Clipped([Box.centred(point, side, side).corners for point in backdrop.art], marks)


def _floor_picture(canvas: Canvas) -> Backdrop | None:
    """Return the picture that shows under the walls, if one does. It would hide shading and grey walls."""
    backdrop = canvas.maze.grid.tiling.backdrop
    if not (backdrop and (backdrop.picture or canvas.style.shape_file)):
        return None
    chosen = canvas.style.shape_floor or ("tint" if backdrop.is_openmoji else "picture")
    is_shaded = canvas.view.shows_distances or canvas.maze.costs or look_of(canvas.maze).shades_route
    return backdrop if chosen == "picture" and not (is_shaded or canvas.style.is_black_answer) else None


def _floor_colour(canvas: Canvas) -> str:
    """Return the colour that fills a shape, under its picture if that shows."""
    style = canvas.style
    if style.is_black or style.is_answer or style.shape_floor == "none" or _floor_picture(canvas):
        return WHITE
    backdrop = canvas.maze.grid.tiling.backdrop
    return _chief_tint(paths_of(backdrop, style.shape_file)) if backdrop else SAND_COLOUR


@lru_cache(maxsize=64)
def _chief_tint(paths: Sequence[PicturePath]) -> str:
    """Return a picture's chief colour, pale enough for a pencil, or sand if no colour covers a tenth."""
    areas: Counter[str] = Counter()
    for path in paths:
        if path.fill and is_colourful(path.fill):
            areas[path.fill] += round(path.area(12))
    colour, covered = max(areas.items(), key=lambda entry: entry[1], default=(WHITE, 0))
    return mix_colours(WHITE, colour, 0.3) if covered > PICTURE_SIDE * PICTURE_SIDE / 10 else SAND_COLOUR
