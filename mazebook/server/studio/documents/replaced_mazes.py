"""Holds back a change that would replace mazes as a side effect, until the user has agreed to it."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel
from starlette.routing import BaseRoute

from mazebook.compose.edition import wanted_by
from mazebook.compose.replacements import NumberedMaze, replaced_mazes
from mazebook.compose.seeding import Slot
from mazebook.faults import ContentError, Faults, Where
from mazebook.readers.files import MAX_SOURCE_BYTES, decoded
from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.documents.overview import outline_of
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.atomic_writes import FileContent, Files
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.keys import MazeKeys
from mazebook.spec.project import Project, files_under, is_markdown
from mazebook.spec.reader import ASKS_FOR_MAZES, read_content
from mazebook.system.scratch_folders import ScratchFolder

MAY_MOVE_MAZES = {*ASKS_FOR_MAZES, "pupils", "groups", "name_column", "draft"}


class Agreement(BaseModel):
    question: str


class Shortening(NamedTuple):
    """A document's mazes before and after changes that only took some away."""

    before: list[NumberedMaze]
    after: list[NumberedMaze]


def routes(studio: Studio) -> list[BaseRoute]:
    """Return the route by which the user agrees, and put the check before every write of the store."""
    guard = ReplacementGuard(studio)
    studio.store.checks.append(guard.check)
    return [posted("/api/agree-to-replace", Agreement, guard.agree)]


class ReplacementGuard:
    """Tries each change on a copy of the project. It compares what is asked for, and so makes no maze."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._agreed = ""
        self._shortened: dict[Path, Shortening] = {}

    def agree(self, agreement: Agreement) -> dict[str, object]:
        """Let the next change through, if it replaces the very mazes that the question was about."""
        self._agreed = agreement.question
        return {}

    def check(self, before: Files, after: Files) -> None:
        agreed = self._agreed
        self._agreed = ""
        for document in self._documents_changed(before, after):
            replaced = self._replaced_in(document, after)
            question = sha256(ascii([document, replaced]).encode()).hexdigest()
            if replaced and question != agreed:
                mazes = [{"number": maze.number, "pupil": maze.pupil} for maze in replaced]
                message = "this would also replace some of the mazes; agree to that first"
                raise Refusal(message, 409, question=question, replaced=mazes)

    def _documents_changed(self, before: Files, after: Files) -> Iterator[Path]:
        """Yield the file or folder of each document whose mazes could change. Most edits are of words."""
        changed = [
            path
            for path in filter(is_markdown, after)
            if _maze_values(path, before[path]) != _maze_values(path, after[path])
        ]
        for entry in outline_of(self._studio.store).entries if changed else ():
            document = entry.file.parent if entry.is_folder else entry.file
            if any(path.is_relative_to(document) for path in changed):
                yield document

    def _replaced_in(self, document: Path, after: Files) -> list[NumberedMaze]:
        project = self._studio.store.fresh_project()
        old = _mazes_of(project, document)
        with ScratchFolder(self._studio.scratch) as scratch:
            copy = _changed_copy(project, after, scratch.resolve())
            new = _mazes_of(copy, copy.root / document.relative_to(project.root))
        # Whoever types 12 over 8 passes through 1, so the mazes from before that count too.
        shortening = self._shortened.get(document)
        longest = shortening.before if shortening and shortening.after == old else old
        pairs = replaced_mazes(old, new) or replaced_mazes(longest, new)
        if not pairs and len(new) < len(longest):
            self._shortened[document] = Shortening(longest, new)
        return [maze for maze, _ in pairs]


def _maze_values(path: Path, content: FileContent | None) -> dict[str, object]:
    with suppress(ContentError):
        if content:
            values = split_front_matter(decoded(content.data, path)[0], Where(path)).front.values
            return {key: values[key] for key in MAY_MOVE_MAZES.intersection(values)}
    return {}


def _changed_copy(project: Project, changes: Files, root: Path) -> Project:
    """Copy what has been read of the project, and all of its content but large files, with the changes."""
    small = (file for file in files_under(project.content) if file.stat().st_size <= MAX_SOURCE_BYTES)
    used = (file.resolve() for file in project.used)
    for file in {*small, *used, *project.template_files(), *changes}:
        target = root / file.relative_to(project.root)
        target.parent.mkdir(parents=True, exist_ok=True)
        if file not in changes:
            shutil.copyfile(file, target)
        elif content := changes[file]:
            target.write_bytes(content.data)
    return Project(root, root / project.content.name, root / project.content.name)


def _mazes_of(project: Project, document: Path) -> list[NumberedMaze]:
    """Return as many as can be told. A document with a fault may have none."""
    content = read_content(replace(project, chosen=document), Faults(), drafts=True)
    slots: list[Slot] = []
    with suppress(ContentError):
        for spec in content.documents:
            slots += wanted_by(spec, content, Faults()).puzzles
    return [_numbered(number, slot) for number, slot in enumerate(slots, 1)]


def _numbered(number: int, slot: Slot) -> NumberedMaze:
    """A maze is owned by its keys too, so an edit of those, which plainly asks for others, replaces none."""
    keys = [getattr(slot.group.keys, key) for key in MazeKeys.model_fields]
    pupil = slot.position.seat.name if slot.position.seat else None
    owner = (slot.position.chapter, pupil, repr(keys))
    return NumberedMaze(number, slot.request, pupil or None, owner)
