"""A maze without loops, seen as a route with wrong turns hanging from it. Rules lay their signs on that."""

from collections.abc import Iterator
from functools import cached_property

from mazebook.core.graph import Passage, flood
from mazebook.core.maze_data import MazeData


class Branches:
    def __init__(self, maze: MazeData) -> None:
        self.maze, self.route = maze, maze.solution
        self.order, self.steps, self.parent = maze.flood(maze.start)
        self.to_finish = flood(maze.links, maze.finish).distance

    def depth(self, cell: int) -> int:
        """How many steps it lies off the route."""
        return (self.steps[cell] + self.to_finish[cell] - self.steps[self.maze.finish]) // 2

    def fork(self, cell: int) -> int:
        """How many steps along the route one turns off for it."""
        return self.steps[cell] - self.depth(cell)

    @cached_property
    def behind(self) -> list[int]:
        """For each cell, how many can be reached only through it, itself among them."""
        counts = [1] * len(self.order)
        for cell in reversed(self.order[1:]):
            counts[self.parent[cell]] += counts[cell]
        return counts

    @cached_property
    def dead_ends(self) -> list[int]:
        """Those that one can reach without passing the finish."""
        tips = (cell for cell in self.order if self.behind[cell] == 1 and self.depth(cell))
        return [cell for cell in tips if self.fork(cell) < len(self.route) - 1]

    def way_to(self, cell: int) -> list[int]:
        return self.maze.tree.path_to(cell)

    def path(self, origin: int, goal: int) -> list[int]:
        up, down = [origin], [goal]
        while up[-1] != down[-1]:
            deeper = up if self.steps[up[-1]] > self.steps[down[-1]] else down
            deeper.append(self.parent[deeper[-1]])
        return up + down[-2::-1]

    def walls(self) -> Iterator[Passage]:
        """Those that would open another way to the finish, each from its side that is nearer the start."""
        forks, links = list(map(self.fork, range(len(self.order)))), self.maze.links
        for cell, others in enumerate(self.maze.grid.neighbours):
            yield from ((cell, to) for to in others if forks[cell] < forks[to] and to not in links[cell])

    def saving(self, wall: Passage) -> int:
        """How many steps shorter the way through one of those walls would be."""
        near, far = wall
        return self.steps[self.maze.finish] - (self.steps[near] + 1 + self.to_finish[far])
