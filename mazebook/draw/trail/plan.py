"""Works out where a trail's paths and clearings lie in a drawing of given proportions."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import pi, sin, sqrt, tan
from typing import NamedTuple

from mazebook.core import Box, MazeData, Passage, Point, Trail, dead_ends_of, flood
from mazebook.core.grids.trail.layout import Clearing
from mazebook.draw.drawing import Spot
from mazebook.draw.geometry.curves import Pose
from mazebook.draw.trail.settling import Beads, Obstacle

MOST_STRETCH = 1.8
"""A trail becomes at most this many times as tall, or as wide, as its grid is, to fill its place."""
MOST_RULED_STRETCH = 1.4
"""More would make a zigzag's corners too sharp."""
WIDTH_BY_COLUMNS = ((5, 62), (9, 54), (13, 56), (20, 60), (52, 74))
"""The width of a path in grids of so many columns. A hard maze gives up its scenery for a pencil's room."""
LEAST_LAND = 20
"""The narrowest strip of land that should be left between two paths."""
LINK_LENGTH = 52
DOORSTEP = 24
"""The length of path that leaves an end's clearing in a straight line."""
ROUNDS = 7
SWAY, SWAY_LENGTH = 16, 105
"""Before they settle, the cells sway this far from their rows, or a straight corridor would stay straight."""
MOST_NOOKS = 6
NOOK_SHARE = 0.05
"""The radius of the room that is made beyond a wrong turn's end, as a share of the trail's side."""


class TrailPlan(NamedTuple):
    """The settled places of a trail."""

    centres: Sequence[Point]
    doors: Mapping[Passage, Pose]  # For a cell and the next, where the path leaves the first for the second.
    through: Mapping[int, Passage]  # The two neighbours between which a cell's path runs without a corner.
    ends: Mapping[int, Spot]  # The clearings of the start and the finish.
    landmarks: Sequence[Spot]
    nooks: Sequence[Pose]  # The tips of the longest wrong turns, which have room beyond them.


def trail_of(maze: MazeData) -> Trail:
    assert isinstance(maze.grid.tiling, Trail)
    return maze.grid.tiling


def trail_box(trail: Trail, aspect: float | None) -> Box:
    """Return the box that the paths fill. It has the grid's area, and is `aspect` times as high as wide."""
    width, height = trail.extent
    most = MOST_RULED_STRETCH if trail.is_ruled else MOST_STRETCH
    stretch = sqrt(min(max((aspect or height / width) * width / height, 1 / most), most))
    return Box(0, 0, round(width / stretch), round(height * stretch))


def path_width(trail: Trail) -> float:
    """Return the width of a trail's paths, in units of the grid."""
    # These are the columns of a grid with as many cells, and the usual shape.
    columns = sqrt(trail.columns * trail.rows / 1.26)
    for (fewer, narrower), (more, wider) in pairwise(WIDTH_BY_COLUMNS):
        if columns < more:
            return round(narrower + (wider - narrower) * max(0, columns - fewer) / (more - fewer))
    return WIDTH_BY_COLUMNS[-1][1]


def end_clearings(maze: MazeData, box: Box) -> dict[int, Spot]:
    """Return the clearings of the start and the finish by their cells. That needs no settling."""
    trail = trail_of(maze)
    return {maze.grid.cell_at(at): _moved(end, trail, box) for at, end in trail.layout.ends.items()}


@lru_cache(maxsize=64)
def plan_of(maze: MazeData, box: Box) -> TrailPlan:
    """Return the plan of a trail that fills this box."""
    trail = trail_of(maze)
    ends = end_clearings(maze, box)
    landmarks = [_moved(clearing, trail, box) for clearing in trail.layout.landmarks]
    beads = _string_beads(maze, box)
    tips = _longest_wrong_turns(maze)
    half = path_width(trail) / 2
    beads.obstacles += [
        Obstacle(complex(*at), radius + half + LEAST_LAND + 6, 0.8) for at, radius in ends.values()
    ]
    beads.obstacles += [Obstacle(complex(*at), radius + half, 0.35) for at, radius in landmarks]
    beads.obstacles += _nooks(beads, tips, NOOK_SHARE * sqrt(box.width * box.height) + half)
    for number in range(1 if trail.is_ruled else ROUNDS):
        if number < ROUNDS - 2:  # The last rounds are left for the paths to come to rest at the doors.
            for cell, clearing in ends.items():
                _pin_to_clearing(beads, cell, clearing)
        if not trail.is_ruled:
            beads.settle()
    cells = len(maze.grid)
    centres = [ends[cell].centre if cell in ends else _point(beads.places[cell]) for cell in range(cells)]
    doors = dict(_doors(beads, cells, ends))
    through = {
        cell: (sum(beads.links[before]) - cell, sum(beads.links[after]) - cell)  # Of two links, the other.
        for before, cell, after in beads.bends()
        if cell < cells
    }
    nooks = [Pose(centres[tip], doors[maze.links[tip][0], tip].heading) for tip in tips]
    return TrailPlan(centres, doors, through, ends, landmarks, nooks)


