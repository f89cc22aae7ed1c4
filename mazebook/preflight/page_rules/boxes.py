"""`sums` and `questions`, by the boxes, the arrows and the words that the page shows."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import dist

from PIL import ImageChops

from mazebook.core.geometry import Box, Point
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

OTHER_SIGNS = str.maketrans(dict.fromkeys("·⋅•x*", "×") | dict.fromkeys(":/", "÷"))
SUM = re.compile(r"(\d+)([+−×÷])(\d+)")
LINE_END_HYPHENS = re.compile("[\x02\ufffe]")  # As PDFium reads them.


def sums_rules(tracing: Tracing) -> PageRules:
    return _rules(tracing, _is_result)


def questions_rules(tracing: Tracing) -> PageRules:
    """The author's list says what is right."""
    pairs = {(_bare(one.ask), _bare(one.answer)) for one in tracing.maze.recipe.questions}
    return _rules(tracing, lambda ask, answer: (ask, answer) in pairs)


def answer_flaws(tracing: Tracing, solution: list[int]) -> Iterator[str]:
    """The route's boxes are outlined in turn. A right answer ends its box's words, or is on its arrow."""
    boxes, read = _boxes(tracing), _reader(tracing)
    if [_nearest(boxes, Box.around(run).at(0.5, 0.5)) for run in tracing.painted.route()] != solution:
        yield "does not show the right route"
    due = [(read(boxes[box.cell]), _bare(box.answer)) for box in tracing.maze.questions]
    is_in_boxes = all(words.endswith(answer) for words, answer in due)
    if not is_in_boxes and not _rules(tracing, lambda *pair: pair in due).moves(solution[0]):
        yield "does not show the right answer for every box"


def _is_result(ask: str, answer: str) -> bool:
    if not (found := SUM.fullmatch(ask.translate(OTHER_SIGNS))) or not answer.isdecimal():
        return False
    a, b = int(found[1]), int(found[3])
    return int(answer) == {"+": a + b, "−": a - b, "×": a * b, "÷": Fraction(a, b) if b else None}[found[2]]


def _rules(tracing: Tracing, is_right: Callable[[str, str], bool]) -> PageRules:
    """A page on which any box lacks its one right way out has no solution, even if the route avoids it."""
    maze, painted, read = tracing.maze, tracing.painted, _reader(tracing)
    boxes, signs = _boxes(tracing), painted.runs("Signs")
    heads = [run for run in signs if len(set(run)) == 3]
    tabs = [Box.around(run) for run in signs if len(set(run)) > 3]
    stems = [run for run in signs if len(set(run)) == 2]

    asks, ways = list(map(read, boxes)), [list[int]() for _ in boxes]
    wrong_ways = [list[int]() for _ in boxes]
    for tail, *_, neck in stems if heads and tabs else ():
        tab = tabs[_nearest(tabs, tail)]
        tip = min(heads, key=lambda head: dist(Box.around(head).at(0.5, 0.5), neck))[0]
        x, y = tab.at(0.5, 0.5)
        origin = _nearest(boxes, (2 * x - tail[0], 2 * y - tail[1]))
        (ways if is_right(asks[origin], read(tab)) else wrong_ways)[origin].append(_nearest(boxes, tip))
    is_sound = [len(right) for right in ways] == [cell != maze.finish for cell in range(len(maze.grid))]
    return PageRules(
        first=maze.start,
        moves=lambda cell: ways[cell] if is_sound else (),
        is_solved=maze.finish.__eq__,
        cell_of=int,
        slips=wrong_ways.__getitem__,
    )


def _reader(tracing: Tracing) -> Callable[[Box], str]:
    """Words that something covers are not read."""
    page, painted = tracing.page, tracing.painted
    whole = Box.around(point for run in painted.runs("Walls") for point in run)
    shown = page.pixels(whole, painted.scale, painted)
    with page.without([thing for thing, _ in painted.layers["Labels"]]):
        ink = ImageChops.difference(shown, page.pixels(whole, painted.scale, painted))

    def read(box: Box) -> str:
        left, top, right, bottom = (painted.scale * (at - origin) for at, origin in zip(box, whole[:2] * 2))
        return _bare(page.text_in(box, painted)) if ink.crop((left, top, right, bottom)).getbbox() else ""

    return read


def _bare(text: str) -> str:
    return LINE_END_HYPHENS.sub("-", "".join(text.split()))


def _boxes(tracing: Tracing) -> list[Box]:
    return sorted(map(Box.around, tracing.painted.runs("Walls")), key=lambda box: (round(box.top), box.left))


def _nearest(among: list[Box], point: Point) -> int:
    return min(range(len(among)), key=lambda at: _distance(among[at], point))


def _distance(box: Box, point: Point) -> float:
    x, y = point
    return dist(point, (min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)))
