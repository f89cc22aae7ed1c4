"""The sums for a sheet: varied, within the numbers that were asked for, and in whole numbers from 0 up."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from mazebook.core.rng import Rng

ADD, SUBTRACT, MULTIPLY, DIVIDE = "add", "subtract", "multiply", "divide"
SIGNS = {ADD: "+", SUBTRACT: "−", MULTIPLY: "×", DIVIDE: "÷"}
OPERATIONS = tuple(SIGNS)
FROM_TABLES = (MULTIPLY, DIVIDE)
LAST_ROW = 12  # Of a times table.
MOST_LISTED = 30
"""Up to here all the pairs that can be added are listed. Beyond, a sample has more than a sheet needs."""
SAMPLE = 400

Pair = tuple[int, int]


class Sum(NamedTuple):
    left: int
    operation: str
    right: int
    answer: int

    def __str__(self) -> str:
        return f"{self.left} {SIGNS[self.operation]} {self.right}"


def sums_for(
    operations: Sequence[str], tables: Sequence[int], up_to: int | None, count: int, rng: Rng
) -> list[Sum]:
    """The operations take turns, and no sum comes again until all the others have come."""

    def rounds() -> Iterator[Sum]:
        while True:
            stocks = [_stock(operation, tables, up_to, rng) for operation in rng.shuffled(operations)]
            yield from filter(None, chain.from_iterable(zip_longest(*stocks)))

    return rng.shuffled(islice(rounds(), count))


def _stock(operation: str, tables: Sequence[int], up_to: int | None, rng: Rng) -> list[Sum]:
    """Different sums, those most worth asking first."""
    most = up_to or LAST_ROW * max(tables, default=LAST_ROW)
    if operation == ADD:
        return [Sum(a, ADD, b, a + b) for a, b in _twins_last(_parts(most, rng))]
    if operation == SUBTRACT:
        return [Sum(a + b, SUBTRACT, b, a) for a, b in _parts(most, rng)]
    factors = _rows(tables, most, rng) if tables else _factors(most, rng)
    if operation == DIVIDE:  # Always by the table, or else the table would be the answer half of the time.
        return [Sum(a * b, DIVIDE, b, a) for a, b in sorted(factors, key=lambda pair: 1 in pair)]
    both_ways = rng.shuffled(dict.fromkeys([*factors, *((b, a) for a, b in factors)]))
    return [Sum(a, MULTIPLY, b, a * b) for a, b in sorted(_twins_last(both_ways), key=lambda pair: 1 in pair)]


def _parts(most: int, rng: Rng) -> list[Pair]:
    """Two numbers that make no more than `most`. A part that is tiny beside that comes last, or never."""
    least = most // 20 + 1
    if most <= MOST_LISTED:
        pairs = rng.shuffled((a, b) for a in range(1, most) for b in range(1, most - a + 1))
        return sorted(pairs, key=lambda pair: min(pair) < least)
    drawn = ((least + rng.below(most), least + rng.below(most)) for _ in range(2 * SAMPLE))
    return list(dict.fromkeys(pair for pair in drawn if sum(pair) <= most))


def _rows(tables: Sequence[int], most: int, rng: Rng) -> list[Pair]:
    """A row's number and its table."""
    return rng.shuffled(
        (row, table) for table in tables for row in range(1, min(LAST_ROW, most // table) + 1)
    )


def _factors(most: int, rng: Rng) -> list[Pair]:
    """All the tables or, beyond their end, a larger number and a single digit."""
    if most <= LAST_ROW * LAST_ROW:
        return _rows(range(2, LAST_ROW + 1), most, rng)
    digits = (3 + rng.below(7) for _ in range(SAMPLE))
    return list(dict.fromkeys((LAST_ROW + rng.below(most // d - LAST_ROW + 1), d) for d in digits))


def _twins_last(pairs: Sequence[Pair]) -> list[Pair]:
    """8 + 7 is nearly a repeat of 7 + 8."""
    places = {pair: place for place, pair in enumerate(pairs)}
    return sorted(pairs, key=lambda pair: places.get((pair[1], pair[0]), len(pairs)) < places[pair])
