"""Gives the route as many forks as the wrong turns have, so that a solver cannot tell it by its look."""

from collections.abc import Sequence

from mazebook.core import SIGHT_CELLS, Graph, Passage, Rng, dead_ends_of, graph_from_passages
from mazebook.generators.v2.designer.board import Board


def even_out_forks(board: Board, route: Sequence[int], passages: list[Passage], rng: Rng) -> list[Passage]:
    """Move short dead ends from the wrong turns to the route, until the route forks as often as they do.

    A solver sees into these dead ends, so the effort stays much as it is.
    """
    links = graph_from_passages(len(board), passages)
    on_route = set(route)
    corridors = [cell for cell, others in enumerate(links) if len(others) > 1 and cell not in on_route]
    other_forks = sum(len(links[cell]) > 2 for cell in corridors)
    route_forks = sum(len(links[cell]) > 2 for cell in route)
    closed: set[Passage] = set()
    opened = []
    for tip in rng.shuffled(dead_ends_of(links)):
        if (route_forks + 1) * len(corridors) > (other_forks - 1) * len(route):
            break
        fork, *stub = _dead_end_to(links, tip)
        if tip in on_route or fork in on_route or len(links[fork]) < 3:
            continue
        doors = [(a, b) for a in stub for b in board.neighbours[a] if b in on_route and len(links[b]) == 2]
        # The fork's other ways must be at least as long, or its wrong turn would become shallower.
        if doors and all(_goes_on(links, fork, other, len(stub)) for other in links[fork]):
            a, b = doors[0]
            links[fork].remove(stub[0])
            links[stub[0]].remove(fork)
            links[a].append(b)
            links[b].append(a)
            closed |= {(fork, stub[0]), (stub[0], fork)}
            opened.append((a, b))
            route_forks += 1
            other_forks -= len(links[fork]) == 2
    return [passage for passage in passages if passage not in closed] + opened


def _dead_end_to(links: Graph, tip: int) -> list[int]:
    """Return the cells from the nearest fork to the tip of a dead end, within `SIGHT_CELLS` steps."""
    cells = [links[tip][0], tip]
    while len(links[cells[0]]) == 2 and len(cells) <= SIGHT_CELLS:
        cells.insert(0, sum(links[cells[0]]) - cells[1])  # Of two links, this is the one not yet listed.
    return cells


def _goes_on(links: Graph, before: int, cell: int, length: int) -> bool:
    """Return whether a path of `length` cells begins at `cell` and leads away from `before`."""
    return length <= 1 or any(_goes_on(links, cell, on, length - 1) for on in links[cell] if on != before)
