"""Works out which pixels to look at in the image of a trail, whose paths do not keep to its grid."""

from functools import cached_property
from math import dist

from mazebook.core import Border, Passage, edges
from mazebook.draw.trail.walls import TrailWalls
from mazebook.preflight.lattice import PixelLattice, PixelLines


class TrailLattice(PixelLattice):
    """The lines of pixels along a trail's paths, and from each path to those that run beside it."""

    def __init__(self, walls: TrailWalls, fineness: int) -> None:
        super().__init__(walls.maze.grid, walls.box, tuple(walls.centres), walls.corridor, 0, fineness)
        self.walls = walls

    @cached_property
    def ways_between(self) -> PixelLines[Passage]:
        """The line along each passage, and a straight line between any other two cells that are neighbours.

        Neighbours that are a few steps apart along one path are left out, as that path lies between them. So
        are any that the path joins in a straight line, as it may once a page has stretched it.
        """
        links, centres = self.walls.maze.links, self.centres
        along = [
            ((cell, other), self.line(centres[cell], self.walls.door(cell, other).at, centres[other]))
            for cell, other in edges(links)
        ]
        across = [
            ((cell, other), self.line(centres[cell], centres[other]))
            for cell, other in edges(self.grid.neighbours)
            if {cell, *links[cell]}.isdisjoint(far for near in (other, *links[other]) for far in links[near])
            and not self._is_straight_path(cell, other)
        ]
        return PixelLines([*along, *across])

    def _is_straight_path(self, first: int, last: int) -> bool:
        """Tell whether the path between two cells is within a corridor's width of their distance."""
        centres = self.centres
        longest = dist(centres[first], centres[last]) + self.corridor
        walks = [(first, first, 0.0)]
        for before, cell, length in walks:
            if cell == last:
                return True
            for other in self.walls.maze.links[cell]:
                walked = length + dist(centres[cell], centres[other])
                if other != before and walked + dist(centres[other], centres[last]) <= longest:
                    walks.append((cell, other, walked))
        return False

    @cached_property
    def ways_out(self) -> PixelLines[Border]:
        """No lines, since a trail has no outer wall."""
        return PixelLines([])

    @cached_property
    def thresholds(self) -> PixelLines[Passage]:
        doors = ((passage, self.walls.plan.doors[passage]) for passage in edges(self.walls.maze.links))
        half = 0.3 * self.corridor
        return PixelLines(
            (passage, self.line(door.left(half).at, door.left(-half).at)) for passage, door in doors
        )
