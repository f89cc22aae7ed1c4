"""Starts the website's own files: its home page, which holds the site's keys, and its plain pages."""

from itertools import count
from typing import Literal

from pydantic import BaseModel

from mazebook.server.studio.documents.markdown_files import describe_file, markdown_file
from mazebook.server.studio.documents.overview import read_outline, slugs_in_use
from mazebook.server.studio.storage.store import Store


class SitePageRequest(BaseModel):
    what: Literal["home", "page"]


def start_page(store: Store, request: SitePageRequest) -> dict[str, object]:
    """Make a new page, or the home page unless there is one already, and return its description."""
    with store.lock:
        if request.what == "home":
            path = read_outline(store).home or store.project.content / "index.md"
        else:
            taken = slugs_in_use(store)
            path = store.project.content / next(f"page-{n}.md" for n in count(1) if f"page-{n}" not in taken)
        if not path.exists():
            title = "Mazes" if request.what == "home" else "New page"
            store.create({path: f"---\ntitle: {title}\n---\n".encode()}, f"Add {path.name}")
        return describe_file(store, markdown_file(store, store.browser_path(path)))
