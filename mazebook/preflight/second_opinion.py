"""Solves a maze as it was traced from its page, and holds its answer against that."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise, permutations

from mazebook.core import UNREACHED, Graph, MazeData, Passage, flood, graph_from_passages, kind_for, rules_of
from mazebook.draw import View
from mazebook.preflight.answer_reading import cells_leapt, cells_walked
from mazebook.preflight.page_rules import own_answer_check, page_rules_reader
from mazebook.preflight.page_rules.solving import PageRules, has_unnoticed_slip, shortest_solutions
from mazebook.preflight.plain_rules import PLAIN_KINDS, broken_promises, moves_on_page, stairs_on_page
from mazebook.preflight.tracing import Tracing, passage_between


def flaws(tracing: Tracing, view: View) -> Iterator[str]:
    """Yield what is wrong, the gravest first. Each flaw ends a sentence that begins with the maze's name."""
    kind = kind_for(tracing.maze.recipe)
    if kind.name in PLAIN_KINDS:
        return _plain_flaws(tracing, view)
    if view.name == "puzzle":
        return _puzzle_flaws(tracing, page_rules_reader(kind)(tracing))
    # A small answer may leave signs out. Its puzzle has shown that this solution is the page's.
    return (own_answer_check(kind) or _answer_line_flaws)(tracing, rules_of(tracing.maze).solution)


def _answer_line_flaws(tracing: Tracing, solution: list[int]) -> Iterator[str]:
    """Yield a flaw unless the line on an answer's page can be followed through the solution's cells."""
    intended = rules_of(tracing.maze)
    walk = cells_leapt(tracing) if intended.leaps else cells_walked(tracing)
    steps = (passage_between(*step) for step in pairwise(walk))
    if walk != solution:
        yield "does not show the right route"
    elif intended.has_walls and not tracing.passages.issuperset(steps):
        yield "has a route that crosses a wall"
    elif len(set(walk)) < len(walk) and not tracing.painted.layers["Guides"]:
        yield "has a route that doubles back, and no arrows to follow it by"


def _puzzle_flaws(tracing: Tracing, rules: PageRules) -> Iterator[str]:
    """Solve a puzzle by the rules that were read from its page, and yield what is wrong with it."""
    intended = rules_of(tracing.maze)
    solutions = shortest_solutions(rules)
    if not solutions:
        yield "cannot be solved"
    elif len(solutions) > 1:
        yield "has more than one shortest solution"
    elif solutions != [intended.solution]:
        yield "has another solution than its answer shows"
    elif has_unnoticed_slip(rules):
        yield "can be finished with a wrong answer"
    if intended.has_walls and tracing.gaps - set(tracing.maze.openings):
        yield "has a gap in its outer wall"
    if not tracing.painted.layers["Ends"]:
        yield "has no marks at its start and finish"


def _plain_flaws(tracing: Tracing, view: View) -> Iterator[str]:
    """Yield what is wrong with a puzzle or an answer that is solved by going from cell to cell."""
    maze = tracing.maze
    graph = moves_on_page(tracing, view)
    spread = flood(graph, maze.start, costs=maze.costs)
    openings = {side for side in maze.openings if side and view.with_ends}
    if spread.distance[maze.finish] == UNREACHED or openings - tracing.gaps:
        yield "cannot be solved"
    may_have_loops = maze.recipe.braid or maze.recipe.is_hand_made
    if not may_have_loops and _has_detour(graph, spread.path_to(maze.finish)):
        yield "can be solved in more than one way"
    if tracing.gaps - openings:
        yield "has a gap in its outer wall"
    carved = {passage_between(a, b) for a, b in maze.passages} if rules_of(maze).has_walls else set()
    stairs = stairs_on_page(tracing, view)
    if astray := {cell for cell in maze.signs.get("stairs", ()) if all(cell not in ends for ends in stairs)}:
        yield f"has stairs that lead nowhere, at {_address(maze, min(astray))}"
    if changed := (tracing.passages | stairs) ^ carved:
        yield f"has a wall too many or too few, at {_address(maze, min(changed)[0])}"
    if view.with_ends and not tracing.painted.layers["Ends"]:
        yield "has no marks at its start and finish"
    if written := _due_labels(maze, view, spread.distance):
        for cell in sorted({cell for cell, _ in written.items() ^ tracing.labels.items()}):
            yield f"has a wrong or missing number or letter, at {_address(maze, cell)}"
    yield from broken_promises(tracing, view, spread.path_to(maze.finish))
    if view.name not in ("puzzle", "numbers"):
        yield from _route_flaws(tracing, graph, stairs, is_longest=view.name == "longest")


def _route_flaws(tracing: Tracing, graph: Graph, stairs: set[Passage], *, is_longest: bool) -> Iterator[str]:
    """Yield a flaw unless the drawn route is one unbroken, allowed and cheapest path."""
    maze = tracing.maze
    visited = {cell for step in tracing.steps for cell in step}
    climbed = set(filter(visited.issuperset, stairs))
    steps = tracing.steps | climbed
    if tracing.route_touches_ink and rules_of(maze).has_walls:
        yield "has a route that crosses a wall"
    tips = [cell for cell, count in Counter(cell for step in steps for cell in step).items() if count == 1]
    due = maze.cost(maze.longest) if is_longest else None
    for origin, goal in permutations(tips, 2) if is_longest else [(maze.start, maze.finish)]:
        path = flood(graph_from_passages(len(graph), steps), origin).path_to(goal)
        is_whole = path[0] == origin and len(path) == len(steps) + 1 and tracing.route_breaks <= len(climbed)
        is_allowed = all(there in graph[here] for here, there in pairwise(path))
        least = flood(graph, origin, costs=maze.costs).distance[goal]
        if is_whole and is_allowed and maze.cost(path) == least and due in (None, least):
            return
    yield "does not show the right route"


def _has_detour(graph: Graph, route: list[int]) -> bool:
    """Return whether one can leave the route and come back to it farther on."""
    indexes = {cell: index for index, cell in enumerate(route)}
    seen = set(route)
    for index, origin in enumerate(route):
        reached = [origin]
        for cell in reached:
            for other in graph[cell]:
                # The route's own next step is no detour.
                if indexes.get(other, 0) > index + (cell == origin):
                    return True
                if other not in seen:
                    seen.add(other)
                    reached.append(other)
    return False


def _due_labels(maze: MazeData, view: View, distances: list[int]) -> Mapping[int, str]:
    """Return the number or letter that this view should show in each cell."""
    if view.name == "numbers" or view.hints:
        return {cell: str(far) for cell, far in enumerate(distances) if not view.hints or far < view.hints}
    return maze.labels if view.name == "puzzle" else {}


def _address(maze: MazeData, cell: int) -> str:
    return str(list(maze.grid.address(cell)))
