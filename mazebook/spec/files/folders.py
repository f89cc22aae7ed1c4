"""Lists the folders of a project in natural order, and finds the Markdown files and books in them."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

MARKDOWN_SUFFIXES = (".md", ".markdown")


def folded(name: str) -> str:
    """Return a name in a form that is the same whatever its case, and however its accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in MARKDOWN_SUFFIXES


def list_folder(folder: Path) -> list[Path]:
    """Return a folder's entries, 2 before 10, without hidden files and editors' backups."""

    def natural_order(path: Path) -> list[str | int]:
        pieces = re.split("([0-9]+)", folded(path.stem))
        return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]

    entries = (path for path in folder.iterdir() if not re.match(r"[.#~]|__MACOSX$", path.name))
    return sorted(entries, key=lambda path: (natural_order(path), path.name))


def files_under(folder: Path) -> list[Path]:
    """Return the files in a folder and its subfolders, in order. Linked folders are not entered."""
    nested = (
        files_under(path) if path.is_dir() and not path.is_symlink() else [path]
        for path in list_folder(folder)
    )
    return [path for paths in nested for path in paths if path.is_file()]


def markdown_named(folder: Path, stem: str) -> Path | None:
    """Return the Markdown file in a folder that has this lower-case stem, in any case, or None."""
    return next(
        (path for path in list_folder(folder) if is_markdown(path) and path.stem.lower() == stem), None
    )


def book_file(folder: Path) -> Path | None:
    """Return the `book.md` that makes a folder a book, or None."""
    return markdown_named(folder, "book")


def document_path(file: Path) -> Path:
    """Return the path that stands for the document of a Markdown file: the file, or a book's folder."""
    return file.parent if file == book_file(file.parent) else file


def documents_in(path: Path) -> Iterator[Path]:
    """Yield each book's folder and each other Markdown file, looking into subfolders that are not links."""
    is_document = (book_file(path) and path.name != "content") if path.is_dir() else is_markdown(path)
    if is_document:
        yield path
    elif path.is_dir() and not path.is_symlink():
        for entry in list_folder(path):
            yield from documents_in(entry)
