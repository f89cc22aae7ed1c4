"""The list of documents, and the changes to it."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from starlette.routing import BaseRoute, Route

from mazebook.server.responses import json_response
from mazebook.server.studio.context import Asked, Studio, posted
from mazebook.server.studio.documents import chapters, own_pages
from mazebook.server.studio.documents.file_routes import describe_file, markdown_file
from mazebook.server.studio.documents.overview import overview


class AddChapter(BaseModel):
    what: Literal["chapter"]
    document: str
    title: Annotated[str, Field(max_length=500)] = ""


class Reorder(BaseModel):
    document: str
    chapters: list[str]


class Remove(BaseModel):
    path: str


class Restore(BaseModel):
    id: str


class Nothing(BaseModel):
    pass


def routes(studio: Studio) -> list[BaseRoute]:
    store = studio.store

    def changing(name: str, model: type[Asked], act: Callable[[Asked], None]) -> Route:
        def answer(asked: Asked) -> object:
            with store.lock:
                act(asked)
                return overview(store)

        return posted(f"/api/{name}", model, answer)

    def add(asked: AddChapter) -> object:
        with store.lock:
            chapter = chapters.add_chapter(store, markdown_file(store, asked.document), asked.title)
            return describe_file(store, chapter)

    def reorder(asked: Reorder) -> None:
        chapters.reorder(store, markdown_file(store, asked.document), list(map(store.path, asked.chapters)))

    return [
        Route("/api/project", lambda _: json_response(overview(store))),
        posted("/api/add", AddChapter, add),
        changing("reorder", Reorder, reorder),
        changing("remove", Remove, lambda asked: chapters.remove(store, markdown_file(store, asked.path))),
        changing("restore", Restore, lambda asked: own_pages.restore(store, asked.id)),
        changing("undo", Nothing, lambda _: store.undo()),
        changing("redo", Nothing, lambda _: store.redo()),
    ]
