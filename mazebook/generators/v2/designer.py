"""The designer: lays the route first, then the decoys, and improves the whole by search."""

from collections.abc import Sequence
from math import isqrt, sqrt

from mazebook.core.graph import Passage
from mazebook.core.measures import LEAST_COVER, SMALL
from mazebook.core.rng import Rng
from mazebook.generators.v2.board import Board
from mazebook.generators.v2.decoys import choose_mouths, doors_of, even_out_forks, grow
from mazebook.generators.v2.draft import Brief, Draft, Verdict
from mazebook.generators.v2.route import lay_route, reach_for

MIDDLE_BLOCK = 4  # Of nine.
MOST_DRAFTS, MOST_CELLS = 80, 60_000
"""Drafts, and cells in all of them. A board too narrow for a good maze takes them all."""
FAIR_DRAFTS = 6
"""So many are enough to find the effort, or to do justice to a shape."""
CLOSE, HOPELESS = 0.03, 0.2
"""Shares by which the effort may be missed."""


def design(
    board: Board, ends: tuple[int, int], brief: Brief, rng: Rng, route: Sequence[int] = ()
) -> list[Passage]:
    """A spanning tree of the board: the first draft that meets the brief, or else the best of them."""
    if ends[0] == ends[1]:
        return []
    most = FAIR_DRAFTS if board.is_shaped or route else MOST_DRAFTS
    best, sound = _draft(board, ends, brief, rng, route), 0
    for _ in range(min(most, 2 + MOST_CELLS // len(board))):
        sound += not best[0].faults
        if best[0] <= (0, CLOSE) or sound >= (FAIR_DRAFTS if best[0].miss < HOPELESS else 2):
            break
        best = min(best, _draft(board, ends, brief, rng, route), key=lambda entry: entry[0])
    draft = best[1]
    return draft.passages if brief.is_gentle else even_out_forks(board, draft.route, draft.passages, rng)


def _draft(
    board: Board, ends: tuple[int, int], brief: Brief, rng: Rng, given: Sequence[int]
) -> tuple[Verdict, Draft]:
    cells = len(board)
    route = list(given) or lay_route(board, ends, _regions(board), _share(cells, brief, rng), rng)
    uncovered = 0 if given else _cover(board, route)
    doors = doors_of(board, route)
    if brief.is_gentle:
        mouths = choose_mouths(board, route, doors, max(2, cells // 8), 3, 0, rng)
    else:
        count = max(1, isqrt(cells) * 4 // 9 + (cells >= SMALL))
        mouths = choose_mouths(board, route, doors, count, sqrt(cells), 1, rng)
    draft = Draft(board, route, grow(board, route, mouths, rng), mouths, brief)
    faults, miss = draft.improve(doors, rng)
    return Verdict(faults + uncovered, miss), draft


def _regions(board: Board) -> int:
    """A shape gets more, so that each of its limbs has one."""
    cells = len(board)
    return max(2, min(cells // 8, (28 if board.is_shaped else 16) + cells // 150, 64))


def _share(cells: int, brief: Brief, rng: Rng) -> float:
    """A gentle maze is mostly route; in others the decoys need the room. Drafts differ, to give a choice."""
    least, most = (0.5, 1) if brief.is_gentle else (0.12, 0.3)
    return least + (most - least) * rng.random()


def _cover(board: Board, route: list[int]) -> int:
    """Stretches the route into blocks that it misses, and returns how many too few it then enters."""
    blocks, is_small = board.blocks, len(board) < SMALL
    every = sorted(set(blocks), key=lambda block: not (is_small and block == MIDDLE_BLOCK))
    needed = 7 * len(every) / 9 if is_small else LEAST_COVER * len(every)
    entered = {blocks[cell] for cell in route}
    for block in every:
        is_vital = is_small and block == MIDDLE_BLOCK
        if block not in entered and (is_vital or len(entered) < needed):
            reach_for(board, route, [cell for cell, own in enumerate(blocks) if own == block])
            entered = {blocks[cell] for cell in route}
    return (len(entered) < needed) + (is_small and MIDDLE_BLOCK in set(every) - entered)
