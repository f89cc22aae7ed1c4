"""From what an author asks for to the maze that best answers it."""

from dataclasses import replace
from statistics import median
from typing import NamedTuple

from mazebook.core.carving import carve
from mazebook.core.difficulty import LEVELS, effort_at, level_of
from mazebook.core.effort import measure_effort
from mazebook.core.errors import MazeError
from mazebook.core.grids.tiling import Size
from mazebook.core.layout import Layout
from mazebook.core.order import Order
from mazebook.core.sizing import Ladder, efforts, ladder_of
from mazebook.core.spelling import letters_of

__all__ = ["Choice", "Order", "choose", "choose_layout"]

ROUND = 12
"""After so many candidates without a hit, the search thinks again about the size and the target."""
TOLERANCES = (0.03, 0.035, 0.04, 0.045)
"""How far from the target will do, round by round."""
PICTURE_TRIALS = 5
MOST_TRIES, MOST_CELLS = 360, 500_000


class Choice(NamedTuple):
    layout: Layout
    effort: int
    warning: str | None = None


class Tried(NamedTuple):
    """A candidate without its maze, which may be large."""

    effort: int
    size: Size
    number: int


def choose(order: Order) -> Choice:
    """The same maze for the same order, always. Its recipe gives it again with no search."""
    layout, effort, warning = _choose(order.settled())
    return Choice(layout, measure_effort(layout) if effort is None else effort, warning)


def choose_layout(order: Order) -> tuple[Layout, str | None]:
    """The maze and any warning, which spares a maze of a given size from being measured."""
    layout, _, warning = _choose(order.settled())
    return layout, warning


def _choose(order: Order) -> tuple[Layout, int | None, str | None]:
    ladder = ladder_of(order.kind)
    if order.recipe_at(order.size) if order.size else ladder.least:
        if order.difficulty is not None and (choice := _nearest(order, order.difficulty, ladder)):
            return choice
        if order.difficulty is None and order.size:
            layouts = (order.candidate(order.size, number) for number in range(_tries(ladder, order.size)))
            if layout := next(filter(None, layouts), None):
                return layout, None, None
    if not order.counts_back:
        raise _misfit(order, ladder)
    layout, effort, _ = _choose(replace(order, recipe=replace(order.recipe, count_from=None)))
    return carve(replace(layout.recipe, count_from=order.recipe.count_from)), effort, _below_zero(ladder)


