"""Starts the website's own files: its home page, which holds the site's keys, and plain pages."""

from itertools import count
from typing import Literal

from pydantic import BaseModel
from starlette.routing import BaseRoute

from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.documents.file_routes import describe_file, markdown_file
from mazebook.server.studio.documents.overview import outline_of, slugs_in_use


class Start(BaseModel):
    what: Literal["home", "page"]


def routes(studio: Studio) -> list[BaseRoute]:
    store, content = studio.store, studio.project.content

    def start(asked: Start) -> object:
        with store.lock:
            if asked.what == "home":
                path, title = outline_of(store).home or content / "index.md", "Mazes"
            else:
                taken = slugs_in_use(store)
                number = next(number for number in count(1) if f"page-{number}" not in taken)
                path, title = content / f"page-{number}.md", "New page"
            if not path.exists():
                store.create({path: f"---\ntitle: {title}\n---\n".encode()}, f"Add {path.name}")
            return describe_file(store, markdown_file(store, store.name(path)))

    return [posted("/api/site/start", Start, start)]
