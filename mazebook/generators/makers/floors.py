"""Makes mazes with `floors`, by carving each floor by itself and then joining them with stairs."""

from itertools import chain

from mazebook.core import (
    FARTHEST,
    RANDOM,
    TILINGS,
    MazeData,
    MazeError,
    Place,
    Recipe,
    Rng,
    ShortRouteError,
    cell_near_shares,
    locate,
    pack,
)
from mazebook.core.puzzles.kinds.floors import FloorsRules, with_stair_signs
from mazebook.generators.makers.maker import Carver, Maker, Obstacle, RandomStreams
from mazebook.generators.makers.tools.stairwells import (
    NO_ROOM,
    Building,
    flights_for,
    place_stairs,
    with_dead_ends,
)
from mazebook.generators.shared.word_filter import is_rude

LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"  # None of them could be taken for a number.
SHORTEST_SIDE = 3
LEAST_CELLS_PER_FLOOR, MOST_CELLS_PER_FLOOR = 12, 10_000
LARGEST_FLOOR = {2: (35, 17), 3: (35, 11), 4: (17, 17), 5: (17, 11), 6: (17, 11)}
"""For each number of floors, the size of one at which they fill a page and their letters can be read."""


class FloorsMaker(Maker):
    may_be_unfair = True
    bulky_part = ("number of floors", "use fewer")

    def check(self, recipe: Recipe) -> None:
        if TILINGS[recipe.grid].of(recipe.size).cell_count > MOST_CELLS_PER_FLOOR:
            raise MazeError(
                f"size {recipe.size} is over the limit of {MOST_CELLS_PER_FLOOR:,} cells for a floor; "
                "make it smaller",
                "size",
            )

    def largest_size(self, recipe: Recipe, *, level_was_asked: bool) -> tuple[int, int] | None:
        return LARGEST_FLOOR.get(recipe.floors or 0)

    def no_room(self, recipe: Recipe) -> Obstacle:
        return Obstacle("size", NO_ROOM, "use a bolder shape")

    def make(self, recipe: Recipe, streams: RandomStreams, carve: Carver) -> MazeData:
        one_floor = recipe.without("floors", "start", "finish", "effort")
        plan = one_floor.laid_grid
        if len(plan) < LEAST_CELLS_PER_FLOOR or min(plan.tiling.columns, plan.tiling.rows) < SHORTEST_SIDE:
            raise ShortRouteError(f"{NO_ROOM}; use a larger size", "size")
        floors = recipe.floors or 1
        rng = streams.for_stage("stairs")
        start = _place_end(recipe, "start", recipe.start, 0, rng)
        finish = _place_end(recipe, "finish", recipe.finish, floors - 1, rng)
        stairs = place_stairs(plan, flights_for(floors, len(plan), len(LETTERS), rng), (start, finish), rng)
        passages = [
            (floor * len(plan) + a, floor * len(plan) + b)
            for floor in range(floors)
            for a, b in carve(one_floor, attempt=floor).passages
        ]
        passages = with_dead_ends(recipe.laid_grid, passages, set(chain(*stairs)), rng)
        maze = Building.of(MazeData(recipe, pack(passages), start, finish), stairs, rng).improved(rng).maze
        maze = with_stair_signs(maze, stairs, LETTERS)
        while _spells_something_rude("".join(FloorsRules(maze).stairs_taken)):
            maze = with_stair_signs(maze, stairs, rng.shuffled(LETTERS[: len(stairs)]))
        return maze


def _place_end(recipe: Recipe, key: str, place: Place | None, floor: int, rng: Rng) -> int:
    """Return the cell of the start or finish. By default one comes in from below, and leaves by the roof."""
    plan = recipe.without("floors").laid_grid
    if place == FARTHEST:
        raise MazeError(f"floors cannot have `{key}: {FARTHEST}`; name a side, or remove it", key)
    if place is None or place == RANDOM:
        shares = 0.1 + 0.8 * rng.random(), float(floor == 0)
        return floor * len(plan) + cell_near_shares(plan, plan.rim, shares)
    if isinstance(place, str):
        return floor * len(plan) + locate(plan, place, key)
    if (cell := locate(recipe.laid_grid, place, key)) // len(plan) != floor:
        first, last = floor * plan.tiling.rows, (floor + 1) * plan.tiling.rows - 1
        raise MazeError(f"the {key} must be on floor {floor + 1}; give a row from {first} to {last}", key)
    return cell


def _spells_something_rude(letters: str) -> bool:
    return any(is_rude(letters[at : at + 3]) for at in range(len(letters) - 2))


MAKERS = {2: FloorsMaker}
