"""Draws what adorns the pages that have no puzzle: decorative mazes, a frame, a roundel and a rosette."""

from collections.abc import Sequence
from dataclasses import replace

from mazebook.compose.documents import Puzzle
from mazebook.core import Box, Recipe, Size, derive_seed, locate, place_run
from mazebook.draw import (
    DISC,
    STAR,
    WHITE,
    Drawing,
    Fill,
    Spot,
    Stroke,
    Style,
    View,
    mix_colours,
    picture_marks,
)
from mazebook.draw.geometry.symbols import star_outline
from mazebook.draw.geometry.wall_runs import wall_runs
from mazebook.generators import GENERATORS
from mazebook.layout.decoration.sample_maze import make_sample_maze
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import PageMeasures
from mazebook.layout.placed_art import MazeArt

LEAST_ORNAMENT_EMS = 4
"""An ornament that would be lower than this is left out."""
ORNAMENT_CELLS_ACROSS = 22
FRAME_WIDTH_CELLS = 2


def place_ornament(
    puzzles: Sequence[Puzzle], name: str, height_share: float, measures: PageMeasures, context: PageContext
) -> str:
    """Place a decorative maze in shades of the accent, and return its address for an `<img>`.

    It has the grid of most of the `puzzles`, and this share of the text's height. `name` chooses the maze.
    """
    plain = paper_style(context.document.spec)
    style = replace(
        plain,
        palette=(
            mix_colours(WHITE, context.document.spec.look.accent, 0.16),
            context.document.spec.look.accent,
        ),
        wall_colour=WHITE,
        wall_weight=0.36 * measures.em,
        least_tint=max(plain.least_tint, 0.14),
    )
    aspect = height_share * measures.height / measures.width
    maze = make_sample_maze(puzzles, f"{context.document.spec.slug}/{name}", ORNAMENT_CELLS_ACROSS, aspect)
    # With its ends in the middle it has no openings, and so no room is kept round it for arrows.
    middle = locate(maze.grid, "centre")
    return context.place(
        MazeArt(
            replace(maze, start=middle, finish=middle),
            View("distances", root=maze.grid.address(maze.start), with_ends=False),
            style,
        )
    )


def place_full_width_ornament(
    puzzles: Sequence[Puzzle], name: str, height: float, measures: PageMeasures, context: PageContext
) -> str:
    """Place a decorative maze that is a row short of `height`, so that it is sure to fill the width."""
    share = max(0.6 * height, height - measures.width / ORNAMENT_CELLS_ACROSS) / measures.height
    return place_ornament(puzzles, name, share, measures, context)


def draw_maze_frame(width: float, height: float, cell: float, style: Style) -> Drawing:
    """Draw a band of maze round an empty middle, with cells about as wide as `cell`."""
    columns, rows = round(width / cell), round(height / cell)
    top = ["#" * columns] * FRAME_WIDTH_CELLS
    side_row = "#" * FRAME_WIDTH_CELLS + "." * (columns - 2 * FRAME_WIDTH_CELLS) + "#" * FRAME_WIDTH_CELLS
    mask = (*top, *[side_row] * (rows - 2 * FRAME_WIDTH_CELLS), *top)
    return _draw_walls(Recipe(Size(columns, rows), derive_seed("frame"), cells=mask), width, style)


def draw_roundel(width: float, style: Style) -> Drawing:
    """Draw a small maze of rings, to be printed at this width."""
    return _draw_walls(Recipe(Size(5), derive_seed("roundel"), "polar"), width, style)


def _draw_walls(recipe: Recipe, width: float, style: Style) -> Drawing:
    """Draw only the walls of a maze, in the accent, and heavy enough to be printed at this width."""
    maze = GENERATORS[1].generate(recipe)
    weight = max(16, 1.2 * maze.grid.box.width / width)
    return Drawing(
        maze.grid.box.grown(weight),
        {"ornament": [Stroke(wall_runs(maze, ()), style.highlight, weight, style.rounded)]},
    )


def flank_with_pictures(emblem: Drawing, width: float, height: float, style: Style) -> Drawing:
    """Put an emblem between the start's and the finish's pictures, if the style has any.

    The result will be printed within `width` and `height`, which decides how heavy its lines must be.
    """
    if not style.pictures:
        return emblem
    radius = 0.27 * emblem.frame.width
    spots = [
        Spot((x, emblem.frame.bottom - 0.85 * radius), radius)
        for x in (emblem.frame.left - 0.9 * radius, emblem.frame.right + 0.9 * radius)
    ]
    frame = Box.holding([emblem.frame, *(spot.box for spot in spots)])
    least_line = style.least_line / min(width / frame.width, height / frame.height)
    marks = [
        mark
        for picture, spot in zip(style.pictures, spots)
        for mark in picture_marks(picture, spot, style, least_line)
    ]
    return Drawing(frame, {**emblem.layers, "pictures": marks})


def draw_rosette(style: Style) -> Drawing:
    """Draw a prize with two ribbons."""
    ribbon = ((4, 60), (58, 40), (100, 150), (62, 138), (42, 174))
    return Drawing(
        Box(-109, -109, 109, 174),
        {
            "ornament": [
                Fill([tuple((side * x, y) for x, y in ribbon) for side in (1, -1)], style.highlight),
                Fill([star_outline(109, 20, 0.11)], WHITE),
                Fill([star_outline(100, 20, 0.12)], style.highlight),
                Fill([place_run(DISC, 75, (0, 0))], WHITE),
                Fill([place_run(DISC, 69, (0, 0))], style.highlight),
                Fill([place_run(STAR, 52, (0, -2))], WHITE),
            ]
        },
    )
