"""Works out where a trail's paths lie in a drawing of given proportions."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mazebook.core import Box, MazeData, Passage, Point, dead_ends_of, flood
from mazebook.draw.geometry.curves import Pose
from mazebook.draw.trail.beads import Beads, unit
from mazebook.draw.trail.measures import end_clearings
from mazebook.draw.trail.settling import settled_beads
from mazebook.system.shared_results import shared_between_processes

MOST_NOOKS = 6


class TrailPlan(NamedTuple):
    """The settled places of a trail."""

    centres: Sequence[Point]
    doors: Mapping[Passage, Pose]  # For a cell and the next, where the path leaves the first for the second.
    through: Mapping[int, Passage]  # The two neighbours between which a cell's path runs without a corner.
    nooks: Sequence[Pose]  # The tips of the longest wrong turns, which have room beyond them.


@lru_cache(maxsize=64)
@shared_between_processes(lambda maze, box: (maze.recipe, box))
def plan_of(maze: MazeData, box: Box) -> TrailPlan:
    """Return the plan of a trail that fills this box."""
    ends = end_clearings(maze, box)
    tips = _longest_wrong_turns(maze)
    beads = settled_beads(maze, box, tips)
    cells = len(maze.grid)
    centres = [ends[cell].centre if cell in ends else _point(beads.places[cell]) for cell in range(cells)]
    doors = dict(_doors(beads, cells, ends))
    through = {
        cell: (sum(beads.links[before]) - cell, sum(beads.links[after]) - cell)  # Of two links, the other.
        for before, cell, after in beads.bends()
        if cell < cells
    }
    nooks = [Pose(centres[tip], doors[maze.links[tip][0], tip].heading) for tip in tips]
    return TrailPlan(centres, doors, through, nooks)


def _longest_wrong_turns(maze: MazeData) -> list[int]:
    """Return the tips of the wrong turns that lead farthest astray, or none if tips may hold signs."""
    astray = flood(maze.links, *maze.solution).distance
    tips = [] if maze.signs else [tip for tip in dead_ends_of(maze.links) if astray[tip] > 0]
    return sorted(tips, key=lambda tip: -astray[tip])[:MOST_NOOKS]


def _doors(beads: Beads, cells: int, ends: Container[int]) -> Iterator[tuple[Passage, Pose]]:
    places = beads.places
    for door in range(cells, len(places)):
        one, other = beads.links[door]
        before = unit(places[door] - places[one])
        after = unit(places[other] - places[door])
        heading = before if one in ends else after if other in ends else unit(before + after)
        pose = Pose(_point(places[door]), (heading.real, heading.imag))
        yield (one, other), pose
        yield (other, one), pose.back


def _point(place: complex) -> Point:
    return round(place.real, 1), round(place.imag, 1)
