"""The plain values that the preview's two child processes send to the server."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.faults import Fault
from mazebook.pdf.parts import MazePlacement
from mazebook.spec.document_kinds import DocumentKind
from mazebook.spec.files.inputs import Inputs

Json = dict[str, Any]

# The parts of a document, as they are named in addresses and in JSON.
COVER = "cover"
PAGES = "pages"
KEY = "key"


class ListedDocument(NamedTuple):
    """The facts about one document, as it was last read."""

    slug: str
    title: str
    kind: DocumentKind
    file: Path
    online: bool | int
    draft: bool
    stamp: str  # A digest of all that the document is made from.
    token: str  # This identifies its `LazyDocument`. A new one has to be handed its mazes and PDFs afresh.
    version: str  # This identifies the pages that are shown, which after a fault are the last good ones.
    faults: Sequence[Fault]


class ProjectListing(NamedTuple):
    """The documents of the project by slug, and the facts about the whole, as it was last read."""

    documents: Mapping[str, ListedDocument] = {}
    faults: Sequence[Fault] = ()  # The faults that belong to no one document.
    inputs: Inputs = Inputs()  # Every file that was read or looked for.
    mount: str = "/"  # The path at which the site lies on its host.


class CheckResult(NamedTuple):
    """One of preflight's checks, in words for the browser, with the page that it concerns."""

    name: str
    text: str
    part: str | None
    page: int | None
    fault: Fault | None


class PrintResult(NamedTuple):
    """What came of printing a whole document and inspecting it."""

    stamp: str = ""  # The stamp that the document had when it was printed.
    faults: Sequence[Fault] = ()
    checks: Sequence[CheckResult] = ()
    files: Mapping[str, Path] = {}  # The printed files, by the name that a build gives each.
    placements: Sequence[MazePlacement] = ()


class SiteResult(NamedTuple):
    """What came of writing the site."""

    faults: Sequence[Fault] = ()
    pdfs: Mapping[str, str] = {}  # The slug of the document behind each PDF, by its path on the site.
    drafts: frozenset[str] = frozenset()  # The folders on the site that a build would leave out.
    is_empty: bool = False


class Unavailable(NamedTuple):
    """The answer that stands in for something that cannot be shown, with an HTTP status."""

    message: str
    status: int = 404


NO_SUCH_PAGE = Unavailable("this document has no such page; choose another")
