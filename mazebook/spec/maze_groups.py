"""A group of mazes, with the keys that have cascaded down to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mazebook.faults import Faults, Where
from mazebook.readers.questions.reader import QuestionList, read_questions, without_slips
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import FigureKeys, GroupKeys, MazeKeys

RIVALS = (
    ("difficulty", "age"),
    ("shape", "text", "reveal", "cells", "reveal_cells", "outline"),
    ("sums", "questions"),
)
"""Ways to say one thing: each takes the place of the others when it is stated further down."""


class Stated(NamedTuple):
    """The keys of a file or of an item of `mazes:`, and their lines."""

    keys: GroupKeys
    origins: Mapping[str, Where]
    where: Where

    @classmethod
    def of(cls, keys: GroupKeys, front: FrontMatter, *trail: str | int) -> "Stated":
        origins = {key: front.where(*trail, key) for key in sorted(keys.model_fields_set)}
        return cls(keys, origins, front.where(*trail))


class Reroll(NamedTuple):
    """A printed code that `reroll` names."""

    code: str
    where: Where


def rerolls_in(keys: GroupKeys, where: Where) -> list[Reroll]:
    return [Reroll(item, where) for item in keys.reroll if isinstance(item, str)]


@dataclass(frozen=True)
class MazeGroup:
    keys: FigureKeys = field(hash=False)
    origins: Mapping[str, Where] = field(hash=False)
    start: Where
    has_own_seed: bool
    notes: tuple[str, ...] = ()  # How its files were read.
    # The levels that each key came down.
    heights: Mapping[str, int] = field(default_factory=dict, hash=False)

    def where(self, *keys: str | None) -> Where:
        """The line of the first of these keys that was stated."""
        return next((self.origins[key] for key in keys if key and key in self.origins), self.start)

    def under(self, generator: int | None) -> "MazeGroup":
        """With this generator, unless it names one."""
        keys = self.keys.model_copy(update={"generator": self.keys.generator or generator})
        return replace(self, keys=keys)

    def asking(self, find: Callable[[Path], Path], faults: Faults, language: str = "") -> "MazeGroup":
        """With its questions read, if they are in a file, and rid of slips."""
        asked, found = self.keys.questions, QuestionList()
        if not asked:
            return self
        with faults.noting():
            where = self.where("questions")
            if isinstance(asked, Path):
                found = read_questions(find(asked), language)
            else:
                found = without_slips([(where, question) for question in asked])
        faults.extend(found.warnings)
        keys = self.keys.model_copy(update={"questions": found.questions})
        return replace(self, keys=keys, notes=found.notes)


def group_of(levels: Sequence[Stated], faults: Faults, *, titled: bool = True) -> MazeGroup:
    """The last level is the group itself. `titled` is false where its title names the file."""
    values: dict[str, object] = {}
    origins: dict[str, Where] = {}
    heights: dict[str, int] = {}
    own = levels[-1]
    for depth, level in enumerate(levels, 1):
        known = FigureKeys.model_fields if level is own else MazeKeys.model_fields
        stated = {key: getattr(level.keys, key) for key in level.origins if key in known}
        for rivals in RIVALS:
            if len(given := [key for key in rivals if stated.get(key)]) > 1:
                problem = f"`{given[0]}` and `{given[1]}` cannot both be given"
                faults.add(level.origins[given[1]], f"{problem}; keep one")
            if given:
                values = {key: value for key, value in values.items() if key not in rivals}
        values |= stated
        origins |= {key: level.origins[key] for key in stated}
        heights |= dict.fromkeys(stated, len(levels) - depth)
    if not titled:
        values.pop("title", None)
    keys = FigureKeys().model_copy(update=values)
    has_own_seed = "seed" in own.origins and keys.count == 1
    return MazeGroup(keys, origins, own.where, has_own_seed, heights=heights)
