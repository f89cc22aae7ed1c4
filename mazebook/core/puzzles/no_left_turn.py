"""`rule: no-left-turn`: straight on or to the right, so the way to go left is round a block."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from mazebook.core.geometry import turn
from mazebook.core.graph import Passage, UnionFind, linked
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.puzzles.examples import by_hand
from mazebook.core.puzzles.kind import Say
from mazebook.core.puzzles.tuned_rule import TunedRule
from mazebook.core.puzzles.tuning import Change, Draft
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

EFFORT_TO_A_RETURN = 25
FRESH_START = 4
"""One street in so many branches off anywhere, and does not go on from the last."""
HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Clockwise, so that to turn right is to take the next."""


def _turned(way: int, quarters: int) -> int:
    return way - way % 4 + (way + quarters) % 4


class Streets(Draft):
    """A way is four times a cell, plus a heading. As a state it is how one came in; as a door, a way out."""

    worth_of_a_move = 2

    def __init__(self, maze: MazeData, passages: Sequence[Passage]) -> None:
        grid = maze.grid
        self.beyond = [
            -1 if (other := grid.find((row + down, column + across))) is None else 4 * other + heading
            for row, column in grid.addresses
            for heading, (across, down) in enumerate(HEADINGS)
        ]
        links, ways = linked(len(grid), passages), len(self.beyond)
        self.is_open = [int(self.beyond[door] // 4 in links[door // 4]) for door in range(ways)]
        super().__init__(maze, [*(way // 4 for way in range(ways)), maze.start, maze.finish], ways, ways + 1)
        # A corner keeps its door: along the rim, with the outside to the right, one can never turn.
        spare = (door for door in self._left_at_ends() if self.beyond[_turned(door, 2)] >= 0)
        self.barred = {side for door in spare for side in (door, self._other_side(door))}

    def onward(self, state: int) -> list[int]:
        if state != self.first and (state // 4 == self.maze.finish or not self.is_open[_turned(state, 2)]):
            return []
        ways = (self.beyond[door] for door in self._doors_from(state) if self.is_open[door])
        return [self.last if way // 4 == self.maze.finish else way for way in ways]

    def _doors_from(self, state: int) -> Sequence[int]:
        if state == self.first:
            return range(4 * self.maze.start, 4 * self.maze.start + 4)
        return state, _turned(state, 1)

    def suggest(self, focus: Sequence[int], rng: Rng) -> list[Change]:
        """A wall put up, or one taken down and perhaps swung round its end."""
        door = 4 * self.cells[rng.pick(focus)] + rng.below(4) if rng.below(2) else rng.below(self.first)
        if self.is_open[door]:
            return [(door, 0)] if self._has_detour(door) else []
        if self.beyond[door] < 0 or door in self.barred:
            return []
        return [(door, 1), *((rng.pick(ring), 0) for ring in self._halls(door))]

    def _halls(self, door: int) -> Iterator[list[int]]:
        """The other doors of each four cells that would have no wall left between them, and be no street."""
        for side in (door, self._other_side(door)):
            ring = [side]
            while len(ring) < 4 and self.is_open[following := _turned(self.beyond[ring[-1]], 1)]:
                ring.append(following)
            if len(ring) == 4:
                yield ring[1:]

    def _has_detour(self, door: int) -> bool:
        """Whether no cell would be cut off without it: a hand on the wall comes round to it on one side."""
        back, way = self._other_side(door), door
        while True:
            way = _turned(self.beyond[way], 1)
            while not self.is_open[way]:
                way = _turned(way, -1)
            if way in (door, back):
                return way == door

    def _other_side(self, door: int) -> int:
        return _turned(self.beyond[door], 2)

    def _left_at_ends(self) -> list[int]:
        """The doors that would make a left turn of coming in by the one arrow, or of leaving by the other."""
        ends = zip((self.maze.start, self.maze.finish), self.maze.openings, (1, -1))
        doors = (_turned(4 * cell + HEADINGS.index(gap.outward), by) for cell, gap, by in ends if gap)
        return [door for door in doors if self.beyond[door] >= 0]

    @property
    def has_good_ends(self) -> bool:
        return all(door in self.barred for door in self._left_at_ends())

    def put(self, place: int, value: int) -> int:
        before, sides = self.is_open[place], (place, self._other_side(place))
        for door in sides:
            self.is_open[door] = value
        self.refresh([*(_turned(door, by) for door in sides for by in (0, 2, 3)), self.first])
        return before

    def lay_out(self, rng: Rng) -> None:
        """Drive streets into an empty board, mostly from where it was last done, and never a short cut."""
        there, frontier = {self.first: 0}, [self.first]
        while frontier:
            state = frontier.pop(rng.below(len(frontier)) if rng.below(FRESH_START) == 0 else -1)
            doors = [door for door in self._doors_from(state) if self._may_open(door)]
            for door in rng.shuffled(doors):
                if self.maze.finish != self.beyond[door] // 4 and (found := self._drive(door, there)):
                    frontier += [state, *found]
                    break
        ways_in = [
            (min(moves), door)
            for door in range(self.first)
            if self.beyond[door] // 4 == self.maze.finish and self._may_open(door)
            if (moves := [there[state] for state in (door, _turned(door, -1)) if state in there])
        ]
        if ways_in:
            self.put(max(ways_in)[1], 1)
        self._join_up(there, rng)

    def _join_up(self, there: dict[int, int], rng: Rng) -> None:
        """Every street that does no harm, and then those that keep a cell from being walled in."""
        doors = rng.shuffled(door for door in range(self.first) if self.beyond[door] > door)
        for door in filter(self._may_open, doors):
            if self.maze.finish not in (door // 4, self.beyond[door] // 4):
                self._drive(door, there)
        parts = UnionFind(len(self.maze.grid))
        parts.joining(self._passages())
        for door in sorted(doors, key=self.barred.__contains__):
            if parts.joining([(door // 4, self.beyond[door] // 4)]):
                self.put(door, 1)

    def _drive(self, door: int, there: dict[int, int]) -> list[int]:
        """Open it unless it is a short cut. Adds the new states to `there`, and returns them."""
        undo, found = self.apply([(door, 1)]), dict[int, int]()
        moves = [(there[state] + 1, other) for state, other in self.new_moves if state in there]
        for far, state in moves:
            if (known := there.get(state, found.get(state))) is None:
                found[state] = far
                moves += ((far + 1, other) for other in self.moves[state])
            elif known >= far:
                self.apply(undo)
                return []
        there |= found
        return list(found)

    def _may_open(self, door: int) -> bool:
        is_inner_wall = self.beyond[door] >= 0 and not self.is_open[door]
        return is_inner_wall and door not in self.barred and not any(self._halls(door))

    def _passages(self) -> list[Passage]:
        doors = (door for door, way in enumerate(self.beyond) if self.is_open[door] and way > door)
        return [(door // 4, self.beyond[door] // 4) for door in doors]

    def finished(self) -> MazeData:
        return replace(self.maze, packed=pack(self._passages()))

    @property
    def good_length(self) -> int:
        return len(self.maze.grid)

    @property
    def costs(self) -> tuple[float, float]:
        """A step, and two more for each street to the left: as for a wrong turn that is one cell deep."""
        came_in = [way for way in range(len(self.beyond)) if self.is_open[_turned(way, 2)]]
        cost = 1 + 2 * sum(self.is_open[_turned(way, -1)] for way in came_in) / len(came_in)
        return cost, cost

    def is_dull(self, route: Sequence[int]) -> bool:
        """Unless it goes round a block and comes to a cell again: the harder the maze, the more often."""
        due, aim = isqrt(len(self.maze.grid)) - 3, self.maze.recipe.effort
        returns = len(route) - len({self.cells[state] for state in route})
        return returns < max(1, min(due, aim // EFFORT_TO_A_RETURN) if aim else due)


class NoLeftTurn(TunedRule):
    tag = "no-left-turn"
    needs_streets = True
    cell_room = (3.5, "to pass a street twice")
    least_side, longest_side = 4, 40

    @classmethod
    def usual_effort(cls, cells: int) -> int:
        return 4 * cells - 37

    @classmethod
    def draft_of(cls, maze: MazeData) -> Draft:
        return Streets(maze, list(maze.passages))

    @classmethod
    def rough(cls, maze: MazeData, rng: Rng) -> Draft:
        streets = Streets(maze, [])
        streets.lay_out(rng)
        return streets

    @property
    def will_do(self) -> bool:
        return super().will_do and len(self.maze.flood(self.maze.start).order) == len(self.maze.grid)

    def prompt(self, say: Say) -> str:
        """Where no arrow gives a heading, or one may go left of it, the first step needs a word."""
        maze, gap = self.maze, self.maze.openings[0]
        here = maze.grid.centre(maze.start)
        is_plain = gap and all(
            turn(gap.middle, here, maze.grid.centre(to)) >= 0 for to in maze.links[maze.start]
        )
        return super().prompt(say) + ("" if is_plain else f" {say('prompt_first_step')}")

    def example(self) -> MazeData:
        recipe = Recipe(Size(4, 3), generator=2, rule=self.tag)
        return by_hand(recipe, [(9, 5, 1, 2, 3, 7, 6, 5, 4), (0, 4, 8), (9, 10, 11)], 9, 4)
