"""Draws a trail's lowest layer: its landscape, unless the page paints that, and the surface of its paths."""

from collections.abc import Iterator

from mazebook.core import Point, Run, move_point, place_run
from mazebook.draw.colours import mix_colours, tint
from mazebook.draw.drawing import WHITE, Fill, Mark, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through, evenly_along
from mazebook.draw.geometry.symbols import DISC
from mazebook.draw.landscape import Stage, framed, landscape_marks
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.trail.frame import has_own_sky, landscape_of, size_of, trail_frame
from mazebook.draw.trail.materials import MATERIALS, Dashes, pattern_marks
from mazebook.draw.trail.walls import TrailWalls
from mazebook.presets.landscapes import Landscape

VERGE_CORRIDORS = 0.11
"""The width of the deeper ground along each side of a path, which lifts the path off the land."""
WIDEST_GREY_VERGE_PT = 5
FORK_CORRIDORS = 1.05
"""The round corners of a fork lie within so many corridors of its centre."""
PATH_CLEARANCE_SHARE = 0.008
END_CLEARANCE_SHARE = 0.04
"""Pictures keep these shares of the stage's size away from a path, and from the clearing of an end."""
USUAL_HERO_RADIUS_SHARE = 0.118
LEAST_PATTERNED_CORRIDOR_PT = 15
BLACK_PATTERN_TINT = 0.16
PLAIN_GROUND_FADING = 0.35


def trail_land_marks(canvas: Canvas, walls: TrailWalls) -> Iterator[Mark]:
    """Yield the land and the paths on it. A view that is to be read and not enjoyed has bare ground."""
    style = canvas.style
    is_bare = style.is_answer or canvas.view.shows_distances
    if style.has_ground:
        yield from _ground(canvas, walls, is_bare)
    material = MATERIALS[landscape_of(style).path]
    yield Fill(walls.outline, WHITE if style.is_black or is_bare else material.colour)
    if is_bare or canvas.view.with_cells or walls.corridor * canvas.scale < LEAST_PATTERNED_CORRIDOR_PT:
        return
    lines = [line for strand in walls.strands if len(line := _paved_poses(walls, strand)) > 1]
    for pattern in material.patterns:
        if not style.is_black:
            yield from pattern_marks(pattern, lines, walls.corridor, canvas.least_line)
        elif isinstance(pattern, Dashes) and pattern.width < 0.2:  # A grey bar would look like a wall.
            grey = pattern._replace(colour=tint(max(BLACK_PATTERN_TINT, style.least_tint)))
            yield from pattern_marks(grey, lines, walls.corridor, canvas.least_line)


def reserve_trail(stage: Stage, walls: TrailWalls, zoom: float = 1, origin: Point = (0, 0)) -> list[Mark]:
    """Take a trail's room from a stage, where it lies scaled and moved, and return what goes under it."""

    def placed(run: Run) -> Run:
        return place_run(run, zoom, origin)

    def placed_point(point: Point) -> Point:
        return move_point(origin, point, zoom)

    width = walls.corridor * zoom
    lines = [placed(curve_through(*walls.poses_along(strand))) for strand in walls.strands]
    points = [pose.at for line in lines for pose in evenly_along(line, 0.5 * width)]
    points += [(line[end][-2], line[end][-1]) for line in lines for end in (0, -1)]
    stage.room.take(stage.room.patch_round(points, 0.56 * width + PATH_CLEARANCE_SHARE * stage.size))
    forks = [walls.centre(cell) for cell, others in enumerate(walls.maze.links) if len(others) > 2]
    stage.room.take(stage.room.patch_round(map(placed_point, forks), FORK_CORRIDORS * width))
    discs = []
    for centre, radius in walls.clearings.values():
        discs.append(placed(place_run(DISC, radius, centre)))
        reach = radius * zoom + END_CLEARANCE_SHARE * stage.size
        stage.room.take(stage.room.patch_round([placed_point(centre)], reach))
    hero = walls.clearings[walls.maze.start].radius * zoom
    stage.picture_size = hero / (USUAL_HERO_RADIUS_SHARE * stage.size)
    tips = (nook.ahead(walls.corridor / 2) for nook in walls.plan.nooks)
    stage.nooks = [Pose(placed_point(tip.at), tip.heading) for tip in tips]
    stage.has_signs = bool(walls.maze.signs)
    verge, deep = VERGE_CORRIDORS * width, stage.ground(2.4)
    if stage.style.is_black:  # On white ground, a grey verge tells the land from the path.
        verge = min(2 * verge, WIDEST_GREY_VERGE_PT / stage.scale) if stage.style.spares_ink else 0
    marks: list[Mark] = []
    if verge and not stage.landscape.background:
        marks = [Stroke(lines, deep, width + 2 * verge), Fill(discs, deep, 2 * verge)]
    # Preflight reads the kerbs with the trail's own floor hidden, so the land must not show through there.
    return (
        marks if stage.style.has_ground else [*marks, Stroke(lines, WHITE, 0.95 * width), Fill(discs, WHITE)]
    )


def _ground(canvas: Canvas, walls: TrailWalls, is_bare: bool) -> Iterator[Mark]:
    style, landscape = canvas.style, landscape_of(canvas.style)
    frame, size = trail_frame(canvas.maze, style), size_of(walls.box)
    if is_bare:
        # Among the colours of distances, land must look like none of them.
        ground = (
            tint(0.12)
            if canvas.view.shows_distances
            else mix_colours(landscape.ground, WHITE, PLAIN_GROUND_FADING)
        )
        landscape = Landscape(ground=ground, horizon="none")
    elif not has_own_sky(style):
        landscape = landscape._replace(horizon="none")
    horizon = walls.box.top - 0.012 * size
    stage = Stage(
        landscape, style, canvas.scale, frame, size, horizon, frame.top + 0.04 * size, canvas.maze.recipe.seed
    )
    if is_bare:
        yield from framed(stage, [Fill([frame.corners], stage.ground())])
        return
    under_paths = reserve_trail(stage, walls)
    land, pictures = landscape_marks(stage)
    yield from framed(stage, [*land, *under_paths])
    yield from pictures


def _paved_poses(walls: TrailWalls, strand: list[int]) -> list[Pose]:
    """Return the poses along a strand, without those in a clearing or in the path that it branches from."""
    poses = walls.poses_along(strand)
    has_own_end = [
        len(walls.maze.links[cell]) < 3 and cell not in walls.clearings for cell in (strand[0], strand[-1])
    ]
    return poses[not has_own_end[0] : len(poses) - (not has_own_end[1])]
