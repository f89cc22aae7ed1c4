"""A maze that is being designed: a route, and wrong turns that can still be joined to it by other doors."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mazebook.core import SIGHT_CELLS, Passage, Rng, edges
from mazebook.core.measuring.measures import WIDEST_GAP, is_decoy, largest_lump, least_decoys, widest_gap
from mazebook.generators.v2.designer.decoys import Door

LEAST_MISS = 0.012  # To miss the effort by a smaller share than this is no better.
DOORS_TRIED_PER_TURN = 8
GENTLE_DEPTH = 6  # The most cells that a wrong turn may run deep in a gentle maze.


class WrongTurn(NamedTuple):
    """A tree of cells that is joined to the route by one door."""

    door: Door
    cells: list[int]
    depth: int
    entered: int  # Its cells, less the dead ends that a solver can see into.


class DesignGoal(NamedTuple):
    """What the designer is asked to achieve."""

    effort: int | None  # The effort to aim at, if any.
    is_gentle: bool  # Whether the maze is for small children, with short wrong turns in place of decoys.


class DraftScore(NamedTuple):
    """How far a draft is from its goal. Lower is better, and faults count before the miss."""

    faults: float
    miss: float  # The share by which the effort differs from the one aimed at.


PERFECT = DraftScore(0, LEAST_MISS)


class MazeDraft:
    """A route with its wrong turns. Opening another door into a wrong turn changes the effort cheaply."""

    def __init__(
        self, route: list[int], links: list[list[int]], mouths: Sequence[Door], goal: DesignGoal
    ) -> None:
        self.route = route
        self.links = links  # The passages within the wrong turns.
        self.goal = goal
        turns = list(map(self._wrong_turn_from, mouths))
        # A solver sees to the end of a stub, and so never enters it.
        self.stubs = [turn for turn in turns if len(turn.cells) <= SIGHT_CELLS]
        self.turns = [turn for turn in turns if len(turn.cells) > SIGHT_CELLS]

    @property
    def passages(self) -> list[Passage]:
        doors = ((self.route[turn.door.place], turn.door.cell) for turn in (*self.turns, *self.stubs))
        return [*pairwise(self.route), *doors, *edges(self.links)]

    @property
    def effort(self) -> float:
        """The effort from the easier end, as `measure_effort` would find it."""
        forward = sum(turn.entered * turn.door.forward for turn in self.turns)
        backward = sum(turn.entered * turn.door.backward for turn in self.turns)
        return len(self.route) - 1 + min(forward, backward) / 2

    def faults(self) -> float:
        """Return how far the draft is from having enough decoys for both ends, no long gap and no lump."""
        if self.goal.is_gentle:
            too_deep = sum(max(0, turn.depth - GENTLE_DEPTH) for turn in self.turns)
            return too_deep + (len(self.turns) + len(self.stubs) < 2)
        cells = len(self.links)
        steps = len(self.route) - 1
        decoys = [
            door for door, _, depth, _ in self.turns if is_decoy(depth, cells) and 0 < door.place < steps
        ]
        lacking = max(0, least_decoys(cells) - len(decoys))
        lacking += not any(door.faces_finish for door in decoys)
        lacking += not any(door.faces_start for door in decoys)
        gap = widest_gap((door.place for door in decoys), steps) / steps
        lump = max((len(turn.cells) for turn in self.turns), default=0) / cells
        return lacking + 10 * max(0, gap - WIDEST_GAP) + 10 * max(0, lump - largest_lump(cells))

    def miss(self) -> float:
        """Return the share by which the effort differs from the goal's."""
        aim = self.goal.effort
        return max(LEAST_MISS, (abs(self.effort - aim) - 0.4) / aim if aim else 0)

    def score(self) -> DraftScore:
        return DraftScore(self.faults(), self.miss())

    def improve(self, doors: Sequence[Door], rng: Rng) -> DraftScore:
        """Try other doors for the wrong turns, keep each change that helps, and return the final score."""
        best = self.score()
        if best == PERFECT:
            return best
        owner = {cell: index for index, turn in enumerate(self.turns) for cell in turn.cells}
        others = rng.shuffled(door for door in doors if door.cell in owner and door.forward and door.backward)
        # The most tempting first: as far as the effort allows, a wrong turn should look like the right one.
        for door in sorted(
            others[: DOORS_TRIED_PER_TURN * len(self.turns)], key=lambda door: -door.shortcut_look
        ):
            best = self._try_door(owner[door.cell], door, best)
            if best == PERFECT:
                break
        return best

    def _try_door(self, index: int, door: Door, best: DraftScore) -> DraftScore:
        """Move a wrong turn to this door if that beats the best score, and return the best score now."""
        before = self.turns[index]
        # A hopeful guess at the new depth rules out most doors without a walk through their cells.
        self.turns[index] = before._replace(door=door, depth=0 if self.goal.is_gentle else len(before.cells))
        is_promising = self.score() < best if best.faults else self.miss() < best.miss
        if is_promising:
            self.turns[index] = self._wrong_turn_from(door)
            if (score := self.score()) < best:
                return score
        self.turns[index] = before
        return best

    def _wrong_turn_from(self, door: Door) -> WrongTurn:
        """Measure the wrong turn that lies behind a door."""
        cells = [door.cell]
        parents = {door.cell: -1}
        for cell in cells:
            for other in self.links[cell]:
                if other not in parents:
                    cells.append(other)
                    parents[other] = cell
        heights = dict.fromkeys(cells, 1)  # The cells on the longest way down from each cell.
        for cell in reversed(cells[1:]):
            heights[parents[cell]] = max(heights[parents[cell]], heights[cell] + 1)
        return WrongTurn(
            door, cells, heights[door.cell], sum(height > SIGHT_CELLS for height in heights.values())
        )
