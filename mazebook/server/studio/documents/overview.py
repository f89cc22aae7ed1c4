"""Tells what documents a project holds. It reads little, and so works even while the files have faults."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from mazebook.faults import ContentError, Faults, Where
from mazebook.forms.changes import scalars_as_text, value_at
from mazebook.readers.files import read_text
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.history import UndoStep
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import trash_entries
from mazebook.spec.document_kinds import DocumentKind, document_kind
from mazebook.spec.files.claimed_files import claimed_pages
from mazebook.spec.files.outline import DocumentFiles, ProjectOutline
from mazebook.spec.files.slugs import title_from, without_number
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.reader import ASKS_FOR_MAZES


def read_outline(store: Store) -> ProjectOutline:
    """Return the project's documents and its home page, as they are on the disk now."""
    project = store.project.untracked()
    return (
        ProjectOutline.of(project, Faults())
        if project.content.is_dir()
        else ProjectOutline(project, None, ())
    )


def document_file(store: Store, slug: str) -> Path:
    """Return the main file of the document that has a slug, or refuse if there is no such document."""
    for entry in read_outline(store).entries:
        if entry.slug == slug:
            return entry.file
    raise Refusal("this document is no longer there; choose another", 404)


def pages_listed_only_by(book: Path, outline: ProjectOutline) -> set[Path]:
    """Return the files of the pages that a book lists in `front` or `back`, and no other document does."""
    others = [entry.file for entry in outline.entries if entry.file != book]
    return claimed_pages(outline.project, [book]) - claimed_pages(outline.project, others)


def front_matter_of(path: Path) -> dict[str, Any]:
    """Return the front matter of a Markdown file. It is empty if the file is a link, or cannot be read."""
    with suppress(ContentError):
        return {} if path.is_symlink() else split_front_matter(read_text(path), Where(path)).front.values
    return {}


def title_of(path: Path, fallback_name: str) -> str:
    """Return the `title` of a Markdown file, or else one that is made from a file name."""
    title = front_matter_of(path).get("title")
    return title if title and isinstance(title, str) else title_from(fallback_name)


def address_of(store: Store, file: Path) -> tuple[str, str]:
    """Return the slug of a document, or `SLUG/CHAPTER` for a chapter, and then the document's title."""
    for entry in read_outline(store).entries:
        addresses = {entry.file: entry.slug} | {
            path: f"{entry.slug}/{slug}" for slug, path in entry.chapters.items()
        }
        if file in addresses:
            return addresses[file], title_of(entry.file, entry.name)
    return "", ""


def uses_generator_1(store: Store, *files: Path) -> bool:
    """Return whether the last of these files, which inherits from the others, has mazes of generator 1.

    Those depend on the names of their chapters, as later generators' do not.
    """
    layers = [front_matter_of(file) for file in (read_outline(store).home, *files) if file]
    inherited = next((keys["generator"] for keys in reversed(layers) if keys.get("generator")), "1")
    sections = layers[-1]["mazes"] if isinstance(layers[-1].get("mazes"), list) else [{}]
    return any(str(value_at(section, ("generator",)) or inherited) == "1" for section in sections)


def document_kind_of(entry: DocumentFiles) -> DocumentKind:
    values = front_matter_of(entry.file)
    return document_kind(
        values.get("kind"),
        has_pupils="pupils" in values,
        asks_for_mazes=entry.is_folder or not ASKS_FOR_MAZES.isdisjoint(values),
    )


def describe_project(store: Store) -> dict[str, object]:
    """Return what the browser shows of the project: its documents, its next Undo and Redo, and its trash."""
    folder = store.project.root if store.project.content.name == "content" else store.project.content
    with store.lock:
        outline = read_outline(store)
        return {
            "name": folder.name,
            "folder": str(folder),
            "documents": [_describe_document(store, entry) for entry in outline.entries],
            "site": store.browser_path(outline.home) if outline.home else None,
            "undo": store.history.done[-1].label if store.history.done else None,
            "redo": store.history.undone[-1].label if store.history.undone else None,
            "undoFiles": _files_of_last(store, store.history.done),
            "redoFiles": _files_of_last(store, store.history.undone),
            "trash": [
                {"id": entry_id, "name": name, "what": note.what, "origin": note.origin}
                for entry_id, (_, name, note) in trash_entries(store).items()
            ],
        }


def _files_of_last(store: Store, steps: list[UndoStep]) -> list[str]:
    return [store.browser_path(path) for path in steps[-1].after] if steps else []


def _describe_document(store: Store, entry: DocumentFiles) -> dict[str, object]:
    return {
        "slug": entry.slug,
        "kind": vars(document_kind_of(entry)),  # The scripts ask what a kind can do, never which it is.
        "title": title_of(entry.file, entry.name),
        "file": store.browser_path(entry.file),
        "pupils": scalars_as_text(front_matter_of(entry.file).get("pupils")),
        "chapters": [
            {"file": store.browser_path(file), "title": title_of(file, without_number(file.stem))}
            for file in entry.chapters.values()
        ],
    }
