"""The documents that the start screen offers. Their files are in mazebook/starters/studio/."""

from itertools import count
from typing import Literal, NamedTuple

from pydantic import BaseModel
from starlette.routing import BaseRoute, Route

from mazebook.faults import suggestion
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.documents.overview import slugs_in_use
from mazebook.server.studio.refusal import Refusal
from mazebook.spec.project import listing, slug_of
from mazebook.starters import SKELETONS, skeleton


class Starter(NamedTuple):
    name: str  # Of its file or folder, and of its pictures.
    label: str
    about: str
    title: str

    def files(self, slug: str, title: str, paper: str) -> dict[str, bytes]:
        """By their paths in the content folder. The first is the document's own."""
        source = f"studio/{self.name}"
        if not (SKELETONS / source).is_dir():
            return {f"{slug}.md": skeleton(f"{source}.md", title, paper)}
        names = dict.fromkeys(["book.md", *(path.name for path in listing(SKELETONS / source))])
        return {f"{slug}/{name}": skeleton(f"{source}/{name}", title, paper) for name in names}


STARTERS = (
    Starter(
        "puzzle-book",
        "A puzzle book",
        "Chapters from gentle to fierce, with answers and a cover. Set up for Amazon KDP.",
        "Lost and Found",
    ),
    Starter(
        "childrens-book",
        "A children’s book",
        "Animal shapes, little stories and a certificate, in colour. Set up for Amazon KDP.",
        "Under the Sea",
    ),
    Starter(
        "class-sheet",
        "A class sheet",
        "A different maze for each pupil, and an answer key. Made for the copier.",
        "Maze of the Week",
    ),
    Starter(
        "maths-sheet",
        "A maths sheet",
        "Only the right answers lead to the finish. Times tables, or any other sums.",
        "Follow the Answers",
    ),
)


class StartRequest(BaseModel):
    starter: str
    paper: Literal["letter", "a4"] = "letter"  # For sheets. A book keeps its trim.


def routes(studio: Studio) -> list[BaseRoute]:
    return [
        Route("/api/starters", lambda _: json_response([starter._asdict() for starter in STARTERS])),
        posted("/api/start", StartRequest, lambda asked: _start(studio, asked)),
    ]


def _start(studio: Studio, asked: StartRequest) -> dict[str, str]:
    store, content = studio.store, studio.project.content
    known = {starter.name: starter for starter in STARTERS}
    if not (starter := known.get(asked.starter)):
        raise Refusal(f"there is no such thing to start; {suggestion(asked.starter, known)}", 404)
    with store.lock:
        taken = slugs_in_use(store)
        suffixes = (f" {number}" if number > 1 else "" for number in count(1))
        suffix = next(suffix for suffix in suffixes if slug_of(starter.name + suffix) not in taken)
        slug = slug_of(starter.name + suffix)
        named = starter.files(slug, starter.title + suffix, asked.paper)
        files = {content / name: data for name, data in named.items()}
        store.create(files, f"Start {starter.label.lower()}")
    return {"file": store.name(next(iter(files))), "slug": slug}
