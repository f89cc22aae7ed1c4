"""The interface of a generator: how it deals seeds and levels to a document's mazes, and makes each."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from mazebook.core import MazeData, Recipe, Size
from mazebook.generators.request import MazeRequest
from mazebook.generators.silhouette import Silhouette

FIGURE = "figure"
"""This stands in for the place of a group where the mazes are a figure in a text."""
EffortOf = Callable[[MazeRequest], int | None]


class Ramp(NamedTuple):
    """The levels, sizes and ages that a group of mazes asks for, from its first maze to its last."""

    levels: tuple[int, int] | None
    sizes: tuple[Size, Size] | None
    ages: tuple[int, int] | None
    length: int
    period: int  # After how many mazes the group's lists have all come round.
    lists: tuple[int, ...] = ()  # The length of each list, with those that some mazes have no use for.
    floors: tuple[int, int] | None = None


class Step(NamedTuple):
    """The level, size and age that a ramp gives to one of its mazes."""

    difficulty: float | None
    size: Size | None
    age: int | None
    arrival: int = 0  # How many steps a growing ramp had before it gained this one.
    # A generator that leaves these open has them follow the maze's place in its group.
    turn: int | None = None  # Which item the maze takes from each list, counting round from 0.
    floors: int | None = None


class Seat(NamedTuple):
    """The facts about a pupil that decide which maze they get."""

    name: str
    level: int | None
    namesakes: int  # How many earlier pupils had this name and level.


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
    """The seed of one maze, and what decides whether it gives way to another maze that comes out alike."""

    seed: int
    rank: tuple[Any, ...]  # Of two mazes that come out alike, the one of lower rank stays.
    pool: Hashable = None  # Only mazes of one pool have to differ.


class SearchResult(NamedTuple):
    """The maze that a search has chosen, and a warning if it is not what was asked for."""

    maze: MazeData
    effort: int | None = None  # None where the search had no need to measure it.
    warning: str | None = None


class Generator(NamedTuple):
    """One version of the way from keys to mazes. Once it is released, none of its results may ever change.

    A new generator is the last one with some fields replaced. `makers/` supplies its kinds of puzzle.
    """

    algorithm: str
    """The algorithm for a maze whose keys name none."""
    steps: Callable[[Ramp], Sequence[Step]]
    """Spreads a group's ramp over its mazes."""
    seeds: Callable[[Sequence[Position]], Iterable[Seeding]]
    """Seeds all of this generator's mazes in one document, which are given in order."""
    replacements: Callable[[MazeRequest, tuple[object, ...]], Iterable[MazeRequest]]
    """Lists the requests to try in place of one that has to give way. The tuple salts their seeds."""
    usual_difficulty: Callable[[MazeRequest, EffortOf], float | None]
    """Finds the difficulty at which to hold a class set that is given only a size."""
    named_shape: Callable[[str], Silhouette]
    text_shape: Callable[[str], Silhouette]
    file_shape: Callable[[str, bytes, bool], Silhouette]
    """Reads a shape from a file's name, its contents and the value of the key `invert`."""
    likely_cells: Callable[[MazeRequest], int]
    """Estimates how many cells a maze will have, where no size is given."""
    search: Callable[[MazeRequest], SearchResult]
    """Finds the best maze for a request. That maze's recipe gives it again with no search."""
    generate: Callable[[Recipe], MazeData]
    """Makes the one maze that a recipe gives."""
    introduces: Callable[[str, object], bool]
    """Tells whether a value of a key is unknown to all earlier generators."""
    has_first_layout: bool
    """Whether its books keep the first layout of pages, since they may be in print with that page count."""
    shape_grid: str = "square"
    """The grid for a maze in a shape, where the keys name none."""
    usual_grid: Callable[[Recipe, float | None], str] = lambda recipe, difficulty: recipe.grid
    """Chooses the grid for a maze with no shape, where the keys name none. With a size, it gets no level."""
