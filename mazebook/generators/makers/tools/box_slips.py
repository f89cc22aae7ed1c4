"""Makes a page of boxes check itself: after one wrong answer, right ones never lead on to the finish.

The best draft is the one whose arrows tell least about the route to someone who answers nothing.
"""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from mazebook.core import Graph, Rng, flood
from mazebook.generators.makers.tools.box_course import Course, draft_course

DRAFTS = 24

FORK_WEIGHT = 3
"""One more real choice on the route is worth so many points of `Course.flaws` or of `_bias`."""


def self_checking(course: Course, around: Graph, most_exits: int, rng: Rng) -> Course:
    """Return the course if it checks itself, and otherwise its route with other arrows that do."""
    if not course.has_unnoticed_slip:
        return course
    drafts = (_self_checking_draft(course.route, around, most_exits, rng) for _ in range(DRAFTS))
    return min(drafts, key=_giveaways)


def _self_checking_draft(route: list[int], around: Graph, most_exits: int, rng: Rng) -> Course:
    course = draft_course(around, route, most_exits, rng)
    _turn_short_cuts_aside(course, around, most_exits, rng)
    _lead_slips_back(course, around, most_exits, rng)
    return course


def _turn_short_cuts_aside(course: Course, around: Graph, most_exits: int, rng: Rng) -> None:
    """Replace each wrong arrow that skips part of the route with one that leaves it, or else goes back."""
    route, exits = course
    for place, box in enumerate(route[:-1]):
        ahead = route[place + 1 :]
        skipped_to = [other for other in exits[box][1:] if other in ahead]
        spare = sorted(
            (other for other in rng.shuffled(around[box]) if other not in ahead + exits[box]),
            key=lambda other: other in route,
        )
        exits[box] = [other for other in exits[box] if other not in skipped_to] + spare[: len(skipped_to)]
        # The gap keeps an arrow, as an empty one would show where the route runs beside itself.
        for later in skipped_to:
            if later != route[-1] and box not in exits[later] and len(exits[later]) < most_exits:
                exits[later].append(box)


def _lead_slips_back(course: Course, around: Graph, most_exits: int, rng: Rng) -> None:
    """Choose the right way out of each box that a slip leads to, so that it never joins the route ahead.

    The earliest slips choose first, as a way that is safe for one of them is safe for every later slip.
    """
    route, exits = course
    settled = set(route)
    for so_far, box in list(course.slips()):
        ahead = route[len(so_far) :]
        before = so_far[-1]
        while box not in settled:
            settled.add(box)
            safe = [other for other in rng.shuffled(around[box]) if other not in ahead]
            # Straight back would tell the solver which answer was the wrong one.
            right = min(safe, key=lambda other: (other == before, other not in exits[box]))
            # The ways that seem to lead on come first.
            wrong = sorted(
                (other for other in exits[box] if other != right), key=lambda other: other not in ahead
            )
            exits[box] = [right, *wrong[: most_exits - 1]]
            before, box = box, right


class Giveaways(NamedTuple):
    """What the looks of a course tell, the gravest first, so that the least of several is the best."""

    has_useless_box: bool
    has_few_ways: bool
    route_is_shortest_way: bool
    lesser_hints: int


def _giveaways(course: Course) -> Giveaways:
    forks = _forks(course)
    return Giveaways(
        has_useless_box=not course.reaches_every_box,
        has_few_ways=not course.has_several_ways,
        route_is_shortest_way=all(steps > len(course.route) - 1 for steps in forks.values()),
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
    turns = [(so_far[-1], exits[so_far[-1]][0], wrong) for so_far, wrong in course.slips()]
    more_out = sum(_compared(len(exits[right]), len(exits[wrong])) for _, right, wrong in turns)
    more_in = sum(_compared(arrows_in[right], arrows_in[wrong]) for _, right, wrong in turns)
    more_back = sum(_compared(box in exits[right], box in exits[wrong]) for box, right, wrong in turns)
    return abs(more_out) + abs(more_in) + abs(more_back)


def _compared(first: int, second: int) -> int:
    return (first > second) - (first < second)