def _nearest(order: Order, position: float, ladder: Ladder) -> Choice | None:
    """The first candidate that is near enough to the position's effort, or else the nearest."""
    target, level = max(1, effort_at(position)), min(max(round(position), LEVELS[0]), LEVELS[-1])
    size = order.size or ladder.nearest(target / ladder.effort_per_cell)
    if not (order.size or order.insists) and _is_at_end(ladder, size, target / ladder.effort_per_cell):
        target = ladder.cells(size) * ladder.effort_per_cell  # Nobody asked, so an ordinary maze will do.
    if order.reveal:
        size, target = _aim_picture(order, ladder, size, target)
    tried: list[Tried] = []
    for number in range(_tries(ladder, size)):
        if number and number % ROUND == 0:
            size, target = _aim_again(order, ladder, size, target, tried)
        if layout := order.candidate(size, number):
            tried.append(Tried(measure_effort(layout), size, number))
        best = min(tried, key=lambda entry: _miss(entry.effort, target), default=None)
        tolerance = TOLERANCES[min(number // ROUND, len(TOLERANCES) - 1)]
        if best and _miss(best.effort, target) <= (False, tolerance):
            break
    if best and best.number != number:
        layout = order.candidate(best.size, best.number)
    if not (best and layout):
        return None
    missed = order.insists and level_of(best.effort) != level
    return Choice(
        layout, best.effort, _out_of_reach(order, ladder, best.size, best.effort) if missed else None
    )


def _miss(effort: float, target: float) -> tuple[bool, float]:
    """Whether the effort is of another level, and its share off the target beyond what rounding explains."""
    return level_of(round(effort)) != level_of(round(target)), max(0, abs(effort - target) - 0.5) / target


def _aim_again(
    order: Order, ladder: Ladder, size: Size, target: float, tried: list[Tried]
) -> tuple[Size, float]:
    """A better size for the target or, where there is none, the nearest target that can be reached."""
    seen = [entry.effort for entry in tried if entry.size == size]
    if len(seen) / 4 <= sum(effort > target for effort in seen) <= len(seen) * 3 / 4:
        return size, target  # Merely unlucky so far.
    better = order.size or ladder.nearest(ladder.cells(size) * target / max(1, median(seen)))
    if all(entry.size != better for entry in tried):
        return better, target

    # The target lies beyond the sizes or between two. Fixed samples make all its mazes settle alike.
    return _best_aim({at: _reach(order, ladder, at) or seen for at in (better, size)}, target)


def _aim_picture(order: Order, ladder: Ladder, size: Size, target: float) -> tuple[Size, float]:
    """A picture fixes most of the route, so each size has nearly one effort and a search would be in vain."""
    samples: dict[Size, list[int]] = {}
    while size not in samples:
        samples[size] = efforts(order.kind, size, PICTURE_TRIALS)
        size = order.size or ladder.nearest(ladder.cells(size) * target / median(samples[size]))
    return _best_aim(samples, target)


def _best_aim(samples: dict[Size, list[int]], target: float) -> tuple[Size, float]:
    """The size whose efforts come nearest to the target, and how near they come."""
    aims = ((size, max(min(target, max(sample)), min(sample), 1)) for size, sample in samples.items())
    return min(aims, key=lambda aim: _miss(aim[1], target))


def _is_at_end(ladder: Ladder, size: Size, wanted: float) -> bool:
    """Whether the ladder has no further size in the direction of so many cells."""
    is_outside = not ladder.cells(ladder.usable[0]) <= wanted <= ladder.cells(ladder.usable[-1])
    return is_outside and size == ladder.nearest(wanted)


def _tries(ladder: Ladder, size: Size) -> int:
    is_slow = ladder.kind.reveal or ladder.kind.recipe.braid or ladder.kind.is_demanding
    return max(2, min(MOST_TRIES, MOST_CELLS // (ladder.cells(size) * (3 if is_slow else 1))))


def _reach(order: Order, ladder: Ladder, size: Size) -> list[int]:
    """A sample so much smaller than a search that the search can match its extremes."""
    return efforts(order.kind, size, max(2, _tries(ladder, size) // 6))


def _out_of_reach(order: Order, ladder: Ladder, size: Size, effort: int) -> str:
    reach = _reach(order, ladder, size) or [effort]
    low, high = level_of(reach[0]), level_of(reach[-1])
    levels = f"level {low}" if low == high else f"levels {low} to {high}"
    if order.size:
        problem = f"size {order.size} reaches only {levels} with this kind of maze"
        return f"{problem}, so the nearest was taken; ask for that, or change or remove `size`"
    if size == ladder.least and (order.shape or order.reveal or order.recipe.spell):
        needy, remedy = ("message", "shorten it") if order.recipe.spell else ("shape", "use a simpler one")
        return f"this {needy} needs size {size}, which reaches only {levels}; ask for that, or {remedy}"
    problem = f"size {size}, the nearest that suits this kind of maze, reaches only {levels}"
    return f"{problem}; ask for that, or give a `size`"


def _misfit(order: Order, ladder: Ladder) -> MazeError:
    """Why no maze will do, with a size at which one would."""
    size, recipe = order.size, order.recipe
    at = f"size {size}" if size else "any size"
    better = ladder.least
    if (
        size
        and better
        and better.columns <= size.columns
        and (better.rows or 0) <= (size.rows or size.columns)
    ):
        better = ladder.first_above(ladder.cells(size))
    if (order.shape or order.reveal) and not (order.recipe_at(size) if size else order.is_demanding):
        key = "size" if size else "shape" if order.shape else "reveal"
        problem, otherwise = f"the shape is too fine for {at}", "use a bolder shape"
    elif recipe.spell:
        key, otherwise = "spell", "shorten the message"
        problem = f"{len(letters_of(recipe.spell))} letters do not fit on the route at {at}"
    elif recipe.count_by:
        key, otherwise = "count_by", "move start and finish apart"
        problem = f"there is no room to count at {at}"
    else:
        key, otherwise = "size", "change `braid` or `weights`"
        problem = f"the cheapest route is never longer than the shortest at {at}"
    return MazeError(f"{problem}; {f'use `size: {better}`' if better else otherwise}", key)


def _below_zero(ladder: Ladder) -> str:
    recipe = ladder.kind.recipe
    remedy = f"use `size: {ladder.usable[-1]}`, or start higher" if ladder.usable else "start higher"
    return f"counting back from {recipe.count_from} goes below zero before the finish; {remedy}"
