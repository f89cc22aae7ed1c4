"""Makes the mazes of a rule by laying signs, such as hazards or keys, on an ordinary maze."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, NamedTuple

from mazebook.core import (
    GENTLE_LEVEL,
    LEVELS,
    THRESHOLDS,
    MazeData,
    MazeError,
    Passage,
    Recipe,
    Rng,
    ShortRouteError,
    effort_at,
    level_of,
    pack,
)
from mazebook.generators.makers.maker import Carver, Maker, Obstacle, RandomStreams
from mazebook.generators.makers.tools.branches import Branches

MOST_CARVINGS = 8
LAYOUTS_PER_CARVING = 3
MOST_EFFORT_MEASURED = 6000
"""The search ends once the efforts that it has measured add up to this, since its time grows with them."""
TOLERANCE = 0.03
"""A maze is good enough if its effort misses the aim by no more than this share."""
FAR_OFF = 1.4
"""If the effort misses the aim by more than this factor, the signs of the next level are tried."""


class SignPlan(NamedTuple):
    """How to try next: which level's signs to lay, and what effort the walls alone should ask."""

    level: int
    wall_effort: int | None

    def shifted(self, levels: int) -> "SignPlan":
        return self._replace(level=min(max(self.level + levels, LEVELS[0]), LEVELS[-1]))


class SignMaker(Maker, ABC):
    """Carves mazes and lays signs on them until one is fair, and about as hard as was asked.

    A subclass writes `with_signs`, and states the three sizes below.
    """

    cells_at_level: ClassVar[tuple[int, ...]]
    """For levels 1 to 10, the number of cells that typically gives that level.

    The search for a size starts there and corrects itself, so a similar rule's numbers will do to begin with.
    """
    largest_on_page: ClassVar[tuple[int, int]]
    """The most columns and rows at which the signs can be read on a page. No more are chosen unasked."""
    most_cells: ClassVar[int] = 10_000
    """A maze with more cells than this is refused."""

    may_be_unfair = True
    tries_many_mazes = True
    gains_from_size = False  # Only up to a modest size, so the search for a size gives up soon.

    @abstractmethod
    def with_signs(self, branches: Branches, level: int, rng: Rng) -> MazeData | None:
        """Return `branches.maze` with as many signs as suit the level, or None if there is no room."""

    def first_plan(self, aim: int, cells: int) -> SignPlan:
        return SignPlan(level_of(aim), aim)

    def corrected_plan(self, plan: SignPlan, factor: float) -> SignPlan:
        """Return a plan for an effort that is `factor` times what the last plan gave."""
        return plan._replace(wall_effort=plan.wall_effort and max(1, round(plan.wall_effort * factor)))

    def cells_for(self, effort: float) -> float:
        level = level_of(round(effort))
        return self.cells_at_level[level - 1] * effort / effort_at(level)

    def largest_size(self, recipe: Recipe, *, level_was_asked: bool) -> tuple[int, int]:
        return self.largest_on_page

    def no_room(self, recipe: Recipe) -> Obstacle:
        return Obstacle("rule", f"there is no room for {self.kind.as_typed}", "move start and finish apart")

    def make(self, recipe: Recipe, streams: RandomStreams, carve: Carver) -> MazeData:
        """Return the first fair maze that meets the recipe's effort, or else the nearest."""
        aim = recipe.effort
        plan = self._opening_plan(aim, len(recipe.laid_grid))
        rng = streams.for_stage("signs")
        missed = []
        for attempt in range(MOST_CARVINGS):
            walls = carve(replace(recipe, effort=plan.wall_effort), attempt)
            branches = Branches(replace(walls, recipe=recipe))
            mazes = (self.with_signs(branches, plan.level, rng) for _ in range(LAYOUTS_PER_CARVING))
            efforts = []
            for rules in map(self.kind.rules, filter(None, mazes)):
                if rules.is_fair:
                    if not aim or abs(rules.effort - aim) <= TOLERANCE * aim + 0.5:
                        return rules.maze
                    missed.append(rules)
                    efforts.append(rules.effort)
            if sum(rules.effort for rules in missed) > MOST_EFFORT_MEASURED:
                break
            if aim and efforts:
                plan = self.corrected_plan(plan, aim * len(efforts) / sum(efforts))
            elif attempt >= MOST_CARVINGS // 2 - 1:
                plan = plan.shifted(-1)  # Fewer signs may find room.
        if not missed:
            raise ShortRouteError(f"{self.no_room(recipe).problem}; use a larger size", "size")
        return min(missed, key=lambda rules: abs(rules.effort - (aim or 0))).maze

    def _opening_plan(self, aim: int | None, cells: int) -> SignPlan:
        """Return the plan for the aim or, without one, for the level that is usual at this size."""
        if cells > self.most_cells:
            raise MazeError(
                f"{self.kind.as_typed} has a limit of {self.most_cells:,} cells, "
                f"and this maze has {cells:,}; use a smaller size",
                "size",
            )
        usual_level = min(LEVELS, key=lambda level: abs(self.cells_at_level[level - 1] - cells))
        return self.first_plan(aim, cells) if aim else SignPlan(usual_level, None)


class FetchingMaker(SignMaker):
    """Makes mazes in which things are fetched. How many there are counts for more than the walls do."""

    most_cells = 2500

    def first_plan(self, aim: int, cells: int) -> SignPlan:
        # Only small children get walls whose wrong turns are too short to hide anything.
        least = THRESHOLDS[GENTLE_LEVEL - 1]
        return SignPlan(level_of(aim), aim if aim < least else max(cells, least))

    def corrected_plan(self, plan: SignPlan, factor: float) -> SignPlan:
        return plan.shifted((factor > FAR_OFF) - (factor < 1 / FAR_OFF))


def with_walls_opened(maze: MazeData, walls: Iterable[Passage]) -> MazeData:
    return replace(maze, packed=maze.packed + pack(walls))
