"""Brings anything back from the trash to its own place, whatever has been added, moved or removed since.

If its book is in the trash too, that comes back with it. If its name has been taken, it gets another.
"""

from pathlib import Path

from mazebook.forms.changes import Change
from mazebook.server.studio.documents.chapters import free_slug, plan_chapter_at
from mazebook.server.studio.documents.listed_items import listed_pages
from mazebook.server.studio.documents.markdown_files import plan_changes
from mazebook.server.studio.documents.overview import front_matter_of, read_outline
from mazebook.server.studio.editing.edits import apply_changes, set_keys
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
from mazebook.spec.files.folders import book_file, is_markdown, list_folder
from mazebook.spec.files.outline import DocumentFiles
from mazebook.spec.files.slugs import slug_of, without_number


def restore(store: Store, entry_id: str) -> None:
    """Bring back one entry of the trash."""
    entry = find_entry(store, entry_id)
    holder_id = entry.note.book.partition("/")[0].removeprefix(IN_TRASH)
    if entry.note.book.startswith(IN_TRASH) and holder_id in trash_entries(store).keys() - {entry_id}:
        restore(store, holder_id)
        return restore(store, entry_id)
    book = _book_of(store, entry)
    if book and entry.note.key in MATTER_KEYS:
        writes = _plan_page(store, entry, book)
    elif book and entry.note.key:
        writes = _plan_section(store, entry, book) or _plan_document(store, entry)
    elif book:
        writes = _plan_chapter(store, entry, book)
    else:
        writes = _plan_document(store, entry)
    return store.write(writes, f"Bring back {entry.name}")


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
    # Without a note, only the number in its name tells where it was.
    place = (
        place_to_return_to(store, entry.note)
        if entry.note.what
        else sum(file < old_path for file in book.chapters.values())
    )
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
        path = _free_path(store, folder / path.name)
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


def _plan_document(store: Store, entry: TrashEntry) -> WritePlan:
    """Return the writes that bring back a document. A part whose book has gone for good becomes a draft."""
    writes = WritePlan()
    old_paths = entry.files(store)
    if entry.note.book or not old_paths:
        path = _free_path(store, store.project.content / f"{slug_of(entry.name)}.md")
        texts = [writes.read(kept).text for kept in old_paths] or [""]
        keys = entry.note.section if isinstance(entry.note.section, dict) else {}
        writes.put(path, set_keys(texts[0], keys | {"draft": True}, path).encode())
        for kept in old_paths:
            writes.remove(kept)
        plan_recovery(writes, entry, {})
        return writes

    main = _main_file(old_paths)
    old_home = old_paths[main].parent if book_file(main.parent) == main else old_paths[main]
    new_home = _free_home(store, old_home, list(old_paths.values()))
    new_paths = {
        kept: new_home / old.relative_to(old_home) if old.is_relative_to(old_home) else _free_path(store, old)
        for kept, old in old_paths.items()
    }
    plan_recovery(writes, entry, new_paths)
    renamed = {old_paths[kept].name: new.name for kept, new in new_paths.items() if kept != main}
    changes = [
        Change(op="set", at=(key, index), value=name.removesuffix(Path(name).name) + renamed[Path(name).name])
        for key in MATTER_KEYS
        for index, name in enumerate(listed_pages(main, key))
        if renamed.get(Path(name).name, Path(name).name) != Path(name).name
    ]
    if new_home != old_home and not front_matter_of(main).get("seed"):
        changes.append(Change(op="set", at=("seed",), value=slug_of(old_home.stem)))  # Its name was its seed.
    if changes:
        source = writes.read(main)
        writes.put(new_paths[main], source.encode(apply_changes(source.text, changes, main)), mode_from=main)
    plan_new_address(store, writes, entry.address, slug_of(new_home.stem))
    return writes


def _main_file(old_paths: dict[Path, Path]) -> Path:
    """Return the file, in the trash, that is the document itself, and not a chapter or a page of it."""
    texts = [kept for kept in old_paths if is_markdown(kept)] or list(old_paths)

    def rank(kept: Path) -> tuple[bool, bool]:
        return book_file(kept.parent) == kept, any(listed_pages(kept, key) for key in MATTER_KEYS)

    return max(texts, key=rank)


def _free_home(store: Store, home: Path, old_paths: list[Path]) -> Path:
    """Return a document's old file or folder, or else a new one beside it if its name is in use."""
    slugs = {entry.slug for entry in read_outline(store).entries}
    is_taken = slug_of(home.stem) in slugs or any(
        path.exists() for path in old_paths if path.is_relative_to(home)
    )
    return (
        home.with_stem(free_slug(home.stem, [*list_folder(home.parent), *map(Path, slugs)]))
        if is_taken
        else home
    )


def _free_path(store: Store, path: Path) -> Path:
    """Return a path, or else one like it if a file is there, or if it would hide one that books can name."""
    folders = [folder for folder in (path.parent, store.project.content) if folder.is_dir()]
    neighbours = [file for folder in folders for file in list_folder(folder)]
    return (
        path.with_stem(free_slug(path.stem, neighbours))
        if path.name in (n.name for n in neighbours)
        else path
    )
