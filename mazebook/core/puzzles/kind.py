"""What a kind of puzzle has to say about itself: how it is made, how it is played, and how it is shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from mazebook.core.effort import measure_effort
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng
from mazebook.core.state_graph import StateGraph

State = TypeVar("State", bound=Hashable)
"""All that decides what the solver may do next. In a plain maze, just the cell."""


class Say(Protocol):
    """Fills in one of the fixed words, in the document's language."""

    def __call__(self, label: str, /, **values: object) -> str: ...


class Toolkit(NamedTuple):
    """What a generator lends to a kind while it makes a maze."""

    rng_for: Callable[[str], Rng]  # A stream for each stage, so that adding one leaves the others alone.
    is_rude: Callable[[str], bool]  # Of three letters in a row.


class Designer(Protocol):
    """Gives the walls and ends that a generator would for a recipe. Each `attempt` gives others."""

    def __call__(self, recipe: Recipe, attempt: int = 0, route: Sequence[int] = ()) -> MazeData: ...


class Obstacle(NamedTuple):
    """Why no maze will do, for a message."""

    key: str
    problem: str
    remedy: str


class PuzzleKind(ABC, Generic[State]):
    """The class speaks for all mazes of the kind, and an instance for one."""

    # Asking for it.
    key: ClassVar[str] = ""  # The maze key that asks for it.
    mark_keys: ClassVar[tuple[str, ...]] = ()  # Those of its keys that move no wall.
    excludes: ClassVar[tuple[str, ...]] = ()
    grids: ClassVar[tuple[str, ...]] = ()  # Those that it works on, if not all.
    heeds_algorithm: ClassVar[bool] = True
    takes_tasks: ClassVar[bool] = True
    usual_level: ClassVar[str] = "medium"

    # Making it.
    is_demanding: ClassVar[bool] = False  # Whether some mazes will not do, however hard they are.
    searches_itself: ClassVar[bool] = False  # Whether `make` tries many mazes before it gives up.
    gains_from_room: ClassVar[bool] = True  # Whether a larger maze is likelier to do.
    bulky_part: ClassVar[tuple[str, str] | None] = None  # What sets its least size, and how to lessen that.

    # Showing it.
    tag: ClassVar[str] = ""  # For the site's filter, which has the label `kind_` and this.
    has_walls: ClassVar[bool] = True
    has_distances: ClassVar[bool] = True  # Whether steps along passages are what the solver counts.
    may_double_back: ClassVar[bool] = True  # Whether its solution can visit a cell twice.
    leaps: ClassVar[bool] = False  # Whether a move may pass over cells.
    needs_streets: ClassVar[bool] = False  # Thin walls would leave it open what is a turn.
    may_turn: ClassVar[bool] = True  # On its side, to fill its place on the page.
    shows_ends: ClassVar[bool] = True
    shows_cells: ClassVar[bool] = False  # Faint lines between all cells, for counting steps.
    shades_route: ClassVar[bool] = False
    takes_pictures: ClassVar[bool] = True  # At its ends.
    marks_ends: ClassVar[bool] = False  # With the dot and the star of its example, even beside pictures.
    given_distances: ClassVar[int] = 0  # So many, from 0 up, are written in the puzzle.
    answers_per_page: ClassVar[int] = 6  # The most that a key can usually hold and still be read.
    answer_view: ClassVar[str] = "solution"
    cell_room: ClassVar[tuple[float, str] | None] = None  # The least millimetres of a cell, and what for.

    def __init__(self, maze: MazeData) -> None:
        self.maze = maze

    @classmethod
    def is_asked_for(cls, recipe: Recipe) -> bool:
        return recipe.uses(cls.key)

    @classmethod
    def as_typed(cls) -> str:
        """How an author asks for it, for a message."""
        return cls.key

    @classmethod
    def check(cls, recipe: Recipe) -> None:
        """Refuse values that cannot work. This hears of every recipe, whether or not it is of this kind."""
        return

    @classmethod
    def implied(cls, recipe: Recipe) -> Recipe:
        """The recipe with the keys that the kind needs and the author left out."""
        return recipe

    @classmethod
    def for_age(cls, recipe: Recipe, age: int) -> Recipe:
        """The same for the keys that a solver's age settles more finely than a level does."""
        return recipe

    @classmethod
    def for_level(cls, recipe: Recipe, level: int) -> Recipe:
        """And for those that a level settles, where no age is given."""
        return recipe

    @classmethod
    def size_for(cls, recipe: Recipe, effort: int) -> Size | None:
        """The size for this effort, if the kind knows it without trying."""
        return None

    @classmethod
    def cells_for(cls, effort: float) -> float | None:
        """About how many cells give this effort, if that is not in step with the cells."""
        return None

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int] | None:
        """The most columns and rows that leave room to read or write in the cells."""
        return None

    @classmethod
    def largest_part(cls, recipe: Recipe) -> tuple[int, int] | None:
        """The same, where a size is that of one of the maze's parts."""
        return None

    @classmethod
    def ceiling(cls, recipe: Recipe) -> Obstacle | None:
        """What goes wrong when the maze is too large, if anything does. Without its key, any size will do."""
        return None

    @classmethod
    def no_room(cls, recipe: Recipe) -> Obstacle:
        return Obstacle("size", "no maze of this kind can be made", "change its keys")

    @classmethod
    def make(cls, recipe: Recipe, tools: Toolkit, design: Designer) -> MazeData:
        """Aims at the recipe's `effort`, if any. Raises `ShortRouteError` if another seed is needed."""
        route = cls.lay_route(recipe.laid_grid, recipe, tools) or ()
        return cls.add_marks(design(recipe, route=route), tools)

    @classmethod
    def lay_route(cls, grid: Grid, recipe: Recipe, tools: Toolkit) -> list[int] | None:
        """The route, if the kind decides it."""
        return None

    @classmethod
    def add_marks(cls, maze: MazeData, tools: Toolkit) -> MazeData:
        return maze

    @property
    def will_do(self) -> bool:
        """Whether this maze makes a fair puzzle of the kind."""
        return True

    # The rules.

    @abstractmethod
    def first_state(self) -> State: ...

    @abstractmethod
    def moves(self, state: State) -> Iterable[State]: ...

    @abstractmethod
    def is_solved(self, state: State) -> bool: ...

    @abstractmethod
    def cell_of(self, state: State) -> int: ...

    # What follows from them.

    def explore(self) -> StateGraph:
        """Every state that can be reached from the first."""
        first = self.first_state()
        states, numbers, graph = [first], {first: 0}, list[list[int]]()
        for state in states:
            graph.append([])
            for other in self.moves(state):
                if other not in numbers:
                    numbers[other] = len(states)
                    states.append(other)
                graph[-1].append(numbers[other])
        solved = frozenset(number for state, number in numbers.items() if self.is_solved(state))
        return StateGraph(list(map(self.cell_of, states)), graph, 0, solved)

    @cached_property
    def states(self) -> StateGraph:
        return self.explore()

    @property
    def solution(self) -> list[int]:
        return self.states.solution(self.maze.costs)

    @property
    def effort(self) -> int:
        return measure_effort(self.maze)

    @property
    def numbered_cells(self) -> Iterable[int]:
        """Those whose middle a sign fills, so that a mark there has to go round it."""
        return ()

    @property
    def barred_cells(self) -> Iterable[int]:
        """Those that a sign shuts. They are shaded from wall to wall, so that nobody squeezes past it."""
        return ()

    # Playing it on the site. A step that is no move is answered with the label `refused_` and the tag.

    @property
    def is_stepwise(self) -> bool:
        """Whether every move takes thought, so that a player is never run on to the next fork."""
        return not self.has_walls

    @property
    def decoys(self) -> Mapping[int, Sequence[int]]:
        """Where it is stepwise: from each cell, the wrong choices on offer."""
        return {}

    @property
    def finds(self) -> Mapping[int, str]:
        """What a solver picks up by entering a cell: its letter, if it has one."""
        return {}

    def goal(self, *, with_answer: bool) -> dict[str, object]:
        """Where a player starts, and what ends the game."""
        return {"start": self.maze.start, "finish": self.maze.finish}

    # The words.

    def prompt(self, say: Say) -> str:
        """What to do, where it is more than to find the way."""
        return ""

    def worded(self, say: Say) -> MazeData:
        """The maze with what it prints in the document's language. Its code is that of the maze as made."""
        return self.maze

    def example(self) -> MazeData | None:
        """A maze of a few cells, two or three high, that is shown solved beside the prompt."""
        return None

    def outcome(self, say: Say) -> str:
        """The part of the answer that is not a line."""
        return ""

    @property
    def blanks(self) -> list[int]:
        """The number of letters in each word that is to be written down."""
        return []


class StartToFinish(PuzzleKind[int]):
    """A kind whose state is just the cell."""

    def first_state(self) -> int:
        return self.maze.start

    def is_solved(self, state: int) -> bool:
        return state == self.maze.finish

    def cell_of(self, state: int) -> int:
        return state
