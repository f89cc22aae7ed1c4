"""The scale of levels from 1 to 10, which is the same for all grids.

A maze's level follows from its effort. A position is a point on the scale that may lie between levels.
"""

from bisect import bisect_right
from itertools import pairwise
from math import isqrt

TYPICAL_EFFORT = (21, 36, 61, 105, 180, 305, 520, 890, 1520, 2600)
"""The effort in the middle of levels 1 to 10. Each is about 1.7 times the one before."""
THRESHOLDS = tuple(isqrt(lower * upper) + 1 for lower, upper in pairwise(TYPICAL_EFFORT))
"""The least effort of levels 2 to 10."""
LEVELS = range(1, len(TYPICAL_EFFORT) + 1)
NAMED_LEVELS = {"easy": 3, "medium": 5, "hard": 7, "expert": 9}
GENTLE_LEVEL = 2
"""Up to this level a maze is for small children: its wrong turns are short, and do not tempt."""
LEVEL_FROM_AGE = {3: 1, 4: 2, 6: 3, 8: 4, 12: 5, 14: 6, 15: 7, 18: 8}
"""Maps the youngest age that a level is offered to, to that level."""
ADULT_AGE = max(LEVEL_FROM_AGE)
AGES_WITH_LEVELS = range(min(LEVEL_FROM_AGE), ADULT_AGE + 1)
"""The ages that the site and the forms name as those which a level suits."""
CORRIDOR_MM_UP_TO_AGE = {3: 14, 5: 10, 8: 7, 11: 5, 14: 4}
"""The narrowest corridor for a child of each age. There is no standard: these are two thirds of the usual."""


def level_of(effort: int) -> int:
    return 1 + bisect_right(THRESHOLDS, effort)


def level_for_age(age: int) -> int:
    return max((level for youngest, level in LEVEL_FROM_AGE.items() if youngest <= age), default=1)


def corridor_for_age(age: int) -> int:
    """Return the narrowest corridor that suits a child of this age, in millimetres, or 0 for an adult."""
    return max((mm for oldest, mm in CORRIDOR_MM_UP_TO_AGE.items() if age <= oldest), default=0)


def effort_at(position: float) -> float:
    """Return the effort at a position on the scale, which may lie between levels or a little beyond them."""
    below = min(max(int(position), 1), len(TYPICAL_EFFORT) - 1)
    lower, upper = TYPICAL_EFFORT[below - 1], TYPICAL_EFFORT[below]
    share = position - below
    # Near enough to a geometric mean, in arithmetic that every platform rounds alike.
    return lower * (upper + lower + share * (upper - lower)) / (upper + lower - share * (upper - lower))


def position_of(effort: int) -> float:
    """Return the position on the scale that has this effort. This is the inverse of `effort_at`."""
    below = min(max(bisect_right(TYPICAL_EFFORT, effort), 1), len(TYPICAL_EFFORT) - 1)
    lower, upper = TYPICAL_EFFORT[below - 1], TYPICAL_EFFORT[below]
    return below + (effort - lower) * (upper + lower) / ((effort + lower) * (upper - lower))


def position_on_ramp(first: int, last: int, index: int, count: int) -> float:
    """Return the position of maze number `index`, from 0, of `count` that go from level `first` to `last`.

    Each level gets an equal share of the mazes, and the effort also changes steadily within a level.
    """
    span = abs(last - first) + 1
    if first == last or count == 1:
        return first
    if count <= span:
        return first + round((last - first) * index / (count - 1))
    whole, part = divmod((index + 0.5) * span / count, 1)
    # Stay clear of the thresholds, so that a near miss is still the right level.
    climbed = whole + (part - 0.5) * 0.88
    return first + climbed if last > first else first - climbed
