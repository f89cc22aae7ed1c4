"""Works out a drawing's frame: the box that holds the maze, the marks at its ends and its shape's picture."""

from functools import lru_cache
from math import ceil, floor

from mazebook.core import TRAIL, Box, Grid, MazeData, flatten_run
from mazebook.draw.boxes.layout import box_layout_of
from mazebook.draw.layers.shape_art import line_width, placed_picture
from mazebook.draw.stations.layout import stations_of
from mazebook.draw.stations.surroundings import MARGIN_UNITS
from mazebook.draw.style import Style
from mazebook.draw.trail.frame import trail_frame


def frame_of(maze: MazeData, style: Style) -> Box:
    """Return the box that holds the whole drawing, with the maze in its middle from left to right.

    The frame is the same for every view and at every printed size.
    """
    if maze.recipe.grid == TRAIL:
        return trail_frame(maze, style)
    if maze.questions:
        return box_layout_of(maze, style).frame(style)
    backdrop = maze.grid.tiling.backdrop
    art = [Box.around(backdrop.art)] if backdrop and backdrop.art else []
    ends = [box for station in stations_of(maze, style) if station for box in station.boxes]
    everything = Box.holding(
        [
            maze.grid.box.grown(MARGIN_UNITS),
            *(box.grown(MARGIN_UNITS / 2) for box in ends),
            *(box.grown(1.5 * MARGIN_UNITS) for box in art),
            # The points that stand for the art are too sparse to reach all its tips.
            *_picture_boxes(maze.grid),
            *maze.grid.tiling.headings,
        ]
    )
    centred = Box.holding((maze.grid.box, *art))
    side = max(centred.left - everything.left, everything.right - centred.right)
    return Box(
        floor(centred.left - side), floor(everything.top), ceil(centred.right + side), ceil(everything.bottom)
    )


@lru_cache(maxsize=12)
def _picture_boxes(grid: Grid) -> list[Box]:
    """Return a box round each part of the picture that the grid was cut from, if that is OpenMoji's."""
    backdrop = grid.tiling.backdrop
    paths = placed_picture(backdrop, line_art=False) if backdrop and backdrop.is_openmoji else []
    return [
        Box.around(flatten_run(run)).grown(max(MARGIN_UNITS, line_width(path, 0) / 2))
        for path in paths
        for run in path.runs
    ]
