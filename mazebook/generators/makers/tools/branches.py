"""A maze without loops, seen as a route with wrong turns hanging from it. Rules lay their signs on that.

Some rules also open walls as tempting short cuts to the finish, and then bar them.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from mazebook.core import MazeData, Passage, Rng, flood, squared_distance

LEAST_DETOUR = 4
"""A wall's two sides lie at least so many steps apart, or to open it would make a room and no corridor."""
LURE = 3
"""A step that one takes towards a short cut before it is barred is worth so many steps that it saves."""


class Branches:
    """The route of a maze without loops, and the tree of wrong turns that hang from it."""

    def __init__(self, maze: MazeData) -> None:
        self.maze = maze
        self.route = maze.solution
        self.order, self.from_start, self.parent = maze.flood(maze.start)
        self.to_finish = flood(maze.links, maze.finish).distance
        self.behind = maze.tree.branch_sizes()  # For each cell, how many are reached only through it.

    def depth(self, cell: int) -> int:
        """Return how many steps off the route a cell lies."""
        return (self.from_start[cell] + self.to_finish[cell] - self.from_start[self.maze.finish]) // 2

    def fork(self, cell: int) -> int:
        """Return after how many steps along the route a solver turns off to reach a cell."""
        return self.from_start[cell] - self.depth(cell)

    def is_before_finish(self, cell: int) -> bool:
        """Return whether a cell can be reached without passing the finish."""
        return self.fork(cell) < len(self.route) - 1

    @cached_property
    def dead_ends(self) -> list[int]:
        """The tips of the wrong turns that can be reached without passing the finish."""
        return [
            cell
            for cell in self.order
            if self.behind[cell] == 1 and self.depth(cell) and self.is_before_finish(cell)
        ]

    def way_to(self, cell: int) -> list[int]:
        """Return the path from the start to a cell."""
        return self.maze.tree.path_to(cell)

    def path(self, origin: int, goal: int) -> list[int]:
        """Return the path between two cells, by climbing from both towards the start until they meet."""
        up, down = [origin], [goal]
        while up[-1] != down[-1]:
            deeper = up if self.from_start[up[-1]] > self.from_start[down[-1]] else down
            deeper.append(self.parent[deeper[-1]])
        return up + down[-2::-1]

    def bypass_walls(self) -> Iterator[Passage]:
        """Yield the walls that would open another way to the finish, each with its earlier cell first."""
        forks = list(map(self.fork, range(len(self.order))))
        for cell, others in enumerate(self.maze.grid.neighbours):
            walled_off = (other for other in others if other not in self.maze.links[cell])
            yield from ((cell, other) for other in walled_off if forks[cell] < forks[other])

    def steps_saved(self, wall: Passage) -> int:
        """Return how many steps shorter than the route the way through one of the `bypass_walls` is."""
        near, far = wall
        return self.from_start[self.maze.finish] - (self.from_start[near] + 1 + self.to_finish[far])


def choose_short_cuts(branches: Branches, walls: Iterable[Passage], count: int, rng: Rng) -> list[Passage]:
    """Return up to `count` of these walls that make the most tempting short cuts, spread over the maze."""
    grid = branches.maze.grid
    # Short cuts keep about half as far apart as if they stood in even rows, and are never side by side.
    least_squared_gap = max(1.5, 0.22 * len(grid) / count) * grid.tiling.room * grid.tiling.room

    def temptation(wall: Passage) -> float:
        depth = min(branches.depth(wall[0]), len(branches.route) // 4)
        return max(1, branches.steps_saved(wall) + LURE * depth) * (1 + rng.random())

    chosen: list[Passage] = []
    for wall in sorted(walls, key=temptation, reverse=True):
        gaps = (
            squared_distance(grid.centres[a], grid.centres[b]) for a in wall for cut in chosen for b in cut
        )
        if all(gap >= least_squared_gap for gap in gaps) and len(branches.path(*wall)) > LEAST_DETOUR:
            chosen.append(wall)
            if len(chosen) == count:
                break
    return chosen
