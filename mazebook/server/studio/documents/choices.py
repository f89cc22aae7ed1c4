"""Gives a form what it needs from other files, and saves a choice that changes a book's chapters too."""

from pathlib import Path

from mazebook.forms.changes import scalars_as_text, value_at
from mazebook.forms.conflicts import resolve_conflicts
from mazebook.forms.scopes import FormChoice, FormScope
from mazebook.forms.tables import AnyScope, with_list_files
from mazebook.server.studio.documents.markdown_files import markdown_file
from mazebook.server.studio.documents.overview import front_matter_of, read_outline
from mazebook.server.studio.editing.edits import apply_changes
from mazebook.server.studio.refusal import ChangedOutside
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.write_plan import WritePlan


class BookChoice(FormChoice):
    """A choice in a book's form that changes its chapters too, and so is saved by the server in one step."""

    label: str  # The Undo button shows this.


def _chapter_files(store: Store, scope: FormScope) -> list[Path]:
    entries = read_outline(store).entries if scope.role == "document" else ()
    return [
        file
        for entry in entries
        if store.browser_path(entry.file) == scope.path
        for file in entry.chapters.values()
    ]


def with_other_files(store: Store, scope: AnyScope) -> AnyScope:
    """Return the scope with the keys of its chapters and the rows of its lists, as they are on the disk."""
    chapters = {
        store.browser_path(file): scalars_as_text(front_matter_of(file))
        for file in _chapter_files(store, scope)
    }
    return with_list_files(
        scope.model_copy(update={"chapters": chapters}), store.project, store.resolve(scope.path)
    )


def apply_to_book(store: Store, choice: BookChoice) -> dict[str, object]:
    """Make a choice in a book and in its chapters as they are on the disk, as one step of Undo."""
    with store.lock:
        book = markdown_file(store, choice.path)
        writes = WritePlan()
        # The files are read before their keys are looked at, so that any later save stops the write.
        files = {
            store.browser_path(path): writes.read(path) for path in (book, *_chapter_files(store, choice))
        }
        keys = scalars_as_text(front_matter_of(book))
        resolution = resolve_conflicts(with_other_files(store, choice.model_copy(update={"keys": keys})))
        if any(
            value_at(keys, change.at) != value_at(choice.keys, change.at) for change in resolution.changes
        ):
            raise ChangedOutside(book)  # The choice would replace a value that the form has never shown.
        for name, changes in ({choice.path: resolution.changes} | resolution.chapters).items():
            file = files.get(name)
            if not file:
                raise ChangedOutside(Path(name))
            writes.put(file.path, file.encode(apply_changes(file.text, changes, file.path)))
        store.write(writes, choice.label)
    return {}
