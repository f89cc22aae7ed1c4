"""The designer, which makes a maze of a given effort on purpose and not by luck.

A board, two ends and a goal go in, and the passages of a spanning tree come out:

1. `route` lays the solution first, on a tour of the whole board.
2. `decoys` opens wrong turns along it, and grows them until the board is full.
3. `draft` moves the mouths of the wrong turns until the measures and the effort are right.
4. If they are not, it starts again. At the end, `forks` makes the route look like the wrong turns.

docs/difficulty.md defines the measures: cover, decoys, gap and lump.
"""

from collections.abc import Sequence
from math import isqrt, sqrt

from mazebook.core import Passage, Rng
from mazebook.core.measuring.measures import LEAST_COVER, SMALL_MAZE_CELLS
from mazebook.generators.v2.designer.board import Board
from mazebook.generators.v2.designer.decoys import choose_mouths, doors_of, grow_wrong_turns, rank_doors
from mazebook.generators.v2.designer.draft import DesignGoal, DraftScore, MazeDraft
from mazebook.generators.v2.designer.forks import even_out_forks
from mazebook.generators.v2.designer.route import extend_toward, lay_route

MIDDLE_BLOCK = 4  # The middle one of a small maze's nine blocks.
MOST_DRAFTS = 80
MOST_CELLS = 60_000
"""The limit on the cells of all drafts together. A board too narrow for a good maze reaches a limit."""
FAIR_DRAFTS = 6
"""This many drafts without faults are enough to find the effort, and this many in all for a shape."""
CLOSE_MISS = 0.03  # To miss the effort by this share is good enough.
HOPELESS_MISS = 0.2  # A miss of this share will not be mended by more drafts.


def design(
    board: Board, ends: tuple[int, int], goal: DesignGoal, rng: Rng, route: Sequence[int] = ()
) -> list[Passage]:
    """Return a spanning tree of the board: the first draft that meets the goal, or else the best draft.

    If a `route` is given, only the wrong turns are designed.
    """
    if ends[0] == ends[1]:
        return []
    most = FAIR_DRAFTS if board.is_shaped or route else MOST_DRAFTS
    score, draft = _make_draft(board, ends, goal, rng, route)
    faultless_rounds = 0
    for _ in range(min(most, 2 + MOST_CELLS // len(board))):
        faultless_rounds += not score.faults
        if score <= (0, CLOSE_MISS) or faultless_rounds >= (FAIR_DRAFTS if score.miss < HOPELESS_MISS else 2):
            break
        score, draft = min(
            (score, draft), _make_draft(board, ends, goal, rng, route), key=lambda pair: pair[0]
        )
    return draft.passages if goal.is_gentle else even_out_forks(board, draft.route, draft.passages, rng)


def _make_draft(
    board: Board, ends: tuple[int, int], goal: DesignGoal, rng: Rng, given_route: Sequence[int]
) -> tuple[DraftScore, MazeDraft]:
    """Design one maze from scratch, and return its score with it."""
    cells = len(board)
    route = list(given_route) or _random_route(board, ends, goal, rng)
    cover_faults = 0 if given_route else _improve_cover(board, route)
    doors = list(doors_of(board, route))
    ranked = rank_doors(doors, route, rng, tempt=not goal.is_gentle)
    if goal.is_gentle:
        mouths = choose_mouths(board, route, ranked, count=max(2, cells // 8), room=3)
    else:
        mouths = choose_mouths(
            board,
            route,
            ranked,
            count=max(1, isqrt(cells) * 4 // 9 + (cells >= SMALL_MAZE_CELLS)),
            room=sqrt(cells),
        )
    draft = MazeDraft(route, grow_wrong_turns(board, route, mouths, rng), mouths, goal)
    faults, miss = draft.improve(doors, rng)
    return DraftScore(faults + cover_faults, miss), draft


def _random_route(board: Board, ends: tuple[int, int], goal: DesignGoal, rng: Rng) -> list[int]:
    """Lay a route of a random length, so that the drafts offer a choice of efforts."""
    # A shape gets more regions, so that each of its limbs has one.
    regions = max(2, min(len(board) // 8, (28 if board.is_shaped else 16) + len(board) // 150, 64))
    # A gentle maze is mostly route. In others, the decoys need the room.
    least, most = (0.5, 1) if goal.is_gentle else (0.12, 0.3)
    return lay_route(board, ends, regions, least + (most - least) * rng.random(), rng)


def _improve_cover(board: Board, route: list[int]) -> int:
    """Extend the route, in place, into blocks that it misses, and return the number of faults that remain.

    One fault is to enter too few blocks. In a small maze, another is to miss the middle block.
    """
    is_small = len(board) < SMALL_MAZE_CELLS
    blocks = set(board.blocks)
    required = blocks & {MIDDLE_BLOCK} if is_small else set()
    needed = 7 * len(blocks) / 9 if is_small else LEAST_COVER * len(blocks)
    entered = {board.blocks[cell] for cell in route}
    for block in sorted(blocks, key=lambda block: block not in required):
        if block not in entered and (block in required or len(entered) < needed):
            extend_toward(board, route, [cell for cell, own in enumerate(board.blocks) if own == block])
            entered = {board.blocks[cell] for cell in route}
    return (len(entered) < needed) + len(required - entered)
