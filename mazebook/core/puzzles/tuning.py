"""Local search for a puzzle: change one thing, and keep the change if it is no worse."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from mazebook.core.graph import UNREACHED, Graph, flood
from mazebook.core.maze_data import MazeData
from mazebook.core.rng import Rng
from mazebook.core.state_effort import effort_in_states
from mazebook.core.state_graph import StateGraph

Change = tuple[int, int]
"""A place on the board, and what it is to hold."""

ROUNDS_TO_A_CELL, SUGGESTIONS = 14, 12
MOST_SURVEYED, MOST_MEASURED = 700_000, 5_000
"""In states, summed over all surveys and all measurements of effort. They bound the time."""
SLACK = 10
"""The merit that an early change may lose, so that the search can get out of a rut."""
CLOSE = 0.05


class Draft(ABC):
    """A puzzle as a table of all its states, also those that only a solver who works backwards would meet."""

    worth_of_a_move: ClassVar[int]  # One more in the solution, against one more state to explore.

    def __init__(self, maze: MazeData, cells: Sequence[int], first: int, last: int) -> None:
        self.maze, self.cells, self.first, self.last = maze, cells, first, last
        self.moves: list[list[int]] = [[] for _ in cells]
        self.sources: list[list[int]] = [[] for _ in cells]
        self.new_moves: list[tuple[int, int]] = []  # Those that the latest changes allow.
        self.refresh(range(len(cells)))

    @abstractmethod
    def onward(self, state: int) -> list[int]:
        """The rule itself."""

    @abstractmethod
    def suggest(self, focus: Sequence[int], rng: Rng) -> list[Change]:
        """Something to try, often at one of these states."""

    @abstractmethod
    def put(self, place: int, value: int) -> int:
        """Make one change, and return what was there."""

    @abstractmethod
    def finished(self) -> MazeData: ...

    @property
    @abstractmethod
    def good_length(self) -> int:
        """The moves of a solution that is long, but leaves room for false trails."""

    @property
    @abstractmethod
    def costs(self) -> tuple[float, float]:
        """Of a move forwards and of one backwards, in the steps along a corridor that levels count."""

    @abstractmethod
    def is_dull(self, route: Sequence[int]) -> bool:
        """Whether a solution by these states makes too little of the rule."""

    @property
    def has_good_ends(self) -> bool:
        return True

    def refresh(self, states: Iterable[int]) -> None:
        for state in states:
            before = self.moves[state]
            if (now := [] if state == self.last else self.onward(state)) != before:
                self.moves[state] = now
                self.new_moves += ((state, other) for other in now if other not in before)
                for other in before:
                    self.sources[other].remove(state)
                for other in now:
                    self.sources[other].append(state)

    def apply(self, changes: list[Change]) -> list[Change]:
        """Returns the changes that take these back."""
        self.new_moves.clear()
        return [(place, self.put(place, value)) for place, value in changes][::-1]

    def effort(self) -> int:
        """From the easier end, since people try both."""
        forwards = StateGraph(self.cells, self.moves, self.first, frozenset([self.last]))
        backwards = StateGraph(self.cells, forwards.backwards(), self.last, frozenset([self.first]))
        centres = self.maze.grid.centres
        ends = zip((forwards, backwards), (self.maze.finish, self.maze.start), self.costs)
        return round(min(cost * effort_in_states(way, centres, centres[goal]) for way, goal, cost in ends))


class Survey(NamedTuple):
    merit: int
    focus: list[int]  # The states of all the shortest solutions, or else those of the end that is shut in.
    is_fair: bool
    there: list[int]  # The moves from the first state to each.
    back: list[int]  # And from each to the last.


class Tuner:
    """Makes a draft as good as its size allows in a fixed amount of work, and then as hard as is asked."""

    def __init__(self, draft: Draft, aim: int | None, rng: Rng) -> None:
        self.draft, self.aim, self.rng = draft, aim, rng
        self.reach = min(len(draft.cells), round(2 * aim / draft.costs[0])) if aim else len(draft.cells)
        self.length = min(draft.good_length, self.reach // 2)
        self.best = self._survey()

    def run(self) -> MazeData | None:
        states = len(self.draft.cells)
        rounds = min(ROUNDS_TO_A_CELL * len(self.draft.maze.grid), MOST_SURVEYED // states)
        for number in range(3 * rounds // 2):
            if number >= rounds and self.best.is_fair:
                break
            undo = self._change()
            slack = max(0, rounds - number) * SLACK // rounds * (self.rng.below(4) == 0)
            if (tried := self._survey()).merit >= self.best.merit - slack:
                self.best = tried
            else:
                self.draft.apply(undo)
        if not self.best.is_fair:
            return None
        if self.aim:
            self._approach(self.aim, rounds // 3, min(40, MOST_MEASURED // states))
        return self.draft.finished()

    def _approach(self, aim: int, rounds: int, measurements: int) -> None:
        miss, least_merit = abs(self.draft.effort() - aim), 0.9 * self.best.merit
        for _ in range(rounds):
            if miss <= CLOSE * aim or not measurements:
                return
            undo = self._change()
            if (tried := self._survey()).is_fair and tried.merit >= least_merit:
                measurements -= 1
                if (nearer := abs(self.draft.effort() - aim)) < miss:
                    miss, self.best = nearer, tried
                    continue
            self.draft.apply(undo)

    def _change(self) -> list[Change]:
        """Most changes would open a short cut, which the last survey can tell at little cost."""
        draft, (_, focus, _, there, back) = self.draft, self.best
        for _ in range(SUGGESTIONS):
            undo = draft.apply(draft.suggest(focus, self.rng))
            ways = (there[a] + 1 + back[b] for a, b in draft.new_moves if there[a] >= 0 and back[b] >= 0)
            if undo and all(way > min(there[draft.last], self.length) for way in ways):
                return undo
            draft.apply(undo)
        return []

    def _survey(self) -> Survey:
        """Merit lies in one long solution with many forks, and in much to explore, from either end."""
        draft = self.draft
        ahead, behind = flood(draft.moves, draft.first), flood(draft.sources, draft.last)
        there, back, explored = ahead.distance, behind.distance, min(ahead.order, behind.order, key=len)
        if (least := there[draft.last]) == UNREACHED:
            return Survey(len(explored) - 100 * len(there), explored, False, there, back)
        route = [state for state in ahead.order if there[state] + back[state] == least and back[state] >= 0]
        forks = sum(len(draft.moves[state]) > 1 for state in route)
        rivals, is_dull = len(route) - 1 - least, draft.is_dull(route)
        bypasses = _bypasses(draft.moves, route, there)
        merit = draft.worth_of_a_move * min(least, self.length) - max(0, least - self.length)
        merit += min(len(ahead.order), self.reach) + min(len(explored), self.reach) + min(forks, least)
        merit -= (rivals and 12 + 3 * rivals) + 30 * is_dull + len(bypasses)
        return Survey(merit, route + bypasses, not (rivals or is_dull), there, back)


def _bypasses(moves: Graph, route: list[int], there: list[int]) -> list[int]:
    """The states from which a wrong turn leads back to the route farther on."""
    on_route, seen, found = set(route), set(route), []
    for fork in route:
        astray = [fork]
        for state in astray:
            for other in moves[state]:
                if other not in seen:
                    seen.add(other)
                    astray.append(other)
                elif other in on_route and state != fork and there[other] > there[fork]:
                    found.append(state)
    return found
