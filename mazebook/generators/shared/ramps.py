"""Even ramps, which go from a first level, size or age to a last in equal steps."""

from mazebook.core import Size, position_on_ramp
from mazebook.generators.generator import Ramp, Step


def even_steps(asked: Ramp) -> list[Step]:
    """Return the level, size and age of each maze in a group, spread evenly from the first to the last."""
    levels, sizes, ages, count, *_ = asked
    return [
        Step(
            position_on_ramp(*levels, place, count) if levels else None,
            size_along(*sizes, place, count) if sizes else None,
            number_along(*ages, place, count) if ages else None,
        )
        for place in range(count)
    ]


def number_along(first: int, last: int, place: int, count: int) -> int:
    """Return the whole number nearest to step `place`, from 0, of `count` steps from `first` to `last`."""
    return first + (2 * (last - first) * place + count - 1) // (2 * (count - 1)) if count > 1 else first


def size_along(first: Size, last: Size, place: int, count: int) -> Size:
    """Return the size nearest to step `place`, from 0, of `count` steps from `first` to `last`."""
    columns, rows = (number_along(*ends, place, count) for ends in zip(first.sides, last.sides))
    return Size(columns, rows if first.rows or last.rows else None)
