"""Finds the mazes for a document's slots, no two alike."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from mazebook.compose.requests import cycled
from mazebook.compose.seeding import Slot
from mazebook.core.errors import MazeError
from mazebook.faults import Faults, refusal
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest
from mazebook.generators.worker import FoundMaze, find_maze
from mazebook.spec.maze_groups import Reroll
from mazebook.system.workers import Workers

Taken = dict[Hashable, Slot]
"""The likenesses of the mazes in a pool, and who has each."""
IN_A_BATCH, OF_ONE_SHAPE = 4, 12
_replacement = lru_cache(maxsize=128)(find_maze)
"""A preview composes a document after every change, mostly with the same replacements."""


def find_mazes(slots: Sequence[Slot], workers: Workers, faults: Faults) -> list[FoundMaze]:
    """The maze for each slot, as it comes. Raises if any cannot be made."""
    found = []
    for slot, result in zip(slots, _searched([slot.request for slot in slots], workers)):
        if isinstance(result, MazeError):
            faults.add(slot.group.where(result.key, "size", "shape", "text"), _about(slot, str(result)))
        else:
            found.append(result)
            if warning := result.warning:
                where = slot.group.where("difficulty", "age", "size")
                faults.warn(where, _about(slot, warning))
    return found


def _searched(requests: Sequence[MazeRequest], workers: Workers) -> Iterator[FoundMaze | MazeError]:
    """Where there are several shapes, each stays with one process, which finds the sizes that suit it."""
    by_shape = defaultdict[Hashable, list[int]](list)
    for place, request in enumerate(requests):
        by_shape[request.shape].append(place)
    if len(by_shape) == 1 or len(requests) <= OF_ONE_SHAPE:
        return workers.map(find_maze, requests, "Making mazes", IN_A_BATCH)
    searches, results = [], dict[int, FoundMaze | MazeError]()
    for places in sorted(by_shape.values(), key=len):  # The last is done first.
        batch = OF_ONE_SHAPE if requests[places[0]].shape else IN_A_BATCH
        searches.append(zip(places, workers.map(find_maze, [requests[at] for at in places], batch=batch)))
    for place, result in chain(*reversed(searches)):
        workers.report("Making mazes", len(results), len(requests))
        results[place] = result
    return (results[place] for place in range(len(requests)))


def with_even_effort(slots: Sequence[Slot]) -> list[Slot]:
    """Pupils who were given a size alone all get the effort that is usual at that size."""

    def even(slot: Slot) -> Slot:
        difficulty = _usual_difficulty(slot.position.request)
        return replace(slot, request=replace(slot.request, difficulty=difficulty, insists=False))

    return [even(slot) if slot.position.seat and slot.request.difficulty is None else slot for slot in slots]


@lru_cache(maxsize=256)
def _usual_difficulty(request: MazeRequest) -> float | None:
    def effort_of(trial: MazeRequest) -> int | None:
        return found.effort if isinstance(found := find_maze(trial), FoundMaze) else None

    return GENERATORS[request.recipe.generator].usual_difficulty(request, effort_of)


def without_repeats(
    slots: Sequence[Slot], found: Sequence[FoundMaze], rerolls: Sequence[Reroll], faults: Faults
) -> list[FoundMaze]:
    """With repeats replaced. Rerolls come last, so that they change no other maze."""
    final, pools = list(found), defaultdict[Hashable, Taken](dict)
    for turn in _turns(slots):
        slot = slots[turn]
        taken = pools[slot.seeding.pool]
        if (holder := taken.get(found[turn].likeness)) and slot.is_pinned:
            where = slot.group.where("seed")
            raise refusal(where, f"this is the same maze as at {holder.group.where('seed')}; change the seed")
        final[turn] = _another(slot, taken, "again") if holder else found[turn]
        taken[final[turn].likeness] = slot
    final = rerolled(slots, final, rerolls, faults)
    _warn_of_shared(slots, final, faults)
    return final


def rerolled(
    slots: Sequence[Slot], found: Sequence[FoundMaze], rerolls: Sequence[Reroll], faults: Faults
) -> list[FoundMaze]:
    """With each maze replaced as often as its place or its code is named, and so on for its replacement."""
    final, pools = list(found), defaultdict[Hashable, Taken](dict)
    for slot, maze in zip(slots, found):
        pools[slot.seeding.pool][maze.likeness] = slot
    named, seen = Counter(reroll.code for reroll in rerolls), {maze.code for maze in found}
    for turn in _turns(slots):
        slot, time = slots[turn], 0
        owed, taken = slot.rerolls, pools[slot.seeding.pool]
        while time < (owed := max(owed, time + named[final[turn].code])):
            final[turn] = _another(slot, taken, "reroll", time)
            taken[final[turn].likeness] = slot
            seen.add(final[turn].code)
            time += 1
    for code, where in rerolls:
        if code not in seen:
            remedy = "check it, keep the codes rerolled before it in the list, or remove it if keys changed"
            faults.warn(where, f"no maze here has the code `{code}` to reroll; {remedy}")
    return final


def _turns(slots: Sequence[Slot]) -> list[int]:
    """The order in which they get their pick."""
    ranks = [(not slot.is_pinned, slot.request.recipe.generator, slot.seeding.rank) for slot in slots]
    return sorted(range(len(slots)), key=ranks.__getitem__)


def _another(slot: Slot, taken: Taken, *salt: object) -> FoundMaze:
    for request in GENERATORS[slot.request.recipe.generator].replacements(slot.request, salt):
        if isinstance(found := _replacement(request), FoundMaze) and found.likeness not in taken:
            return found
    problem = "this size allows too few different mazes, not counting mirror images"
    raise refusal(slot.group.where("size", "count"), f"{problem}; use a larger size or a smaller count")


def _warn_of_shared(slots: Sequence[Slot], found: Sequence[FoundMaze], faults: Faults) -> None:
    """Once for a document, as a tiny size would fill the screen."""
    owners: dict[str, Slot] = {}
    for slot, maze in zip(slots, found):
        if (owner := owners.setdefault(maze.code, slot)).seeding.pool != slot.seeding.pool:
            names = [seat.name for seat in (owner.position.seat, slot.position.seat) if seat]
            who = " and ".join(names) if all(names) else "two pupils"
            remedy = f"use a larger size or level, or add {maze.code} to `reroll`"
            faults.warn(slot.group.where("size", "difficulty", "age"), f"{who} get the same maze; {remedy}")
            return


def _about(slot: Slot, message: str) -> str:
    """With the name of its shape, where the group's mazes differ in that."""
    keys, seat = slot.group.keys, slot.position.seat
    if seat and keys.text in seat.name.split():
        return f"{keys.text}: {message}"
    return f"{cycled(keys.shape, slot.position.place)}: {message}" if len(keys.shape) > 1 else message
