"""The downloads that a document offers, in the words of their buttons."""

from collections.abc import Iterator
from typing import NamedTuple

from mazebook.spec.project import slug_of
from mazebook.spec.specs import ChapterSpec, DocumentSpec, MatterSpec

LONGEST_NAME = 50


class Button(NamedTuple):
    label: str
    about: str
    file: str  # As `build` or `export` names it.
    work: str = "pdf"
    is_main: bool = False


def buttons_for(spec: DocumentSpec) -> Iterator[Button]:
    slug, keys = spec.slug, spec.keys
    if not spec.kind.is_printed:
        return
    if not spec.kind.is_bound:
        about = "A different maze for each pupil" if spec.pupils else "The same for everyone"
        yield Button("Sheets for the class", about, f"{slug}.pdf", is_main=True)
        if keys.answers != "none":
            yield Button("Answer key", "For you to keep", f"{slug}-key.pdf", is_main=True)
    elif printer := spec.printer:
        yield Button(
            "Interior", f"The pages, to upload to {printer.name}", f"{slug}-interior.pdf", is_main=True
        )
        yield Button("Cover", "Back, spine and front on one page", f"{slug}-cover.pdf", is_main=True)
        yield Button("Copy to read on screen", "With links; not for the printer", f"{slug}.pdf")
        yield Button("Picture of the front", "For a shop or your site", f"{slug}-cover.png")
    else:
        yield Button("The book", "To print yourself, or to send", f"{slug}.pdf", is_main=True)
    if keys.booklet:
        yield Button("Booklet", "To fold and staple", f"{slug}-booklet.pdf", is_main=True)
    if spec.mazes_each:
        yield Button("Pictures to sell", "Each maze as a picture, and PDFs", f"{slug}.zip", "export")


def saved_as(spec: DocumentSpec, button: Button) -> str:
    """After its title: whoever works in the studio never chose the name of the document's file."""
    name = slug_of(spec.title or spec.slug)
    if len(name) > LONGEST_NAME:
        name = name[:LONGEST_NAME].rsplit("-", 1)[0]
    return name + button.file.removeprefix(spec.slug)


def drafts_in(spec: DocumentSpec, built: DocumentSpec) -> list[str]:
    """The names of the chapters and pages that `built`, which was read without drafts, lacks."""
    parts: list[ChapterSpec | MatterSpec] = [*spec.chapters, *spec.own_pages]
    return [part.title or part.start.file.name for part in parts if part.start.file not in built.files]
