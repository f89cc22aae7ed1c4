"""Scores how much the arrows of a page of boxes tell about its route to someone who answers nothing."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from mazebook.core.graph import flood
from mazebook.generators.makers.tools.box_course import Course

FORK_WEIGHT = 3
"""One more real choice on the route is worth so many points of `Course.flaws` or of `_bias`."""


class Giveaways(NamedTuple):
    """What the looks of a course tell, the gravest first, so that the least of several is the best."""

    has_useless_box: bool
    has_few_ways: bool
    route_is_shortest_way: bool
    lesser_hints: int


def giveaways(course: Course) -> Giveaways:
    forks = _forks(course)
    route_steps = len(course.route) - 1
    return Giveaways(
        has_useless_box=not course.reaches_every_box,
        has_few_ways=not course.has_several_ways,
        route_is_shortest_way=all(steps > route_steps for steps in forks.values()),
        lesser_hints=course.flaws + _bias(course) - FORK_WEIGHT * len(forks),
    )


def _forks(course: Course) -> dict[int, int]:
    """Return the boxes where a wrong turn seems to lead to the finish, with the fewest steps by each."""
    finish = course.route[-1]
    forks: dict[int, int] = {}
    for so_far, box in course.slips():
        onward = flood([() if at in so_far else exits for at, exits in enumerate(course.exits)], box)
        if finish in onward.order:
            steps = len(so_far) + onward.distance[finish]
            forks[so_far[-1]] = min(steps, forks.get(so_far[-1], steps))
    return forks


def _bias(course: Course) -> int:
    """Return how much better than chance one could tell right turns by the arrows that they lead to."""
    exits = course.exits
    arrows_in = Counter(chain.from_iterable(exits))
    more_out = more_in = more_back = 0
    for so_far, wrong in course.slips():
        box = so_far[-1]
        right = exits[box][0]
        more_out += _compared(len(exits[right]), len(exits[wrong]))
        more_in += _compared(arrows_in[right], arrows_in[wrong])
        more_back += _compared(box in exits[right], box in exits[wrong])
    return abs(more_out) + abs(more_in) + abs(more_back)


def _compared(first: int, second: int) -> int:
    return (first > second) - (first < second)
