"""A maze in the making: a route, and wrong turns that can still be hung on it by another door."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mazebook.core.effort import SIGHT
from mazebook.core.graph import Passage
from mazebook.core.measures import WIDEST_GAP, is_decoy, largest_lump, least_decoys, widest_gap
from mazebook.core.rng import Rng
from mazebook.generators.v2.board import Board
from mazebook.generators.v2.decoys import Door

NEAR_ENOUGH = 0.012
MOVES_PER_TURN = 8
GENTLE_DEPTH = 6


class WrongTurn(NamedTuple):
    door: Door
    cells: list[int]
    depth: int
    entered: int  # Its cells, less the dead ends that a solver can see into.


class Brief(NamedTuple):
    effort: int | None  # To aim at.
    is_gentle: bool  # For small children: short wrong turns in place of decoys.


class Verdict(NamedTuple):
    """The lower, the better."""

    faults: float
    miss: float  # Of the effort aimed at, as a share.


class Draft:
    def __init__(
        self, board: Board, route: list[int], links: list[list[int]], mouths: Sequence[Door], brief: Brief
    ) -> None:
        self.board, self.route, self.links, self.brief = board, route, links, brief
        turns = list(map(self._hung_by, mouths))
        self.stubs = [turn for turn in turns if len(turn.cells) <= SIGHT]
        self.turns = [turn for turn in turns if len(turn.cells) > SIGHT]

    @property
    def passages(self) -> list[Passage]:
        doors = ((self.route[turn.door.place], turn.door.cell) for turn in (*self.turns, *self.stubs))
        inner = ((a, b) for a, others in enumerate(self.links) for b in others if a < b)
        return [*pairwise(self.route), *doors, *inner]

    @property
    def efforts(self) -> tuple[float, float]:
        """From the start and from the finish, as `core.effort` would measure them."""
        forward = sum(turn.entered * turn.door.forward for turn in self.turns)
        backward = sum(turn.entered * turn.door.backward for turn in self.turns)
        return len(self.route) - 1 + forward / 2, len(self.route) - 1 + backward / 2

    def faults(self) -> float:
        """How far it is from what a good maze has: enough decoys for both ends, no long gap and no lump."""
        if self.brief.is_gentle:
            too_deep = sum(max(0, turn.depth - GENTLE_DEPTH) for turn in self.turns)
            return too_deep + (len(self.turns) + len(self.stubs) < 2)
        cells, steps = len(self.board), len(self.route) - 1
        decoys = [t.door for t in self.turns if is_decoy(t.depth, cells) and 0 < t.door.place < steps]
        lacking = max(0, least_decoys(cells) - len(decoys))
        lacking += not any(door.heads_on for door in decoys)
        lacking += not any(door.heads_back for door in decoys)
        gap = widest_gap((door.place for door in decoys), steps) / steps
        lump = max((len(turn.cells) for turn in self.turns), default=0) / cells
        return lacking + 10 * max(0, gap - WIDEST_GAP) + 10 * max(0, lump - largest_lump(cells))

    def miss(self) -> float:
        aim = self.brief.effort
        return max(NEAR_ENOUGH, (abs(min(self.efforts) - aim) - 0.4) / aim if aim else 0)

    def verdict(self) -> Verdict:
        return Verdict(self.faults(), self.miss())

    def improve(self, doors: Sequence[Door], rng: Rng) -> Verdict:
        """Tries other doors for its wrong turns, and keeps each change that is for the better."""
        best = self.verdict()
        if best == (0, NEAR_ENOUGH):
            return best
        owner = {cell: index for index, turn in enumerate(self.turns) for cell in turn.cells}
        others = rng.shuffled(door for door in doors if door.cell in owner and door.forward and door.backward)
        # The most tempting first: as far as the effort allows, a wrong turn should look like the right one.
        for door in sorted(others[: MOVES_PER_TURN * len(self.turns)], key=lambda door: -door.charm):
            before = self.turns[index := owner[door.cell]]
            # A guess that spares most doors the walk through their cells.
            self.turns[index] = before._replace(
                door=door, depth=0 if self.brief.is_gentle else len(before.cells)
            )
            if self.verdict() < best if best.faults else self.miss() < best.miss:
                self.turns[index] = self._hung_by(door)
                if (verdict := self.verdict()) < best:
                    if (best := verdict) == (0, NEAR_ENOUGH):
                        break
                    continue
            self.turns[index] = before
        return best

    def _hung_by(self, door: Door) -> WrongTurn:
        cells, parents = [door.cell], [-1]
        for index, cell in enumerate(cells):
            above = cells[parents[index]] if index else -1
            for other in self.links[cell]:
                if other != above:
                    cells.append(other)
                    parents.append(index)
        heights = [1] * len(cells)
        for index in range(len(cells) - 1, 0, -1):
            heights[parents[index]] = max(heights[parents[index]], heights[index] + 1)
        return WrongTurn(door, cells, heights[0], sum(height > SIGHT for height in heights))
