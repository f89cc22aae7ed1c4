"""Makes wrong answers to a sum: those that children give, picked so that the right one does not stand out."""

from itertools import zip_longest

from mazebook.core.rng import Rng
from mazebook.core.school_questions.arithmetic import ADD, DIVIDE, MULTIPLY, SUBTRACT, Sum

LAST_LEARNT_TABLE = 25  # Larger tables are worked out, and not recited.
LARGEST_MISCOUNT = 6
"""How far from the right answer a miscount may go, where the likelier mistakes have run out."""

Mistakes = tuple[list[int], list[int]]
"""The answers that a wrong method gives, and the amounts by which the right method may slip."""


def wrong_answers(asked: Sum, count: int, up_to: int | None, rng: Rng) -> list[int]:
    """Return `count` different wrong answers to a sum, where possible no greater than `up_to`.

    However many of the first are used, the right answer is as likely to be the smallest, the largest, or at
    any rank between.
    """
    right = asked.answer
    least = 1 if asked.operation in (MULTIPLY, DIVIDE) else 0
    chosen: list[int] = []
    for _ in range(count):
        # Pólya's urn: a side grows likelier with each answer that falls on it, which makes all ranks equal.
        is_below = rng.below(len(chosen) + 2) <= sum(wrong < right for wrong in chosen)
        unused = [
            n for n in _likely_answers(asked, chosen, rng) if n >= least and n != right and n not in chosen
        ]
        chosen.append(min(unused, key=lambda n: (n > (up_to or n), (n < right) != is_below)))
    return chosen


def _likely_answers(asked: Sum, chosen: list[int], rng: Rng) -> list[int]:
    """Return the numbers that a child might give in answer, with roughly the likeliest first."""
    right = asked.answer
    typical, slips = MISTAKES_BY_OPERATION[asked.operation](asked)
    steps = [step for slip in slips for step in (slip, -slip)]
    likely = rng.shuffled([*typical, *typical, *typical, *(right + step for step in steps)])
    # If all were one slip from the right answer, it could be told as the one that they have in common.
    slipped_twice = rng.shuffled(wrong + step for wrong in chosen for step in steps)
    if asked.operation == MULTIPLY and max(asked.left, asked.right) <= LAST_LEARNT_TABLE:
        slipped_twice = [number for number in slipped_twice if any(number % slip == 0 for slip in slips)]
    miscounts = (right + way * step for step in range(1, LARGEST_MISCOUNT + 1) for way in (1, -1))
    return [*(slipped_twice + likely if rng.below(4) else likely + slipped_twice), *miscounts]


def _adding(asked: Sum) -> Mistakes:
    """Return the mistakes of adding: to drop a carry, to subtract instead, or to miscount."""
    a, _, b, right = asked
    carries = [10 ** (place + 1) for place, (x, y) in enumerate(_columns(a, b)) if x + y > 9]
    dropped = [right - carry for carry in carries if max(a, b) >= carry]
    subtracted = [abs(a - b)] if 2 * min(a, b) <= LARGEST_MISCOUNT else []
    return dropped + subtracted, _miscounts(right)


def _subtracting(asked: Sum) -> Mistakes:
    """Return the mistakes of subtracting: to borrow wrongly, to add instead, or to miscount."""
    a, _, b, right = asked
    columns = list(enumerate(_columns(a, b)))
    smaller_from_larger = sum(abs(x - y) * 10**place for place, (x, y) in columns)
    never_paid_back = [right + 10 ** (place + 1) for place, (x, y) in columns if x < y]
    added = [a + b] if 2 * b <= LARGEST_MISCOUNT else []
    return [n for n in (smaller_from_larger, *never_paid_back) if n < a] + added, _miscounts(right)


def _multiplying(asked: Sum) -> Mistakes:
    """Return the mistakes of multiplying: the next row of a table or, beyond the tables, a lost carry."""
    a, _, b, right = asked
    small, large = sorted((a, b))
    carry = large % 10 * small // 10
    if small < 10 and large > LAST_LEARNT_TABLE and carry:
        return [right - 10 * carry], [small, 10]
    added = [a + b] if small == 2 and large <= LARGEST_MISCOUNT else []
    # A multiple of five slips only by fives, or else the last digit would give the wrong answer away.
    return added, [n for n in (a, b) if n % 5 == 0] or [n for n in (a, b) if n > 1]


def _dividing(asked: Sum) -> Mistakes:
    """Return the mistakes of dividing: to subtract instead, or to miscount."""
    a, _, b, right = asked
    return ([a - b] if a - b <= right + LARGEST_MISCOUNT else []), _miscounts(right)


def _miscounts(right: int) -> list[int]:
    """Return the amounts by which a child may miscount an answer of this size."""
    if right < 20:
        return [1, 2]
    return [1, 10] if right < 200 else [1, 10, 100]


def _columns(a: int, b: int) -> list[tuple[int, int]]:
    """Return the pairs of digits that stand above each other in a written sum, from the units up."""
    return list(zip_longest(map(int, str(a)[::-1]), map(int, str(b)[::-1]), fillvalue=0))


MISTAKES_BY_OPERATION = {ADD: _adding, SUBTRACT: _subtracting, MULTIPLY: _multiplying, DIVIDE: _dividing}
