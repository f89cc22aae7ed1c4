"""Holds back a change that would replace mazes by surprise, until the user has agreed to it.

That is a change which replaces any as a side effect, as a higher `count` in some ramps does, or which
replaces some that the user has downloaded or picked. The write is refused with a `question`, which is a hash
of the mazes at stake. The browser asks the user, sends the question back to agree, and makes the change
again.
"""

import shutil
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel

from mazebook.compose.comparison import NumberedMaze, replaced_mazes
from mazebook.compose.document_slots import plan_slots
from mazebook.compose.slots import Slot
from mazebook.faults import ContentError, Faults, Where
from mazebook.readers.files import MAX_SOURCE_BYTES, decode_text
from mazebook.server.studio.context import Studio
from mazebook.server.studio.documents.kept_mazes import digest_of_request, keep_mazes, kept_mazes
from mazebook.server.studio.documents.overview import document_file, read_outline
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.write_plan import FileContent, FileContents
from mazebook.spec.files.folders import document_path, files_under, is_markdown
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.keys import MazeKeys
from mazebook.spec.reader import ASKS_FOR_MAZES, read_content
from mazebook.system.scratch_folders import ScratchFolder

KEYS_THAT_CHOOSE_MAZES = {*ASKS_FOR_MAZES, "pupils", "groups", "name_column", "name_shapes", "draft"}
"""A change that touches none of these keys cannot replace a maze, and so is not tried on a copy."""


class Agreement(BaseModel):
    """The user's yes to the question with which a write was refused."""

    question: str


class PickedMaze(BaseModel):
    """A maze that the user has picked, by having the one before it replaced."""

    slug: str
    number: int


def keep_picked(store: Store, picked: PickedMaze) -> dict[str, object]:
    mazes = _mazes_of(store.project.untracked(), document_path(document_file(store, picked.slug))) or []
    keep_mazes(store, [str(maze.maze) for maze in mazes if maze.number == picked.number], "picked")
    return {}


def keep_downloaded(store: Store, file: Path, pupil_index: int | None = None) -> None:
    """Note that the user has the present mazes of the document with this main file, or those of one pupil."""
    mazes = _mazes_of(store.project.untracked(), document_path(file)) or []
    if pupil_index is not None:
        by_pupil = [list(own) for _, own in groupby(mazes, lambda maze: maze.pupil)]
        mazes = by_pupil[pupil_index] if pupil_index < len(by_pupil) else mazes
    keep_mazes(store, [str(maze.maze) for maze in mazes], "downloaded")


