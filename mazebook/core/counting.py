"""Numbers in place of walls: the route is the one way to count from start to finish."""

from itertools import chain, count

from mazebook.core.chance import Chance
from mazebook.core.errors import ShortRouteError
from mazebook.core.layout import Layout

LONGEST_LURE = 3
"""How many cells a wrong turn may go on counting rightly before it gives out."""


def count_along(layout: Layout, step: int, first: int | None, chance: Chance) -> dict[int, str]:
    """A number for every cell. The carved passages are never drawn; they only say where the count leads."""
    # With no walls drawn, a pupil may cross any side, even one too narrow for a door.
    route, neighbours = layout.solution, layout.grid.touching
    if len(route) < 3:
        raise ShortRouteError("the route is too short to count along; use a larger size", "count_by")
    if first is None:
        first = step if step > 0 else -step * (len(route) - 1)  # The times table, or down to zero.
    numbers = {cell: first + place * step for place, cell in enumerate(route)}
    lowest = min(0, *numbers.values())
    on_count = dict.fromkeys(route, 0)  # The cells that counting reaches, and how far off the route they lie.

    def leads_here(cell: int, number: int) -> list[int]:
        return [other for other in neighbours[cell] if other in on_count and numbers[other] + step == number]

    def leads_on(cell: int, number: int) -> bool:
        return any(numbers.get(other) == number + step for other in neighbours[cell])

    order, _, previous = layout.flood(layout.start)
    for cell in order:
        if cell in numbers:
            continue
        # A lure continues the count from a neighbour but leads nowhere, so no second route can arise.
        sources = [other for other in neighbours[cell] if on_count.get(other, LONGEST_LURE) < LONGEST_LURE]
        source = chance.pick(sources) if sources else previous[cell]
        number = numbers[source] + step
        is_lure = source in sources and source != layout.finish and chance.random() < 0.45
        if (
            is_lure
            and number >= lowest
            and leads_here(cell, number) == [source]
            and not leads_on(cell, number)
        ):
            on_count[cell] = on_count[source] + 1
        else:
            # A near miss, of the kind that a slip in counting gives.
            slips = chance.shuffled([-2, -1, 1, 2, step, -2 * step, -3 * step])
            misses = (number + slip for slip in chain(slips, count(max(3, lowest - number))))
            number = next(miss for miss in misses if miss >= lowest and not leads_here(cell, miss))
        numbers[cell] = number
    return {cell: str(numbers[cell]) for cell in sorted(numbers)}
