"""Brings anything back from the trash to its own place, whatever has been added, moved or removed since.

If its book is in the trash too, that comes back with it. If its name has been taken, it gets another.
"""

from mazebook.forms.changes import Change
from mazebook.server.studio.documents.chapters import plan_chapter_at
from mazebook.server.studio.documents.free_names import free_path
from mazebook.server.studio.documents.listed_items import listed_pages
from mazebook.server.studio.documents.markdown_files import plan_changes
from mazebook.server.studio.documents.overview import front_matter_of, read_outline
from mazebook.server.studio.documents.restoring_documents import plan_document, plan_draft
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import (
    IN_TRASH,
    TrashEntry,
    find_entry,
    place_to_return_to,
    plan_new_address,
    plan_recovery,
    trash_entries,
)
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.claimed_files import MATTER_KEYS
from mazebook.spec.files.outline import DocumentFiles
from mazebook.spec.files.slugs import slug_of, without_number


def restore(store: Store, entry_id: str) -> None:
    """Bring back one entry of the trash."""
    entry = find_entry(store, entry_id)
    holder_id = entry.note.book.partition("/")[0].removeprefix(IN_TRASH)
    if entry.note.book.startswith(IN_TRASH) and holder_id in trash_entries(store).keys() - {entry_id}:
        restore(store, holder_id)
        entry = find_entry(store, entry_id)  # Its note has the address that its book has now.
    book = _book_of(store, entry)
    if book and entry.note.key in MATTER_KEYS:
        writes = _plan_page(store, entry, book)
    elif book and entry.note.key:
        writes = _plan_section(store, entry, book) or plan_draft(store, entry)
    elif book:
        writes = _plan_chapter(store, entry, book)
    elif entry.note.book or not entry.files(store):
        writes = plan_draft(store, entry)
    else:
        writes = plan_document(store, entry)
    store.write(writes, f"Bring back {entry.name}")


def _book_of(store: Store, entry: TrashEntry) -> DocumentFiles | None:
    """Return the document that an entry was a part of, if it was one and that document is there."""
    documents = read_outline(store).entries
    if entry.note.key:
        return next((one for one in documents if one.slug == entry.note.book.partition("/")[0]), None)
    books = [one for one in documents if one.is_folder]
    if entry.note.what:
        return next((book for book in books if book.slug == entry.note.book), None)
    # An entry without a note is a chapter if it is one file from a book's folder.
    old_paths = list(entry.files(store).values())
    folders = [path.parent for path in old_paths if path.stem.lower() != "book"]
    return next((book for book in books if len(old_paths) == 1 and [book.file.parent] == folders), None)


def _plan_chapter(store: Store, entry: TrashEntry, book: DocumentFiles) -> WritePlan:
    ((kept, old_path), *_) = entry.files(store).items()
    if entry.note.what:
        place = place_to_return_to(store, entry.note)
    else:  # Without a note, only the number in its name tells where it was.
        place = sum(file < old_path for file in book.chapters.values())
    writes, path = plan_chapter_at(store, book, old_path.name, place)
    plan_recovery(writes, entry, {kept: path})
    plan_new_address(store, writes, entry.address, f"{book.slug}/{slug_of(without_number(path.stem))}")
    return writes


def _plan_page(store: Store, entry: TrashEntry, book: DocumentFiles) -> WritePlan:
    ((kept, path), *_) = entry.files(store).items()
    name = entry.note.name
    folder = book.file.parent
    is_found_again = path in (folder / name, store.project.content / name) and not (folder / name).exists()
    if path.exists() or not is_found_again:
        path = free_path(store, folder / path.name)
        name = path.name
    place = min(place_to_return_to(store, entry.note), len(listed_pages(book.file, entry.note.key)))
    writes = WritePlan()
    plan_changes(writes, book.file, [Change(op="insert", at=(entry.note.key, place), value=name)])
    plan_recovery(writes, entry, {kept: path})
    return writes


def _plan_section(store: Store, entry: TrashEntry, book: DocumentFiles) -> WritePlan | None:
    """Return the writes that list a section again, or None if the list that it was in has gone."""
    chapter = entry.note.book.partition("/")[2]
    file = book.chapters.get(chapter) if chapter else book.file
    sections = front_matter_of(file).get("mazes") if file else None
    if not file or not isinstance(sections, list):
        return None
    place = min(place_to_return_to(store, entry.note), len(sections))
    writes = WritePlan()
    plan_changes(writes, file, [Change(op="insert", at=("mazes", place), value=entry.note.section)])
    plan_recovery(writes, entry, {})
    return writes
