"""Keeps a file named for its title, for as long as a new name changes no maze and no published address."""

import re
from pathlib import Path

from pydantic import BaseModel

from mazebook.forms.changes import Change
from mazebook.server.studio.documents.free_names import free_slug
from mazebook.server.studio.documents.listed_items import listed_pages
from mazebook.server.studio.documents.markdown_files import markdown_file, plan_changes
from mazebook.server.studio.documents.overview import (
    document_kind_of,
    front_matter_of,
    read_outline,
    title_of,
    uses_generator_1,
)
from mazebook.server.studio.documents.renaming import plan_renames
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import plan_new_address
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.claimed_files import MATTER_KEYS
from mazebook.spec.files.folders import files_under, is_markdown, list_folder
from mazebook.spec.files.outline import DocumentFiles
from mazebook.spec.files.slugs import slug_of, without_number


class NamingRequest(BaseModel):
    """The news that a file's title has changed from `old_title`."""

    path: str
    old_title: str


def name_for_title(store: Store, request: NamingRequest) -> None:
    """Rename a file that was named for its old title. That becomes part of the last step of Undo."""
    file = markdown_file(store, request.path)
    outline = read_outline(store)
    is_published = outline.home and front_matter_of(outline.home).get("url")
    if is_published or file == outline.home or store.history.undone:
        return
    document = next((entry for entry in outline.entries if entry.file == file), None)
    named = file.parent if document and document.is_folder else file
    old_slug = named.stem if document else without_number(named.stem)
    if not re.fullmatch(rf"{re.escape(free_slug(request.old_title, []))}(-\d+)?", old_slug):
        return
    neighbours = {*list_folder(named.parent), *list_folder(store.project.content)} - {named}
    new_slug = free_slug(title_of(file, old_slug), neighbours)
    if new_slug == old_slug or (not document and without_number(new_slug) != new_slug):
        return  # In a book's folder, a leading number would be taken for the file's place.
    new_path = named.with_name(named.stem.removesuffix(old_slug) + new_slug + named.suffix)
    if document:
        writes = _plan_document(store, document, named, new_path)
    else:
        writes = _plan_part(store, outline.entries, file, new_path)
    store.write(writes, "", joins_last_step=True)


def _plan_document(store: Store, document: DocumentFiles, old: Path, new: Path) -> WritePlan:
    """Return the writes that rename a document's file or folder, or none if its name matters."""
    if _is_name_its_seed(document) or _is_linked_to(store, old):
        return WritePlan()
    files = files_under(old) if document.is_folder else [old]
    writes = plan_renames(store, {file: new / file.relative_to(old) for file in files})
    plan_new_address(store, writes, document.slug, slug_of(new.stem))
    return writes


def _is_name_its_seed(document: DocumentFiles) -> bool:
    """Return whether a document has puzzles or figures, and no `seed` for them but its own name."""
    has_mazes = document_kind_of(document).is_printed or b"```maze" in document.file.read_bytes()
    return has_mazes and not front_matter_of(document.file).get("seed")


def _is_linked_to(store: Store, path: Path) -> bool:
    """Return whether any text names something below a document's folder or address."""
    texts = filter(is_markdown, files_under(store.project.content))
    return any(f"{path.stem}/" in file.read_text("utf-8", "replace") for file in texts)


def _plan_part(store: Store, documents: tuple[DocumentFiles, ...], old: Path, new: Path) -> WritePlan:
    """Return the writes that rename a chapter, or a page that one book lists."""
    for book in documents:
        for slug, chapter in book.chapters.items():
            if chapter == old and not uses_generator_1(store, book.file, chapter):
                writes = plan_renames(store, {old: new})
                plan_new_address(
                    store, writes, f"{book.slug}/{slug}", f"{book.slug}/{without_number(new.stem)}"
                )
                return writes
    places = [
        (book.file, key, index)
        for book in documents
        for key in MATTER_KEYS
        for index, name in enumerate(listed_pages(book.file, key))
        if name == old.name and old.parent in (book.file.parent, store.project.content)
    ]
    writes = WritePlan()
    if len(places) == 1:
        ((book_path, key, index),) = places
        plan_changes(writes, book_path, [Change(op="set", at=(key, index), value=new.name)])
        writes.move({old: new})
    return writes
