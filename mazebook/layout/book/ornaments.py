"""What adorns the pages that have no puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from math import cos, sin, tau

from mazebook.compose.documents import Puzzle
from mazebook.core.geometry import Box, Run, placed
from mazebook.core.grids.tiling import Size
from mazebook.core.places import locate
from mazebook.core.recipe import Recipe
from mazebook.core.rng import derive_seed
from mazebook.draw.colours import mixed
from mazebook.draw.drawing import WHITE, Drawing, Fill, Mark, Stroke
from mazebook.draw.ends import Spot, picture_marks
from mazebook.draw.style import Style, View
from mazebook.draw.symbols import DISC, STAR
from mazebook.draw.walls import walls
from mazebook.generators import GENERATORS
from mazebook.layout.decoration.sample_maze import ornament
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import Measures
from mazebook.layout.placed_art import MazeArt

LEAST_ORNAMENT = 4  # Its height in ems.
ORNAMENT_CELLS = 22  # Across.
FRAME_CELLS = 2  # How many corridors wide a frame is.


def place_ornament(
    puzzles: Sequence[Puzzle], name: str, share: float, measures: Measures, context: PageContext
) -> str:
    """`share` is of the page's height."""
    spec = context.document.spec
    style, accent = paper_style(spec), spec.look.accent
    style = replace(
        style,
        palette=(mixed(WHITE, accent, 0.16), accent),
        wall_colour=WHITE,
        wall_weight=0.36 * measures.em,
        least_tint=max(style.least_tint, 0.14),
    )
    maze = ornament(puzzles, f"{spec.slug}/{name}", ORNAMENT_CELLS, share * measures.height / measures.width)
    # With its ends in the middle it has no openings, and so no room is kept round it for arrows.
    middle = locate(maze.grid, "centre")
    view = View("distances", root=maze.grid.address(maze.start), with_ends=False)
    return context.place(MazeArt(replace(maze, start=middle, finish=middle), view, style))


def place_filling(
    puzzles: Sequence[Puzzle], name: str, height: float, measures: Measures, context: PageContext
) -> str:
    """A row short of the height, so that it has the whole width."""
    share = max(0.6 * height, height - measures.width / ORNAMENT_CELLS) / measures.height
    return place_ornament(puzzles, name, share, measures, context)


def maze_frame(width: float, height: float, cell: float, style: Style) -> Drawing:
    """A band of maze round an empty middle, with cells about as wide as `cell`."""
    columns, rows = round(width / cell), round(height / cell)
    ends = ["#" * columns] * FRAME_CELLS
    middle = ["#" * FRAME_CELLS + "." * (columns - 2 * FRAME_CELLS) + "#" * FRAME_CELLS]
    band = (*ends, *middle * (rows - 2 * FRAME_CELLS), *ends)
    return _outlined(Recipe(Size(columns, rows), derive_seed("frame"), cells=band), width, style)


def roundel(width: float, style: Style) -> Drawing:
    """A small maze of rings."""
    return _outlined(Recipe(Size(5), derive_seed("roundel"), "polar"), width, style)


def _outlined(recipe: Recipe, width: float, style: Style) -> Drawing:
    """Walls alone, in the accent. `width` is what it will be printed at."""
    maze = GENERATORS[1].generate(recipe)
    box = maze.grid.box
    weight = max(16, 1.2 * box.width / width)
    stroke = Stroke(walls(maze, ()), style.highlight, weight, style.rounded)
    return Drawing(box.grown(weight), {"ornament": [stroke]})


def flanked(emblem: Drawing, width: float, height: float, style: Style) -> Drawing:
    """Between the start's and the finish's pictures, if the style has any. It will be fitted to this size."""
    if not style.pictures:
        return emblem
    box, radius = emblem.frame, 0.27 * emblem.frame.width
    places = (box.left - 0.9 * radius, box.right + 0.9 * radius)
    spots = [Spot((x, box.bottom - 0.85 * radius), radius) for x in places]
    frame = Box.around(corner for part in (box, *(spot.box for spot in spots)) for corner in part.corners)
    least_line = style.least_line / min(width / frame.width, height / frame.height)
    marks = [mark for pair in zip(style.pictures, spots) for mark in picture_marks(*pair, style, least_line)]
    return Drawing(frame, {**emblem.layers, "pictures": marks})


def star(radius: float, tips: int = 5, depth: float = 0.4) -> Run:
    reaches = (radius * (1 - depth * (corner % 2)) for corner in range(2 * tips))
    return tuple(
        (far * sin(tau * at / tips / 2), -far * cos(tau * at / tips / 2)) for at, far in enumerate(reaches)
    )


def rosette(style: Style) -> Drawing:
    """A prize with two ribbons."""
    ribbon = ((4, 60), (58, 40), (100, 150), (62, 138), (42, 174))
    marks: list[Mark] = [
        Fill([tuple((side * x, y) for x, y in ribbon) for side in (1, -1)], style.highlight),
        Fill([star(109, 20, 0.11)], WHITE),
        Fill([star(100, 20, 0.12)], style.highlight),
        Fill([placed(DISC, 75, (0, 0))], WHITE),
        Fill([placed(DISC, 69, (0, 0))], style.highlight),
        Fill([placed(STAR, 52, (0, -2))], WHITE),
    ]
    return Drawing(Box(-109, -109, 109, 174), {"ornament": marks})
