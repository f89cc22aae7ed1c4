"""Makes a page of boxes check itself: after one wrong answer, right ones never lead on to the finish."""

from mazebook.core.graph import Graph
from mazebook.core.rng import Rng
from mazebook.generators.makers.tools.box_course import Course, draft_course
from mazebook.generators.makers.tools.box_giveaways import giveaways

DRAFTS = 24


def self_checking(course: Course, around: Graph, most_exits: int, rng: Rng) -> Course:
    """Return the course if it checks itself, and otherwise its route with other arrows that do."""
    if not course.has_unnoticed_slip:
        return course
    drafts = (_self_checking_draft(course.route, around, most_exits, rng) for _ in range(DRAFTS))
    return min(drafts, key=giveaways)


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
        spare = [
            other for other in rng.shuffled(around[box]) if other not in ahead and other not in exits[box]
        ]
        spare.sort(key=lambda other: other in route)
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
            wrong = [other for other in exits[box] if other != right]
            wrong.sort(key=lambda other: other not in ahead)  # These are the ways that seem to lead on.
            exits[box] = [right, *wrong[: most_exits - 1]]
            before, box = box, right
