"""Reading and editing one Markdown file."""

from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from mazebook.faults import ContentError, Where
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.documents.overview import document_kind_of, outline_of
from mazebook.server.studio.editing.changes import Change, as_typed
from mazebook.server.studio.editing.edits import key_lines, with_changes
from mazebook.server.studio.refusal import ChangedOutside, Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.text_file import TextFile, version_of
from mazebook.server.studio.storage.writes import Writes
from mazebook.spec.document_kinds import BOOK, PAGE
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.project import is_markdown

MOST_CHANGES = 200


class Edit(BaseModel):
    path: str
    version: str
    label: str = "Edit"
    changes: Annotated[list[Change], Field(max_length=MOST_CHANGES)]


def routes(studio: Studio) -> list[BaseRoute]:
    def file(request: Request) -> Response:
        path = markdown_file(studio.store, request.query_params.get("path", ""))
        return json_response(describe_file(studio.store, path))

    return [Route("/api/file", file), posted("/api/edit", Edit, partial(edit, studio.store))]


def markdown_file(store: Store, typed: str) -> Path:
    if not is_markdown(path := store.path(typed)) or not path.is_file():
        raise Refusal(f"there is no Markdown file `{typed}`; it may have been moved or removed", 404)
    return path


def edit(store: Store, asked: Edit) -> dict[str, object]:
    with store.lock:
        path = markdown_file(store, asked.path)
        try:
            store.write(edit_of(path, asked.version, asked.changes), asked.label)
        except ChangedOutside as error:  # With the file as it now is, so that the browser can merge the two.
            raise ChangedOutside(path, file=describe_file(store, path)) from error
        return describe_file(store, path)


def edit_of(path: Path, version: str, changes: list[Change]) -> Writes:
    """`version` is that of the file as the browser shows it."""
    writes = Writes()
    source = writes.read(path)
    if version_of(source.data) != version:
        raise ChangedOutside(path)
    writes.put(path, source.with_text(with_changes(source.text, changes, path)))
    return writes


def describe_file(store: Store, path: Path) -> dict[str, object]:
    role, kind = _role_and_kind(store, path)
    found: dict[str, object] = {"path": store.name(path), "version": "", "role": role, "kind": kind}
    found |= {"keys": {}, "lines": [], "prose": "", "text": "", "unreadable": None}
    try:
        source = TextFile.at(path)
        found |= {"version": version_of(source.data), "text": source.text}
        front, prose, _ = split_front_matter(source.text, Where(path))
        found |= {"keys": as_typed(front.values), "lines": key_lines(source.text, path), "prose": prose}
    except ContentError as error:
        found["unreadable"] = f"line {error.faults[0].where.line}: {error.faults[0].message}"
    return found


def _role_and_kind(store: Store, path: Path) -> tuple[str, str]:
    outline = outline_of(store)
    for entry in outline.entries:
        if path == entry.file or path in entry.chapters.values():
            return "document" if path == entry.file else "chapter", document_kind_of(entry).name
    return ("site", PAGE.name) if path == outline.home else ("matter", BOOK.name)
