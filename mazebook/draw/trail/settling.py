"""Strings a trail as beads, and lets them settle in a box, round its clearings, until none is crowded."""

from collections.abc import Iterator, Sequence
from math import ceil, log, pi, sin, sqrt, tan

from mazebook.core import Box, MazeData, point_between
from mazebook.draw.trail.beads import Beads, Obstacle, unit
from mazebook.draw.trail.measures import end_clearings, landmark_clearings, path_width, trail_of

ROUNDS = 6
MOST_EXTRA_ROUNDS = 20
"""If paths still crowd each other, so many more rounds may follow, with no room kept for pictures."""
EASING_ROUNDS = 7
STRETCH_IN_A_ROUND = 1.045
"""A trail is stretched to its box by this factor in each round, so that its paths have time to give way."""
LEAST_LAND = 20
"""The narrowest strip of land that should be left between two paths."""
LINK_LENGTH = 52
DOORSTEP = 24
"""The length of path that leaves an end's clearing in a straight line."""
SWAY, SWAY_LENGTH = 16, 105
"""Before they settle, the cells sway this far from their rows, or a straight corridor would stay straight."""
NOOK_SHARE = 0.05
"""The radius of the room that is made beyond a wrong turn's end, as a share of the trail's side."""


def settled_beads(maze: MazeData, box: Box, nooks: Sequence[int]) -> Beads:
    """Return a bead for each cell, and after those one for each door. Room is made beyond the `nooks`."""
    trail = trail_of(maze)
    beads = _string_beads(maze)
    if trail.is_ruled:
        _stretch(beads, trail.box, box)
        _keep_corners_from_ends(beads, maze, box)
        _pin_ends(beads, maze, box)
        return beads
    rounds = ceil(abs(log(box.width / trail.box.width)) / log(STRETCH_IN_A_ROUND))
    before = trail.box
    for number in range(max(ROUNDS, rounds + ROUNDS // 2)):
        if number <= rounds:
            now = Box(
                0, 0, *point_between(trail.box.at(1, 1), box.at(1, 1), min(1, (number + 1) / (rounds or 1)))
            )
            _stretch(beads, before, now)
            beads.obstacles = [*_end_obstacles(maze, now), *_picture_obstacles(beads, maze, now, nooks)]
            before = now
        _pin_ends(beads, maze, before)
        beads.settle()
    beads.settle()  # The paths come to rest at the doors.
    beads.obstacles = list(_end_obstacles(maze, box))
    for number in range(MOST_EXTRA_ROUNDS):
        if not beads.is_crowded():
            break
        if number < EASING_ROUNDS:  # The paths push harder, and may use the margin of the drawing.
            beads.least_gap += 2
            beads.box = beads.box.grown(2)
        _pin_ends(beads, maze, box)
        beads.settle()
    return beads


def _string_beads(maze: MazeData) -> Beads:
    trail = trail_of(maze)
    width = path_width(trail)
    places = [complex(*centre) for centre in maze.grid.centres]
    if not trail.is_ruled:
        places = [_swayed(place, maze.recipe.seed % 97) for place in places]
    # Where there are few paths, they feel each other from farther, and so spread over the page.
    reach = min(max(0.93 * sqrt(trail.box.width * trail.box.height / len(places)), 108), 175)
    beads = Beads(places, [[] for _ in places], trail.box, width, width + LEAST_LAND, reach)
    for one, other in maze.passages:
        door = len(places)
        places.append((places[one] + places[other]) / 2)
        beads.links.append([one, other])
        for cell in (one, other):
            beads.links[cell].append(door)
            beads.lengths[cell, door] = _link_length(len(maze.links[cell]), width)
    return beads


def _link_length(ways: int, width: float) -> float:
    """Return how far a cell's doors lie from it. A fork needs room for corners, and a tip gives some up."""
    if ways < 3:
        return LINK_LENGTH if ways == 2 else 0.6 * LINK_LENGTH
    return max(LINK_LENGTH, (width / 2 + 26) / tan(pi / max(ways, 4)))


def _swayed(place: complex, phase: float) -> complex:
    x, y = place.real / SWAY_LENGTH + phase, place.imag / SWAY_LENGTH + 2 * phase
    return place + SWAY * complex(sin(y) + 0.6 * sin((x + y) / 1.6), sin(x) + 0.6 * sin((x - y) / 1.6))


def _stretch(beads: Beads, before: Box, after: Box) -> None:
    across, down = after.width / before.width, after.height / before.height
    beads.places[:] = [complex(place.real * across, place.imag * down) for place in beads.places]
    beads.box = after.grown(-beads.width / 2)


def _keep_corners_from_ends(beads: Beads, maze: MazeData, box: Box) -> None:
    """Move a ruled path's first and last cells away from the clearings, as a corner there needs room."""
    for end, clearing in end_clearings(maze, box).items():
        (cell,) = maze.links[end]
        centre = complex(*clearing.centre)
        away = beads.places[cell] - centre
        least = clearing.radius + DOORSTEP + 0.9 * beads.width
        beads.places[cell] = centre + unit(away) * max(abs(away), least)
        for door in beads.links[cell]:
            beads.places[door] = sum(beads.places[beside] for beside in beads.links[door]) / 2


def _pin_ends(beads: Beads, maze: MazeData, box: Box) -> None:
    """Pin each end's bead to its clearing's rim and its door outside that, so the path leaves squarely."""
    for cell, clearing in end_clearings(maze, box).items():
        centre = complex(*clearing.centre)
        (door,) = beads.links[cell]
        heading = unit(beads.places[maze.links[cell][0]] - centre)
        beads.places[door] = centre + heading * (clearing.radius + DOORSTEP)
        beads.places[cell] = beads.places[door] - heading * LINK_LENGTH
        beads.pinned |= {cell, door}


def _end_obstacles(maze: MazeData, box: Box) -> Iterator[Obstacle]:
    margin = path_width(trail_of(maze)) / 2 + LEAST_LAND + 6
    for centre, radius in end_clearings(maze, box).values():
        yield Obstacle(complex(*centre), radius + margin, 0.8)


def _picture_obstacles(beads: Beads, maze: MazeData, box: Box, nooks: Sequence[int]) -> Iterator[Obstacle]:
    """Yield a soft obstacle for each landmark and beyond each nook. It takes what the paths can spare."""
    for centre, radius in landmark_clearings(trail_of(maze), box):
        yield Obstacle(complex(*centre), radius + beads.width / 2, 0.35)
    radius = NOOK_SHARE * sqrt(box.width * box.height) + beads.width / 2
    for tip in nooks:
        heading = unit(beads.places[tip] - beads.places[beads.links[tip][0]])
        yield Obstacle(beads.places[tip] + heading * 0.45 * radius, radius, 0.12)
