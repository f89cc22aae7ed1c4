"""Makes the mazes of a rule by local search on a whole board, where no ordinary maze would serve.

The search changes one thing at a time, and keeps the change if the puzzle is no worse for it.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from typing import ClassVar, NamedTuple

from mazebook.core import (
    RANDOM,
    UNREACHED,
    Graph,
    MazeData,
    MazeError,
    Recipe,
    Rng,
    ShortRouteError,
    Size,
    flood,
)
from mazebook.core.puzzles.state_table import StateTable
from mazebook.generators.makers.maker import Carver, Maker, Obstacle, RandomStreams

Edit = tuple[int, int]
"""An edit is a place on the board, and the value that it is to hold."""

ROUNDS_PER_CELL = 14
SUGGESTIONS_PER_ROUND = 12
# These two bound the time. Each is a number of states, summed over the whole search.
MOST_STATES_SURVEYED = 700_000
MOST_STATES_MEASURED = 5_000
SLACK = 10
"""An early change may lose this much merit, so that the search can get out of a rut."""
TOLERANCE = 0.05
"""A puzzle is good enough if its effort misses the aim by no more than this share."""

ATTEMPTS = 12
BOARDS_PER_ATTEMPT = 4


class EditableTable(StateTable):
    """A board whose table of states follows each edit that the search makes."""

    merit_per_move: ClassVar[int]
    """The merit of one more move in the solution, where one more state to explore is worth 1."""

    @abstractmethod
    def suggest(self, focus: Sequence[int], rng: Rng) -> list[Edit]:
        """Return a random change to try, which is often at one of the states in `focus`."""

    @abstractmethod
    def put(self, place: int, value: int) -> int:
        """Put a value at a place on the board, and return the value that was there."""

    @abstractmethod
    def as_maze(self) -> MazeData: ...

    @property
    @abstractmethod
    def good_length(self) -> int:
        """The number of moves in a solution that is long, but leaves room for false trails."""

    @property
    def has_good_ends(self) -> bool:
        """Whether the places of the start and the finish suit the rule."""
        return True

    def apply(self, edits: list[Edit]) -> list[Edit]:
        """Make the edits, and return the edits that would undo them."""
        self.new_moves.clear()
        return [(place, self.put(place, value)) for place, value in edits][::-1]


class Survey(NamedTuple):
    """What two floods, one from each end, tell about a board."""

    merit: int
    focus: list[int]  # The states of all the shortest solutions, or else those round the end that is shut in.
    is_fair: bool
    from_start: list[int]  # For each state, the fewest moves from the first state to it.
    to_finish: list[int]  # For each state, the fewest moves from it to the last state.


class LocalSearch:
    """Makes a board as good as its size allows in a fixed amount of work, and then as hard as `aim` asks."""

    def __init__(self, board: EditableTable, aim: int | None, rng: Rng) -> None:
        self.board, self.aim, self.rng = board, aim, rng
        states = len(board.cells)
        self.wanted_states = min(states, round(2 * aim / board.move_costs[0])) if aim else states
        self.wanted_length = min(board.good_length, self.wanted_states // 2)
        self.best = self._survey()

    def run(self) -> MazeData | None:
        """Return the improved puzzle, or None if the search found no fair one."""
        states = len(self.board.cells)
        rounds = min(ROUNDS_PER_CELL * len(self.board.maze.grid), MOST_STATES_SURVEYED // states)
        for number in range(3 * rounds // 2):  # A board that is still unfair gets half as many rounds again.
            if number >= rounds and self.best.is_fair:
                break
            undo = self._make_a_change()
            slack = max(0, rounds - number) * SLACK // rounds if self.rng.below(4) == 0 else 0
            survey = self._survey()
            if survey.merit >= self.best.merit - slack:
                self.best = survey
            else:
                self.board.apply(undo)
        if not self.best.is_fair:
            return None
        if self.aim:
            self._approach(self.aim, rounds // 3, min(40, MOST_STATES_MEASURED // states))
        return self.board.as_maze()

    def _approach(self, aim: int, rounds: int, measurements: int) -> None:
        """Keep the changes that bring the effort nearer to the aim, and leave the puzzle nearly as good."""
        least_miss = abs(self.board.effort() - aim)
        least_merit = 0.9 * self.best.merit
        for _ in range(rounds):
            if least_miss <= TOLERANCE * aim or not measurements:
                return
            undo = self._make_a_change()
            survey = self._survey()
            if survey.is_fair and survey.merit >= least_merit:
                measurements -= 1
                if (miss := abs(self.board.effort() - aim)) < least_miss:
                    least_miss, self.best = miss, survey
                    continue
            self.board.apply(undo)

    def _make_a_change(self) -> list[Edit]:
        """Make a random change that opens no short cut, and return the edits that would undo it."""
        _, focus, _, from_start, to_finish = self.best
        too_short = min(from_start[self.board.last], self.wanted_length)
        for _ in range(SUGGESTIONS_PER_ROUND):
            undo = self.board.apply(self.board.suggest(focus, self.rng))
            # Most changes would open a short cut, which the last survey can tell at little cost.
            usable = ((a, b) for a, b in self.board.new_moves if from_start[a] >= 0 and to_finish[b] >= 0)
            if undo and all(from_start[a] + 1 + to_finish[b] > too_short for a, b in usable):
                return undo
            self.board.apply(undo)
        return []

    def _survey(self) -> Survey:
        """Judge the board. Merit lies in one long solution with many forks, and much to explore both ways."""
        board = self.board
        ahead, behind = flood(board.moves, board.first), flood(board.sources, board.last)
        from_start, to_finish = ahead.distance, behind.distance
        explored = min(ahead.order, behind.order, key=len)
        length = from_start[board.last]
        if length == UNREACHED:
            return Survey(len(explored) - 100 * len(from_start), explored, False, from_start, to_finish)
        route = [at for at in ahead.order if to_finish[at] >= 0 and from_start[at] + to_finish[at] == length]
        forks = sum(len(board.moves[state]) > 1 for state in route)
        rivals = len(route) - 1 - length  # States that belong to a second shortest solution.
        is_dull = board.is_dull(route)
        bypasses = _bypasses(board.moves, route, from_start)
        merit = (
            board.merit_per_move * min(length, self.wanted_length)
            - max(0, length - self.wanted_length)
            + min(len(ahead.order), self.wanted_states)
            + min(len(explored), self.wanted_states)
            + min(forks, length)
            - (12 + 3 * rivals if rivals else 0)
            - (30 if is_dull else 0)
            - len(bypasses)
        )
        return Survey(merit, route + bypasses, not (rivals or is_dull), from_start, to_finish)


def _bypasses(moves: Graph, route: list[int], from_start: list[int]) -> list[int]:
    """Return the states from which a wrong turn leads back to the route, farther on than it left."""
    on_route, seen = set(route), set(route)
    found = []
    for fork in route:
        astray = [fork]
        for state in astray:
            for other in moves[state]:
                if other not in seen:
                    seen.add(other)
                    astray.append(other)
                elif other in on_route and state != fork and from_start[other] > from_start[fork]:
                    found.append(state)
    return found


class SearchMaker(Maker, ABC):
    """Fills a few boards at random, and improves the most promising by `LocalSearch`."""

    shortest_side: ClassVar[int]
    longest_side: ClassVar[int]

    may_be_unfair = True
    gains_from_size = False

    @abstractmethod
    def random_board(self, maze: MazeData, rng: Rng) -> EditableTable:
        """Return a board for the search to begin with, which has the grid and the ends of this maze."""

    @abstractmethod
    def usual_effort(self, cells: int) -> int:
        """Return the effort that the search can usually reach on a board of so many cells."""

    def check(self, recipe: Recipe) -> None:
        if max(recipe.size.sides) > self.longest_side:
            most = f"{self.longest_side}x{self.longest_side}"
            raise MazeError(f"{self.kind.as_typed} has a limit of {most} cells; make it smaller", "size")

    def size_for(self, recipe: Recipe, effort: int) -> Size:
        """Return the smallest size that usually reaches the effort: square, or up to a third higher."""
        sizes = sorted(
            (columns * rows, Size(columns, rows))
            for columns in range(self.shortest_side, self.longest_side)
            for rows in range(columns + columns // 7, min(4 * columns // 3, self.longest_side) + 1)
        )
        return next((size for cells, size in sizes if self.usual_effort(cells) >= effort), sizes[-1][1])

    def largest_size(self, recipe: Recipe, *, level_was_asked: bool) -> tuple[int, int]:
        return self.longest_side, self.longest_side

    def no_room(self, recipe: Recipe) -> Obstacle:
        return Obstacle("size", f"there is no room for {self.kind.as_typed}", "move start and finish apart")

    def make(self, recipe: Recipe, streams: RandomStreams, carve: Carver) -> MazeData:
        problem = self.no_room(recipe).problem
        if min(recipe.tiling.columns, recipe.tiling.rows) < self.shortest_side:
            least = Size(self.shortest_side, self.shortest_side)
            raise ShortRouteError(f"{problem}; use `size: {least}` or more", "size")
        rng = streams.for_stage("tuning")
        # Only the ends of these mazes are kept, so the quickest algorithm will do.
        mazes = (carve(replace(recipe, algorithm="backtracker"), attempt) for attempt in count())
        boards = (self.random_board(replace(maze, recipe=recipe), rng) for maze in mazes)
        for _ in range(ATTEMPTS):
            searches = (
                LocalSearch(board, recipe.effort, rng) for board in islice(boards, BOARDS_PER_ATTEMPT)
            )
            most_promising = max(searches, key=lambda search: (search.board.has_good_ends, search.best.merit))
            if maze := most_promising.run():
                return maze
        # With both ends given, another seed would fare no better.
        error = ShortRouteError if {recipe.start, recipe.finish} & {None, RANDOM} else MazeError
        raise error(
            f"{problem} between these ends at size {recipe.size}; "
            "use a larger `size`, or remove `start` and `finish`",
            "size",
        )
