"""`rule: keys`: a door opens only to one who has fetched the key with its letter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

from mazebook.core.graph import Passage
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.branches import Branches
from mazebook.core.puzzles.examples import by_hand
from mazebook.core.puzzles.kind import Say
from mazebook.core.puzzles.sign_rule import Fetching, Pocket, opened
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

LETTERS = "ABCDEHKM"
"""No two look alike when small, and none is the S or the F of the text view."""
NEEDED = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5)
"""The keys that the solution fetches, at each level."""
DECOY_LEVEL, SHORT_CUT_LEVEL = 4, 6
"""From these on, there is a door with nothing behind it; and one across a short cut, whose key comes late."""
MOST_PASSES = 3
"""Through one corridor. More lines side by side could not be followed in an answer."""


class Lock(NamedTuple):
    key: int
    door: int


class Keys(Fetching):
    tag = "keys"
    cell_room = (5, "for its keys and doors")
    cells_at_level = (20, 30, 42, 56, 82, 120, 170, 285, 420, 700)

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int]:
        return 27, 36

    @classmethod
    def with_signs(cls, branches: Branches, level: int, rng: Rng) -> MazeData | None:
        if not (locks := _chain(branches, NEEDED[level - 1], rng)):
            return None
        maze, stops = branches.maze, [lock.key for lock in locks]
        taken = set(chain.from_iterable(branches.way_to(cell) for cell in [*stops, maze.finish]))
        last_door = locks[-1].door
        if level >= DECOY_LEVEL and (decoy := _decoy(branches, taken, rng)):
            locks.append(decoy)
            taken.update(decoy)
        if level >= SHORT_CUT_LEVEL and (cut := _short_cut(branches, taken, last_door, rng)):
            locks.append(cut[0])
            maze = opened(maze, [cut[1]])
        letters = rng.shuffled(LETTERS[: len(locks)])  # So that the alphabet does not give the order away.
        keys, doors = (dict(sorted(zip(cells, letters))) for cells in zip(*locks))
        return replace(maze, signs={"key": keys, "door": doors})

    def moves(self, state: Pocket) -> Iterable[Pocket]:
        (here, held), keys, doors = state, self.maze.signs["key"], self.maze.signs["door"]
        for cell in self.maze.links[here]:
            if cell not in doors or doors[cell] in held:
                yield cell, held | {keys[cell]} if cell in keys else held

    def is_solved(self, state: Pocket) -> bool:
        return state[0] == self.maze.finish

    def prompt(self, say: Say) -> str:
        has_spare = not self.maze.signs["key"].keys() <= set(self.solution)
        return " ".join([super().prompt(say), *[say("prompt_spare_keys")] * has_spare])

    def outcome(self, say: Say) -> str:
        fetched = dict.fromkeys(filter(None, map(self.finds.get, self.solution)))
        return say("outcome_keys", letters=", ".join(fetched))

    @property
    def barred_cells(self) -> Iterable[int]:
        return self.maze.signs["door"]

    @property
    def finds(self) -> Mapping[int, str]:
        return {cell: str(letter) for cell, letter in self.maze.signs["key"].items()}

    def example(self) -> MazeData:
        maze = by_hand(Recipe(Size(4, 2), rule=self.tag), [(0, 1, 2, 6, 7, 3), (1, 5, 4)], 0, 3)
        return replace(maze, signs={"key": {4: "A"}, "door": {6: "A"}})


def _chain(branches: Branches, count: int, rng: Rng) -> list[Lock]:
    """Locks in the order in which they open. They are laid from the last, and each shuts in the next key."""
    goal = branches.maze.finish
    locks, passes = list[Lock](), Counter[frozenset[int]]()
    free = branches.order  # The cells that no door shuts in yet.
    for left in range(count, 0, -1):
        # Each door shuts in about its share, so that every key opens a new part of the maze.
        share = len(free) * (0.5 + rng.random()) / (left + 1)
        if not (choice := next(_locks_before(branches, goal, free, share, passes, rng), None)):
            return []
        lock, free = choice
        passes.update(_steps(branches.path(lock.key, goal)))
        locks.insert(0, lock)
        goal = lock.key
    return locks


def _locks_before(
    branches: Branches, goal: int, free: list[int], share: float, passes: Counter[frozenset[int]], rng: Rng
) -> Iterator[tuple[Lock, list[int]]]:
    """Doors on the way to the goal, the best first, each with a key and the cells that it leaves free."""
    parent, links = branches.parent, branches.maze.links
    behind = dict.fromkeys(free, 1)
    for cell in reversed(free[1:]):
        behind[parent[cell]] += behind[cell]
    way = rng.shuffled(cell for cell in branches.way_to(goal)[1:-1] if len(links[cell]) == 2)
    for door in sorted(way, key=lambda cell: abs(behind[cell] - share)):
        shut = {door}
        for cell in free:
            if parent[cell] in shut:
                shut.add(cell)
        hiding = (cell for cell in branches.dead_ends if cell in behind and cell not in shut)
        # The farther from its door the better, by and large.
        for key in sorted(hiding, key=lambda cell: -len(branches.path(cell, door)) * (1 + rng.random())):
            walk = Counter(_steps(branches.way_to(key) + branches.path(key, goal)[1:]))
            if all(passes[step] + times <= MOST_PASSES for step, times in walk.items()):
                yield Lock(key, door), [cell for cell in free if cell not in shut]


def _steps(path: list[int]) -> Iterator[frozenset[int]]:
    return map(frozenset, pairwise(path))


def _decoy(branches: Branches, taken: set[int], rng: Rng) -> Lock | None:
    """A door before the largest wrong turn that the solution leaves alone, with a key that can be had."""
    links, last = branches.maze.links, len(branches.route) - 1
    spare = (cell for cell in branches.order if cell not in taken and branches.fork(cell) < last)
    if not (doorways := [cell for cell in spare if len(links[cell]) == 2]):
        return None
    door = max(doorways, key=branches.behind.__getitem__)
    tips = (cell for cell in branches.dead_ends if cell not in taken)
    keys = [cell for cell in tips if door not in branches.way_to(cell)]
    return Lock(rng.pick(keys), door) if keys else None


def _short_cut(branches: Branches, taken: set[int], last_door: int, rng: Rng) -> tuple[Lock, Passage] | None:
    """A door in a dead end that is broken through. Its key lies behind the last door, and so is no help."""
    tips = [cell for cell in branches.dead_ends if cell not in taken]
    walls = [wall for wall in branches.walls() if wall[0] in tips and wall[1] not in branches.dead_ends]
    if not walls:
        return None
    wall = max(walls, key=branches.saving)
    keys = [cell for cell in tips if cell != wall[0] and last_door in branches.way_to(cell)]
    return (Lock(rng.pick(keys), wall[0]), wall) if keys else None