def _string_beads(maze: MazeData, box: Box) -> Beads:
    """Return a bead for each cell, and after those one for the door of each passage."""
    trail = trail_of(maze)
    width = path_width(trail)
    across, down = box.width / trail.box.width, box.height / trail.box.height
    places = [complex(x * across, y * down) for x, y in maze.grid.centres]
    if not trail.is_ruled:
        places = [_swayed(place, maze.recipe.seed % 97) for place in places]
    # Where there are few paths, they feel each other from farther, and so spread over the page.
    reach = min(max(0.93 * sqrt(box.width * box.height / len(places)), 108), 175)
    beads = Beads(places, [[] for _ in places], {}, set(), box.grown(-width / 2), width + LEAST_LAND, reach)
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


def _pin_to_clearing(beads: Beads, cell: int, clearing: Spot) -> None:
    """Pin an end's bead to its clearing's rim and its door outside that, so the path leaves squarely."""
    centre = complex(*clearing.centre)
    (door,) = beads.links[cell]
    gate = sum(beads.links[door]) - cell
    heading = _unit(beads.places[gate] - centre)
    beads.places[door] = centre + heading * (clearing.radius + DOORSTEP)
    beads.places[cell] = beads.places[door] - heading * LINK_LENGTH
    beads.pinned |= {cell, door}


def _longest_wrong_turns(maze: MazeData) -> list[int]:
    """Return the tips of the wrong turns that lead farthest astray, or none if tips may hold signs."""
    astray = flood(maze.links, *maze.solution).distance
    tips = [] if maze.signs else [tip for tip in dead_ends_of(maze.links) if astray[tip]]
    return sorted(tips, key=lambda tip: -astray[tip])[:MOST_NOOKS]


def _nooks(beads: Beads, tips: Sequence[int], radius: float) -> Iterator[Obstacle]:
    """Yield a soft obstacle beyond each tip. It takes what room the paths round it can spare."""
    for tip in tips:
        (door,) = beads.links[tip]
        heading = _unit(beads.places[tip] - beads.places[door])
        yield Obstacle(beads.places[tip] + heading * 0.45 * radius, radius, 0.12)


def _doors(beads: Beads, cells: int, ends: Mapping[int, Spot]) -> Iterator[tuple[Passage, Pose]]:
    places = beads.places
    for door in range(cells, len(places)):
        one, other = beads.links[door]
        before = _unit(places[door] - places[one])
        after = _unit(places[other] - places[door])
        heading = before if one in ends else after if other in ends else _unit(before + after)
        pose = Pose(_point(places[door]), (heading.real, heading.imag))
        yield (one, other), pose
        yield (other, one), pose.back


def _moved(clearing: Clearing, trail: Trail, box: Box) -> Spot:
    """Return a clearing at the same shares of its room in the box as it has in the grid."""
    room = trail.box.grown(-clearing.radius)
    x, y = clearing.centre
    shares = (x - room.left) / room.width, (y - room.top) / room.height
    return Spot(box.grown(-clearing.radius).at(*shares), clearing.radius)


def _swayed(place: complex, phase: float) -> complex:
    x, y = place.real / SWAY_LENGTH + phase, place.imag / SWAY_LENGTH + 2 * phase
    return place + SWAY * complex(sin(y) + 0.6 * sin((x + y) / 1.6), sin(x) + 0.6 * sin((x - y) / 1.6))


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _point(place: complex) -> Point:
    return round(place.real, 1), round(place.imag, 1)
