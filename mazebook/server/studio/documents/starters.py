"""Starts a new document: a ready-made one of the start screen, a copy of another, or a page of the website.

The ready-made documents' files are in `mazebook/starters/studio/`.
"""

import re
import secrets
from typing import Literal, NamedTuple

from pydantic import BaseModel

from mazebook.faults import suggestion
from mazebook.forms.changes import Change
from mazebook.server.studio.documents.free_names import free_slug, free_title
from mazebook.server.studio.documents.markdown_files import describe_file, markdown_file
from mazebook.server.studio.documents.overview import read_outline, title_of
from mazebook.server.studio.editing.edits import apply_changes
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.text_file import TextFile
from mazebook.spec.files.folders import list_folder
from mazebook.spec.files.slugs import slug_of
from mazebook.starters import STARTERS_FOLDER, starter_file


class Starter(NamedTuple):
    """A ready-made document that a user can start from."""

    name: str  # The name of its file or folder, and of its pictures on the start screen.
    label: str
    about: str
    title: str  # The title that the new document gets.

    def files(self, slug: str, title: str, paper: str) -> dict[str, bytes]:
        """Return a new document's files by their paths in the content folder, with its main file first."""
        source = f"studio/{self.name}"
        if not (STARTERS_FOLDER / source).is_dir():
            return {f"{slug}.md": starter_file(f"{source}.md", title, paper)}
        names = dict.fromkeys(["book.md", *(path.name for path in list_folder(STARTERS_FOLDER / source))])
        return {f"{slug}/{name}": starter_file(f"{source}/{name}", title, paper) for name in names}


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
        "Winding trails, little stories and a certificate, in colour. Set up for Amazon KDP.",
        "Dinosaur Trails",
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
    Starter(
        "gift-book",
        "A gift",
        "One child’s name on the cover, in the stories and as a maze. To print at home.",
        "A Book of Mazes",
    ),
    Starter(
        "card",
        "A card or poster",
        "One maze with your words, and your picture in the middle. On any paper up to A2.",
        "Find Your Way to Us",
    ),
    Starter(
        "pack",
        "A pack to sell",
        "Worksheets with a cover, a border and terms of use, in colour and in black.",
        "Ocean Mazes",
    ),
)


class StartRequest(BaseModel):
    starter: str
    paper: Literal["letter", "a4"] = "letter"  # Only sheets take this paper. A book keeps its own trim size.


def start_document(store: Store, request: StartRequest) -> dict[str, str]:
    """Copy a starter into the project under a free name, and return its main file and its slug."""
    starters = {starter.name: starter for starter in STARTERS}
    starter = starters.get(request.starter)
    if not starter:
        raise Refusal(f"there is no such thing to start; {suggestion(request.starter, starters)}", 404)
    with store.lock:
        title = free_title(store, starter.title)
        slug = slug_of(title)
        files = {
            store.project.content / name: data
            for name, data in starter.files(slug, title, request.paper).items()
        }
        store.create(files, f"Start {starter.label.lower()}")
    return {"file": store.browser_path(next(iter(files))), "slug": slug}


class CopyRequest(BaseModel):
    path: str


def copy_document(store: Store, request: CopyRequest) -> dict[str, object]:
    """Copy a document of one file with all its settings but new mazes, and describe the copy."""
    with store.lock:
        source = TextFile.read(markdown_file(store, request.path))
        unnumbered = re.sub(r" \d+$", "", title_of(source.path, source.path.stem))
        title = free_title(store, unnumbered, first_number=2)
        path = source.path.with_name(f"{free_slug(title, list_folder(source.path.parent))}.md")
        changes = [
            Change(op="set", at=("title",), value=title),
            Change(op="set", at=("seed",), value=secrets.randbelow(10**9)),
            Change(op="remove", at=("reroll",)),
            Change(op="remove", at=("edits",)),
        ]
        store.create({path: source.encode(apply_changes(source.text, changes, path))}, f"Add {title}")
        return describe_file(store, path)


class SitePageRequest(BaseModel):
    what: Literal["home", "page"]


def start_page(store: Store, request: SitePageRequest) -> dict[str, object]:
    """Make a new page, or the home page unless there is one already, and return its description."""
    with store.lock:
        if request.what == "home":
            title = "Mazes"
            path = read_outline(store).home or store.project.content / "index.md"
        else:
            title = free_title(store, "New page")
            path = store.project.content / f"{slug_of(title)}.md"
        if not path.exists():
            store.create(
                {path: f"---\ntitle: {title}\n---\n".encode()},
                "Set up the website" if request.what == "home" else f"Add {title}",
            )
        return describe_file(store, markdown_file(store, store.browser_path(path)))
