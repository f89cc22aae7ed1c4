"""Finds the folders of a project and the files that its content names, and keeps reading inside it."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from mazebook.faults import Where, refusal, suggestion
from mazebook.spec.files.folders import book_file, files_under, folded, is_markdown, list_folder
from mazebook.spec.files.inputs import Inputs

WORD_PROCESSOR_SUFFIXES = (".docx", ".doc", ".odt", ".rtf", ".pages")
SAVE_AS_TEXT = "save it as plain text, with a name that ends in .md"


class UsageError(ValueError):
    """The call itself is wrong: a path that does not exist, or an output folder that is not safe."""


@dataclass(frozen=True)
class Project:
    """The folders of one project, what is to be built of it, and a record of the files read so far."""

    root: Path  # Holds `templates/` and `output/`. Nothing outside it is read.
    content: Path  # The content folder, or a document that has none round it.
    chosen: Path  # What to build: the content folder, or one document in it.
    used: set[Path] = field(default_factory=set, compare=False)  # Every file that `confine` has allowed.
    inputs: Inputs = field(default_factory=Inputs, compare=False)

    @classmethod
    def around(cls, path: Path) -> "Project":
        """Return the project in which a file or folder lies, with that file or folder as what to build."""
        if not path.exists():
            raise UsageError(
                f"{path} does not exist; give a content folder or a file, or run `mazebook init`"
            )
        if path.is_file() and not is_markdown(path):
            raise UsageError(f"{path} is not a Markdown file; give a folder, or {SAVE_AS_TEXT}")
        path = path.resolve()
        if (path / "content").is_dir() and path.name != "content":
            path /= "content"
        elif path.is_file() and book_file(path.parent):
            path = path.parent
        content = next((folder for folder in (path, *path.parents) if folder.name == "content"), path)
        return cls(content.parent, content, path)

    @property
    def has_many_documents(self) -> bool:
        """Whether the content is a folder of documents, and not one document."""
        return self.content.is_dir() and not book_file(self.content)

    @property
    def is_whole(self) -> bool:
        """Whether the build covers a whole content folder, so that any other output is stale."""
        return self.chosen == self.content and self.has_many_documents

    @property
    def templates(self) -> Path:
        return self.root / "templates"

    @property
    def output(self) -> Path:
        return self.root / "output"

    def template_files(self) -> list[Path]:
        """Return every file in the project's own `templates/` folder."""
        return files_under(self.templates) if self.templates.is_dir() else []

    def templates_in(self, folder: str, suffix: str) -> dict[str, Path]:
        """Return the project's own files with this suffix in one folder of `templates/`, by their stems."""
        return {
            file.stem: file
            for file in self.template_files()
            if file == self.templates / folder / f"{file.stem}{suffix}"
        }

    def untracked(self) -> "Project":
        """Return a copy for looking ahead. What is read through it is not an input of the build."""
        return Project(self.root, self.content, self.chosen)

    def check_output(self, output: Path) -> None:
        """Raise `UsageError` for an output folder that overlaps the content or the templates."""
        output = output.resolve()
        if output.is_file():
            raise UsageError(f"{output} is a file; give a folder for the output")
        if self.content.is_relative_to(output):
            raise UsageError(f"the output folder {output} holds the content; give a folder of its own")
        if output.is_relative_to(self.content) or output.is_relative_to(self.templates):
            raise UsageError(f"a later build would read {output} as content; give a folder outside that one")

    def confine(self, path: Path, where: Where) -> Path:
        """Return the path and record it as read, or refuse it at `where` if it leads outside the project."""
        if not self._contains(path):
            raise refusal(where, f"`{path.name}` lies outside the project; copy it into {self.root.name}/")
        self.used.add(path)
        self._record_tried(path, where)
        return path

    def digest(self, path: Path) -> str:
        """Return a file's hash from when it was first asked for, or an empty text if there was no file."""
        if path not in self.inputs.digests:
            found = _as_spelt_on_disk(path)
            self.inputs.add(path, found if found and self._contains(found) else None)
        return self.inputs.digests[path]

    def find(self, typed: str | Path, where: Where) -> Path:
        """Return a file that is named at `where`: from that folder, or else the content, or the root."""
        folders = (where.file.parent, self.content, self.root)
        relative = Path(typed).relative_to(Path(typed).anchor)
        for path in (where.file.parent / typed, *(folder / relative for folder in folders)):
            self._record_tried(path, where)
            found = _as_spelt_on_disk(path)
            if found and os.path.isfile(found):  # noqa: PTH113 (it never raises)
                return self.confine(found, where)
        beside = [path.name for path in list_folder(where.file.parent) if path.suffix == Path(typed).suffix]
        nearest = suggestion(Path(typed).name, beside)
        remedy = nearest if nearest.endswith("?") else f"put it beside {where.file.name}, or correct its name"
        raise refusal(where, f"there is no file `{typed}`; {remedy}")

    def _record_tried(self, path: Path, where: Where) -> None:
        """Record that the file of `where` depends on what lies at this path, even if nothing does yet."""
        self.inputs.tried_for[where.file].add(path)
        self.digest(path)

    def _contains(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)


def _as_spelt_on_disk(path: Path) -> Path | None:
    """Return the existing path that differs from this one at most in case and in how accents are encoded."""
    if os.path.exists(path):  # noqa: PTH110 (it never raises)
        return path
    if path == path.parent or len(path.parts) > 64:  # The limit keeps the recursion shallow.
        return None
    parent = _as_spelt_on_disk(path.parent)
    entries = list_folder(parent) if parent and parent.is_dir() else []
    return next((entry for entry in entries if folded(entry.name) == folded(path.name)), None)
