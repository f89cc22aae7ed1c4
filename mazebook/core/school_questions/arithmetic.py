"""Makes the sums for a sheet: varied, within the range that was asked for, and in whole numbers from 0 up."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from mazebook.core.rng import Rng

OPERATIONS = ("add", "subtract", "multiply", "divide")
ADD, SUBTRACT, MULTIPLY, DIVIDE = OPERATIONS
SIGNS = {ADD: "+", SUBTRACT: "−", MULTIPLY: "×", DIVIDE: "÷"}
FROM_TABLES = (MULTIPLY, DIVIDE)
LAST_ROW = 12  # A times table ends at twelve times.
MOST_LISTED = 30
"""Up to this total, every addition is listed. Above it, a random sample holds more than a sheet needs."""
SAMPLE_SIZE = 400

Pair = tuple[int, int]


class Sum(NamedTuple):
    """One calculation and its answer, such as 7 × 8 = 56. It may use any of the four operations."""

    left: int
    operation: str
    right: int
    answer: int

    def __str__(self) -> str:
        return f"{self.left} {SIGNS[self.operation]} {self.right}"


def sums_for(
    operations: Sequence[str], tables: Sequence[int], up_to: int | None, count: int, rng: Rng
) -> list[Sum]:
    """Return `count` sums in random order, with answers and numbers no greater than `up_to`.

    The operations get equal shares, and no sum is used again until all the others have been used.
    """

    def rounds() -> Iterator[Sum]:
        while True:
            by_operation = [
                _distinct_sums(operation, tables, up_to, rng) for operation in rng.shuffled(operations)
            ]
            yield from filter(None, chain.from_iterable(zip_longest(*by_operation)))  # One of each in turn.

    return rng.shuffled(islice(rounds(), count))


def _distinct_sums(operation: str, tables: Sequence[int], up_to: int | None, rng: Rng) -> list[Sum]:
    """Return different sums of one operation, with those most worth asking first."""
    most = up_to or LAST_ROW * max(tables, default=LAST_ROW)
    if operation == ADD:
        return [Sum(a, ADD, b, a + b) for a, b in _swapped_repeats_last(_addends(most, rng))]
    if operation == SUBTRACT:
        return [Sum(a + b, SUBTRACT, b, a) for a, b in _addends(most, rng)]
    factors = _table_rows(tables, most, rng) if tables else _factors(most, rng)
    if operation == DIVIDE:  # Always by the table, or else the table would be the answer half of the time.
        return [Sum(a * b, DIVIDE, b, a) for a, b in sorted(factors, key=lambda pair: 1 in pair)]
    both_ways = rng.shuffled(dict.fromkeys([*factors, *((b, a) for a, b in factors)]))
    return [
        Sum(a, MULTIPLY, b, a * b)
        for a, b in sorted(_swapped_repeats_last(both_ways), key=lambda pair: 1 in pair)
    ]


def _addends(most: int, rng: Rng) -> list[Pair]:
    """Return pairs of numbers that add up to `most` or less. Pairs with a tiny number come last, or never."""
    least = most // 20 + 1
    if most <= MOST_LISTED:
        pairs = rng.shuffled((a, b) for a in range(1, most) for b in range(1, most - a + 1))
        return sorted(pairs, key=lambda pair: min(pair) < least)
    drawn = ((least + rng.below(most), least + rng.below(most)) for _ in range(2 * SAMPLE_SIZE))
    return list(dict.fromkeys(pair for pair in drawn if sum(pair) <= most))


def _table_rows(tables: Sequence[int], most: int, rng: Rng) -> list[Pair]:
    """Return the rows of these times tables as `(row, table)`, shuffled, with no product above `most`."""
    return rng.shuffled(
        (row, table) for table in tables for row in range(1, min(LAST_ROW, most // table) + 1)
    )


def _factors(most: int, rng: Rng) -> list[Pair]:
    """Return pairs to multiply: from all the tables or, beyond 12 × 12, a larger number and a digit."""
    if most <= LAST_ROW * LAST_ROW:
        return _table_rows(range(2, LAST_ROW + 1), most, rng)
    digits = (3 + rng.below(7) for _ in range(SAMPLE_SIZE))  # From 3 to 9.
    return list(dict.fromkeys((LAST_ROW + rng.below(most // d - LAST_ROW + 1), d) for d in digits))


def _swapped_repeats_last(pairs: Sequence[Pair]) -> list[Pair]:
    """Move each pair to the end if it has already come the other way round, as 8 + 7 after 7 + 8."""
    index_of = {pair: index for index, pair in enumerate(pairs)}
    return sorted(pairs, key=lambda pair: index_of.get((pair[1], pair[0]), len(pairs)) < index_of[pair])
