"""Groups of mazes, and the cascade by which keys pass from a document to its chapters and their groups."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Self

from mazebook.core import MazeError, Question
from mazebook.core.edits import Edits
from mazebook.faults import Faults, Fix, Where
from mazebook.readers.questions.reader import QuestionList, drop_repeats, read_questions
from mazebook.readers.typed_maze import checked_lines, read_typed_maze
from mazebook.spec.front_matter import FrontMatter, Trail
from mazebook.spec.keys import FigureKeys, GroupKeys, MazeKeys

RIVAL_KEYS = (
    ("difficulty", "age"),
    ("shape", "text", "reveal", "cells", "reveal_cells", "outline", "walls"),
    ("sums", "questions"),
)
"""Sets of keys that say one thing. A layer may state one key of a set, which cancels any inherited one."""


class NamedEdits(NamedTuple):
    """One entry of `edits`: the code that a maze has without them, its edits, and where they stand."""

    code: str
    edits: Edits
    trail: Trail  # To the entry, in the front matter of its file.
    where: Where
    origins: tuple[tuple[str, Where], ...]  # The line of each of the four keys.

    @classmethod
    def of(cls, edits: Edits, front: FrontMatter, *trail: str | int) -> Self:
        origins = tuple((key, front.where(*trail, key)) for key in Edits._fields)
        return cls(str(trail[-1]).strip().upper(), edits, trail, front.where(*trail), origins)


class KeyLayer(NamedTuple):
    """One layer of the cascade: the keys that a file, or an item of its `mazes`, states for itself."""

    keys: GroupKeys
    origins: Mapping[str, Where]  # The line of each stated key.
    start: Where
    named_edits: tuple[NamedEdits, ...] = ()

    @classmethod
    def of(cls, keys: GroupKeys, front: FrontMatter, *trail: str | int) -> Self:
        """Return the layer of these keys, which stand at `trail` in the front matter."""
        origins = {key: front.where(*trail, key) for key in sorted(keys.model_fields_set)}
        named = (NamedEdits.of(edits, front, *trail, "edits", code) for code, edits in keys.edits.items())
        return cls(keys, origins, front.where(*trail), tuple(named))


class Reroll(NamedTuple):
    """The printed code of a maze that the author wants replaced, and the line of `reroll` that names it."""

    code: str
    where: Where


def rerolls_in(keys: GroupKeys, where: Where) -> list[Reroll]:
    """Return the codes that `reroll` names, without the places in the group that it names by number."""
    return [Reroll(item, where) for item in keys.reroll if isinstance(item, str)]


@dataclass(frozen=True)
class MazeGroup:
    """One or more mazes that share their keys: an item of `mazes`, a file without any, or a `maze` block."""

    keys: FigureKeys = field(hash=False)  # The group's own keys, and those that it inherits.
    origins: Mapping[str, Where] = field(hash=False)  # The line of each stated key, in whichever file.
    start: Where
    has_own_seed: bool  # Whether the group is one maze, and states its `seed` itself.
    notes: tuple[str, ...] = ()  # Lines that tell the author how the file of questions was read.
    # For each stated key, how many layers above the group it stands. The group's own keys have 0.
    heights: Mapping[str, int] = field(default_factory=dict, hash=False)
    named_edits: tuple[NamedEdits, ...] = ()  # Its own entries of `edits`, and those of the layers above.

    def where(self, *keys: str | None) -> Where:
        """Return the line of the first of these keys that is stated, or else the group's first line."""
        return next((self.origins[key] for key in keys if key and key in self.origins), self.start)

    def fix(self, key: str, value: object = None) -> Fix:
        """Return the fix that leads to one of the group's keys, and gives it this value if there is one."""
        return Fix(key, self.where(key), None if value is None else str(value))

    def fix_of(self, error: MazeError) -> Fix | None:
        """Return the fix for an error about a key that is not stated. Any other has the fault's line."""
        return self.fix(error.key) if error.key and error.key not in self.origins else None

    def with_keys(self, **values: object) -> Self:
        """Return a copy of the group in which these keys have other values."""
        return replace(self, keys=self.keys.with_values(**values))

    def with_default_generator(self, generator: int | None) -> Self:
        """Return the group with this generator, unless the group already has one."""
        return replace(self, keys=self.keys.with_generator(self.keys.generator or generator))

    def with_files_read(self, find: Callable[[Path, str], Path], faults: Faults, language: str = "") -> Self:
        """Return the group with its questions and its typed maze checked, and read if they are in files.

        `find` locates the file that a key names, and `language` tells which code page it may be in.
        """
        group = self
        if self.keys.questions:
            found = questions_in(
                self.keys.questions,
                self.where("questions"),
                lambda file: find(file, "questions"),
                faults,
                language,
            )
            group = replace(group.with_keys(questions=found.questions), notes=found.notes)
        if walls := self.keys.walls:
            group = group.with_keys(walls=())
            with faults.collect_errors():
                if isinstance(walls, Path):
                    return group.with_keys(walls=read_typed_maze(find(walls, "walls")))
                file, line = self.where("walls")
                return group.with_keys(walls=checked_lines(walls, Where(file, line + 1)))
        return group


def questions_in(
    value: Path | Sequence[Question],
    where: Where,
    find: Callable[[Path], Path],
    faults: Faults,
    language: str,
) -> QuestionList:
    """Return the questions that a value of `questions` lists or names, and report their faults."""
    found = QuestionList()
    with faults.collect_errors():
        if isinstance(value, Path):
            found = read_questions(find(value), language)
        else:
            found = drop_repeats([(where, one) for one in value])
    faults.extend(found.warnings)
    return found


def cascade(layers: Sequence[KeyLayer], faults: Faults) -> MazeGroup:
    """Return the group that the last layer describes, with the maze keys that it inherits from the rest."""
    values: dict[str, object] = {}
    origins: dict[str, Where] = {}
    heights: dict[str, int] = {}
    own = layers[-1]
    for depth, layer in enumerate(layers, 1):
        passing = FigureKeys.model_fields if layer is own else MazeKeys.model_fields
        stated = {key: getattr(layer.keys, key) for key in layer.origins if key in passing}
        for rivals in RIVAL_KEYS:
            given = [key for key in rivals if stated.get(key)]
            if len(given) > 1:
                faults.add(
                    layer.origins[given[1]], f"`{given[0]}` and `{given[1]}` cannot both be given; keep one"
                )
            if given:
                values = {key: value for key, value in values.items() if key not in rivals}
        values |= stated
        origins |= {key: layer.origins[key] for key in stated}
        heights |= dict.fromkeys(stated, len(layers) - depth)
    keys = FigureKeys().with_values(**values)
    has_own_seed = "seed" in own.origins and keys.count == 1
    named_edits = tuple(named for layer in layers for named in layer.named_edits)
    return MazeGroup(keys, origins, own.start, has_own_seed, heights=heights, named_edits=named_edits)
