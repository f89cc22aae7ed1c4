"""Wrong answers to a sum: those that children give, picked so that the right one does not stand out."""

from itertools import zip_longest

from mazebook.core.arithmetic import ADD, DIVIDE, MULTIPLY, SUBTRACT, Sum
from mazebook.core.rng import Rng

LAST_LEARNT = 25  # Larger tables are worked out, and not recited.
NEAR = 6
"""How far a miscount may go, where the likelier mistakes have run out."""


def wrong_answers(asked: Sum, count: int, up_to: int | None, rng: Rng) -> list[int]:
    """However many of them are used, from the first on, the right answer may take any place by size."""
    right, chosen = asked.answer, list[int]()
    least = 1 if asked.operation in (MULTIPLY, DIVIDE) else 0
    for _ in range(count):
        # Pólya's urn: a side grows likelier with each that falls on it, which makes all places equal.
        is_below = rng.below(len(chosen) + 2) <= sum(wrong < right for wrong in chosen)
        offered = [n for n in dict.fromkeys(_mistakes(asked, chosen, rng)) if n >= least]
        fresh = [n for n in offered if n != right and n not in chosen]
        chosen.append(min(fresh, key=lambda n: (n > (up_to or n), (n < right) != is_below)))
    return chosen


def _mistakes(asked: Sum, chosen: list[int], rng: Rng) -> list[int]:
    """Roughly the likeliest first."""
    right = asked.answer
    typical, slips = MISTAKES[asked.operation](asked)
    steps = [step for slip in slips for step in (slip, -slip)]
    likely = rng.shuffled([*typical, *typical, *typical, *(right + step for step in steps)])
    # If all were one slip from the right answer, it could be told as the one that they have in common.
    twice = rng.shuffled(wrong + step for wrong in chosen for step in steps)
    if asked.operation == MULTIPLY and max(asked.left, asked.right) <= LAST_LEARNT:
        twice = [number for number in twice if any(number % slip == 0 for slip in slips)]
    miscounts = (right + way * step for step in range(1, NEAR + 1) for way in (1, -1))
    return [*(twice + likely if rng.below(4) else likely + twice), *miscounts]


def _adding(asked: Sum) -> tuple[list[int], list[int]]:
    a, _, b, right = asked
    carries = [10 ** (place + 1) for place, (x, y) in enumerate(_columns(a, b)) if x + y > 9]
    dropped = [right - carry for carry in carries if max(a, b) >= carry]
    subtracted = [abs(a - b)] * (2 * min(a, b) <= NEAR)
    return dropped + subtracted, _miscounts(right)


def _subtracting(asked: Sum) -> tuple[list[int], list[int]]:
    a, _, b, right = asked
    columns = list(enumerate(_columns(a, b)))
    smaller_from_larger = sum(abs(x - y) * 10**place for place, (x, y) in columns)
    never_paid_back = [right + 10 ** (place + 1) for place, (x, y) in columns if x < y]
    added = [a + b] * (2 * b <= NEAR)
    return [n for n in (smaller_from_larger, *never_paid_back) if n < a] + added, _miscounts(right)


def _multiplying(asked: Sum) -> tuple[list[int], list[int]]:
    """Within the tables a slip is the next row of either. Beyond them, it is a carry."""
    a, _, b, right = asked
    small, large = sorted((a, b))
    if small < 10 and large > LAST_LEARNT and (carry := large % 10 * small // 10):
        return [right - 10 * carry], [small, 10]
    fives = [n for n in (a, b) if n % 5 == 0]  # Or else the last digit would tell.
    return [a + b] * (small == 2 and large <= NEAR), fives or [n for n in (a, b) if n > 1]


def _dividing(asked: Sum) -> tuple[list[int], list[int]]:
    a, _, b, right = asked
    return [a - b] * (a - b <= right + NEAR), _miscounts(right)


def _miscounts(right: int) -> list[int]:
    return [1, 2] if right < 20 else [1, 10] if right < 200 else [1, 10, 100]


def _columns(a: int, b: int) -> list[tuple[int, int]]:
    """The digits that stand above each other, from the units up."""
    return list(zip_longest(map(int, str(a)[::-1]), map(int, str(b)[::-1]), fillvalue=0))


MISTAKES = {ADD: _adding, SUBTRACT: _subtracting, MULTIPLY: _multiplying, DIVIDE: _dividing}
"""For a sum, the answers that a wrong method gives, and the amounts by which the right method slips."""
