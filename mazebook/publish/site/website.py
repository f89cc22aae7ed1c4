"""Makes the files of the site."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mazebook.compose.documents import Edition
from mazebook.publish.workshop import Workshop

Listing = dict[str, Any]
"""What other pages need to know of a document, as JSON. The manifest keeps it for partial builds."""


class SiteFile(NamedTuple):
    name: str  # From the output folder: it begins with `site/`.
    data: bytes
    owner: str = ""  # A document's slug, or nothing for the files of the site as a whole.


class Website:
    def __init__(self, edition: Edition, workshop: Workshop, others: Mapping[str, Listing]) -> None:
        """Sets the workers going on the mazes' pages. `others` are the documents that earlier builds left."""
        self.listings: dict[str, Listing] = {}
        self.maze_pages: dict[str, dict[int, str]] = {}

    def needs_pdfs_of(self, slug: str) -> bool:
        return False

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """`printed` has the files of `print_document`, by name."""
        yield from ()
