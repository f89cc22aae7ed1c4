"""The routes by which a form learns what its keys come to, and what a choice brings with it."""

from functools import partial
from pathlib import Path
from typing import TypeVar

from starlette.routing import BaseRoute

from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.documents.file_routes import markdown_file
from mazebook.server.studio.documents.overview import outline_of, values_in
from mazebook.server.studio.editing.changes import as_typed, value_at
from mazebook.server.studio.editing.edits import with_changes
from mazebook.server.studio.forms.conflicts import resolve_conflicts
from mazebook.server.studio.forms.field_values import field_values
from mazebook.server.studio.forms.scopes import Choice, Scope
from mazebook.server.studio.refusal import ChangedOutside
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.writes import Writes

AnyScope = TypeVar("AnyScope", bound=Scope)


class BookChoice(Choice):
    label: str


def routes(studio: Studio) -> list[BaseRoute]:
    store = studio.store
    return [
        posted("/api/keys/read", Scope, lambda scope: field_values(_with_chapters(store, scope))),
        posted("/api/keys/settle", Choice, partial(_changes_for, store)),
        posted("/api/keys/grant", BookChoice, partial(_apply_to_book, store)),
    ]


def _chapters_of(store: Store, scope: Scope) -> list[Path]:
    entries = outline_of(store).entries if scope.role == "document" else ()
    return [file for one in entries if store.name(one.file) == scope.path for file in one.chapters.values()]


def _with_chapters(store: Store, scope: AnyScope) -> AnyScope:
    chapters = {store.name(file): as_typed(values_in(file)) for file in _chapters_of(store, scope)}
    return scope.model_copy(update={"chapters": chapters})


def _changes_for(store: Store, choice: Choice) -> dict[str, object]:
    return resolve_conflicts(_with_chapters(store, choice)).model_dump(exclude_unset=True)


def _apply_to_book(store: Store, choice: BookChoice) -> dict[str, object]:
    """Changes a book and its chapters as they are on the disk, in one step for Undo."""
    with store.lock:
        book, writes = markdown_file(store, choice.path), Writes()
        # Before their keys are looked at, so that any later save stops the write.
        files = {store.name(path): writes.read(path) for path in (book, *_chapters_of(store, choice))}
        keys = as_typed(values_in(book))
        resolution = resolve_conflicts(_with_chapters(store, choice.model_copy(update={"keys": keys})))
        if any(value_at(keys, one.at) != value_at(choice.keys, one.at) for one in resolution.changes):
            raise ChangedOutside(book)  # It would replace a value that the form has never shown.
        for name, changes in ({choice.path: resolution.changes} | resolution.chapters).items():
            if not (file := files.get(name)):
                raise ChangedOutside(Path(name))
            writes.put(file.path, file.with_text(with_changes(file.text, changes, file.path)))
        store.write(writes, choice.label)
    return {}
