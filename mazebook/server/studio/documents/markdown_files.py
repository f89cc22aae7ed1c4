"""Describes one Markdown file for the browser, and saves an edit of it."""

from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, Field

from mazebook.faults import ContentError, Where
from mazebook.forms.changes import Change, scalars_as_text
from mazebook.server.studio.documents.overview import document_kind_of, read_outline
from mazebook.server.studio.editing.edits import apply_changes, line_spans
from mazebook.server.studio.refusal import ChangedOutside, Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.text_file import TextFile
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.document_kinds import BOOK, PAGE, DocumentKind
from mazebook.spec.files.folders import is_markdown
from mazebook.spec.front_matter import split_front_matter


class EditRequest(BaseModel):
    """A request to make some changes to one Markdown file, as one step of Undo."""

    path: str
    version: str  # The `TextFile.version` that the browser has on screen.
    label: str = "Edit"
    changes: list[Change] = Field(max_length=200)


def markdown_file(store: Store, browser_path: str) -> Path:
    """Return the Markdown file that the browser names, or refuse if there is no such file."""
    path = store.resolve(browser_path)
    if not is_markdown(path) or not path.is_file():
        raise Refusal(f"there is no Markdown file `{browser_path}`; it may have been moved or removed", 404)
    return path


def save_edit(
    store: Store, request: EditRequest, also: Callable[[Path, WritePlan], None] | None = None
) -> dict[str, object]:
    """Save an edit, and return the file's new description. `also` may add writes that go with it."""
    with store.lock:
        path = markdown_file(store, request.path)
        try:
            writes = plan_edit(path, request.version, request.changes)
            if also:
                also(path, writes)
            store.write(writes, request.label)
        except ChangedOutside as error:
            # The browser gets the file as it is now, so that it can merge the two changes.
            raise ChangedOutside(path, file=describe_file(store, path)) from error
        return describe_file(store, path)


def plan_edit(path: Path, version: str, changes: list[Change]) -> WritePlan:
    """Return the writes that make the changes to a file. Refuse if the file is no longer at that version."""
    writes = WritePlan()
    if writes.read(path).version != version:
        raise ChangedOutside(path)
    plan_changes(writes, path, changes)
    return writes


def plan_changes(writes: WritePlan, path: Path, changes: list[Change]) -> None:
    """Add to `writes` some changes to a Markdown file."""
    source = writes.read(path)
    writes.put(path, source.encode(apply_changes(source.text, changes, path)))


def describe_file(store: Store, path: Path) -> dict[str, object]:
    """Return a file's text, keys and prose. What cannot be read stays empty, and `unreadable` says why."""
    role, kind = _role_and_kind(store, path)
    description: dict[str, object] = {
        "path": store.browser_path(path),
        "role": role,
        "kind": vars(kind),
        "version": "",
        "text": "",
        "keys": {},
        "lines": [],
        "prose": "",
        "unreadable": None,
    }
    try:
        source = TextFile.read(path)
        description |= {"version": source.version, "text": source.text}
        front, prose, _ = split_front_matter(source.text, Where(path))
        description |= {
            "keys": scalars_as_text(front.values),
            "lines": line_spans(source.text, path),
            "prose": prose,
        }
    except ContentError as error:
        description["unreadable"] = f"line {error.faults[0].where.line}: {error.faults[0].message}"
    return description


def _role_and_kind(store: Store, path: Path) -> tuple[str, DocumentKind]:
    """Return the role of a file, which decides what keys it can have, and the kind of its document."""
    outline = read_outline(store)
    for entry in outline.entries:
        if path == entry.file or path in entry.chapters.values():
            return "document" if path == entry.file else "chapter", document_kind_of(entry)
    # Any other file is the site's home page, or else a page that a book lists in `front` or `back`.
    return ("site", PAGE) if path == outline.home else ("matter", BOOK)
