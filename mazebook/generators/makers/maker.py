"""What a generator needs to know in order to make the mazes of one kind of puzzle."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple, Protocol

from mazebook.core import MazeData, PuzzleKind, Recipe, Rng, Size, derive_seed, level_for_age


class RandomStreams(NamedTuple):
    """The randomness for one maze. Each stage has its own stream, so that a new stage changes no other."""

    seed: int

    def for_stage(self, stage: str) -> Rng:
        return Rng(derive_seed(self.seed, stage))


class Carver(Protocol):
    """A generator's function that carves an ordinary maze for a recipe, along `route` if one is given.

    Each `attempt` gives other walls.
    """

    def __call__(self, recipe: Recipe, attempt: int = 0, route: Sequence[int] = ()) -> MazeData: ...


class Obstacle(NamedTuple):
    """The reason why no maze can be made, for a message: the key to blame, the problem and its remedy."""

    key: str
    problem: str
    remedy: str


class Maker:
    """Makes the mazes of one kind, and advises the search for their size. The defaults make plain mazes."""

    usual_level: ClassVar[str] = "medium"
    """The level of a maze for which the author gives neither a level nor a size."""
    label_keys: ClassVar[tuple[str, ...]] = ()
    """The kind's keys that only write in the cells, and so can be left out of trials of the walls."""
    may_be_unfair: ClassVar[bool] = False
    """Whether some mazes that it makes fail `Rules.is_fair`, or have no room for the kind's marks."""
    tries_many_mazes: ClassVar[bool] = False
    """Whether `make` is a search in itself, so that a few failures show a size to be hopeless."""
    gains_from_size: ClassVar[bool] = True
    """Whether a larger maze is likelier to be fair."""
    suits_first_mazes: ClassVar[bool] = False
    """Whether a bare course with a fork or two, as the youngest get, is enough for this puzzle."""
    bulky_part: ClassVar[tuple[str, str] | None] = None
    """For a message: the thing that sets the kind's least size, and how to make that thing smaller."""

    def __init__(self, kind: PuzzleKind) -> None:
        self.kind = kind

    # The recipe.

    def check(self, recipe: Recipe) -> None:
        """Raise `MazeError` if a recipe of this kind has values that cannot work."""

    def check_stray_keys(self, recipe: Recipe) -> None:
        """Raise `MazeError` if a recipe of another kind has keys that only this kind could use."""

    def with_implied_keys(self, recipe: Recipe) -> Recipe:
        """Return the recipe with the keys that the kind needs and the author left out."""
        return recipe

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        """Return the recipe with the keys that the solver's age decides, such as how large sums are."""
        return recipe

    def level_at_age(self, age: int) -> int:
        """Return the level that is meant for a solver of this age."""
        return level_for_age(age)

    def for_level(self, recipe: Recipe, level: int) -> Recipe:
        """Return the recipe with the keys that the level decides, where no age is given."""
        return recipe

    # The size.

    def size_for(self, recipe: Recipe, effort: int) -> Size | None:
        """Return the size that gives this effort, if that is known without trials."""
        return None

    def cells_for(self, effort: float) -> float | None:
        """Return about how many cells give this effort, if effort does not grow in step with the cells."""
        return None

    def largest_size(self, recipe: Recipe, *, level_was_asked: bool) -> tuple[int, int] | None:
        """Return the most columns and rows that leave room on a page to read or write in the cells."""
        return None

    def too_large(self, recipe: Recipe) -> Obstacle | None:
        """Return what goes wrong if the maze is too large. Without the key that it blames, any size works."""
        return None

    def no_room(self, recipe: Recipe) -> Obstacle:
        """Return what to tell the author when no fair maze was found."""
        if recipe.asks_for_room:
            return Obstacle("size", "there is no space for a room", "remove `finish: room`")
        return Obstacle("size", "no maze of this kind can be made", "change its keys")

    # The maze. Generator 1 carves by itself, and calls only `lay_route` and `add_labels`.

    def make(self, recipe: Recipe, streams: RandomStreams, carve: Carver) -> MazeData:
        """Make a maze, aiming at the recipe's `effort`. Raise `ShortRouteError` if another seed is needed."""
        return self.add_labels(carve(recipe, route=self.lay_route(recipe, streams)), streams)

    def lay_route(self, recipe: Recipe, streams: RandomStreams) -> list[int]:
        """Return the route from start to finish if the kind decides it, and otherwise an empty list."""
        return []

    def add_labels(self, maze: MazeData, streams: RandomStreams) -> MazeData:
        """Return the carved maze with the kind's letters or numbers in its cells."""
        return maze
