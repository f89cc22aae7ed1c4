"""The rules that are made by laying signs on an ordinary maze."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, NamedTuple

from mazebook.core.difficulty import LEVELS, THRESHOLDS, effort_at, level_of
from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.graph import Passage
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.puzzles.branches import Branches
from mazebook.core.puzzles.kind import Designer, Obstacle, State, Toolkit
from mazebook.core.puzzles.rule import Rule
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

MOST_WALLS, LAYOUTS = 8, 3
"""So many mazes are tried, each with so many layouts of signs."""
MOST_MEASURED = 6000
"""Of the effort of all that are measured for one recipe, as the time goes with that."""
CLOSE, FAR = 0.03, 1.4
"""The share by which the effort may be missed; and the factor from which another level's signs are tried."""
GENTLE_LEVEL = 2  # The highest for small children.


class Plan(NamedTuple):
    level: int  # Whose signs are laid.
    walls: int | None  # The effort that the walls alone are to ask.

    def shifted(self, levels: int) -> "Plan":
        return self._replace(level=min(max(self.level + levels, LEVELS[0]), LEVELS[-1]))


class SignRule(Rule[State]):
    searches_itself = True
    gains_from_room = False  # Beyond a modest size, so the search for one gives up soon.
    cells_at_level: ClassVar[tuple[int, ...]]  # What gives each level its typical effort.
    most_cells: ClassVar[int]

    @classmethod
    @abstractmethod
    def with_signs(cls, branches: Branches, level: int, rng: Rng) -> MazeData | None:
        """The maze with as many signs as suit the level, or None if they found no room."""

    @classmethod
    def plan_for(cls, aim: int, cells: int) -> Plan:
        return Plan(level_of(aim), aim)

    @classmethod
    def corrected(cls, plan: Plan, factor: float) -> Plan:
        """For an effort so many times that of the last try."""
        return plan._replace(walls=plan.walls and max(1, round(plan.walls * factor)))

    @classmethod
    def cells_for(cls, effort: float) -> float:
        level = level_of(round(effort))
        return cls.cells_at_level[level - 1] * effort / effort_at(level)

    @classmethod
    def no_room(cls, recipe: Recipe) -> Obstacle:
        return Obstacle("rule", f"there is no room for {cls.as_typed()}", "move start and finish apart")

    @classmethod
    def make(cls, recipe: Recipe, tools: Toolkit, design: Designer) -> MazeData:
        """The first layout that meets the effort, or else the nearest."""
        aim, cells, rng = recipe.effort, len(recipe.laid_grid), tools.rng_for("signs")
        if cells > cls.most_cells:
            problem = f"{cls.as_typed()} has a limit of {cls.most_cells:,} cells, and this maze has {cells:,}"
            raise MazeError(f"{problem}; use a smaller size", "size")
        usual = min(LEVELS, key=lambda level: abs(cls.cells_at_level[level - 1] - cells))
        plan = cls.plan_for(aim, cells) if aim else Plan(usual, None)
        found: list[tuple[int, MazeData]] = []
        for attempt in range(MOST_WALLS):
            branches = Branches(replace(design(replace(recipe, effort=plan.walls), attempt), recipe=recipe))
            mazes, efforts = (cls.with_signs(branches, plan.level, rng) for _ in range(LAYOUTS)), []
            for puzzle in map(cls, filter(None, mazes)):
                if puzzle.will_do:
                    if not aim or abs(puzzle.effort - aim) <= CLOSE * aim + 0.5:
                        return puzzle.maze
                    found.append((puzzle.effort, puzzle.maze))
                    efforts.append(puzzle.effort)
            if sum(effort for effort, _ in found) > MOST_MEASURED:
                break
            if aim and efforts:
                plan = cls.corrected(plan, aim * len(efforts) / sum(efforts))
            elif attempt >= MOST_WALLS // 2 - 1:
                plan = plan.shifted(-1)  # Fewer signs may find room.
        if not found:
            raise ShortRouteError(f"{cls.no_room(recipe).problem}; use a larger size", "size")
        return min(found, key=lambda entry: abs(entry[0] - (aim or 0)))[1]


Pocket = tuple[int, frozenset[object]]
"""The cell, and what has been picked up."""


class Fetching(SignRule[Pocket]):
    """A rule that sends the solver into dead ends, and back."""

    most_cells = 2500

    @classmethod
    def plan_for(cls, aim: int, cells: int) -> Plan:
        """Only small children get walls whose wrong turns are too short to hide anything."""
        least = THRESHOLDS[GENTLE_LEVEL - 1]
        return Plan(level_of(aim), aim if aim < least else max(cells, least))

    @classmethod
    def corrected(cls, plan: Plan, factor: float) -> Plan:
        """How much there is to fetch counts for more than the walls do."""
        return plan.shifted((factor > FAR) - (factor < 1 / FAR))

    def first_state(self) -> Pocket:
        return self.maze.start, frozenset()

    def cell_of(self, state: Pocket) -> int:
        return state[0]


def opened(maze: MazeData, walls: Iterable[Passage]) -> MazeData:
    return replace(maze, packed=maze.packed + pack(walls))
