"""What the project holds, told even while its files are at fault."""

import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from mazebook.faults import ContentError, Faults, Where
from mazebook.readers.files import read_text
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import discarded
from mazebook.spec.document_kinds import DocumentKind, document_kind
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.outline import Entry, Outline
from mazebook.spec.project import listing, slug_of, unnumbered
from mazebook.spec.reader import ASKS_FOR_MAZES


def outline_of(store: Store) -> Outline:
    project = store.fresh_project()
    return Outline.of(project, Faults()) if project.content.is_dir() else Outline(project, None, ())


def slugs_in_use(store: Store) -> set[str]:
    """A folder of pictures is no document, yet its name is not free."""
    content = store.project.content
    names = {slug_of(path.stem) for path in listing(content)} if content.is_dir() else set()
    return names | {entry.slug for entry in outline_of(store).entries}


def values_in(path: Path) -> dict[str, Any]:
    with suppress(ContentError):
        return {} if path.is_symlink() else split_front_matter(read_text(path), Where(path)).front.values
    return {}


def title_of(path: Path, name: str) -> str:
    title = values_in(path).get("title")
    words = unicodedata.normalize("NFC", name).replace("-", " ").replace("_", " ")
    return title if title and isinstance(title, str) else words[:1].upper() + words[1:]


def document_kind_of(entry: Entry) -> DocumentKind:
    values = values_in(entry.file)
    asks = entry.is_folder or not ASKS_FOR_MAZES.isdisjoint(values)
    return document_kind(values.get("kind"), has_pupils="pupils" in values, asks_for_mazes=asks)


def overview(store: Store) -> dict[str, object]:
    def document(entry: Entry) -> dict[str, object]:
        kind, chapters = document_kind_of(entry), entry.chapters.values()
        return {
            "slug": entry.slug,
            "kind": kind.name,
            "title": title_of(entry.file, entry.name),
            "file": store.name(entry.file),
            "chapters": [{"file": store.name(c), "title": title_of(c, unnumbered(c.stem))} for c in chapters],
            "can_have_chapters": entry.is_folder or kind.is_bound,
        }

    with store.lock:
        project, outline, history = store.project, outline_of(store), store.history
        folder = project.root if project.content.name == "content" else project.content
        return {
            "name": folder.name,
            "folder": str(folder),
            "documents": [document(entry) for entry in outline.entries],
            "site": store.name(outline.home) if outline.home else None,
            "undo": history.done[-1].label if history.done else None,
            "redo": history.undone[-1].label if history.undone else None,
            "trash": [{"id": entry_id, "name": name} for entry_id, name in discarded(store).items()],
        }
