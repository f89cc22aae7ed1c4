"""Fills the cells that the route leaves free with wrong turns, which grow side by side toward the ends."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mazebook.core import Rng, squared_distance
from mazebook.generators.v2.designer.board import Board

STRAIGHT_CHANCE = 0.22
STEPS_AT_A_TIME = 2  # Each wrong turn grows by so many cells before the next one grows.


class Door(NamedTuple):
    """A wall of the route that could be opened, for a wrong turn to begin there."""

    place: int  # The index of its cell in the route.
    cell: int  # The cell beyond the wall.
    forward: int  # The chance, in quarters, that a solver from the start tries it before the right way.
    backward: int  # The chance, in quarters, that a solver from the finish does.
    faces_finish: bool  # Whether its first step leads nearer the finish.
    faces_start: bool
    shortcut_look: int  # 2 if it looks a better way to the finish than the route, plus 1 if so to the start.

    @property
    def temptation(self) -> int:
        return self.forward + self.backward + self.shortcut_look


def doors_of(board: Board, route: Sequence[int]) -> Iterator[Door]:
    """Yield every door between the route and the rest of the board, in the order of the route."""
    on_route = set(route)
    last = len(route) - 1
    to_start, to_finish = _squared_distances(board, route[0]), _squared_distances(board, route[-1])
    for place, fork in enumerate(route):
        ahead = to_finish[route[min(place + 1, last)]]
        behind = to_start[route[max(place - 1, 0)]]
        for cell in board.neighbours[fork]:
            if cell not in on_route:
                faces_finish = to_finish[cell] < to_finish[fork]
                faces_start = to_start[cell] < to_start[fork]
                # The chance is a half, with a quarter more or less if only one way leads nearer the goal.
                forward = 2 + faces_finish - (ahead < to_finish[fork]) if place < last else 0
                backward = 2 + faces_start - (behind < to_start[fork]) if place > 0 else 0
                look = 2 * (to_finish[cell] < ahead) + (to_start[cell] < behind)
                yield Door(place, cell, forward, backward, faces_finish, faces_start, look)


@lru_cache(maxsize=2)
def _squared_distances(board: Board, goal: int) -> list[float]:
    """Return the squared straight distance from each cell to the goal."""
    return [squared_distance(centre, board.centres[goal]) for centre in board.centres]


def rank_doors(doors: Sequence[Door], route: Sequence[int], rng: Rng, *, tempt: bool) -> list[Door]:
    """Return the doors in random order, with those at the route's very ends last.

    With `tempt`, the most tempting doors tend to come first.
    """
    # Chance is worth up to 1.5 points, so it can lift a door over those that tempt a little more.
    ranked = sorted(doors, key=lambda door: -(door.temptation if tempt else 0) - 1.5 * rng.random())
    return sorted(ranked, key=lambda door: door.place in (0, len(route) - 1))


def choose_mouths(
    board: Board, route: Sequence[int], ranked: Sequence[Door], count: int, room: float
) -> list[Door]:
    """Choose the doors to open, which become the mouths of the wrong turns. Earlier doors are preferred.

    About `count` are spread along the route, each with `room` cells to grow in. Every other pocket gets one
    too, so that no cell is cut off.
    """
    pocket_of, sizes = _pockets(board, route)
    mouths: dict[int, Door] = {}
    mouths_in = [0] * len(sizes)  # For each pocket.
    sections = set()  # The route is cut into `count` sections. These have a mouth.
    forks = set()  # The places on the route that have a mouth.

    def take(door: Door) -> None:
        mouths[door.cell] = door
        mouths_in[pocket_of[door.cell]] += 1
        sections.add(door.place * count // len(route))
        forks.add(door.place)

    def has_room(door: Door, least: float) -> bool:
        pocket = pocket_of[door.cell]
        is_apart = door.cell not in mouths and forks.isdisjoint(range(door.place - 1, door.place + 2))
        return is_apart and sizes[pocket] >= least * (mouths_in[pocket] + 1)

    for door in ranked:  # First, one for each section.
        if door.place * count // len(route) not in sections and has_room(door, room):
            take(door)
    for door in ranked:  # Then one for each pocket that has none, and more in very large pockets.
        if not mouths_in[pocket_of[door.cell]] or has_room(door, max(room, 1.2 * sum(sizes) / count)):
            take(door)
    return sorted(mouths.values())


def _pockets(board: Board, route: Sequence[int]) -> tuple[dict[int, int], list[int]]:
    """Return the pocket of each cell, and each pocket's size. The route cuts the board into these pockets."""
    pocket_of = dict.fromkeys(route, -1)
    sizes: list[int] = []
    for first in range(len(board)):
        if first not in pocket_of:
            pocket_of[first] = pocket = len(sizes)
            reached = [first]
            for cell in reached:
                for other in board.neighbours[cell]:
                    if other not in pocket_of:
                        pocket_of[other] = pocket
                        reached.append(other)
            sizes.append(len(reached))
    return pocket_of, sizes


def grow_wrong_turns(board: Board, route: Sequence[int], mouths: Sequence[Door], rng: Rng) -> list[list[int]]:
    """Grow a tree from each mouth, and return for each cell off the route the cells that it is joined to.

    Each tree is a depth-first search. They take turns, and so share the free cells fairly.
    """
    links: list[list[int]] = [[] for _ in range(len(board))]
    visited = {*route, *(mouth.cell for mouth in mouths)}
    # Each heads for the end whose solver it tempts most, and in a tie for the finish 6 times in 10.
    # Its stack begins on the route, and ends there.
    searches = [
        ([route[place], cell], route[0] if backward > forward + rng.random() - 0.4 else route[-1])
        for place, cell, forward, backward, *_ in mouths
    ]
    while searches := [(stack, target) for stack, target in searches if len(stack) > 1]:
        for stack, target in searches:
            steps = 0
            while steps < STEPS_AT_A_TIME and len(stack) > 1:
                here = stack[-1]
                options = [other for other in board.neighbours[here] if other not in visited]
                if not options:
                    stack.pop()
                    continue
                there = (
                    board.step(options, stack, target, rng.random(), STRAIGHT_CHANCE)
                    if len(options) > 1
                    else options[0]
                )
                visited.add(there)
                links[here].append(there)
                links[there].append(here)
                stack.append(there)
                steps += 1
    return links
