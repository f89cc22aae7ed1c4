"""Lists the downloads that a document offers, with the words for their buttons."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from mazebook.faults import Faults
from mazebook.server.studio.documents.overview import document_file
from mazebook.server.studio.downloads.builder import name_from_title
from mazebook.server.studio.downloads.print_advice import print_advice
from mazebook.server.studio.storage.store import Store
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import ChapterSpec, DocumentSpec, MatterSpec


class DownloadButton(NamedTuple):
    """One file that can be downloaded, as the Download panel shows it."""

    label: str
    about: str
    file: str  # The name that `build` or `export` gives the file.
    work: str = "pdf"  # The `DownloadRequest.work` that makes the file.
    is_main: bool = True  # The other buttons are folded away.


class OffersQuery(BaseModel):
    """The browser's question about what one document offers."""

    slug: str
    pages: int | None = None  # The browser knows the page count from the preview, or from a download.


def describe_offers(store: Store, query: OffersQuery) -> dict[str, object]:
    """Return a document's buttons, the names of its drafts, which downloads lack, and its print settings."""
    project = Project.around(document_file(store, query.slug))
    faults = Faults()
    spec = _read_spec(project, query.slug, faults, drafts=False)
    with_drafts = _read_spec(project, query.slug, Faults(), drafts=True)
    if not spec or not with_drafts:
        return {"is_draft": True, "offers": [], "drafts": [], "settings": None}
    # With a fault, a key may have fallen back to its default, and be wrong to tell a printer.
    settings = None if faults.has_errors else print_advice(spec, query.pages)
    parts: list[ChapterSpec | MatterSpec] = [*with_drafts.chapters, *with_drafts.own_pages]
    return {
        "is_draft": False,
        "offers": [
            button._asdict()
            | {"saved_as": name_from_title(spec.title or spec.slug) + button.file.removeprefix(spec.slug)}
            for button in _download_buttons(spec)
        ],
        "drafts": [part.title or part.start.file.name for part in parts if part.start.file not in spec.files],
        "settings": settings._asdict() if settings else None,
    }


def _read_spec(project: Project, slug: str, faults: Faults, *, drafts: bool) -> DocumentSpec | None:
    specs = read_content(project, faults, drafts=drafts).documents
    return next((spec for spec in specs if spec.slug == slug), None)


def _download_buttons(spec: DocumentSpec) -> Iterator[DownloadButton]:
    """Yield a button for each file that a document can be downloaded as."""
    if not spec.kind.is_printed:
        return
    if not spec.kind.is_bound:
        if spec.kind.is_for_class:
            about = "A different maze for each pupil" if spec.pupils else "The same for everyone"
            yield DownloadButton("Sheets for the class", about, f"{spec.slug}.pdf")
        else:
            yield DownloadButton(
                f"The {spec.kind.name}", "To print yourself, or at a shop", f"{spec.slug}.pdf"
            )
        if spec.keys.answers != "none":
            yield DownloadButton("Answer key", "For you to keep", f"{spec.slug}-key.pdf")
    elif spec.printer:
        yield DownloadButton(
            "Interior", f"The pages, to upload to {spec.printer.name}", f"{spec.slug}-interior.pdf"
        )
        yield DownloadButton("Cover", "Back, spine and front on one page", f"{spec.slug}-cover.pdf")
        yield DownloadButton(
            "Copy to read on screen", "With links; not for the printer", f"{spec.slug}.pdf", is_main=False
        )
        yield DownloadButton(
            "Picture of the front", "For a shop or your site", f"{spec.slug}-cover.png", is_main=False
        )
    else:
        yield DownloadButton("The book", "To print yourself, or to send", f"{spec.slug}.pdf")
    if spec.keys.booklet:
        yield DownloadButton("Booklet", "To fold and staple", f"{spec.slug}-booklet.pdf")
    if spec.mazes_each:
        yield DownloadButton(
            "Pictures to sell",
            "Each maze as a picture, and PDFs",
            f"{spec.slug}.zip",
            "export",
            is_main=False,
        )
