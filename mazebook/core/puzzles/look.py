"""How a kind of puzzle is shown and worded, on paper and on the site."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from mazebook.core.maze_data import MazeData, pack
from mazebook.core.puzzles.rules import Rules
from mazebook.core.recipe import Recipe

ItsRules = TypeVar("ItsRules", bound=Rules[Any])


class Say(Protocol):
    """A function that returns a label of `templates/labels/` in the document's language, filled in."""

    def __call__(self, label: str, /, **values: object) -> str: ...


class PuzzleLook(Generic[ItsRules]):
    """The look of one maze. The defaults suit a plain maze, so a kind states only what differs."""

    prompt_label: ClassVar[str] = ""
    """The label that tells the solver what to do, if that is more than to find the way."""
    least_cell: ClassVar[tuple[float, str] | None] = None
    """The narrowest usable cell in millimetres, and the reason for it, which ends a sentence of a message."""
    fixed_example: ClassVar[MazeData | None] = None
    """What `example` returns, for a kind whose mazes all have the same example."""
    answer_view: ClassVar[str] = "solution"
    answers_per_page: ClassVar[int] = 6
    """The most answers that a page of a key can usually hold and still be read."""
    given_distances: ClassVar[int] = 0
    """How many distances, from 0 up, are already written in the puzzle."""
    shows_ends: ClassVar[bool] = True
    marks_ends: ClassVar[bool] = False
    """Whether the start and finish keep their dot and star, as in the example, even beside pictures."""
    takes_pictures: ClassVar[bool] = True
    """Whether pictures may stand at the start and the finish."""
    shows_cells: ClassVar[bool] = False
    """Whether faint lines part all the cells, so that steps can be counted."""
    barring_sign: ClassVar[str] = ""
    """The name of the sign that shuts a cell, which is shaded from wall to wall so that nobody slips past."""
    filling_sign: ClassVar[str] = ""
    """The name of the sign that fills the middle of a cell, so that any other mark has to go round it."""
    shades_route: ClassVar[bool] = False
    needs_streets: ClassVar[bool] = False
    """Whether the walls must be thick blocks, because thin ones would leave it unclear what is a turn."""
    may_turn: ClassVar[bool] = True
    """Whether the maze may be printed on its side to fill its place on the page."""

    def __init__(self, rules: ItsRules) -> None:
        self.rules = rules
        self.maze = rules.maze

    def prompt(self, say: Say) -> str:
        """Return the instruction that is printed above the puzzle, if it needs one."""
        return say(self.prompt_label) if self.prompt_label else ""

    def outcome(self, say: Say) -> str:
        """Return the part of the answer that is not a line, such as the word that the route spells."""
        return ""

    def translated(self, say: Say) -> MazeData:
        """Return the maze with its own texts in the document's language. The maze keeps its code."""
        return self.maze

    def example(self) -> MazeData | None:
        """Return a maze of a few cells, two or three high, to be shown solved beside the prompt."""
        return self.fixed_example

    @property
    def blanks(self) -> list[int]:
        """The number of letters in each word that the solver is to write down."""
        return []

    @property
    def text_signs(self) -> Mapping[int, str]:
        """The characters that stand for each cell's sign in the text view."""
        return {}


def maze_of_corridors(
    recipe: Recipe, corridors: Iterable[Sequence[int]], start: int, finish: int, **marks: Any
) -> MazeData:
    """Return a maze that has just these corridors, each a run of cells numbered from 0, row by row.

    `marks` are further fields of `MazeData`, such as `signs`.
    """
    return MazeData(recipe, pack(chain.from_iterable(map(pairwise, corridors))), start, finish, **marks)
