"""Reads the rules of `questions` from the boxes, the arrows and the words that a page shows."""

import re
from collections.abc import Callable, Iterator
from math import dist

from PIL import ImageChops

from mazebook.core import Box, Point
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

LINE_END_HYPHENS = re.compile("[\x02\ufffe]")  # As PDFium reads them.


def read_rules(tracing: Tracing) -> PageRules:
    """Return the moves along the arrows whose answers are right according to the author's list."""
    pairs = {(_without_spaces(one.ask), _without_spaces(one.answer)) for one in tracing.maze.recipe.questions}
    return read_boxes(tracing, lambda ask, answer: (ask, answer) in pairs)


def answer_flaws(tracing: Tracing, solution: list[int]) -> Iterator[str]:
    """Yield what is wrong with an answer.

    It must outline the route's boxes in turn, and show each right answer in its box or on its arrow.
    """
    boxes = _boxes(tracing)
    read = _reader(tracing)
    if [_nearest(boxes, Box.around(run).at(0.5, 0.5)) for run in tracing.painted.route] != solution:
        yield "does not show the right route"
    due = [(read(boxes[box.cell]), _without_spaces(box.answer)) for box in tracing.maze.questions]
    is_in_boxes = all(words.endswith(answer) for words, answer in due)
    if not is_in_boxes and not read_boxes(tracing, lambda *pair: pair in due).moves(solution[0]):
        yield "does not show the right answer for every box"


def read_boxes(tracing: Tracing, is_right: Callable[[str, str], bool]) -> PageRules:
    """Return the moves along the arrows whose answers are right for their boxes' questions.

    A page on which any box lacks its one right way out has no solution, even if the route avoids that box.
    """
    boxes = _boxes(tracing)
    read = _reader(tracing)
    # An arrow is a stem of two points, a triangular head, and a tab that holds its answer.
    signs = tracing.painted.runs("Signs")
    heads = [run for run in signs if len(set(run)) == 3]
    tabs = [Box.around(run) for run in signs if len(set(run)) > 3]
    stems = [run for run in signs if len(set(run)) == 2 and heads and tabs]

    asks = list(map(read, boxes))
    ways = [list[int]() for _ in boxes]
    wrong_ways = [list[int]() for _ in boxes]
    for tail, *_, neck in stems:
        tab = tabs[_nearest(tabs, tail)]
        tip = min(heads, key=lambda head: dist(Box.around(head).at(0.5, 0.5), neck))[0]
        x, y = tab.at(0.5, 0.5)
        origin = _nearest(boxes, (2 * x - tail[0], 2 * y - tail[1]))
        (ways if is_right(asks[origin], read(tab)) else wrong_ways)[origin].append(_nearest(boxes, tip))
    is_sound = [len(right) for right in ways] == [
        cell != tracing.maze.finish for cell in range(len(tracing.maze.grid))
    ]
    return PageRules(
        first=tracing.maze.start,
        moves=lambda cell: ways[cell] if is_sound else (),
        is_solved=lambda cell: cell == tracing.maze.finish,
        slips=wrong_ways.__getitem__,
    )


def _reader(tracing: Tracing) -> Callable[[Box], str]:
    """Return a function that reads the words in a box of the page, unless something covers them."""
    painted = tracing.painted
    whole = Box.around(point for run in painted.runs("Walls") for point in run)
    shown = tracing.page.pixels(whole, painted.scale, painted)
    with tracing.page.without([thing for thing, _ in painted.layers["Labels"]]):
        ink = ImageChops.difference(shown, tracing.page.pixels(whole, painted.scale, painted))

    def read(box: Box) -> str:
        left, top, right, bottom = (painted.scale * (at - origin) for at, origin in zip(box, whole[:2] * 2))
        return (
            _without_spaces(tracing.page.text_in(box, painted))
            if ink.crop((left, top, right, bottom)).getbbox()
            else ""
        )

    return read


def _without_spaces(text: str) -> str:
    return LINE_END_HYPHENS.sub("-", "".join(text.split()))


def _boxes(tracing: Tracing) -> list[Box]:
    return sorted(map(Box.around, tracing.painted.runs("Walls")), key=lambda box: (round(box.top), box.left))


def _nearest(among: list[Box], point: Point) -> int:
    return min(range(len(among)), key=lambda at: _distance(among[at], point))


def _distance(box: Box, point: Point) -> float:
    x, y = point
    return dist(point, (min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)))
