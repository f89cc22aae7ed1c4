"""Solves a maze as it was traced from its page, and holds its answer against that."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise, permutations

from mazebook.core.graph import UNREACHED, Graph, flood, linked
from mazebook.core.layout import Layout
from mazebook.draw.style import View
from mazebook.publish.preflight.tracing import Tracing


def flaws(tracing: Tracing, view: View) -> Iterator[str]:
    """What is wrong, the gravest first. Each ends a sentence that begins with the maze's name."""
    layout = tracing.layout
    is_counted = bool(layout.recipe.count_by)
    # A small answer leaves the numbers out. Its puzzle shows that the layout's are the ones on the page.
    numbers = tracing.labels if is_counted and view.name == "puzzle" else layout.labels
    graph = _counting_graph(layout, numbers) if is_counted else linked(len(layout.grid), tracing.passages)
    spread = flood(graph, layout.start, costs=layout.costs)
    openings = {side for side in layout.openings if side and view.with_ends}
    if spread.distance[layout.finish] == UNREACHED or openings - tracing.gaps:
        yield "cannot be solved"
    if not layout.recipe.braid and _has_detour(graph, spread.path_to(layout.finish)):
        yield "can be solved in more than one way"
    if tracing.gaps - openings:
        yield "has a gap in its outer wall"
    carved = set() if is_counted else {(a, b) if a < b else (b, a) for a, b in layout.passages}
    if changed := tracing.passages ^ carved:
        yield f"has a wall too many or too few, at {_place(layout, min(changed)[0])}"
    if view.with_ends and not tracing.maze.layers["Ends"]:
        yield "has no marks at its start and finish"
    if written := _due_labels(layout, view, spread.distance):
        for cell in sorted({cell for cell, _ in written.items() ^ tracing.labels.items()}):
            yield f"has a wrong or missing number or letter, at {_place(layout, cell)}"
    if view.name not in ("puzzle", "numbers"):
        yield from _route_flaws(tracing, graph, is_longest=view.name == "longest")


def _route_flaws(tracing: Tracing, graph: Graph, *, is_longest: bool) -> Iterator[str]:
    layout, steps = tracing.layout, tracing.steps
    if tracing.route_touches_ink and not layout.recipe.count_by:
        yield "has a route that crosses a wall"
    tips = [cell for cell, count in Counter(cell for step in steps for cell in step).items() if count == 1]
    due = layout.cost(layout.longest) if is_longest else None
    for origin, goal in permutations(tips, 2) if is_longest else [(layout.start, layout.finish)]:
        path = flood(linked(len(graph), steps), origin).path_to(goal)
        is_whole = path[0] == origin and len(path) == len(steps) + 1 and not tracing.route_is_broken
        is_allowed = all(there in graph[here] for here, there in pairwise(path))
        least = flood(graph, origin, costs=layout.costs).distance[goal]
        if is_whole and is_allowed and layout.cost(path) == least and due in (None, least):
            return
    yield "does not show the right route"


def _counting_graph(layout: Layout, numbers: Mapping[int, str]) -> Graph:
    """From each cell to those beside it that hold the next number."""
    values = {cell: int(text) for cell, text in numbers.items() if text.removeprefix("-").isdecimal()}
    step = layout.recipe.count_by or 0
    return [
        [other for other in others if cell in values and values.get(other) == values[cell] + step]
        for cell, others in enumerate(layout.grid.touching)
    ]


def _has_detour(graph: Graph, route: list[int]) -> bool:
    """Whether one can leave the route and come back to it farther on."""
    places, seen = {cell: place for place, cell in enumerate(route)}, set(route)
    for place, origin in enumerate(route):
        reached = [origin]
        for cell in reached:
            for other in graph[cell]:
                if places.get(other, 0) > place + (cell == origin):
                    return True
                if other not in seen:
                    seen.add(other)
                    reached.append(other)
    return False


def _due_labels(layout: Layout, view: View, distances: list[int]) -> Mapping[int, str]:
    if view.name == "numbers" or view.hints:
        return {cell: str(far) for cell, far in enumerate(distances) if not view.hints or far < view.hints}
    return layout.labels if view.name == "puzzle" else {}


def _place(layout: Layout, cell: int) -> str:
    return str(list(layout.grid.address(cell)))
