"""Plans the return of a whole document from the trash, under new names where its old ones have been taken."""

from pathlib import Path

from mazebook.forms.changes import Change
from mazebook.server.studio.documents.free_names import free_path, free_slug
from mazebook.server.studio.documents.listed_items import listed_pages
from mazebook.server.studio.documents.overview import front_matter_of, read_outline
from mazebook.server.studio.editing.edits import apply_changes, set_keys
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import TrashEntry, plan_new_address, plan_recovery
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.claimed_files import MATTER_KEYS
from mazebook.spec.files.folders import book_file, is_markdown, list_folder
from mazebook.spec.files.slugs import slug_of


def plan_document(store: Store, entry: TrashEntry) -> WritePlan:
    """Return the writes that bring back a document, with its chapters and pages."""
    old_paths = entry.files(store)
    main = _main_file(list(old_paths))
    old_home = old_paths[main].parent if book_file(main.parent) == main else old_paths[main]
    inside = {kept: old for kept, old in old_paths.items() if old.is_relative_to(old_home)}
    new_home = _free_home(store, old_home, list(inside.values()))
    # A book's pages may lie outside its folder.
    pages = {kept: free_path(store, old) for kept, old in old_paths.items() if kept not in inside}
    new_paths = {kept: new_home / old.relative_to(old_home) for kept, old in inside.items()} | pages

    writes = WritePlan()
    plan_recovery(writes, entry, new_paths)
    plan_new_address(store, writes, entry.address, slug_of(new_home.stem))
    changes = _changes_for_pages(main, {kept.name: new.name for kept, new in pages.items()})
    if new_home != old_home and not front_matter_of(main).get("seed"):
        changes.append(Change(op="set", at=("seed",), value=slug_of(old_home.stem)))  # Its name was its seed.
    if changes:
        source = writes.read(main)
        writes.put(new_paths[main], source.encode(apply_changes(source.text, changes, main)), mode_from=main)
    return writes


def plan_draft(store: Store, entry: TrashEntry) -> WritePlan:
    """Return the writes that make a draft document of a part whose book has gone for good."""
    writes = WritePlan()
    text = ""
    for kept in entry.files(store):
        text = writes.read(kept).text
        writes.remove(kept)
    keys = entry.note.section if isinstance(entry.note.section, dict) else {}
    path = free_path(store, store.project.content / f"{slug_of(entry.name)}.md")
    writes.put(path, set_keys(text, keys | {"draft": True}, path).encode())
    plan_recovery(writes, entry, {})
    return writes


def _main_file(kept_files: list[Path]) -> Path:
    """Return the one of an entry's files that is the document itself, and not a chapter or a page of it."""

    def rank(kept: Path) -> tuple[bool, bool, bool]:
        lists_pages = is_markdown(kept) and any(listed_pages(kept, key) for key in MATTER_KEYS)
        return book_file(kept.parent) == kept, lists_pages, is_markdown(kept)

    return max(kept_files, key=rank)


def _free_home(store: Store, home: Path, old_paths: list[Path]) -> Path:
    """Return a document's old file or folder, or else a new one beside it if its name is in use."""
    slugs = {entry.slug for entry in read_outline(store).entries}
    if slug_of(home.stem) not in slugs and not any(path.exists() for path in old_paths):
        return home
    neighbours = list_folder(home.parent) if home.parent.is_dir() else []
    return home.with_stem(free_slug(home.stem, [*neighbours, *map(Path, slugs)]))


def _changes_for_pages(book: Path, new_names: dict[str, str]) -> list[Change]:
    """Return the changes that make a book list its pages by their new names, which are given by the old."""
    changes = []
    for key in MATTER_KEYS:
        for index, listed in enumerate(map(Path, listed_pages(book, key))):
            new_name = new_names.get(listed.name, listed.name)
            if new_name != listed.name:
                changes.append(Change(op="set", at=(key, index), value=listed.with_name(new_name).as_posix()))
    return changes
