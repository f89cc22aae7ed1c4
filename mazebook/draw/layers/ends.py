"""Draws the layer of ends: what marks the start, the finish, and the two tips of any other route."""

from collections.abc import Iterator, Set

from mazebook.core import TRAIL, Box, MazeData, Run, look_of, place_run
from mazebook.draw.boxes.layout import box_layout_of
from mazebook.draw.drawing import WHITE, Fill, Mark, Spot, Stroke
from mazebook.draw.geometry.symbols import DISC, STAR, arrow
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.layers.end_spots import DOT_RADIUS_CORRIDORS, figure_radius, inner_radius
from mazebook.draw.layers.room import goal_marks, last_step_marks
from mazebook.draw.stations.layout import stations_of
from mazebook.draw.stations.marks import inner_end_marks, station_marks
from mazebook.draw.style import Style
from mazebook.draw.tags import end_colour
from mazebook.draw.trail.ends import clearing_marks
from mazebook.draw.trail.walls import TrailWalls


def end_marks(canvas: Canvas, root: int, labelled: Set[int], fine_line: float) -> Iterator[Mark]:
    """Yield discs under the route's labels, the start and the finish, and a hollow dot at any other tip."""
    # A disc under each label on the route keeps it legible.
    if discs := [_disc(canvas, cell, 0.4) for cell in canvas.route if cell in labelled]:
        yield Fill(discs, WHITE)
        yield Stroke(discs, canvas.style.highlight, fine_line)
    tips = {*canvas.route[:1], *canvas.route[-1:]}
    if canvas.view.with_ends:
        filled = canvas.maze.signs.get(look_of(canvas.maze).filling_sign, ())
        if isinstance(canvas.walls, TrailWalls):
            yield from clearing_marks(canvas, canvas.walls)
        else:
            yield from _start_and_finish(canvas, {*labelled, *filled})
        # Unless the view names another root, the root is the start, and so gets no dot.
        tips = (tips | {root}) - {canvas.maze.start, canvas.maze.finish}
    for cell in sorted(tips.difference(labelled)):
        yield Fill([_disc(canvas, cell, 0.36)], canvas.style.highlight)
        yield Fill([_disc(canvas, cell, 0.18)], WHITE)


def spot_before_start(maze: MazeData, style: Style) -> Spot | None:
    """Return where the start's arrow and picture stand, or None if the start is not on the maze's edge."""
    if maze.recipe.grid == TRAIL:
        return TrailWalls(maze, style=style).clearings[maze.start]
    if maze.questions:
        layout = box_layout_of(maze, style)
        above = -layout.frame(style).top
        return Spot((layout.centres[maze.start][0], -above / 2), above)
    station = stations_of(maze, style)[0]
    if not station:
        return None
    box = Box.holding(station._replace(tag=None).boxes)
    return Spot(box.at(0.5, 0.5), (box.width + box.height) / 4)


def _start_and_finish(canvas: Canvas, labelled: Set[int]) -> Iterator[Mark]:
    """Yield the station outside each opening, and a dot, star, ring or picture in each cell."""
    maze, style = canvas.maze, canvas.style
    ends = zip((maze.start, maze.finish), maze.openings, stations_of(maze, style, canvas.scale))
    for end, (cell, opening, station) in enumerate(ends):
        colour = end_colour(style, is_finish=bool(end)) if style.end_labels else style.highlight
        if end and maze.room:
            yield from last_step_marks(canvas, maze.room)
            yield from goal_marks(canvas, maze.room, colour)
            continue
        if opening and station:
            if not style.pictures:
                heading = opening.outward if end else (-opening.outward[0], -opening.outward[1])
                outline = place_run(arrow(heading), station.figure.width / 2, station.figure.at(0.5, 0.5))
                yield Fill([outline], colour)
            yield from station_marks(station, end, style, canvas.scale)
            if style.pictures and not look_of(maze).marks_ends:
                continue

        inside = Spot(canvas.walls.centre(cell), inner_radius(canvas.walls, cell))
        if cell in labelled:
            yield Stroke([_disc(canvas, cell, 0.4)], colour, canvas.wall_width)
        elif style.pictures and not opening:
            room = inside._replace(radius=figure_radius(canvas.walls, cell))
            yield from inner_end_marks(room, end, style, canvas.scale)
        elif end:
            yield Fill([place_run(STAR, inside.radius, inside.centre)], colour)
        else:
            yield Fill([_disc(canvas, cell, DOT_RADIUS_CORRIDORS)], colour)


def _disc(canvas: Canvas, cell: int, radius_corridors: float) -> Run:
    return place_run(DISC, radius_corridors * canvas.walls.corridor, canvas.walls.centre(cell))
