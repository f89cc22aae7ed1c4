"""The declaration of a kind of puzzle: how an author asks for it, and which classes play and show it."""

from dataclasses import dataclass
from typing import Any

from mazebook.core.puzzles.look import PuzzleLook
from mazebook.core.puzzles.rules import Rules
from mazebook.core.recipe import Recipe


@dataclass(frozen=True, eq=False)
class PuzzleKind:
    """A kind of puzzle, such as a plain maze, a maze with keys and doors, or a page of sums."""

    name: str
    """The kind's modules have this name, and so do its labels `kind_NAME` and `refused_NAME`."""
    rules: type[Rules[Any]]
    look: type[PuzzleLook[Any]]
    key: str = ""
    """The maze key that asks for the kind. With the key `rule`, the value must be the kind's name."""
    other_key: str = ""
    """A second maze key that asks for the kind, as `tables` does for sums."""
    excludes: tuple[str, ...] = ()
    """The maze keys that cannot be combined with the kind."""
    grids: tuple[str, ...] = ()
    """The grids on which the kind works. Empty means all of them."""
    takes_tasks: bool = False
    """Whether a `task` can be set on the kind. A kind that is a task in itself goes with no other kind."""
    takes_room: bool = False
    """Whether the kind's maker can end the route at the door of a room in the middle."""
    takes_edits: bool = False
    """Whether the kind promises nothing that an opened wall or a moved end could break."""
    uses_algorithm: bool = True
    """Whether the key `algorithm` makes a difference to the kind's mazes."""

    @property
    def identifier(self) -> str:
        """The kind's name with underscores, as modules and labels spell it."""
        return self.name.replace("-", "_")

    @property
    def as_typed(self) -> str:
        """What an author types to ask for the kind, such as `rule: keys` or `spell`, for use in messages."""
        return f"rule: {self.name}" if self.key == "rule" else self.key

    def is_asked_for(self, recipe: Recipe) -> bool:
        if self.key == "rule":
            return recipe.rule == self.name
        return recipe.uses(self.key) or (bool(self.other_key) and recipe.uses(self.other_key))

    def works_on(self, grid: str) -> bool:
        return not self.grids or grid in self.grids
