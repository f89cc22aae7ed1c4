"""Which files a build is about, and the fence round them."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from mazebook.faults import Where, refusal, suggestion
from mazebook.spec.inputs import Inputs

MARKDOWN = (".md", ".markdown")
WORD_PROCESSED = (".docx", ".doc", ".odt", ".rtf", ".pages")
SAVE_AS_TEXT = "save it as plain text, with a name that ends in .md"


class UsageError(ValueError):
    """The call itself is wrong: a path that does not exist, or an output folder that is not safe."""


@dataclass(frozen=True)
class Project:
    root: Path  # Holds `templates/` and `output/`. Nothing outside it is read.
    content: Path  # The content folder, or a document that has none round it.
    chosen: Path  # What to build: the content folder, or one document in it.
    used: set[Path] = field(default_factory=set, compare=False)  # Every file that has passed the fence.
    inputs: Inputs = field(default_factory=Inputs, compare=False)

    @classmethod
    def around(cls, path: Path) -> "Project":
        if not path.exists():
            remedy = "give a content folder or a file, or run `mazebook init`"
            raise UsageError(f"{path} does not exist; {remedy}")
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
        """Whether the content is a folder of documents, and not one document."""
        return self.content.is_dir() and not book_file(self.content)

    @property
    def is_whole(self) -> bool:
        """Whether the build covers a whole content folder, so that what it does not make is stale."""
        return self.chosen == self.content and self.has_many

    @property
    def templates(self) -> Path:
        return self.root / "templates"

    @property
    def output(self) -> Path:
        return self.root / "output"

    def template_files(self) -> list[Path]:
        return files_under(self.templates) if self.templates.is_dir() else []

    def check_output(self, output: Path) -> None:
        output = output.resolve()
        if output.is_file():
            raise UsageError(f"{output} is a file; give a folder for the output")
        if self.content.is_relative_to(output):
            raise UsageError(f"the output folder {output} holds the content; give a folder of its own")
        if output.is_relative_to(self.content) or output.is_relative_to(self.templates):
            raise UsageError(f"a later build would read {output} as content; give a folder outside that one")

    def fenced(self, path: Path, where: Where) -> Path:
        if not self._holds(path):
            raise refusal(where, f"`{path.name}` lies outside the project; copy it into {self.root.name}/")
        self.used.add(path)
        self._note(path, where)
        return path

    def digest(self, path: Path) -> str:
        """Of the file as it was when first asked for. Empty if the project had none there."""
        if path not in self.inputs.digests:
            found = _spelt_alike(path)
            self.inputs.add(path, found if found and self._holds(found) else None)
        return self.inputs.digests[path]

    def find(self, typed: str | Path, where: Where) -> Path:
        """A file that the content names: beside what names it, else in the content or the project."""
        folders = (where.file.parent, self.content, self.root)
        relative = Path(typed).relative_to(Path(typed).anchor)
        for path in (folders[0] / typed, *(folder / relative for folder in folders)):
            self._note(path, where)
            if (found := _spelt_alike(path)) and os.path.isfile(found):  # noqa: PTH113 (it never raises)
                return self.fenced(found, where)
        beside = [path.name for path in listing(folders[0]) if path.suffix == Path(typed).suffix]
        nearest = suggestion(Path(typed).name, beside)
        remedy = nearest if nearest.endswith("?") else f"put it beside {where.file.name}, or correct its name"
        raise refusal(where, f"there is no file `{typed}`; {remedy}")

    def _note(self, path: Path, where: Where) -> None:
        self.inputs.tried_for[where.file].add(path)
        self.digest(path)

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)


def _spelt_alike(path: Path) -> Path | None:
    """The path as the disk spells it, so that case and composed accents matter on no platform."""
    if os.path.exists(path):  # noqa: PTH110
        return path
    if path == path.parent or len(path.parts) > 64 or not (parent := _spelt_alike(path.parent)):
        return None
    wanted = unicodedata.normalize("NFC", path.name).casefold()
    entries = listing(parent) if parent.is_dir() else []
    return next((e for e in entries if unicodedata.normalize("NFC", e.name).casefold() == wanted), None)


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in MARKDOWN


def listing(folder: Path) -> list[Path]:
    """A folder's entries in natural order, without hidden files and editors' backups."""

    def natural(path: Path) -> list[str | int]:
        pieces = re.split("([0-9]+)", unicodedata.normalize("NFC", path.stem).casefold())
        return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]

    entries = (path for path in folder.iterdir() if not re.match(r"[.#~]|__MACOSX$", path.name))
    return sorted(entries, key=lambda path: (natural(path), path.name))


def files_under(folder: Path) -> list[Path]:
    nested = (
        files_under(path) if path.is_dir() and not path.is_symlink() else [path] for path in listing(folder)
    )
    return [path for paths in nested for path in paths if path.is_file()]


def named(folder: Path, stem: str) -> Path | None:
    return next((path for path in listing(folder) if is_markdown(path) and path.stem.lower() == stem), None)


def book_file(folder: Path) -> Path | None:
    return named(folder, "book")


def documents_in(path: Path) -> Iterator[Path]:
    """Each Markdown file and each book's folder. Other folders only sort them; linked ones are skipped."""
    if not path.is_dir():
        yield from [path] * is_markdown(path)
    elif book_file(path) and path.name != "content":
        yield path
    elif not path.is_symlink():
        for entry in listing(path):
            yield from documents_in(entry)


def slug_of(name: str) -> str:
    """Lower case with hyphens. Latin letters lose their accents, and other scripts stay."""
    plain = re.sub("(?<=[a-z])[\u0300-\u036f]+|['’]", "", unicodedata.normalize("NFKD", name).casefold())
    words = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in plain).split()
    return unicodedata.normalize("NFC", "-".join(words)) or sha256(ascii(plain).encode()).hexdigest()[:8]


def unnumbered(stem: str) -> str:
    return re.sub(r"^[0-9]+[\s._-]+(?=\S)", "", stem)
