"""Reads the groups of mazes that a document or a chapter asks for, with the files that those name."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from mazebook.faults import UNSET, Faults, Fix, Where
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import ChapterKeys
from mazebook.spec.maze_groups import KeyLayer, MazeGroup, cascade, questions_in
from mazebook.spec.prose import Prose
from mazebook.spec.reading.named_files import find_pictures
from mazebook.spec.values.pupil_groups import ClassGroup


@dataclass(frozen=True)
class GroupReader:
    """Reads the groups of one document, or of the home page."""

    project: Project
    faults: Faults
    language: str  # The document's language, which tells the code page of a file of questions.

    def read_groups(
        self, keys: ChapterKeys, front: FrontMatter, book: KeyLayer | None = None
    ) -> tuple[MazeGroup, ...]:
        """Return a group for each item of a file's `mazes`, or else one group from the file's own keys.

        `book` has the keys of `book.md`, if the file is a chapter.
        """
        own = KeyLayer.of(keys, front)
        layers = [book, own] if book else [own]
        # A document's own pictures cycle through all of its groups, so no group inherits them.
        picture_layers = layers[1:]
        if front.values.get("mazes") in ("", []):
            self.faults.add(
                front.where("mazes"), "`mazes` is empty; put a group below it, such as `  - count: 10`"
            )
        if not keys.mazes:
            # The title is the file's, and not that of its mazes.
            return (self._read_group(layers, picture_layers).with_keys(title=""),)
        warn_of_group_keys(
            own, "it does not pass down to `mazes`; move it into one of their groups", self.faults
        )
        items = (KeyLayer.of(item, front, "mazes", index) for index, item in enumerate(keys.mazes))
        return tuple(self._read_group([*layers, item], [*picture_layers, item]) for item in items)

    def read_class_groups(self, groups: dict[str, ClassGroup], front: FrontMatter) -> dict[str, ClassGroup]:
        """Return the groups of pupils, in which any questions of a group's own have been read."""
        return {
            name: self._read_class_group(one, front.where("groups", name)) for name, one in groups.items()
        }

    def read_figures(self, prose: Prose) -> Prose:
        """Return a text in which every `maze` block has had its files read."""
        references = (self._read_files(it) if isinstance(it, MazeGroup) else it for it in prose.references)
        return replace(prose, references=tuple(references))

    def _read_group(self, layers: list[KeyLayer], picture_layers: list[KeyLayer]) -> MazeGroup:
        """Return the group of these layers, with the pictures of the last picture layer that names any."""
        group = cascade(layers, self.faults)
        pictures = None
        for layer in picture_layers:
            if layer.keys.pictures is not None:
                with self.faults.collect_errors():
                    pictures = find_pictures(layer.keys.pictures, layer.origins["pictures"], self.project)
        return self._read_files(group.with_keys(pictures=pictures))

    def _read_class_group(self, group: ClassGroup, where: Where) -> ClassGroup:
        keys: dict[str, Any] = dict(group.keys)
        if keys.get("questions"):
            find = partial(self.project.find, where=where)
            found = questions_in(keys["questions"], where, find, self.faults, self.language)
            keys["questions"] = found.questions
        return group._replace(keys=tuple(keys.items()))

    def _read_files(self, group: MazeGroup) -> MazeGroup:
        return group.with_files_read(
            lambda file, key: self.project.find(file, group.where(key)), self.faults, self.language
        )


def warn_of_group_keys(layer: KeyLayer, reason: str, faults: Faults) -> None:
    """Warn of the keys that only a group can use, in a layer that is not itself a group."""
    # A code in `reroll` needs no group, but a place does.
    has_places = any(isinstance(item, int) for item in layer.keys.reroll)
    for key, where in layer.origins.items():
        if key == "count" or (key == "reroll" and has_places):
            faults.warn(
                where,
                f"`{key}` has no effect, as {reason}",
                Fix(key, where, UNSET if key == "count" else None),
            )