class ReplacementGuard:
    """A check that tries each write on a copy of the project. It compares requests, and so makes no maze."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._agreed = ""
        # For each document, its mazes before and after the changes that only took some away.
        self._shortened: dict[Path, tuple[list[NumberedMaze], list[NumberedMaze]]] = {}
        # For each document, its mazes before a change brought a fault, as one that is half typed does.
        self._last_good: dict[Path, list[NumberedMaze]] = {}

    def agree(self, agreement: Agreement) -> dict[str, object]:
        """Let the next change through, if it replaces the very mazes that the question was about."""
        self._agreed = agreement.question
        return {}

    def check(self, before: FileContents, after: FileContents) -> None:
        """Refuse a write that would replace mazes, unless the user has just agreed to that."""
        agreed = self._agreed
        self._agreed = ""
        for document in self._documents_changed(before, after):
            kept = kept_mazes(self._studio.store)
            replaced = self._replaced_in(document, after, kept)
            question = sha256(ascii([document, replaced]).encode()).hexdigest()
            if replaced and question != agreed:
                raise Refusal(
                    "this would also replace some of the mazes; agree to that first",
                    409,
                    question=question,
                    replaced=[
                        {"number": maze.number, "pupil": maze.pupil, "kept": kept.get(str(maze.maze))}
                        for maze in replaced
                    ],
                )

    def _documents_changed(self, before: FileContents, after: FileContents) -> Iterator[Path]:
        """Yield the file or folder of each document whose mazes could change. Most edits are of words."""
        changed = [
            path
            for path in filter(is_markdown, after)
            if _maze_values(path, before[path]) != _maze_values(path, after[path])
        ]
        if not changed:
            return
        for entry in read_outline(self._studio.store).entries:
            document = document_path(entry.file)
            if any(path.is_relative_to(document) for path in changed):
                yield document

    def _replaced_in(self, document: Path, after: FileContents, kept: Container[str]) -> list[NumberedMaze]:
        """Return the mazes of a document that would give way by surprise if the files became `after`."""
        project = self._studio.store.project.untracked()
        old = _mazes_of(project, document) or self._last_good.get(document, [])
        with ScratchFolder(self._studio.scratch) as scratch:
            copy = _changed_copy(project, after, scratch.resolve())
            new = _mazes_of(copy, copy.root / document.relative_to(project.root))
        if new is None:
            self._last_good[document] = old
            return []
        # Whoever types 12 over 8 passes through 1, so the mazes from before that count too.
        longer, shorter = self._shortened.get(document, (old, old))
        longest = longer if shorter == old else old
        pairs = replaced_mazes(old, new) or replaced_mazes(longest, new)
        if not pairs and len(new) < len(longest):
            self._shortened[document] = (longest, new)
        old_digests, new_digests = ({maze.maze for maze in mazes} for mazes in (old, new))
        # A maze that goes with nothing in its place, as a leaver's does, has not been replaced.
        gone = [maze for maze in old if maze.maze not in new_digests] if new_digests - old_digests else []
        replaced = {*(maze for maze, _ in pairs), *(maze for maze in gone if maze.maze in kept)}
        return sorted(replaced, key=lambda maze: maze.number)


def _maze_values(path: Path, content: FileContent | None) -> dict[str, object]:
    """Return the values of the keys that choose mazes, in a file that has this content."""
    with suppress(ContentError):
        if content:
            values = split_front_matter(decode_text(content.data, path)[0], Where(path)).front.values
            return {key: values[key] for key in KEYS_THAT_CHOOSE_MAZES.intersection(values)}
    return {}


def _changed_copy(project: Project, changes: FileContents, root: Path) -> Project:
    """Copy what has been read of the project, and all of its content but large files, with the changes."""
    small = (file for file in files_under(project.content) if file.stat().st_size <= MAX_SOURCE_BYTES)
    for file in {*small, *map(Path.resolve, project.used), *project.template_files(), *changes}:
        target = root / file.relative_to(project.root)
        target.parent.mkdir(parents=True, exist_ok=True)
        if file not in changes:
            shutil.copyfile(file, target)
        elif content := changes[file]:
            target.write_bytes(content.data)
    return Project(root, root / project.content.name, root / project.content.name)


def _mazes_of(project: Project, document: Path) -> list[NumberedMaze] | None:
    """Return the mazes that a document asks for, or None if a fault leaves that in doubt."""
    faults = Faults()
    content = read_content(replace(project, chosen=document), faults, drafts=True)
    slots: list[Slot] = []
    with faults.collect_errors():
        for spec in content.documents:
            slots += plan_slots(spec, content, faults).puzzles
    if any(not fault.is_warning and fault.where.file.is_relative_to(document) for fault in faults):
        return None
    return [_numbered_maze(number, slot) for number, slot in enumerate(slots, 1)]


def _numbered_maze(number: int, slot: Slot) -> NumberedMaze:
    """Return a maze with its owner. A maze counts as replaced only if its owner stays and gets another.

    The maze's keys are part of its owner, because an edit of those plainly asks for another maze.
    """
    keys = [getattr(slot.group.keys, key) for key in MazeKeys.model_fields]
    pupil = slot.position.seat.name if slot.position.seat else None
    owner = (slot.position.chapter, pupil, repr(keys))
    return NumberedMaze(number, digest_of_request(slot.request), pupil or None, owner)
