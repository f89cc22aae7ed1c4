"""The scale of levels, one for all grids."""

from bisect import bisect_right
from itertools import pairwise
from math import isqrt

TYPICAL_EFFORT = (21, 36, 61, 105, 180, 305, 520, 890, 1520, 2600)
"""The middle of levels 1 to 10. Each is about seven tenths more than the last."""
THRESHOLDS = tuple(isqrt(lower * upper) + 1 for lower, upper in pairwise(TYPICAL_EFFORT))
LEVELS = range(1, len(TYPICAL_EFFORT) + 1)
NAMED_LEVELS = {"easy": 3, "medium": 5, "hard": 7, "expert": 9}
LEVEL_FROM_AGE = {3: 1, 4: 2, 6: 3, 8: 4, 12: 5, 14: 6, 15: 7, 18: 8}
"""Each level and the youngest age that it is offered to."""


def level_of(effort: int) -> int:
    return 1 + bisect_right(THRESHOLDS, effort)


def level_for_age(age: int) -> int:
    return max((level for youngest, level in LEVEL_FROM_AGE.items() if youngest <= age), default=1)


def effort_at(position: float) -> float:
    """The effort at a point on the scale, which may lie between levels or a little beyond them."""
    below = min(max(int(position), 1), len(TYPICAL_EFFORT) - 1)
    lower, upper = TYPICAL_EFFORT[below - 1], TYPICAL_EFFORT[below]
    share = position - below
    # Near enough to a geometric mean, in arithmetic that every platform rounds alike.
    return lower * (upper + lower + share * (upper - lower)) / (upper + lower - share * (upper - lower))


def position_of(effort: int) -> float:
    """The point on the scale that has this effort: the inverse of `effort_at`."""
    below = min(max(bisect_right(TYPICAL_EFFORT, effort), 1), len(TYPICAL_EFFORT) - 1)
    lower, upper = TYPICAL_EFFORT[below - 1], TYPICAL_EFFORT[below]
    return below + (effort - lower) * (upper + lower) / ((effort + lower) * (upper - lower))


def ramp(first: int, last: int, place: int, count: int) -> float:
    """Where the maze at `place` lies on a ramp. Levels get equal shares, and effort rises within them."""
    span = abs(last - first) + 1
    if first == last or count == 1:
        return first
    if count <= span:
        return first + round((last - first) * place / (count - 1))
    whole, part = divmod((place + 0.5) * span / count, 1)
    # Stay clear of the thresholds, so that a near miss is still the right level.
    climbed = whole + (part - 0.5) * 0.88
    return first + climbed if last > first else first - climbed
