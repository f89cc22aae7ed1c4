"""Fills the ground that the route leaves with wrong turns, which grow side by side toward the ends."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mazebook.core.effort import SIGHT
from mazebook.core.geometry import squared_distance
from mazebook.core.graph import Passage, linked
from mazebook.core.rng import Rng
from mazebook.generators.v2.board import Board

STEADINESS = 0.22
PACE = 2  # Steps in a turn.


class Door(NamedTuple):
    """Where a wrong turn could leave the route."""

    place: int  # On the route.
    cell: int  # Off it.
    # How likely a solver is to try it before the right way, in quarters: from the start, and from the finish.
    forward: int
    backward: int
    heads_on: bool  # Whether its first step leads nearer the finish.
    heads_back: bool
    charm: int  # 2 if it looks a better way to the finish than the route, and 1 if so to the start.

    @property
    def temptation(self) -> int:
        return self.forward + self.backward + self.charm


def doors_of(board: Board, route: Sequence[int]) -> list[Door]:
    on_route, last, doors = set(route), len(route) - 1, []
    to_start, to_finish = _squared_distances(board, route[0]), _squared_distances(board, route[-1])
    for place, fork in enumerate(route):
        ahead, behind = to_finish[route[place + (place < last)]], to_start[route[place - (place > 0)]]
        for cell in board.neighbours[fork]:
            if cell not in on_route:
                on, back = to_finish[cell] < to_finish[fork], to_start[cell] < to_start[fork]
                forward = (2 + on - (ahead < to_finish[fork])) * (place < last)
                backward = (2 + back - (behind < to_start[fork])) * (place > 0)
                charm = 2 * (to_finish[cell] < ahead) + (to_start[cell] < behind)
                doors.append(Door(place, cell, forward, backward, on, back, charm))
    return doors


@lru_cache(maxsize=2)
def _squared_distances(board: Board, goal: int) -> list[float]:
    return [squared_distance(centre, board.centres[goal]) for centre in board.centres]


def choose_mouths(
    board: Board, route: Sequence[int], doors: Sequence[Door], count: int, room: float, lure: int, rng: Rng
) -> list[Door]:
    """About `count` along the route that each have `room` cells to grow in, and one into every other pocket.

    `lure` is 1 where they are to tempt, and 0 where they are not.
    """
    pocket_of, sizes = _pockets(board, route)
    mouths, shares = dict[int, Door](), [0] * len(sizes)
    random, last = rng.random, len(route) - 1
    ranked = sorted(doors, key=lambda door: -lure * door.temptation - 1.5 * random())
    ranked.sort(key=lambda door: door.place in (0, last))
    stretches, forks = set[int](), set[int]()

    def take(door: Door) -> None:
        mouths[door.cell] = door
        shares[pocket_of[door.cell]] += 1
        stretches.add(door.place * count // len(route))
        forks.add(door.place)

    def is_free(door: Door, least: float) -> bool:
        pocket = pocket_of[door.cell]
        is_apart = door.cell not in mouths and forks.isdisjoint(range(door.place - 1, door.place + 2))
        return is_apart and sizes[pocket] >= least * (shares[pocket] + 1)

    for door in ranked:
        if door.place * count // len(route) not in stretches and is_free(door, room):
            take(door)
    for door in ranked:
        if not shares[pocket_of[door.cell]] or is_free(door, max(room, 1.2 * sum(sizes) / count)):
            take(door)
    return sorted(mouths.values())


def _pockets(board: Board, route: Sequence[int]) -> tuple[list[int], list[int]]:
    """The pieces into which the route cuts the board: that of each cell, and their sizes."""
    neighbours, pocket_of, sizes = board.neighbours, [-1] * len(board), list[int]()
    for cell in route:
        pocket_of[cell] = -2
    for first in range(len(board)):
        if pocket_of[first] == -1:
            pocket_of[first] = pocket = len(sizes)
            reached = [first]
            for cell in reached:
                for other in neighbours[cell]:
                    if pocket_of[other] == -1:
                        pocket_of[other] = pocket
                        reached.append(other)
            sizes.append(len(reached))
    return pocket_of, sizes


def grow(board: Board, route: Sequence[int], mouths: Sequence[Door], rng: Rng) -> list[list[int]]:
    """For each cell off the route, the others that it is joined to. Each mouth becomes a tree of its own."""
    neighbours, random, step = board.neighbours, rng.random, board.step
    links, fresh = [list[int]() for _ in range(len(board))], [True] * len(board)
    for cell in (*route, *(mouth.cell for mouth in mouths)):
        fresh[cell] = False
    is_fresh = fresh.__getitem__
    # Each heads for the end whose solver it tempts most. Its trail begins on the route.
    walkers = [
        ([route[place], cell], route[0 if backward > forward + random() - 0.4 else -1])
        for place, cell, forward, backward, *_ in mouths
    ]
    while walkers := [walker for walker in walkers if len(walker[0]) > 1]:
        for trail, target in walkers:
            for _ in range(PACE):
                while len(trail) > 1 and not (options := [*filter(is_fresh, neighbours[trail[-1]])]):
                    trail.pop()
                if len(trail) < 2:
                    break
                here = trail[-1]
                there = step(options, trail[-2], target, random(), STEADINESS) if options[1:] else options[0]
                fresh[there] = False
                links[here].append(there)
                links[there].append(here)
                trail.append(there)
    return links


def even_out_forks(board: Board, route: Sequence[int], passages: list[Passage], rng: Rng) -> list[Passage]:
    """Moves short dead ends from the decoys to the route, until it forks as often as they do.

    A solver sees into these, so the effort stays much as it is.
    """
    links, on_route = linked(len(board), passages), set(route)
    corridors = [cell for cell, others in enumerate(links) if len(others) > 1 and cell not in on_route]
    off = sum(len(links[cell]) > 2 for cell in corridors)
    on = sum(len(links[cell]) > 2 for cell in route)
    cut, added = set[Passage](), list[Passage]()
    for tip in rng.shuffled(cell for cell, others in enumerate(links) if len(others) == 1):
        if (on + 1) * len(corridors) > (off - 1) * len(route):
            break
        stub = [tip, links[tip][0]]
        while len(links[stub[-1]]) == 2 and len(stub) <= SIGHT:
            stub.append(sum(links[stub[-1]]) - stub[-2])
        fork, *stub = reversed(stub)
        # The fork must keep a way that is at least as long, or its decoy would be the shallower.
        if tip in on_route or fork in on_route or len(links[fork]) < 3 or not _runs_on(links, fork, stub):
            continue
        doors = ((c, o) for c in stub for o in board.neighbours[c] if o in on_route and len(links[o]) == 2)
        if door := next(doors, None):
            links[fork].remove(stub[0])
            links[stub[0]].remove(fork)
            links[door[0]].append(door[1])
            links[door[1]].append(door[0])
            cut |= {(fork, stub[0]), (stub[0], fork)}
            added.append(door)
            on, off = on + 1, off - (len(links[fork]) == 2)
    return [passage for passage in passages if passage not in cut] + added


def _runs_on(links: Sequence[Sequence[int]], fork: int, stub: list[int]) -> bool:
    """Whether every other way from the fork is as long as the stub."""

    def reaches(before: int, cell: int, length: int) -> bool:
        return length <= 1 or any(reaches(cell, on, length - 1) for on in links[cell] if on != before)

    return all(reaches(fork, other, len(stub)) for other in links[fork])
