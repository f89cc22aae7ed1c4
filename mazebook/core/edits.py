"""The changes that an author makes by hand to a finished maze: walls opened or closed, and ends moved."""

from typing import NamedTuple

from mazebook.core.grids.tiling import Address
from mazebook.core.places import Place

Wall = tuple[int, int, int, int]
"""The row and column of the cell on one side of a wall, and then those of the cell on the other."""


def wall_between(one: Address, other: Address) -> Wall:
    """Return the wall between two cells. It is the same whichever cell is named first."""
    return (*min(one, other), *max(one, other))


class Edits(NamedTuple):
    """The values of the four maze keys that edit a maze. The fields have the names of those keys."""

    open: tuple[Wall, ...] = ()
    close: tuple[Wall, ...] = ()
    move_start: Place | None = None
    move_finish: Place | None = None

    def then(self, later: "Edits") -> "Edits":
        """Return the edits that do both these and the later ones. A wall that is put back drops out."""
        opened, closed = {*self.open, *later.open}, {*self.close, *later.close}
        return Edits(
            tuple(sorted(opened - closed)),
            tuple(sorted(closed - opened)),
            later.move_start or self.move_start,
            later.move_finish or self.move_finish,
        )

    def as_keys(self) -> dict[str, object]:
        """Return the keys that are used, with values that JSON can hold."""
        return {key: _with_lists(value) for key, value in self._asdict().items() if value}


NO_EDITS = Edits()


def _with_lists(value: object) -> object:
    return list(map(_with_lists, value)) if isinstance(value, tuple) else value
