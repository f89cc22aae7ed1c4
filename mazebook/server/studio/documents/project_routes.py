"""The routes that describe the whole project, and change which documents and chapters it has."""

from collections.abc import Callable
from typing import Annotated

from pydantic import BaseModel, Field
from starlette.routing import Route

from mazebook.server.studio.documents.chapters import add_chapter, remove_file, reorder_chapters
from mazebook.server.studio.documents.file_routes import describe_file, markdown_file
from mazebook.server.studio.documents.overview import describe_project
from mazebook.server.studio.documents.own_pages import restore_and_relist
from mazebook.server.studio.json_routes import Body, get_route, post_route
from mazebook.server.studio.storage.store import Store


class AddChapterRequest(BaseModel):
    document: str  # The path of the book's own file.
    title: Annotated[str, Field(max_length=500)] = ""


class ReorderRequest(BaseModel):
    document: str
    chapters: list[str]  # The path of every chapter, in the new order.


class RemoveRequest(BaseModel):
    path: str


class RestoreRequest(BaseModel):
    id: str  # The id of an entry in the trash.


class EmptyRequest(BaseModel):
    """The body of a request that needs no data."""


def routes(store: Store) -> list[Route]:
    def change_route(path: str, model: type[Body], make_change: Callable[[Body], None]) -> Route:
        """Return a route that makes a change, and answers with the project as it then is."""

        def answer(request: Body) -> object:
            with store.lock:
                make_change(request)
                return describe_project(store)

        return post_route(path, model, answer)

    def add(request: AddChapterRequest) -> object:
        with store.lock:
            return describe_file(store, add_chapter(store, markdown_file(store, request.document), request.title))

    def reorder(request: ReorderRequest) -> None:
        reorder_chapters(store, markdown_file(store, request.document), list(map(store.resolve, request.chapters)))

    return [
        get_route("/api/project", lambda _: describe_project(store)),
        post_route("/api/add", AddChapterRequest, add),
        change_route("/api/reorder", ReorderRequest, reorder),
        change_route(
            "/api/remove", RemoveRequest, lambda request: remove_file(store, markdown_file(store, request.path))
        ),
        change_route("/api/restore", RestoreRequest, lambda request: restore_and_relist(store, request.id)),
        change_route("/api/undo", EmptyRequest, lambda _: store.undo()),
        change_route("/api/redo", EmptyRequest, lambda _: store.redo()),
    ]
