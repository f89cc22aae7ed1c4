"""A group of mazes, with the keys that have cascaded down to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.spec.faults import Faults, Where
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import FigureKeys, GroupKeys, MazeKeys

RIVALS = (("difficulty", "age"), ("shape", "text", "reveal", "cells", "reveal_cells"))
"""Ways to say one thing: each takes the place of the others when it is stated further down."""


class Stated(NamedTuple):
    """The keys of a file or of an item of `mazes:`, and their lines."""

    keys: GroupKeys
    origins: Mapping[str, Where]
    where: Where

    @classmethod
    def of(cls, keys: GroupKeys, front: FrontMatter, *trail: str | int) -> "Stated":
        return cls(
            keys,
            {key: front.where(*trail, key) for key in sorted(keys.model_fields_set)},
            front.where(*trail),
        )


@dataclass(frozen=True)
class Series:
    keys: FigureKeys = field(hash=False)
    origins: Mapping[str, Where] = field(hash=False)
    start: Where
    has_own_seed: bool

    def where(self, *keys: str | None) -> Where:
        """The line of the first of these keys that was stated."""
        return next((self.origins[key] for key in keys if key and key in self.origins), self.start)


def series_of(levels: Sequence[Stated], faults: Faults, *, titled: bool = True) -> Series:
    """The last level is the group itself. `titled` is false where its title names the file."""
    values: dict[str, object] = {}
    origins: dict[str, Where] = {}
    own = levels[-1]
    for level in levels:
        known = FigureKeys.model_fields if level is own else MazeKeys.model_fields
        stated = {key: getattr(level.keys, key) for key in level.origins if key in known}
        for rivals in RIVALS:
            if len(given := [key for key in rivals if stated.get(key)]) > 1:
                faults.add(
                    level.origins[given[1]], f"`{given[0]}` and `{given[1]}` cannot both be given; keep one"
                )
            if given:
                values = {key: value for key, value in values.items() if key not in rivals}
        values |= stated
        origins |= {key: level.origins[key] for key in stated}
    if not titled:
        values.pop("title", None)
    keys = FigureKeys().model_copy(update=values)
    return Series(keys, origins, own.where, has_own_seed="seed" in own.origins and keys.count == 1)
