"""Replaces the mazes that repeat another in their document, and those that the author names in `reroll`."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache

from mazebook.compose.slots import Slot
from mazebook.faults import Faults, refusal
from mazebook.generators import GENERATORS
from mazebook.generators.worker import FoundMaze, find_maze
from mazebook.spec.maze_groups import Reroll

Pool = dict[Hashable, Slot]
"""Mazes that must all differ: the slot of each by its likeness, which its mirror images share."""
_find_maze_cached = lru_cache(maxsize=128)(find_maze)
"""The search is cached, as a preview composes a document after every change with the same replacements."""


def without_repeats(
    slots: Sequence[Slot], found: Sequence[FoundMaze], rerolls: Sequence[Reroll], faults: Faults
) -> list[FoundMaze]:
    """Return the mazes with repeats replaced, and then rerolls, so that a reroll changes no other maze."""
    mazes = list(found)
    pools = defaultdict[Hashable, Pool](dict)
    for index in _picking_order(slots):
        slot = slots[index]
        pool = pools[slot.seeding.pool]
        if (holder := pool.get(mazes[index].likeness)) and not slot.request.recipe.walls:
            if slot.is_pinned:
                raise refusal(
                    slot.group.where("seed"),
                    f"this is the same maze as at {holder.group.where('seed')}; change the seed",
                )
            mazes[index] = _find_replacement(slot, pool, "again")
        pool[mazes[index].likeness] = slot
    mazes = with_rerolls(slots, mazes, rerolls, faults)
    _warn_of_shared_maze(slots, mazes, faults)
    return mazes


def with_rerolls(
    slots: Sequence[Slot], found: Sequence[FoundMaze], rerolls: Sequence[Reroll], faults: Faults
) -> list[FoundMaze]:
    """Return the mazes, each replaced as often as `reroll` names its place, its code or a later code."""
    mazes = list(found)
    pools = defaultdict[Hashable, Pool](dict)
    for slot, maze in zip(slots, found):
        pools[slot.seeding.pool][maze.likeness] = slot
    times_named = Counter(reroll.code for reroll in rerolls)
    seen_codes = {maze.code for maze in found}
    for index in _picking_order(slots):
        slot = slots[index]
        done = 0
        owed = max(slot.rerolls, times_named[mazes[index].code])
        while done < owed:
            mazes[index] = _find_replacement(slot, pools[slot.seeding.pool], "reroll", done)
            pools[slot.seeding.pool][mazes[index].likeness] = slot
            seen_codes.add(mazes[index].code)
            done += 1
            owed = max(owed, done + times_named[mazes[index].code])
    for code, where in rerolls:
        if code not in seen_codes:
            faults.warn(
                where,
                f"no maze here has the code `{code}` to reroll; "
                "check it, keep the codes rerolled before it in the list, or remove it if keys changed",
            )
    return mazes


def _picking_order(slots: Sequence[Slot]) -> list[int]:
    """Return the indexes of the slots in order of priority. Of two equal mazes, the earlier one stays."""
    ranks = [(not slot.is_pinned, slot.request.recipe.generator, slot.seeding.rank) for slot in slots]
    return sorted(range(len(slots)), key=ranks.__getitem__)


def _find_replacement(slot: Slot, pool: Pool, *salt: object) -> FoundMaze:
    """Return another maze for a slot, unlike any in the pool. The salt goes into its seed."""
    if slot.request.recipe.walls:
        raise refusal(slot.group.where("walls"), "a typed maze cannot be replaced; take it out of `reroll`")
    for request in GENERATORS[slot.request.recipe.generator].replacements(slot.request, salt):
        found = _find_maze_cached(request)
        if isinstance(found, FoundMaze) and found.likeness not in pool:
            return found
    raise refusal(
        slot.group.where("size", "count"),
        "this size allows too few different mazes, not counting mirror images; "
        "use a larger size or a smaller count",
        slot.group.fix("size" if slot.group.keys.size else "count"),
    )


def _warn_of_shared_maze(slots: Sequence[Slot], found: Sequence[FoundMaze], faults: Faults) -> None:
    """Warn if two pupils get the same maze. Warn only once, as a tiny size would fill the screen."""
    owners: dict[str, Slot] = {}
    for slot, maze in zip(slots, found):
        owner = owners.setdefault(maze.code, slot)
        if owner.seeding.pool != slot.seeding.pool and not slot.request.recipe.walls:
            names = [seat.name for seat in (owner.position.seat, slot.position.seat) if seat]
            who = " and ".join(names) if all(names) else "two pupils"
            faults.warn(
                slot.group.where("size", "difficulty", "age"),
                f"{who} get the same maze; use a larger size or level, or add {maze.code} to `reroll`",
            )
            return
