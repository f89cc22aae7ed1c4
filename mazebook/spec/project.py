"""Finds the folders of a project and the files that its content names, and keeps reading inside it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from mazebook.faults import Where, refusal, suggestion
from mazebook.spec.inputs import Inputs

MARKDOWN_SUFFIXES = (".md", ".markdown")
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
    used: set[Path] = field(default_factory=set, compare=False)  # Every file that `fenced` has allowed.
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
    def has_many(self) -> bool:
        """Return whether the content is a folder of documents, and not one document."""
        return self.content.is_dir() and not book_file(self.content)

    @property
    def is_whole(self) -> bool:
        """Return whether the build covers a whole content folder, so that any other output is stale."""
        return self.chosen == self.content and self.has_many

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

    def fenced(self, path: Path, where: Where) -> Path:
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
                return self.fenced(found, where)
        beside = [path.name for path in listing(where.file.parent) if path.suffix == Path(typed).suffix]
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
    entries = listing(parent) if parent and parent.is_dir() else []
    return next((entry for entry in entries if folded(entry.name) == folded(path.name)), None)


def folded(name: str) -> str:
    """Return a name in a form that is the same whatever its case, and however its accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in MARKDOWN_SUFFIXES


def listing(folder: Path) -> list[Path]:
    """Return a folder's entries, 2 before 10, without hidden files and editors' backups."""

    def natural_order(path: Path) -> list[str | int]:
        pieces = re.split("([0-9]+)", folded(path.stem))
        return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]

    entries = (path for path in folder.iterdir() if not re.match(r"[.#~]|__MACOSX$", path.name))
    return sorted(entries, key=lambda path: (natural_order(path), path.name))


def files_under(folder: Path) -> list[Path]:
    """Return the files in a folder and its subfolders, in order. Linked folders are not entered."""
    nested = (
        files_under(path) if path.is_dir() and not path.is_symlink() else [path] for path in listing(folder)
    )
    return [path for paths in nested for path in paths if path.is_file()]


def markdown_named(folder: Path, stem: str) -> Path | None:
    """Return the Markdown file in a folder that has this lower-case stem, in any case, or None."""
    return next((path for path in listing(folder) if is_markdown(path) and path.stem.lower() == stem), None)


def book_file(folder: Path) -> Path | None:
    """Return the `book.md` that makes a folder a book, or None."""
    return markdown_named(folder, "book")


def documents_in(path: Path) -> Iterator[Path]:
    """Yield each book's folder and each other Markdown file, looking into subfolders that are not links."""
    is_document = (book_file(path) and path.name != "content") if path.is_dir() else is_markdown(path)
    if is_document:
        yield path
    elif path.is_dir() and not path.is_symlink():
        for entry in listing(path):
            yield from documents_in(entry)


def slug_of(name: str) -> str:
    """Return a name as it stands in addresses and file names: in lower case, with hyphens between words.

    Latin letters lose their accents, and other scripts stay. A name without letters or digits gives a hash.
    """
    plain = re.sub("(?<=[a-z])[\u0300-\u036f]+|['’]", "", unicodedata.normalize("NFKD", name).casefold())
    words = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in plain).split()
    return unicodedata.normalize("NFC", "-".join(words)) or sha256(ascii(plain).encode()).hexdigest()[:8]


def unnumbered(stem: str) -> str:
    """Return a file's stem without the number that sorts it, such as `forest` for `01-forest`."""
    return re.sub(r"^[0-9]+[\s._-]+(?=\S)", "", stem)
