"""Makes mazes for `rule: no-left-turn`, by laying streets on an empty board and then moving walls.

States and doors are both poses, as `StreetTable` explains: `pose // 4` is the cell, and the rest a heading.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazebook.core import MazeData, Passage, Rng, UnionFind, pack
from mazebook.core.puzzles.kinds.no_left_turn import ABOUT, HEADINGS, LEFT, RIGHT, StreetTable, turned
from mazebook.generators.makers.tools.local_search import Edit, EditableTable, SearchMaker

SHUT, OPEN = 0, 1
BRANCH_ODDS = 4
"""One new street in so many branches off anywhere. The others go on from the street that was laid last."""


class EditableStreets(StreetTable, EditableTable):
    """A plan of streets for the search to change. A place is a door, and its value is `OPEN` or `SHUT`."""

    merit_per_move = 2

    def __init__(self, maze: MazeData) -> None:
        super().__init__(maze, passages=[])
        self.doors = range(len(self.beyond))
        # A corner keeps its door: along the rim, with the outside to the right, one can never turn.
        needless = (door for door in self._left_turns_at_ends() if self.beyond[turned(door, ABOUT)] >= 0)
        self.always_shut = {side for door in needless for side in (door, self._other_side(door))}

    def suggest(self, focus: Sequence[int], rng: Rng) -> list[Edit]:
        """Suggest a wall to put up, or one to take down and, if that would leave a hall, to swing round."""
        door = 4 * self.cells[rng.pick(focus)] + rng.below(4) if rng.below(2) else rng.below(len(self.doors))
        if self.is_open[door]:
            return [(door, SHUT)] if self._has_detour(door) else []
        if self.beyond[door] < 0 or door in self.always_shut:
            return []
        return [(door, OPEN), *((rng.pick(others), SHUT) for others in self._halls(door))]

    def put(self, place: int, value: int) -> int:
        before = self.is_open[place]
        sides = place, self._other_side(place)
        for door in sides:
            self.is_open[door] = value
        self.refresh([*(turned(door, by) for door in sides for by in (0, ABOUT, LEFT)), self.first])
        return before

    def as_maze(self) -> MazeData:
        return replace(self.maze, packed=pack(self._passages()))

    @property
    def good_length(self) -> int:
        return len(self.maze.grid)

    @property
    def has_good_ends(self) -> bool:
        return all(door in self.always_shut for door in self._left_turns_at_ends())

    def lay_streets(self, rng: Rng) -> None:
        """Drive streets into the empty board, never as a short cut, and join the finish on at the far end."""
        moves_to = {self.first: 0}
        frontier = [self.first]
        while frontier:
            state = frontier.pop(rng.below(len(frontier)) if rng.below(BRANCH_ODDS) == 0 else -1)
            for door in rng.shuffled(filter(self._may_open, self.allowed_doors(state))):
                if self.beyond[door] // 4 != self.maze.finish and (reached := self._drive(door, moves_to)):
                    frontier += [state, *reached]
                    break
        ways_in = [
            (min(moves), door)
            for door in self.doors
            if self.beyond[door] // 4 == self.maze.finish and self._may_open(door)
            if (moves := [moves_to[state] for state in (door, turned(door, LEFT)) if state in moves_to])
        ]
        if ways_in:
            self.put(max(ways_in)[1], OPEN)
        self._join_up(moves_to, rng)

    def _join_up(self, moves_to: dict[int, int], rng: Rng) -> None:
        """Open every door that makes no short cut, and then those that keep a cell from being walled in."""
        doors = rng.shuffled(door for door in self.doors if self.beyond[door] > door)
        for door in filter(self._may_open, doors):
            if self.maze.finish not in (door // 4, self.beyond[door] // 4):
                self._drive(door, moves_to)
        parts = UnionFind(len(self.maze.grid))
        parts.join_without_loops(self._passages())
        for door in sorted(doors, key=lambda door: door in self.always_shut):
            if parts.join_without_loops([(door // 4, self.beyond[door] // 4)]):
                self.put(door, OPEN)

    def _drive(self, door: int, moves_to: dict[int, int]) -> list[int]:
        """Open a door unless that makes a short cut. Return the newly reached states, now in `moves_to`."""
        undo = self.apply([(door, OPEN)])
        reached: dict[int, int] = {}
        queue = [(moves_to[state] + 1, other) for state, other in self.new_moves if state in moves_to]
        for moves, state in queue:
            if (known := moves_to.get(state, reached.get(state))) is None:
                reached[state] = moves
                queue += ((moves + 1, other) for other in self.moves[state])
            elif known >= moves:
                self.apply(undo)
                return []
        moves_to |= reached
        return list(reached)

    def _may_open(self, door: int) -> bool:
        is_inner_wall = self.beyond[door] >= 0 and not self.is_open[door]
        return is_inner_wall and door not in self.always_shut and not any(self._halls(door))

    def _halls(self, door: int) -> Iterator[list[int]]:
        """Yield the other doors of each hall that this one would open: four cells with no wall among them."""
        for side in (door, self._other_side(door)):
            ring = [side]
            while len(ring) < 4 and self.is_open[following := turned(self.beyond[ring[-1]], RIGHT)]:
                ring.append(following)
            if len(ring) == 4:
                yield ring[1:]

    def _has_detour(self, door: int) -> bool:
        """Return whether the door lies on a loop, so that to shut it would cut off no cell.

        It does if a walk with one hand on the wall comes round to the door from the side where it began.
        """
        way = door
        while True:
            way = turned(self.beyond[way], RIGHT)
            while not self.is_open[way]:
                way = turned(way, LEFT)
            if way in (door, self._other_side(door)):
                return way == door

    def _other_side(self, door: int) -> int:
        return turned(self.beyond[door], ABOUT)

    def _left_turns_at_ends(self) -> list[int]:
        """Return the doors that would mean a left turn just after the way in, or just before the way out."""
        ends = zip((self.maze.start, self.maze.finish), self.maze.openings, (RIGHT, LEFT))
        doors = (turned(4 * cell + HEADINGS.index(gap.outward), by) for cell, gap, by in ends if gap)
        return [door for door in doors if self.beyond[door] >= 0]

    def _passages(self) -> list[Passage]:
        doors = (door for door in self.doors if self.is_open[door] and self.beyond[door] > door)
        return [(door // 4, self.beyond[door] // 4) for door in doors]


class NoLeftTurnMaker(SearchMaker):
    shortest_side, longest_side = 4, 40

    def usual_effort(self, cells: int) -> int:
        return 4 * cells - 37

    def random_board(self, maze: MazeData, rng: Rng) -> EditableStreets:
        streets = EditableStreets(maze)
        streets.lay_streets(rng)
        return streets


MAKERS = {2: NoLeftTurnMaker}
