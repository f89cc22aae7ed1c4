"""Lists the downloads that a document offers, with the words for their buttons."""

from collections.abc import Iterator
from typing import NamedTuple

from mazebook.spec.project import slug_of
from mazebook.spec.specs import DocumentSpec

MAX_NAME_CHARACTERS = 50


class DownloadButton(NamedTuple):
    """One file that can be downloaded, as the Download panel shows it."""

    label: str
    about: str
    file: str  # The name that `build` or `export` gives the file.
    work: str = "pdf"  # The `DownloadRequest.work` that makes the file.
    is_main: bool = True  # The other buttons are folded away.


def download_buttons(spec: DocumentSpec) -> Iterator[DownloadButton]:
    """Yield a button for each file that a document can be downloaded as."""
    slug = spec.slug
    if not spec.kind.is_printed:
        return
    if not spec.kind.is_bound:
        about = "A different maze for each pupil" if spec.pupils else "The same for everyone"
        yield DownloadButton("Sheets for the class", about, f"{slug}.pdf")
        if spec.keys.answers != "none":
            yield DownloadButton("Answer key", "For you to keep", f"{slug}-key.pdf")
    elif spec.printer:
        yield DownloadButton("Interior", f"The pages, to upload to {spec.printer.name}", f"{slug}-interior.pdf")
        yield DownloadButton("Cover", "Back, spine and front on one page", f"{slug}-cover.pdf")
        yield DownloadButton(
            "Copy to read on screen", "With links; not for the printer", f"{slug}.pdf", is_main=False
        )
        yield DownloadButton("Picture of the front", "For a shop or your site", f"{slug}-cover.png", is_main=False)
    else:
        yield DownloadButton("The book", "To print yourself, or to send", f"{slug}.pdf")
    if spec.keys.booklet:
        yield DownloadButton("Booklet", "To fold and staple", f"{slug}-booklet.pdf")
    if spec.mazes_each:
        yield DownloadButton(
            "Pictures to sell", "Each maze as a picture, and PDFs", f"{slug}.zip", "export", is_main=False
        )


def name_to_save_as(spec: DocumentSpec, button: DownloadButton) -> str:
    """Return a name for a download from its document's title, as a user of the studio never chose the slug."""
    name = slug_of(spec.title or spec.slug)
    if len(name) > MAX_NAME_CHARACTERS:
        name = name[:MAX_NAME_CHARACTERS].rsplit("-", 1)[0]
    return name + button.file.removeprefix(spec.slug)
