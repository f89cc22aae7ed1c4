"""What a generator has to decide."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.recipe import Recipe
from mazebook.generators.request import MazeRequest
from mazebook.generators.silhouette import Silhouette

FIGURE = "figure"
EffortOf = Callable[[MazeRequest], int | None]


class Ramp(NamedTuple):
    """What a group asks for from its first maze to its last."""

    levels: tuple[int, int] | None
    sizes: tuple[Size, Size] | None
    ages: tuple[int, int] | None
    length: int
    period: int  # After how many mazes the group's lists have all come round.


class Step(NamedTuple):
    """What a ramp comes to at one place."""

    difficulty: float | None
    size: Size | None
    age: int | None
    arrival: int = 0  # How many steps a growing ramp had before it gained this one.


class Seat(NamedTuple):
    """A pupil, as far as the choice of a maze goes."""

    name: str
    level: int | None
    namesakes: int  # How many before had this name and level.


class Position(NamedTuple):
    """Where a maze stands in its document, and what is asked of it."""

    seed: int | str  # The nearest `seed`, or else the document's slug.
    chapter: str
    group: int | str  # Its place in the chapter, or `FIGURE`.
    place: int  # In the group, from 0.
    seat: Seat | None
    states_seed: bool  # Whether `seed` is among the group's keys.
    is_own_seed: bool  # Whether the seed was given to this one maze.
    step: Step
    request: MazeRequest  # With no seed yet.


class Seeding(NamedTuple):
    seed: int
    rank: tuple[Any, ...]  # Of two mazes that come out alike, the lower stays.
    pool: Hashable = None  # Only mazes of one pool have to differ.


class SearchResult(NamedTuple):
    maze: MazeData
    effort: int | None = None  # None where the search had no need to measure it.
    warning: str | None = None


class Generator(NamedTuple):
    """Once released, each of its answers stays the same for ever."""

    algorithm: str  # Where the keys name none.
    steps: Callable[[Ramp], Sequence[Step]]
    seeds: Callable[[Sequence[Position]], Sequence[Seeding]]  # For all its mazes in a document, in order.
    replacements: Callable[[MazeRequest, tuple[object, ...]], Iterable[MazeRequest]]  # To try, given a salt.
    usual_difficulty: Callable[[MazeRequest, EffortOf], float | None]  # For a class given only a size.
    named_shape: Callable[[str], Silhouette]
    text_shape: Callable[[str], Silhouette]
    file_shape: Callable[[str, bytes, bool], Silhouette]  # From the file's name and contents, and `invert`.
    likely_cells: Callable[[MazeRequest], int]  # Roughly how large the maze will be, where no size is given.
    search: Callable[[MazeRequest], SearchResult]  # The best maze, whose recipe needs no search.
    generate: Callable[[Recipe], MazeData]  # The one maze that a recipe gives.
    brought_in: Callable[[str, object], bool]  # Whether no earlier generator knows this value of a key.
    shape_grid: str = "square"  # For a shape, where the keys name no grid.
