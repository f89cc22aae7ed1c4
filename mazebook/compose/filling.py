"""Fills slots with mazes, no two alike."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from statistics import median_low

from mazebook.compose.making import Made, make
from mazebook.compose.slots import Slot
from mazebook.core.choosing import Order
from mazebook.core.difficulty import position_of
from mazebook.core.errors import MazeError
from mazebook.spec.faults import Faults, refusal
from mazebook.workers import Workers

RETRIES = 200
SAMPLES = 15


def fill(slots: Sequence[Slot], workers: Workers, faults: Faults) -> list[Made]:
    """The maze for each slot, as it comes. Raises if any cannot be made."""
    made = []
    for slot, result in zip(
        slots, workers.map(make, (slot.order for slot in slots), "Making mazes", batch=4)
    ):
        if isinstance(result, MazeError):
            faults.add(slot.series.where(result.key, "size", "shape", "text"), _about(slot, str(result)))
        else:
            made.append(result)
            if warning := result.choice.warning:
                where = slot.series.where("difficulty", "age", "size")
                faults.add(where, _about(slot, warning), is_warning=True)
    return made


def evened(slots: Sequence[Slot]) -> list[Slot]:
    """Pupils who were given a size alone all get the effort that is usual at that size."""
    usual: dict[Order, float | None] = {}

    def even(slot: Slot) -> Slot:
        kind = replace(slot.order, recipe=replace(slot.order.recipe, seed=0))
        if kind not in usual:
            tries = [make(replace(kind, recipe=replace(kind.recipe, seed=seed))) for seed in range(SAMPLES)]
            efforts = [made.choice.effort for made in tries if isinstance(made, Made)]
            usual[kind] = position_of(median_low(efforts)) if efforts else None
        return replace(slot, order=replace(slot.order, difficulty=usual[kind], insists=False))

    return [even(slot) if slot.seat and slot.order.difficulty is None else slot for slot in slots]


def distinct(slots: Sequence[Slot], made: Sequence[Made]) -> list[Made]:
    """With repeats replaced. Rerolls come last, so that they change no other maze."""
    final, holders = list(made), dict[Hashable, Slot]()
    turns = sorted(range(len(slots)), key=lambda n: _precedence(slots[n]))
    for turn in turns:
        slot = slots[turn]
        if (holder := holders.get(made[turn].likeness)) and slot.is_pinned:
            where = slot.series.where("seed")
            raise refusal(
                where, f"this is the same maze as at {holder.series.where('seed')}; change the seed"
            )
        if holder:
            final[turn] = _another(slot, holders, "again")
        holders[final[turn].likeness] = slot
    for turn in turns:
        for time in range(slots[turn].rerolls):
            final[turn] = _another(slots[turn], holders, "reroll", time)
            holders[final[turn].likeness] = slots[turn]
    return final


def _precedence(slot: Slot) -> tuple[bool, str, int, int]:
    """Pupils go by who they are and not by their place in the list, which is free to change."""
    name, level, namesakes = slot.seat or ("", None, 0)
    return not slot.is_pinned, name, level or 0, namesakes


def _another(slot: Slot, taken: dict[Hashable, Slot], *salt: object) -> Made:
    for attempt in range(RETRIES):
        # The last attempts give up on the difficulty, which may be what leaves so few to choose from.
        order = slot.reseeded(*salt, attempt)
        order = replace(order, difficulty=None) if attempt > RETRIES // 4 and order.size else order
        if isinstance(made := make(order), Made) and made.likeness not in taken:
            return made
    problem = "this size allows too few different mazes, not counting mirror images"
    raise refusal(slot.series.where("size", "count"), f"{problem}; use a larger size or a smaller count")


def _about(slot: Slot, message: str) -> str:
    is_own_shape = slot.seat and slot.seat.name and slot.series.keys.text in slot.seat.name.split()
    return f"{slot.series.keys.text}: {message}" if is_own_shape else message
