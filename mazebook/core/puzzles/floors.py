"""`floors`: mazes one above the other, joined by lettered stairs. The way up must at times go down."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise

from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.geometry import squared_distance
from mazebook.core.graph import Passage
from mazebook.core.grids import TILINGS
from mazebook.core.grids.fitted import FITTED
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData, Signs
from mazebook.core.places import FARTHEST, RANDOM, Place, locate
from mazebook.core.puzzles.examples import by_hand
from mazebook.core.puzzles.kind import Designer, Obstacle, Say, Toolkit
from mazebook.core.puzzles.plain import Plain
from mazebook.core.puzzles.stairwells import Building, flights_for, place_stairs, with_dead_ends
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"  # None that could be taken for a number.
NARROWEST, LEAST_CELLS, MOST_CELLS = 3, 12, 10_000
"""Of one floor."""
LARGEST_FLOOR = {2: (35, 17), 3: (35, 11), 4: (17, 17), 5: (17, 11), 6: (17, 11)}
"""By the number of floors: with these, they fill a page and their letters can still be read."""


class Floors(Plain):
    key = tag = "floors"
    excludes = ("braid", "weave", "weights")
    grids = tuple(grid for grid in TILINGS if grid != FITTED)
    takes_tasks = False
    is_demanding = True
    bulky_part = ("number of floors", "use fewer")
    may_turn = False
    marks_ends = True
    cell_room = (4.5, "for the letters of its stairs")

    @classmethod
    def check(cls, recipe: Recipe) -> None:
        if recipe.floors and TILINGS[recipe.grid].of(recipe.size).cell_count > MOST_CELLS:
            problem = f"size {recipe.size} is over the limit of {MOST_CELLS:,} cells for a floor"
            raise MazeError(f"{problem}; make it smaller", "size")

    @classmethod
    def largest_part(cls, recipe: Recipe) -> tuple[int, int] | None:
        return LARGEST_FLOOR.get(recipe.floors or 0)

    @classmethod
    def no_room(cls, recipe: Recipe) -> Obstacle:
        return Obstacle("size", "the floors have no room for their stairs", "use a bolder shape")

    @classmethod
    def make(cls, recipe: Recipe, tools: Toolkit, design: Designer) -> MazeData:
        one_floor = recipe.without("floors", "start", "finish", "effort")
        plan, count, rng = one_floor.laid_grid, recipe.floors or 1, tools.rng_for("stairs")
        if len(plan) < LEAST_CELLS or min(plan.tiling.columns, plan.tiling.rows) < NARROWEST:
            raise ShortRouteError("the floors have no room for their stairs; use a larger size", "size")
        start = _end(recipe, "start", recipe.start, 0, rng)
        finish = _end(recipe, "finish", recipe.finish, count - 1, rng)
        stairs = place_stairs(plan, flights_for(count, len(plan), len(LETTERS), rng), (start, finish), rng)
        passages = [
            (floor * len(plan) + a, floor * len(plan) + b)
            for floor in range(count)
            for a, b in design(one_floor, floor).passages
        ]
        passages = with_dead_ends(recipe.laid_grid, passages, set(chain(*stairs)), rng)
        maze = Building.of(by_hand(recipe, passages, start, finish), stairs, rng).improved(rng).maze
        lettered = replace(maze, signs=_signs(maze, stairs, LETTERS))
        while any(map(tools.is_rude, _triples(cls(lettered).stairs_taken))):
            lettered = replace(maze, signs=_signs(maze, stairs, rng.shuffled(LETTERS[: len(stairs)])))
        return lettered

    @property
    def will_do(self) -> bool:
        """It goes back down, some stairs lead astray, and none is walled in."""
        floor_of, stairs = self.maze.signs["floor"], self.maze.signs["stairs"]
        floors = [int(floor_of[cell]) for cell in self.solution]
        are_open = all(len(self.maze.links[cell]) == 2 for cell in stairs)
        return floors != sorted(floors) and 2 * len(self.stairs_taken) < len(stairs) and are_open

    @property
    def stairs_taken(self) -> list[str]:
        floor_of, letters = self.maze.signs["floor"], self.maze.signs["stairs"]
        return [str(letters[a]) for a, b in pairwise(self.solution) if floor_of[a] != floor_of[b]]

    def prompt(self, say: Say) -> str:
        return say("prompt_floors")

    def outcome(self, say: Say) -> str:
        return say("outcome_floors", letters=", ".join(self.stairs_taken))

    def example(self) -> MazeData:
        recipe = Recipe(Size(3, 2), generator=self.maze.recipe.generator, floors=2)
        maze = by_hand(recipe, [(2, 5, 4, 3, 9, 6, 7, 10, 11, 8), (4, 1, 0)], 2, 8)
        return replace(maze, signs=_signs(maze, [(3, 9)], LETTERS))


def _end(recipe: Recipe, key: str, place: Place | None, floor: int, rng: Rng) -> int:
    """Unless the author says where, one comes in from below and leaves by the roof."""
    plan = recipe.without("floors").laid_grid
    if place == FARTHEST:
        raise MazeError(f"floors cannot have `{key}: {FARTHEST}`; name a side, or remove it", key)
    if place is None or place == RANDOM:
        x, y = map(round, plan.box.at(0.1 + 0.8 * rng.random(), float(floor == 0)))
        return floor * len(plan) + min(plan.rim, key=lambda at: squared_distance(plan.centre(at), (x, y)))
    if isinstance(place, str):
        return floor * len(plan) + locate(plan, place, key)
    if (cell := locate(recipe.laid_grid, place, key)) // len(plan) != floor:
        first, last = floor * plan.tiling.rows, (floor + 1) * plan.tiling.rows - 1
        raise MazeError(f"the {key} must be on floor {floor + 1}; give a row from {first} to {last}", key)
    return cell


def _signs(maze: MazeData, stairs: Sequence[Passage], letters: Sequence[str]) -> Signs:
    floors = {cell: 1 + maze.grid.tiling.part_of(*at) for cell, at in enumerate(maze.grid.addresses)}
    return {
        "floor": floors,
        "stairs": {cell: letter for ends, letter in zip(stairs, letters) for cell in ends},
    }


def _triples(letters: Sequence[str]) -> list[str]:
    return list(map("".join, zip(letters, letters[1:], letters[2:])))
