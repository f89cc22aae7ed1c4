"""Makes mazes for `rule: keys`, by laying a chain of doors, each of which shuts in the key to the next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

from mazebook.core import MazeData, Passage, Rng
from mazebook.generators.makers.tools.branches import Branches
from mazebook.generators.makers.tools.sign_maker import FetchingMaker, with_walls_opened

LETTERS = "ABCDEHKM"
"""No two of these letters look alike when small, and none is the S or the F of the text view."""
KEYS_NEEDED_AT_LEVEL = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5)
DECOY_LEVEL = 4
"""From this level on, there is a door with nothing behind it."""
SHORT_CUT_LEVEL = 6
"""From this level on, there is a door across a short cut, whose key comes too late to help."""
MOST_PASSES = 3
"""A solution goes through a corridor at most so often. More lines side by side could not be followed."""


class KeyAndDoor(NamedTuple):
    """The cell of a key, and the cell of the door that it opens."""

    key: int
    door: int


class KeysMaker(FetchingMaker):
    cells_at_level = (20, 30, 42, 56, 82, 120, 170, 285, 420, 700)
    largest_on_page = (27, 36)

    def with_signs(self, branches: Branches, level: int, rng: Rng) -> MazeData | None:
        if not (locks := _chain_of_locks(branches, KEYS_NEEDED_AT_LEVEL[level - 1], rng)):
            return None
        maze = branches.maze
        stops = [*(lock.key for lock in locks), maze.finish]
        taken = set(chain.from_iterable(map(branches.way_to, stops)))
        last_door = locks[-1].door
        if level >= DECOY_LEVEL and (decoy := _decoy_lock(branches, taken, rng)):
            locks.append(decoy)
            taken.update(decoy)
        if level >= SHORT_CUT_LEVEL and (short_cut := _locked_short_cut(branches, taken, last_door, rng)):
            lock, wall = short_cut
            locks.append(lock)
            maze = with_walls_opened(maze, [wall])
        letters = rng.shuffled(LETTERS[: len(locks)])  # So that the alphabet does not give the order away.
        keys, doors = (dict(sorted(zip(cells, letters))) for cells in zip(*locks))
        return replace(maze, signs={"key": keys, "door": doors})


def _chain_of_locks(branches: Branches, count: int, rng: Rng) -> list[KeyAndDoor]:
    """Return so many locks in the order in which they open, or none if there is no room for them all."""
    goal = branches.maze.finish
    locks: list[KeyAndDoor] = []
    passes = Counter[frozenset[int]]()
    free = branches.order  # The cells that no door shuts in yet.
    for left in range(count, 0, -1):  # The last lock is laid first.
        # Each door shuts in about its share, so that every key opens a new part of the maze.
        share = len(free) * (0.5 + rng.random()) / (left + 1)
        if not (choice := _lock_before(branches, goal, free, share, passes, rng)):
            return []
        lock, free = choice
        passes.update(_steps(branches.path(lock.key, goal)))
        locks.insert(0, lock)
        goal = lock.key
    return locks


def _lock_before(
    branches: Branches, goal: int, free: list[int], share: float, passes: Counter[frozenset[int]], rng: Rng
) -> tuple[KeyAndDoor, list[int]] | None:
    """Return a lock on the way to the goal that shuts in about `share` cells, and the cells left free."""
    behind = dict.fromkeys(free, 1)
    for cell in reversed(free[1:]):
        behind[branches.parent[cell]] += behind[cell]
    doorways = rng.shuffled(cell for cell in branches.way_to(goal)[1:-1] if _is_corridor(branches, cell))
    for door in sorted(doorways, key=lambda cell: abs(behind[cell] - share)):
        shut_in = {door}
        for cell in free:
            if branches.parent[cell] in shut_in:
                shut_in.add(cell)
        hideouts = (cell for cell in branches.dead_ends if cell in behind and cell not in shut_in)
        # The farther a key lies from its door the better, by and large.
        for key in sorted(hideouts, key=lambda cell: -len(branches.path(cell, door)) * (1 + rng.random())):
            walk = Counter(_steps(branches.way_to(key) + branches.path(key, goal)[1:]))
            if all(passes[step] + times <= MOST_PASSES for step, times in walk.items()):
                return KeyAndDoor(key, door), [cell for cell in free if cell not in shut_in]
    return None


def _is_corridor(branches: Branches, cell: int) -> bool:
    return len(branches.maze.links[cell]) == 2


def _steps(path: list[int]) -> Iterator[frozenset[int]]:
    """Return the steps of a path, each without its direction."""
    return map(frozenset, pairwise(path))


def _decoy_lock(branches: Branches, taken: set[int], rng: Rng) -> KeyAndDoor | None:
    """Return a door before the largest wrong turn that the solution leaves alone, with a key within reach."""
    spare = (cell for cell in branches.order if cell not in taken and branches.is_before_finish(cell))
    if not (doorways := [cell for cell in spare if _is_corridor(branches, cell)]):
        return None
    door = max(doorways, key=lambda cell: branches.behind[cell])
    keys = [cell for cell in branches.dead_ends if cell not in taken and door not in branches.way_to(cell)]
    return KeyAndDoor(rng.pick(keys), door) if keys else None


def _locked_short_cut(
    branches: Branches, taken: set[int], last_door: int, rng: Rng
) -> tuple[KeyAndDoor, Passage] | None:
    """Return a door in a dead end whose key lies behind `last_door`, and the wall to open beyond the door."""
    tips = [cell for cell in branches.dead_ends if cell not in taken]
    walls = [
        (near, far) for near, far in branches.bypass_walls() if near in tips and far not in branches.dead_ends
    ]
    if not walls:
        return None
    door, _ = wall = max(walls, key=branches.steps_saved)
    keys = [cell for cell in tips if cell != door and last_door in branches.way_to(cell)]
    return (KeyAndDoor(rng.pick(keys), door), wall) if keys else None


MAKERS = {2: KeysMaker}
